#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "pdlvm/ir/builder.h"
#include "pdlvm/ir/dialects/integer_constants.h"
#include "pdlvm/ir/fold.h"

/// What the folders of the arith dialect share. Where several rules apply, the one that wins
/// decides which constant is reused and which is made anew, so the order of rules is upstream's.

namespace pdlvm::ir::arith {

using enum BinaryOp;
using enum Reading;

/// An operation that is being folded.
struct Folding {
  Value lhs() const { return op.getOperand(0); }
  Value rhs() const { return op.getOperand(1); }
  bool rhsIs(ConstantTest test) const { return test(constants[1]); }
  Type type(uint32_t result = 0) const { return op.getResult(result).getType(); }
  Attribute zero(uint32_t result = 0) const {
    return Builder(op.getContext()).getZeroAttr(type(result));
  }
  /// From the first operand and the last, if they are constants.
  template <class Compute>
  Attribute compute(Compute element, uint32_t result = 0) const {
    return computeElements(op.getContext(), type(result), constants.front(), constants.back(),
                           [&](const ElementPair& in) { return element(in); });
  }
  /// What a folder gives once it has changed the operation itself.
  FoldResult inPlace() const {
    isChanged = true;
    return {};
  }

  Operation& op;
  std::span<const Attribute> constants;
  bool& isChanged;
};

/// The hook of an operation with one result. `Fold` gives null if it finds nothing to do.
template <FoldResult (*Fold)(const Folding&)>
bool foldOneResult(Operation& op, std::span<const Attribute> constants,
                   std::vector<FoldResult>& results) {
  bool isChanged = false;
  if (const FoldResult result = Fold({op, constants, isChanged})) results.push_back(result);
  return isChanged || !results.empty();
}

/// The operation that defines `value`, if it is called `name` and is fit to be looked through.
const Operation* getFoldableDefinition(Value value, std::string_view name);
/// If the binary operation `name` computes `result` from `operand`, its other operand.
Value getOtherOperand(Value result, std::string_view name, Value operand);
/// What `value` is a signed or unsigned extension of, if anything.
Value getExtended(Value value);

struct NamedFolder {
  std::string_view name;
  FoldHook hook;
};

std::span<const NamedFolder> getArithmeticFolders();
std::span<const NamedFolder> getBitFolders();
std::span<const NamedFolder> getComparisonFolders();
std::span<const NamedFolder> getCastFolders();

/// Gives its hooks to the definition, if that is of an operation of arith that folds.
void addFolder(OpDefinition& definition);

}  // namespace pdlvm::ir::arith
