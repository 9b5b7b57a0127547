#pragma once

#include <mlir/Transforms/DialectConversion.h>

namespace pdlvm::plugin {

/// What `pdlvm/engine/conversion/signature_patterns.h` adds, for MLIR's driver. MLIR's own patterns
/// for these operations lose attributes, and convert the types of conditions.
void populateSignatureConversions(const mlir::TypeConverter& converter,
                                  mlir::RewritePatternSet& set, mlir::ConversionTarget& target);

}  // namespace pdlvm::plugin
