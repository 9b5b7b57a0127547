#include "pdlvm/engine/mlir/stand_ins.h"

#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/SetVector.h>
#include <llvm/ADT/SmallVectorExtras.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <set>
#include <span>
#include <utility>
#include <vector>

#include "pdlvm/engine/hosts/mlir/checked_rewriter.h"
#include "pdlvm/engine/mlir/program_call.h"

namespace pdlvm {
namespace {

using PatternList = std::vector<std::unique_ptr<mlir::RewritePattern>>;

/// MLIR's benefits have 16 bits, and the highest is kept for the markers.
constexpr int kMarkerBenefit = 65'534;

int benefitOf(const vm::LinkedPattern& pattern) {
  return static_cast<int>(std::min<uint32_t>(pattern.benefit, kMarkerBenefit - 1));
}

llvm::StringRef spellName(vm::Word name) {
  return vm::fromWord<mlir::OperationName>(name).getStringRef();
}

llvm::SmallVector<llvm::StringRef> listGenerated(const vm::LinkedPattern& pattern) {
  return llvm::map_to_vector(pattern.generatedOps, spellName);
}

/// What this thread has found out in its last visit with one program.
struct Note {
  /// All that must be the same for an offer to belong to that visit.
  struct Visit {
    uint64_t program = 0;
    mlir::Operation* op = nullptr;
    vm::Word opName = 0;
    /// Where a conversion's visit stands on the stack, and otherwise null. A conversion visits
    /// what a pattern has changed from within that pattern's visit, and may then roll the change
    /// back and go on with the outer visit. Nothing else tells the two apart.
    const void* depth = nullptr;

    friend bool operator==(const Visit&, const Visit&) = default;
  };

  Visit visit;
  /// That of the last `RewriteStandIn` to be offered the operation.
  size_t rank = 0;
  /// The last operation that a `VisitMarker` has been offered.
  mlir::Operation* marked = nullptr;
  std::vector<PatternId> matching;
};

/// Programs that collide here only match more often.
Note& getNote(const LinkedProgram& program) {
  thread_local std::array<Note, 16> notes;
  return notes[program.id() % notes.size()];
}

/// Applies the pattern of `standIn` if it matches, unless `note` knows that it does not.
mlir::LogicalResult offer(const StandIn& standIn, const Note::Visit& visit, Note& note,
                          mlir::PatternRewriter& rewriter) {
  if (note.visit == visit && !llvm::is_contained(note.matching, standIn.id()))
    return mlir::failure();
  ProgramCall call(*standIn.program(), visit.op, rewriter);
  const std::span<const ProgramCall::Match> matches = call.findAll();
  note.visit = visit;
  note.matching.clear();
  for (const ProgramCall::Match& match : matches) note.matching.push_back(match.index);
  if (!llvm::is_contained(note.matching, standIn.id())) return mlir::failure();
  const bool isApplied = call.apply(standIn.id(), matches);
  // A hook may have run a driver, and left the note of that.
  note.visit = {};
  return mlir::success(isApplied);
}

/// These are offered an operation in the order of their ranks, so a rank that is not above the last
/// one begins a visit.
class RewriteStandIn final : public StandIn {
 public:
  using Names = std::shared_ptr<const llvm::DenseSet<vm::Word>>;

  /// It declines the operations with the names in `except`, which may be null.
  template <class Root>
  RewriteStandIn(Root root, int benefit, mlir::MLIRContext* context,
                 std::shared_ptr<LinkedProgram> program, PatternId id, size_t rank,
                 Names except = {})
      : StandIn(root, benefit, context, std::move(program), id, Role::kRewrite),
        rank_(rank),
        except_(std::move(except)) {}

  mlir::LogicalResult matchAndRewrite(mlir::Operation* op,
                                      mlir::PatternRewriter& rewriter) const override {
    const vm::Word name = vm::toWord(op->getName());
    if (asConversion(rewriter) != nullptr || (except_ && except_->contains(name)))
      return mlir::failure();
    Note& note = getNote(*program());
    if (std::exchange(note.rank, rank_) >= rank_) note.visit = {};
    return offer(*this, {program()->id(), op, name}, note, rewriter);
  }

 private:
  size_t rank_;
  Names except_;
};

class ConversionStandIn final : public StandIn {
 public:
  template <class Root>
  ConversionStandIn(Root root, int benefit, mlir::MLIRContext* context,
                    std::shared_ptr<LinkedProgram> program, PatternId id)
      : StandIn(root, benefit, context, std::move(program), id, Role::kConversion) {}

  mlir::LogicalResult matchAndRewrite(mlir::Operation* op,
                                      mlir::PatternRewriter& rewriter) const override {
    if (asConversion(rewriter) == nullptr) return mlir::failure();
    Note& note = getNote(*program());
    // A filter may have taken the markers out of the set.
    if (note.marked != op) note.visit = {};
    const Note::Visit visit{program()->id(), op, vm::toWord(op->getName()),
                            __builtin_frame_address(0)};
    return offer(*this, visit, note, rewriter);
  }
};

/// It claims to generate what some patterns do, with a higher benefit, so whatever the target it
/// comes before them. As it never applies, it is never skipped.
class VisitMarker final : public StandIn {
 public:
  template <class Root>
  VisitMarker(Root root, mlir::MLIRContext* context, std::shared_ptr<LinkedProgram> program,
              PatternId id)
      : StandIn(root, kMarkerBenefit, context, std::move(program), id, Role::kVisitMarker) {}

