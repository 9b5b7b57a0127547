#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "pdlvm/analysis/trace/statistics.h"
#include "pdlvm/analysis/trace/tracer.h"
#include "pdlvm/engine/rewrite/driver_options.h"
#include "pdlvm/engine/rewrite/pattern_applicator.h"
#include "pdlvm/ir/text/line_printer.h"

namespace pdlvm::trace {

/// Runs drivers on pdlvm's own IR, and keeps a trace or statistics of what they do.
class IrObserver final : ForwardingListener {
 public:
  /// `next` is the user's own listener, and may be null.
  explicit IrObserver(const PatternSet& patterns, Rewriter::Listener* next = nullptr)
      : ForwardingListener(next), patterns_(patterns), matcher_(patterns) {}

  /// Values have the names that `input` gives them. `write` must outlive this object.
  void enableTrace(const Source& input, bool generic, FunctionRef<void(std::string_view)> write) {
    tracer_.emplace(printer_.emplace(input, generic), write);
  }
  void enableStatistics() { statistics_.emplace(patterns_, patterns_.size()); }

  Status run(ir::Operation& root, const DriverOptions& options);

  /// Of all runs so far.
  std::string renderStatistics() const { return statistics_->render(); }
  const Statistics& statistics() const { return *statistics_; }

 private:
  struct Printer {
    Printer(const Source& input, bool generic) : names(input), lines(names, generic) {}

    std::string print(const ir::Operation* op) { return lines.print(*op); }
    void passOnName(ir::Value from, ir::Value to) { names.passOnName(from, to); }
    void forget(const ir::Operation* op) { names.forget(*op); }
    static bool isConstant(const ir::Operation* op) {
      return op->hasTrait(ir::Trait::kConstantLike);
    }

    ir::StableNames names;
    ir::LinePrinter lines;
  };

  void notifyPatternBegin(PatternId pattern, ir::Operation* op) override;
  void notifyPatternEnd(PatternId pattern, bool applied) override;
  void notifyMatchFailure(ir::Location location, std::string_view reason) override;
  void notifyOperationInserted(ir::Operation* op, ir::InsertPoint previous) override;
  void notifyOperationModified(ir::Operation* op) override;
  void notifyOperationReplaced(ir::Operation* op, Rewriter::Values replacements) override;
  void notifyOperationErased(ir::Operation* op) override;
  void notifyBlockErased(ir::Block* block) override;

  const PatternSet& patterns_;
  PatternApplicator matcher_;
  std::optional<Printer> printer_;
  std::optional<Tracer<IrDriverHost, Printer>> tracer_;
  std::optional<Statistics> statistics_;
};

}  // namespace pdlvm::trace
