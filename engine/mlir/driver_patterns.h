#pragma once

#include <fmt/core.h>
#include <mlir/IR/PatternMatch.h>

#include <algorithm>
#include <array>
#include <memory>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "pdlvm/engine/mlir/linked_program.h"

/// The `mlir::RewritePattern`s that stand for a program.
///
/// A driver offers an operation to each pattern for its name in turn. The greedy and walk drivers
/// care only about benefit, so they get a few Bundles for each root. The conversion driver
/// orders, skips and retries by pattern, so it gets a Single for each.
///
/// The first of them to be offered an operation runs the matcher, and leaves a note by which the
/// others can decline at once. A note never holds a match: whoever rewrites has just matched.

namespace pdlvm::driver_patterns {

using Members = std::span<const vm::LinkedPattern* const>;

/// Its address tells our patterns from any that a user has given the same label.
inline constexpr char kLabel[] = "pdlvm";

/// MLIR's benefits have 16 bits, and the highest is kept for VisitMarkers.
inline constexpr int kMarkerBenefit = 65'534;

inline int levelOf(const vm::LinkedPattern& pattern) {
  return static_cast<int>(std::min<uint32_t>(pattern.benefit, kMarkerBenefit - 1));
}

/// What this thread last found out with one program.
struct Note {
  uint64_t program = 0;
  mlir::Operation* op = nullptr;
  vm::Word opName = 0;
  /// Among Bundles: the level of the last to be offered `op`, and that of the best match, or -1.
  int lastLevel = 0;
  int bestLevel = 0;
  /// Among Singles: the patterns that match.
  std::vector<const vm::LinkedPattern*> matching;
};

class ProgramPattern : public mlir::RewritePattern {
 protected:
  /// `root` is the name of an operation, or an `AnyRoot`.
  template <class Root>
  ProgramPattern(Root root, int benefit, llvm::ArrayRef<llvm::StringRef> generated,
                 mlir::MLIRContext* context, std::shared_ptr<LinkedProgram> program)
      : RewritePattern(root, static_cast<unsigned>(benefit), context, generated),
        program_(std::move(program)) {
    addDebugLabels(llvm::StringRef(kLabel));
  }

  /// Programs that collide here only match more often.
  Note& note() const {
    thread_local std::array<Note, 16> notes;
    return notes[program_->id() % notes.size()];
  }

  bool isAbout(const Note& note, mlir::Operation* op) const {
    return note.op == op && note.opName == vm::toWord(op->getName()) &&
           note.program == program_->id();
  }

  void setSubject(Note& note, mlir::Operation* op) const {
    note.program = program_->id();
    note.op = op;
    note.opName = vm::toWord(op->getName());
  }

  std::shared_ptr<LinkedProgram> program_;

 public:
  using AnyRoot = MatchAnyOpTypeTag;

  /// The program that `pattern` stands for. Null for any other pattern.
  static const LinkedProgram* programOf(const mlir::RewritePattern& pattern) {
    const llvm::ArrayRef<llvm::StringRef> labels = pattern.getDebugLabels();
    if (labels.empty() || labels.front().data() != kLabel) return nullptr;
    return static_cast<const ProgramPattern&>(pattern).program_.get();
  }
};

/// The patterns of one root with the benefits in some range. `members` come best first.
///
/// A driver goes down the benefits, so an offer that is not below the last one begins a new visit,
/// and the IR may have changed.
class Bundle final : public ProgramPattern {
 public:
  template <class Root>
  Bundle(Root root, int benefit, llvm::ArrayRef<llvm::StringRef> generated,
         mlir::MLIRContext* context, std::shared_ptr<LinkedProgram> program, Members members,
         bool servesConversion)
      : ProgramPattern(root, benefit, generated, context, std::move(program)),
        level_(levelOf(*members.back())),
        topLevel_(levelOf(*members.front())),
        servesConversion_(servesConversion),
        name_(program_->nameOf(*members.front())) {
    if (members.size() > 1) name_ += fmt::format(" and {} more", members.size() - 1);
    setDebugName(name_);
  }

