#pragma once

#include "pdlvm/engine/conversion/conversion_pattern_set.h"
#include "pdlvm/engine/conversion/conversion_target.h"
#include "pdlvm/engine/conversion/setup/conversion_options.h"
#include "pdlvm/engine/conversion/type_converter.h"

namespace pdlvm {

/// Fills `target` from the options. If they convert types, also adds the patterns for signatures.
void addLegalityRules(const ConversionOptions& options, const TypeConverter& converter,
                      ConversionPatternSet& patterns, ConversionTarget& target);

/// Lets `converter` bridge converted and unconverted code with unrealized casts.
void addCastMaterializations(TypeConverter& converter);

}  // namespace pdlvm
