#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "pdlvm/ir/definition/op_definition.h"

namespace pdlvm::ir::stablehlo {

/// What some operations of one dialect have in common, which is all but their names.
struct Row {
  /// Without the dialect, and separated by spaces.
  std::string_view names;
  Traits traits;
  /// Words for the operands and attributes, then `->` and those for the results and regions:
  ///
  ///     lhs          one value               padding:elements   an attribute of that kind
  ///     inputs*      any number of them      lower:bool?        an optional one
  ///     result=lhs   of the type of `lhs`    {body} {cases*}    regions, each of one block
  ///     y=i1:x       `i1`, in the shape of `x`
  std::string_view signature;
  /// With neither this nor `makeSyntax`, they have only the generic form.
  std::string_view format;
  Status (*verify)(const Operation& op) = nullptr;
  std::shared_ptr<const OpSyntax> (*makeSyntax)() = nullptr;
  bool (*hasEffect)(const Operation& op) = nullptr;
};

/// Empty for any dialect but the three.
std::span<const Row> getRows(std::string_view dialect);

}  // namespace pdlvm::ir::stablehlo