  mlir::LogicalResult matchAndRewrite(mlir::Operation* op,
                                      mlir::PatternRewriter& rewriter) const override {
    const bool isConversion = asConversion(rewriter) != nullptr;
    if (isConversion && !servesConversion_) return mlir::failure();
    Note& last = note();
    // A conversion skips the patterns that are under way, which hides where a visit begins.
    if (!isConversion && isAbout(last, op) && level_ < last.lastLevel && last.bestLevel < level_) {
      last.lastLevel = level_;
      return mlir::failure();
    }
    if (program_->hasFailed()) return mlir::failure();

    LinkedProgram::Call call(*program_, op, rewriter);
    const LinkedProgram::Match* best = call.findBest();
    setSubject(last, op);
    last.lastLevel = level_;
    last.bestLevel = best != nullptr ? levelOf(*best->pattern) : -1;
    if (last.bestLevel < level_) return mlir::failure();
    return mlir::success(apply(call, *best, isConversion) == LinkedProgram::Outcome::kChanged);
  }

 private:
  bool covers(const LinkedProgram::Match& match) const {
    return level_ <= levelOf(*match.pattern) && levelOf(*match.pattern) <= topLevel_;
  }

  LinkedProgram::Outcome apply(LinkedProgram::Call& call, const LinkedProgram::Match& best,
                               bool isConversion) const {
    using enum LinkedProgram::Outcome;
    LinkedProgram::Outcome outcome = kDeclined;
    call.forEachMatch(best, [&](const LinkedProgram::Match& match) {
      if (!covers(match)) return false;
      outcome = call.rewrite(match);
      // Only the conversion driver can undo a rewrite of its own, so it must hear of a failure.
      return outcome != kDeclined || isConversion;
    });
    return outcome;
  }

  /// The ends of the range.
  int level_;
  int topLevel_;
  bool servesConversion_;
  std::string name_;
};

/// Marks the beginning of a conversion's visit. It claims to generate what some Singles do, with a
/// higher benefit, so whatever the target it comes before them. As it never applies, it is never
/// skipped.
class VisitMarker final : public ProgramPattern {
 public:
  template <class Root>
  VisitMarker(Root root, llvm::ArrayRef<llvm::StringRef> generated, mlir::MLIRContext* context,
              std::shared_ptr<LinkedProgram> program)
      : ProgramPattern(root, kMarkerBenefit, generated, context, std::move(program)) {
    setDebugName("pdlvm.begin_visit");
  }

  mlir::LogicalResult matchAndRewrite(mlir::Operation* /*op*/,
                                      mlir::PatternRewriter& rewriter) const override {
    if (asConversion(rewriter) != nullptr) note().op = nullptr;
    return mlir::failure();
  }
};

/// One pattern, for the conversion driver.
class Single final : public ProgramPattern {
 public:
  template <class Root>
  Single(Root root, llvm::ArrayRef<llvm::StringRef> generated, mlir::MLIRContext* context,
         std::shared_ptr<LinkedProgram> program, const vm::LinkedPattern& pattern)
      : ProgramPattern(root, levelOf(pattern), generated, context, std::move(program)),
        pattern_(&pattern) {
    setDebugName(program_->nameOf(pattern));
  }

  mlir::LogicalResult matchAndRewrite(mlir::Operation* op,
                                      mlir::PatternRewriter& rewriter) const override {
    if (asConversion(rewriter) == nullptr || program_->hasFailed()) return mlir::failure();
    Note& last = note();
    const bool isKnown = isAbout(last, op) && last.lastLevel == kNoBundle;
    if (isKnown && !llvm::is_contained(last.matching, pattern_)) return mlir::failure();

    LinkedProgram::Call call(*program_, op, rewriter);
    const std::span<const LinkedProgram::Match> all = call.findAll();
    setSubject(last, op);
    last.lastLevel = kNoBundle;
    last.matching.clear();
    for (const LinkedProgram::Match& match : all) last.matching.push_back(match.pattern);

    const auto own = std::ranges::find(all, pattern_, &LinkedProgram::Match::pattern);
    return mlir::success(own != all.end() &&
                         call.rewrite(*own) == LinkedProgram::Outcome::kChanged);
  }

 private:
  static constexpr int kNoBundle = -1;

  const vm::LinkedPattern* pattern_;
};

}  // namespace pdlvm::driver_patterns
