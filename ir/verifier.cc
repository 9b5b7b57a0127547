#include "pdlvm/ir/verifier.h"

#include <fmt/core.h>
#include <tsl/robin_map.h>

#include <memory>
#include <ranges>
#include <vector>

#include "pdlvm/ir/analysis/dominance.h"
#include "pdlvm/ir/analysis/symbol_table.h"
#include "pdlvm/ir/block.h"
#include "pdlvm/ir/definition/definition_check.h"
#include "pdlvm/ir/storage/pointer_hash.h"
#include "pdlvm/support/escape.h"

namespace pdlvm::ir {
namespace {

/// The symbols of an operation that is being verified, and the operations that refer to them.
struct SymbolScope {
  SymbolTable table;
  std::vector<Operation*> users;
};

/// A region that is open: one that the verifier is in, or that is around the root.
struct Frame {
  Region* region = nullptr;
  /// The operation that is being verified, or that holds it. Null between blocks.
  Operation* op = nullptr;
  Block* block = nullptr;
  bool isReachable = true;
  /// Whether a value must be defined before it is used.
  bool isOrdered = true;
  /// The outermost frame whose values may be used here.
  size_t firstVisible = 0;
  /// Null where the nearest symbol table is not known.
  SymbolScope* symbols = nullptr;
  std::unique_ptr<SymbolScope> ownSymbols;
  /// Only for a region of several blocks.
  std::unique_ptr<DominatorTree> dominators;
};

/// Visits each operation once, with an explicit stack. A method that returns false has set
/// `error_`.
class Verifier {
 public:
  std::optional<VerifyError> run(Operation& root) {
    if (checkOp(root) && checkContents(root)) return std::move(useError_);
    return std::move(error_);
  }

 private:
  bool checkContents(Operation& root) {
    if (root.getNumRegions() == 0) return true;
    if (!root.hasTrait(Trait::kIsolatedFromAbove)) openSurroundings(root);
    const size_t depth = frames_.size();
    if (!openRegion(root.getRegion(0))) return false;
    while (frames_.size() > depth) {
      if (!advance()) return false;
    }
    return true;
  }

  /// Goes on in the innermost region, up to the start or the end of a region or a block.
  bool advance() {
    Frame& frame = frames_.back();
    for (; frame.op != nullptr; frame.op = frame.op->getNextNode()) {
      Operation& op = *frame.op;
      prefetchAhead(&op);
      if (!checkOp(op) || (frame.symbols != nullptr && !noteSymbols(op, frame))) return false;
      checkUses(op, frame);
      if (op.getNumRegions() != 0) return openRegion(op.getRegion(0));
    }
    if (frame.block == nullptr) return closeRegion();
    return checkEnd(*frame.block) && enterBlock(frame, frame.block->getNextNode());
  }

  bool checkOp(Operation& op) {
    for (const OpOperand& operand : op.getOpOperands()) {
      if (!operand.get()) [[unlikely]] {
        return fail(op, fmt::format("operand #{} is null", operand.getOperandNumber()));
      }
    }
    if (op.getNumSuccessors() != 0 && !checkSuccessors(op)) return false;
    const OperationName name = op.getName();
    return name.getDefinition() == nullptr || name.isAssumed() ||
           passes(op, definitions_.check(op));
  }

  bool checkSuccessors(Operation& op) {
    if (op.getNextNode() != nullptr) {
      return fail(op, "has successors, so it must be the last operation in its block");
    }
    for (const Block* successor : op.getSuccessors()) {
      if (successor == nullptr) return fail(op, "has a null successor");
      if (successor->getParent() != op.getParentRegion()) {
        return fail(op, "branches to a block of a different region");
      }
    }
    return true;
  }

  bool noteSymbols(Operation& op, const Frame& frame) {
    const OpDefinition* definition = op.getName().getDefinition();
    if (definition != nullptr && definition->verifySymbolUses != nullptr) {
      frame.symbols->users.push_back(&op);
    }
    const StringAttr name = frame.ownSymbols ? getSymbolName(op) : StringAttr();
    const Operation* owner = name ? frame.symbols->table.insert(name, &op) : &op;
    if (owner == &op) return true;
    fail(op, fmt::format("redefines the symbol {}", quote(name.getValue())));
    error_->diagnostic.addNote(owner->getPosition(), "the first definition is here");
    return false;
  }

  void checkUses(Operation& op, const Frame& frame) {
    for (const OpOperand& operand : op.getOpOperands()) {
      const Operation* definition = operand.get().getDefiningOp();
      if (definition != nullptr && definition->getBlock() == frame.block &&
          definition->isBeforeInBlock(&op)) [[likely]] {
        continue;
      }
      const char* problem = findUseProblem(operand.get(), frame);
      if (problem == nullptr || useError_) continue;
      useError_ = {op.error(fmt::format("operand #{} {}", operand.getOperandNumber(), problem)),
                   &op};
      useError_->diagnostic.addNote(operand.get().getLoc().getPosition(op.getContext()),
                                    "the operand is defined here");
    }
  }

  /// Null if the current operation of `user`, the innermost frame, may use `value`.
  const char* findUseProblem(Value value, const Frame& user) const {
    const Block* home = value.getParentBlock();
    if (home == nullptr) return "is the result of an operation that is in no block";
    const Frame* frame = &user;
    if (home->getParent() != user.region) {
      const auto found = frameIndices_.find(home->getParent());
      if (found == frameIndices_.end()) return "is defined in a region that is not around this use";
      if (found->second < user.firstVisible) return "is defined outside the isolated region";
      frame = &frames_[found->second];
    }
    return !user.isReachable || dominates(value, *frame) ? nullptr : "does not dominate this use";
  }