  mlir::LogicalResult matchAndRewrite(mlir::Operation* op,
                                      mlir::PatternRewriter& rewriter) const override {
    if (asConversion(rewriter) == nullptr) return mlir::failure();
    Note& note = getNote(*program());
    note.visit = {};
    note.marked = op;
    return mlir::failure();
  }
};

/// Places the stand-ins so that, at equal benefit, C++ patterns go first whenever they are added,
/// and patterns in bytecode keep their own order.
///
/// Among equals a conversion takes the last added first, so its stand-ins go to the front of the
/// set, in reverse. The other drivers take the first added. So theirs claim one less than their
/// benefit and go to the front: after the C++ patterns of their benefit, and before those of the
/// next.
class Installer {
 public:
  Installer(mlir::MLIRContext* context, std::shared_ptr<LinkedProgram> program)
      : context_(context), program_(std::move(program)) {}

  void install(PatternList& set) {
    std::vector<const vm::LinkedPattern*> patterns(program_->patterns().begin(),
                                                   program_->patterns().end());
    std::ranges::stable_sort(patterns, {}, &vm::LinkedPattern::priority);
    for (const vm::LinkedPattern* pattern : patterns) {
      if (pattern->root != 0) roots_.insert(pattern->root);
    }
    rootSet_ = std::make_shared<llvm::DenseSet<vm::Word>>(roots_.begin(), roots_.end());
    for (size_t rank = 0; rank < patterns.size(); ++rank) add(*patterns[rank], rank);

    std::ranges::reverse(forConversion_);
    PatternList all;
    for (PatternList* part : {&markers_, &forConversion_, &leading_, &set, &trailing_}) {
      std::ranges::move(*part, std::back_inserter(all));
    }
    set = std::move(all);
  }

 private:
  void add(const vm::LinkedPattern& pattern, size_t rank) {
    if (pattern.root != 0) {
      addForConversion(spellName(pattern.root), pattern);
      addForRewriting(pattern.root, pattern, rank);
      return;
    }
    const StandIn::AnyRoot any;
    addForConversion(any, pattern);
    // A driver keeps the patterns for any root in a list of their own, which cannot be interleaved
    // with the other at will.
    for (const vm::Word root : roots_) addForRewriting(root, pattern, rank);
    trailing_.push_back(std::make_unique<RewriteStandIn>(any, benefitOf(pattern), context_,
                                                         program_, pattern.index, rank, rootSet_));
  }

  void addForRewriting(vm::Word root, const vm::LinkedPattern& pattern, size_t rank) {
    // There is no benefit below zero to claim.
    const int benefit = benefitOf(pattern);
    (benefit > 0 ? leading_ : trailing_)
        .push_back(std::make_unique<RewriteStandIn>(spellName(root), std::max(benefit - 1, 0),
                                                    context_, program_, pattern.index, rank));
  }

  template <class Root>
  void addForConversion(Root root, const vm::LinkedPattern& pattern) {
    const std::set generated(pattern.generatedOps.begin(), pattern.generatedOps.end());
    if (marked_.emplace(pattern.root, generated).second) {
      markers_.push_back(std::make_unique<VisitMarker>(root, context_, program_, pattern.index));
    }
    forConversion_.push_back(std::make_unique<ConversionStandIn>(root, benefitOf(pattern), context_,
                                                                 program_, pattern.index));
  }

  mlir::MLIRContext* context_;
  std::shared_ptr<LinkedProgram> program_;
  llvm::SetVector<vm::Word> roots_;
  RewriteStandIn::Names rootSet_;
  /// Roots, each with what some pattern generates from it.
  std::set<std::pair<vm::Word, std::set<vm::Word>>> marked_;
  PatternList markers_;
  PatternList forConversion_;
  PatternList leading_;
  PatternList trailing_;
};

}  // namespace

template <class Root>
StandIn::StandIn(Root root, int benefit, mlir::MLIRContext* context,
                 std::shared_ptr<LinkedProgram> program, PatternId id, Role role)
    : RewritePattern(root, static_cast<unsigned>(benefit), context,
                     listGenerated(*program->patterns()[id])),
      program_(std::move(program)),
      id_(id),
      role_(role) {
  addDebugLabels(llvm::StringRef(kStandInLabel));
  if (role == Role::kVisitMarker) {
    setDebugName("pdlvm.begin_visit");
    return;
  }
  setDebugName(program_->getDebugName(id));
  addDebugLabels(llvm::StringRef(*program_->patterns()[id]->file));
}

// The label's address tells ours from a pattern that a user has given the same one.
const StandIn* StandIn::of(const mlir::Pattern& pattern) {
  const llvm::ArrayRef<llvm::StringRef> labels = pattern.getDebugLabels();
  if (labels.empty() || labels.front().data() != kStandInLabel) return nullptr;
  return static_cast<const StandIn*>(&pattern);
}

std::shared_ptr<LinkedProgram> findOrMakeProgram(mlir::RewritePatternSet& set) {
  for (const std::unique_ptr<mlir::RewritePattern>& pattern : set.getNativePatterns()) {
    if (const StandIn* standIn = StandIn::of(*pattern)) return standIn->program();
  }
  return std::make_shared<LinkedProgram>();
}

void installStandIns(mlir::RewritePatternSet& set, const std::shared_ptr<LinkedProgram>& program) {
  std::erase_if(set.getNativePatterns(), [&](const std::unique_ptr<mlir::RewritePattern>& pattern) {
    const StandIn* standIn = StandIn::of(*pattern);
    return standIn != nullptr && standIn->program() == program;
  });
  Installer(set.getContext(), program).install(set.getNativePatterns());
}

}  // namespace pdlvm
