#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "pdlvm/engine/conversion/conversion.h"
#include "pdlvm/engine/conversion/legalization_report.h"
#include "pdlvm/engine/conversion/pattern_order.h"

namespace pdlvm {

/// Makes one operation legal at a time, by a search with backtracking: it applies a pattern,
/// legalizes what that made, and on failure takes it all back and tries the next.
class Legalizer {
 public:
  Legalizer(ir::Operation& root, const ConversionTarget& target,
            const ConversionPatternSet& patterns, const ConversionConfig& config,
            ConversionRewriter& rewriter);

  /// Whether `op` is legal now. An error is a pattern's misbehaviour, or a limit.
  Result<bool> run(ir::Operation* op);
  /// Adds the reasons to the error for the operation that `run` has just failed on.
  void explain(const ir::Operation& op, Diagnostic& error) const { report_.explain(op, error); }

 private:
  using Match = vm::Match<IrHost>;

  /// A pattern that may apply.
  using Candidate = PatternOrder::Candidate;

  // Each of these returns false once `error_` is set.
  bool legalize(ir::Operation* op);
  bool legalizeWithFold(ir::Operation* op);
  bool legalizeWithPatterns(ir::Operation* op);
  bool tryPattern(ir::Operation* op, PatternId id, const Match* match);

  // Each of these gives nothing for success.
  std::optional<Setback> findObstacle(const ir::Operation* op, PatternId id, bool isNative) const;
  std::optional<Setback> rewrite(ir::Operation* op, PatternId id, const Match* match);
  std::optional<Setback> legalizeChanges(size_t begin, uint32_t origin);

  Legality getLegality(ir::Operation* op);
  Status findMisuse();
  void rollBack(ConversionRewriter::State state);
  void stop(const ir::Operation& op, std::string_view limit);

  ir::Operation& root_;
  const ConversionTarget& target_;
  const ConversionPatternSet& conversionPatterns_;
  const PatternSet& patterns_;
  const ConversionConfig& config_;
  ConversionRewriter& rewriter_;
  PatternOrder order_;
  LegalizationReport report_;
  IrHost host_;
  vm::Frame<IrHost> frame_;

  /// By the name's id, as far as they have been looked up.
  std::vector<const ConversionTarget::Rule*> rules_;
  /// Those of each operation on the path, one run after the other.
  std::vector<Candidate> candidates_;
  /// By pattern: whether its results are being legalized.
  std::vector<uint8_t> isActive_;
  uint32_t depth_ = 0;
  /// For the outermost operation.
  uint32_t numRollbacks_ = 0;
  Status error_;
};

}  // namespace pdlvm