  /// `value` is defined in the region of `frame`.
  static bool dominates(Value value, const Frame& frame) {
    const Block* home = value.getParentBlock();
    if (home != frame.block) return frame.dominators->dominates(home, frame.block);
    return value.isBlockArgument() || !frame.isOrdered ||
           value.getDefiningOp()->isBeforeInBlock(frame.op);
  }

  bool enterBlock(Frame& frame, Block* block) {
    frame.block = block;
    if (block == nullptr) return true;
    frame.op = block->getFirstOp();
    frame.isReachable = !frame.dominators || frame.dominators->isReachable(block);
    if (!block->isEntryBlock() || block->hasNoPredecessors()) return true;
    return fail(*block->getParentOp(), "has a region whose entry block has predecessors");
  }

  bool checkEnd(const Block& block) {
    Operation& parent = *block.getParentOp();
    if (block.getParent()->hasOneBlock() && parent.mightHaveTrait(Trait::kNoTerminator)) {
      return true;
    }
    if (block.empty()) return fail(parent, "has an empty block, which needs a terminator");
    Operation& last = *block.getLastOp();
    return last.getName().mightHaveTrait(Trait::kTerminator) || last.getName().isAssumed() ||
           fail(last, "ends a block, but is not a terminator");
  }

  Frame& pushFrame(Region& region) {
    const Operation* owner = region.getParentOp();
    Frame frame{.region = &region};
    if (!frames_.empty()) {
      const bool isIsolated = owner->hasTrait(Trait::kIsolatedFromAbove);
      frame.firstVisible = isIsolated ? frames_.size() : frames_.back().firstVisible;
      // An unknown operation with one region may be a symbol table itself.
      const bool mayHide = owner->getDefinition() == nullptr && owner->getNumRegions() == 1;
      frame.symbols = mayHide ? nullptr : frames_.back().symbols;
    }
    if (region.hasOneBlock()) {
      frame.isOrdered = owner != nullptr && !owner->mightHaveTrait(Trait::kGraphRegions);
    } else if (!region.empty()) {
      frame.dominators = std::make_unique<DominatorTree>(region);
    }
    frameIndices_[&region] = frames_.size();
    return frames_.emplace_back(std::move(frame));
  }

  /// Makes the values around `root` visible inside it.
  void openSurroundings(Operation& root) {
    std::vector<Operation*> ancestors;
    for (Operation* op = &root; op != nullptr && op->getParentRegion() != nullptr;
         op = op->getParentOp()) {
      ancestors.push_back(op);
    }
    for (Operation* op : std::views::reverse(ancestors)) {
      Frame& frame = pushFrame(*op->getParentRegion());
      frame.block = op->getBlock();
      frame.op = op;
    }
  }

  bool openRegion(Region& region) {
    Frame& frame = pushFrame(region);
    if (region.getParentOp()->hasTrait(Trait::kSymbolTable)) {
      frame.ownSymbols = std::make_unique<SymbolScope>();
      frame.symbols = frame.ownSymbols.get();
    }
    return enterBlock(frame, region.getFirstBlock());
  }

  bool closeRegion() {
    Region* region = frames_.back().region;
    const std::unique_ptr<SymbolScope> symbols = std::move(frames_.back().ownSymbols);
    frames_.pop_back();
    frameIndices_.erase(region);
    if (symbols && !checkSymbolUses(*symbols)) return false;

    Operation& owner = *region->getParentOp();
    if (region != &owner.getRegions().back()) return openRegion(*(region + 1));
    if (!frames_.empty()) frames_.back().op = owner.getNextNode();
    const OpDefinition* definition = owner.getName().getDefinition();
    if (definition != nullptr && definition->verifyRegions != nullptr &&
        !passes(owner, definition->verifyRegions(owner))) {
      return false;
    }
    if (useError_ && owner.hasTrait(Trait::kIsolatedFromAbove)) error_ = std::move(useError_);
    return !error_;
  }

  bool checkSymbolUses(const SymbolScope& scope) {
    for (Operation* user : scope.users) {
      const auto check = user->getName().getDefinition()->verifySymbolUses;
      if (!passes(*user, check(*user, scope.table))) return false;
    }
    return true;
  }

  bool passes(Operation& op, Status status) {
    if (status.ok()) [[likely]] {
      return true;
    }
    setError(op, status.error());
    return false;
  }

  [[gnu::cold, gnu::noinline]] void setError(Operation& op, Diagnostic& error) {
    error_ = {std::move(error), &op};
  }

  bool fail(Operation& op, std::string_view message) { return passes(op, op.error(message)); }

  DefinitionChecker definitions_;
  std::vector<Frame> frames_;
  tsl::robin_map<const Region*, size_t, PointerHash> frameIndices_;
  std::optional<VerifyError> error_;
  /// The first use that its value does not reach. As in MLIR, it waits for the end of an isolated
  /// operation, since an error in the structure is the likelier cause.
  std::optional<VerifyError> useError_;
};

}  // namespace

std::optional<VerifyError> verify(Operation& root) { return Verifier().run(root); }

}  // namespace pdlvm::ir
