#pragma once

#include <string_view>

#include "pdlvm/ir/context.h"
#include "pdlvm/ir/definition/constraints.h"

namespace pdlvm::ir::stablehlo {

/// What a row's signature means by `kind`, for an operation of `dialect`: a word such as `dims`,
/// the mnemonic of an enum, or `#mnemonic` for any other attribute of the dialect.
AttributeConstraint getConstraint(Context& context, std::string_view dialect,
                                  std::string_view kind);

/// `OpDefinition::upgrade`. Until 2024, lists of dimensions were dense elements, and a few
/// dimensions were of 32 bits.
Attribute upgrade(Context& context, const AttributeConstraint& wanted, Attribute value);

}  // namespace pdlvm::ir::stablehlo
