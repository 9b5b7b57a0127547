#pragma once

#include <tsl/robin_map.h>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "pdlvm/engine/rewrite/pattern_set.h"
#include "pdlvm/ir/storage/pointer_hash.h"
#include "tools/line_printer.h"
#include "tools/stable_names.h"

namespace pdlvm::tools {

/// Prints each step of a driver to standard error as a heading and a diff, for `apply --trace`.
///
/// A listener hears of a change in place only afterwards, so this keeps each operation's last line.
class RewriteTracer final : public Rewriter::Listener {
 public:
  RewriteTracer(const PatternSet& patterns, const Source& input, bool generic)
      : patterns_(patterns), names_(input), printer_(names_, generic) {}

  /// Around each run of a driver. Its rewrites count from 1.
  void beginModule(const ir::Operation& module);
  void endModule() { finishOwnStep(); }

  void notifyPatternBegin(PatternId pattern, ir::Operation* op) override;
  void notifyPatternEnd(PatternId pattern, bool applied) override;
  void notifyMatchFailure(ir::Location location, std::string_view reason) override;
  void notifyOperationInserted(ir::Operation* op, ir::InsertPoint previous) override;
  void notifyOperationModified(ir::Operation* op) override;
  void notifyOperationReplaced(ir::Operation* op, Rewriter::Values replacements) override;
  void notifyOperationErased(ir::Operation* op) override;
  void notifyBlockErased(ir::Block* block) override { names_.forget(*block); }

 private:
  /// Outside a pattern's attempt, the driver is folding or removing dead code.
  enum class Step : uint8_t { kNone, kPattern, kFold, kDeadCode };

  /// What the current step has done to an operation. A later one hides an earlier one.
  enum class Change : uint8_t { kNone, kModified, kMoved, kCreated };

  struct Record {
    /// As it was before the current step.
    std::string line;
    /// Where it was in the input, or else where the root that it was created for was. Its own
    /// location may be a fusion as long as the chain of rewrites that led to it.
    ir::Location origin;
    Change change = Change::kNone;
  };

  struct ErasedOp {
    const ir::Operation* parent;
    std::string line;
  };

  void beginOwnStep(Step step);
  void finishOwnStep();
  void setRoot(const ir::Operation* op);
  void finishStep(std::string_view heading);
  void noteChange(const ir::Operation* op, Change change);
  bool isCreated(const ir::Operation* op) const;
  std::string takeDiff();

  const PatternSet& patterns_;
  StableNames names_;
  LinePrinter printer_;
  tsl::robin_map<const ir::Operation*, Record, ir::PointerHash> records_;
  uint64_t numRewrites_ = 0;

  // The current step.
  Step step_ = Step::kNone;
  std::string rootLabel_;
  ir::Location rootOrigin_;
  std::string failureReason_;
  std::vector<ErasedOp> erased_;
  /// Those that have since been erased have no record.
  std::vector<const ir::Operation*> changed_;
  const ir::Operation* replaced_ = nullptr;
  std::vector<ir::Value> replacements_;
};

}  // namespace pdlvm::tools
