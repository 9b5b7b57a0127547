#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "pdlvm/ir/operation.h"

namespace pdlvm::ir {

inline bool canInferResultTypes(OperationName name) {
  return name.hasTrait(Trait::kInfersResultTypes);
}

/// Sets `out` to the result types of the operation that `state` describes, after
/// `applyDefinition`. False if they do not follow from its operands and attributes.
bool inferResultTypes(const OperationState& state, std::vector<Type>& out);

/// Whether the constraints and rules give each result a type. If not, inference needs C++ code.
bool determinesResultTypes(const OpDefinition& definition);

/// Whether the rules that gave `inferred` are as content with `others`.
bool admitsResultTypes(const OpDefinition& definition, std::span<const Type> inferred,
                       std::span<const Type> others);

bool agreesLoosely(TypeRule::Kind kind, Type actual, Type derived);
/// Whether a rule of this kind, which has given `derived`, lets a value have the type `actual`.
inline bool agrees(TypeRule::Kind kind, Type actual, Type derived) {
  return actual == derived || agreesLoosely(kind, actual, derived);
}

/// The types that a rule asks of its target: a list, or one type for each value however many.
struct DerivedTypes {
  /// False if the rule does not apply to the source's type.
  explicit operator bool() const { return each || isList; }
  Type operator[](size_t index) const { return isList ? list[index] : each; }

  Type each;
  bool isList = false;
  std::span<const Type> list;
};

/// Applies a rule to the type of its source, which may be null.
DerivedTypes deriveTypes(Context& context, TypeRule::Kind kind, Type source);

/// The type that a rule reads from an attribute: its own, or the one that it holds. May be null.
Type getTypeOfAttribute(Attribute attribute);

/// The type that a rule reads from `source`. Null if the operation has nothing there.
Type getSourceType(const Operation& op, Part source);

}  // namespace pdlvm::ir
