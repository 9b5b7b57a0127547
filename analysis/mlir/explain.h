#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "pdlvm/engine/mlir/drivers.h"
#include "pdlvm/support/result.h"

namespace pdlvm {

/// The options of `pdlvm explain`.
struct MlirExplainOptions {
  /// A pattern's name, its file or its `FILE:LINE`.
  std::optional<std::string> pattern = std::nullopt;
  /// Only the operations whose locations have this line.
  std::optional<uint32_t> line = std::nullopt;
  /// Every failure, and not only the nearest.
  bool showsAll = false;
  /// Emits each remark through the context, whose handler can quote the lines. Only the summary is
  /// then left for the text.
  bool emitsRemarks = false;
};

/// Says why each pattern in bytecode does or does not match each operation inside `root`, as `pdlvm
/// explain` does. It calls the patterns' constraints, and changes nothing.
Result<std::string> explainPatterns(const MlirDriver& driver, mlir::Operation* root,
                                    const MlirExplainOptions& options = {});

}  // namespace pdlvm
