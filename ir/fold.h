#pragma once

#include <span>
#include <vector>

#include "pdlvm/ir/op_builder.h"

namespace pdlvm::ir {

/// What one result of an operation folds to: a value that exists, or a constant.
struct FoldResult {
  FoldResult() = default;
  FoldResult(Value value) : value(value) {}
  FoldResult(Attribute constant) : constant(constant) {}

  explicit operator bool() const { return value || constant; }

  Value value;
  Attribute constant;
};

/// False if `fold` can do nothing for an operation of this name.
bool mayFold(const Operation& op);

/// Whether `op` has a fold hook, and agrees with its definition. No hook sees any other operation,
/// although a pattern may have made one.
bool isFoldable(const Operation& op);

/// Null unless `value` comes from a constant-like operation that folds to an attribute.
Attribute getConstantValue(Value value);

/// The attribute in which a constant-like operation holds its value: `value`, or else the only one
/// that it must have. Null if the definition leaves that in doubt.
StringAttr getConstantAttributeName(const OpDefinition& definition);

/// One step of `OpBuilder::tryFold`, which makes nothing. Returns whether `op` folded: to `results`
/// or, if that is empty, in place. A commutative operation that does not fold otherwise moves its
/// constant operands to the end.
bool fold(Operation& op, std::vector<FoldResult>& results);

/// Gives a value for each of `folded`, the results of `op`, and inserts the constants among them.
/// Returns false, having inserted none, if one cannot be made.
bool materialize(OpBuilder& builder, const Operation& op, std::span<const FoldResult> folded,
                 std::vector<Value>& values);

}  // namespace pdlvm::ir
