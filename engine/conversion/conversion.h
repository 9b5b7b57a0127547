#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include "pdlvm/engine/conversion/conversion_pattern_set.h"
#include "pdlvm/engine/conversion/conversion_target.h"

/// A conversion legalizes `root` and each operation in it that control can reach, outside in. A
/// pattern may change `root` in place, but not replace it. If an operation cannot be legalized or a
/// pattern misbehaves, the IR is left as it was. If a materialization is missing, it is left
/// converted, with the cast.

namespace pdlvm {

/// When an operation that is not legal is offered to its folder.
enum class FoldingMode : uint8_t { kNever, kBeforePatterns, kAfterPatterns };

struct ConversionConfig {
  FoldingMode foldingMode = FoldingMode::kBeforePatterns;
  /// If false, the casts between converted and unconverted code stay.
  bool buildMaterializations = true;
  /// Hears of attempts and match failures as they happen, and of changes at the commit.
  Rewriter::Listener* listener = nullptr;
  /// Gets the operations that a partial conversion leaves, though they are not legal.
  std::vector<ir::Operation*>* unlegalizedOps = nullptr;
  /// Gets the legalization tree, a line at a time, each with its newline.
  std::function<void(std::string_view)> trace;
};

/// Fails if an operation remains that is illegal.
Status applyPartialConversion(ir::Operation& root, const ConversionTarget& target,
                              const ConversionPatternSet& patterns,
                              const ConversionConfig& config = {});

/// Fails if an operation remains that is not legal.
Status applyFullConversion(ir::Operation& root, const ConversionTarget& target,
                           const ConversionPatternSet& patterns,
                           const ConversionConfig& config = {});

/// Changes nothing. Gives the operations that are legal or could be made so.
Result<std::vector<ir::Operation*>> applyAnalysisConversion(ir::Operation& root,
                                                            const ConversionTarget& target,
                                                            const ConversionPatternSet& patterns,
                                                            const ConversionConfig& config = {});

}  // namespace pdlvm
