#pragma once

#include <mlir/Transforms/DialectConversion.h>

#include "pdlvm/engine/conversion/setup/conversion_options.h"

/// The options of `pdlvm convert`, in the terms of MLIR's conversion driver.

namespace pdlvm::plugin {

/// Adds the type rules, and unrealized casts to bridge converted and unconverted code.
Status addTypeRules(const ConversionOptions& options, mlir::MLIRContext& context,
                    mlir::TypeConverter& converter);

/// Fills `target`. If the options convert types, also adds the patterns for signatures.
void addLegalityRules(const ConversionOptions& options, const mlir::TypeConverter& converter,
                      mlir::RewritePatternSet& set, mlir::ConversionTarget& target);

}  // namespace pdlvm::plugin
