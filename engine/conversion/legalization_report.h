#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "pdlvm/engine/conversion/conversion_target.h"
#include "pdlvm/engine/conversion/pattern_order.h"
#include "pdlvm/engine/rewrite/pattern_set.h"

namespace pdlvm {

/// Why a pattern did not legalize an operation. It is put into words only if someone asks.
struct Setback {
  enum class Kind : uint8_t {
    kDeclined,
    kHookFailed,
    kCycle,
    kDeadEnd,
    kCreatesBesideRoot,
    kCreatedIllegal,
    kModifiedIllegal,
  };

  Kind kind;
  /// The hook or the operation that is to blame.
  std::string_view culprit;
  /// What the pattern or the hook said.
  std::string reason;
};

/// Follows the legalizer through its tree of operations and attempts. It writes the trace, and
/// keeps the failed branches for the error.
class LegalizationReport {
 public:
  LegalizationReport(const PatternSet& patterns, const PatternOrder& order,
                     const std::function<void(std::string_view)>& trace)
      : patterns_(patterns), order_(order), trace_(trace) {}

  /// For an operation that needs nothing done.
  void noteLegal(const ir::Operation& op, Legality legality) {
    if (trace_) traceOp(op, legality);
  }
  void beginOp(const ir::Operation& op, Legality legality);
  void endOp(bool isLegalized);

  void beginFold();
  void endFold(bool isLegalized);
  void beginPattern(PatternId id);
  void endPattern();
  void failPattern(Setback setback);

  /// Adds a note for each pattern that was tried on the last outermost operation, `op`.
  void explain(const ir::Operation& op, Diagnostic& error) const;

 private:
  struct Attempt {
    PatternId pattern;
    uint32_t depth;
    ir::OperationName op;
    Setback setback{};
  };

  struct OpenOp {
    ir::OperationName name;
    /// Its latest entry in `attempts_`, and its first.
    size_t attempt;
    size_t firstAttempt;
  };

  void traceOp(const ir::Operation& op, Legality legality) const;
  void traceLine(size_t indent, std::string_view text) const;

  const PatternSet& patterns_;
  const PatternOrder& order_;
  const std::function<void(std::string_view)>& trace_;
  std::vector<OpenOp> path_;
  /// In the order of the tree. Those under a success are dropped.
  std::vector<Attempt> attempts_;
};

}  // namespace pdlvm
