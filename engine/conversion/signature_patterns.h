#pragma once

#include "pdlvm/engine/conversion/conversion_pattern_set.h"
#include "pdlvm/engine/conversion/conversion_target.h"
#include "pdlvm/engine/conversion/type_converter.h"

/// Ready-made patterns, of benefit 1, for the operations that only pass values on. Each function
/// also makes those operations legal exactly when the types that they pass on are. `converter` must
/// outlive the set and the target.
///
/// A function converts its entry block, and a branch the blocks that it leads to. Conditions and
/// switch flags keep their types. The attributes of an argument or a result go to its first part.

namespace pdlvm {

void populateFuncTypeConversions(const TypeConverter& converter, ConversionPatternSet& patterns,
                                 ConversionTarget& target);
void populateCFTypeConversions(const TypeConverter& converter, ConversionPatternSet& patterns,
                               ConversionTarget& target);
void populateSCFTypeConversions(const TypeConverter& converter, ConversionPatternSet& patterns,
                                ConversionTarget& target);

}  // namespace pdlvm
