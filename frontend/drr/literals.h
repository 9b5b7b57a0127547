#pragma once

#include <optional>
#include <string>

#include "pdlvm/frontend/drr/scope.h"

/// The names and constants that source and result patterns have in common.

namespace pdlvm::drr {

/// `op<a.b>`.
std::string spellOp(File& file, const Op& op);
std::string spellAttributeName(const std::string& name);
/// `value` where it stands among the attributes of `op`, so that an enum's case is `.name`.
std::string spellConstant(File& file, const Op& op, const Argument& argument, ir::Attribute value);

inline bool isConstant(const Node& node) {
  return node.kind == Node::Kind::kLeaf &&
         (node.isa("ConstantAttr") || node.isa("ConstantProp") || node.isa("EnumCase"));
}
/// Nothing unless `leaf` is a constant that needs no C++. `argument` is where it stands, or null.
std::optional<ir::Attribute> readConstant(const File& file, const Node& leaf,
                                          const Argument* argument);
/// The C++ of a constant, with its placeholders.
std::string spellConstantInCpp(const Node& leaf);

}  // namespace pdlvm::drr
