#include "pdlvm/ir/dialects/arith_rules.h"

#include <fmt/core.h>

#include "pdlvm/ir/builtin/elements_attributes.h"
#include "pdlvm/ir/builtin/shaped_types.h"
#include "pdlvm/ir/definition/type_inference.h"
#include "pdlvm/ir/text/printer.h"

namespace pdlvm::ir::arith {
namespace {

bool haveSameContainer(Type left, Type right) {
  return getContainer(left) == getContainer(right) && haveCompatibleShapes(left, right);
}

bool isScalable(Type type) {
  const auto vector = type.dynCast<VectorType>();
  for (size_t i = 0; vector && i < vector.getRank(); ++i) {
    if (vector.isScalableDim(i)) return true;
  }
  return false;
}

Status badCast(const Operation& op, std::string_view rule) {
  return op.error(fmt::format("cannot cast '{}' to '{}': {}", toString(op.getOperand(0).getType()),
                              toString(op.getResult(0).getType()), rule));
}

template <class Holds>
Status verifyElements(const Operation& op, std::string_view rule, Holds holds) {
  PDLVM_TRY(verifyCast(op));
  const Type from = getElementTypeOrSelf(op.getOperand(0).getType());
  const Type to = getElementTypeOrSelf(op.getResult(0).getType());
  return holds(from, to) ? Status() : badCast(op, rule);
}

}  // namespace

Status verifyConstant(const Operation& op) {
  const Type type = op.getResult(0).getType();
  if (type.isa<IntegerType>() && !type.isSignlessInteger()) {
    return op.error("cannot make an integer that is signed or unsigned");
  }
  const Attribute value = op.getAttr("value");
  if (value.isa<IntegerAttr>() || value.isa<FloatAttr>()) return {};
  // An attribute of another dialect may hold elements too.
  if (!value.isa<ElementsAttr>() && !(value.isa<OpaqueAttr>() && type.isa<ShapedType>())) {
    return op.error("expects an integer, a float or elements as its value");
  }
  const auto dense = value.dynCast<DenseElementsAttr>();
  if (isScalable(type) && !(dense && dense.isSplat())) {
    return op.error("can only fill a scalable vector with one value");
  }
  return {};
}

Status verifySelect(const Operation& op) {
  const Type condition = op.getOperand(0).getType();
  if (condition.isSignlessInteger(1)) return {};
  const Type result = op.getResult(0).getType();
  if (condition == deriveTypes(op.getContext(), TypeRule::Kind::kBoolOfSameShape, result).each) {
    return {};
  }
  return op.error("expects its condition to be i1, alone or in the shape of its result");
}

Status verifyElementwise(const Operation& op) {
  Type shape;
  bool isUniform = true;
  for (const Value operand : op.getOperands()) {
    if (!operand.getType().isa<ShapedType>()) continue;
    if (!shape) shape = operand.getType();
    isUniform = isUniform && haveSameContainer(shape, operand.getType());
  }
  if (!shape) shape = op.getOperand(0).getType();
  for (const Value result : op.getResults()) {
    isUniform = isUniform && haveSameContainer(shape, result.getType());
  }
  return isUniform ? Status() : op.error("requires its operands and results to have one shape");
}

Status verifyCast(const Operation& op) {
  const Type from = op.getOperand(0).getType();
  const Type to = op.getResult(0).getType();
  // A tensor may not even gain or lose a known size, or an encoding.
  const bool keepsShape =
      getContainer(from) == Container::kTensor
          ? from.cast<ShapedType>().clone(op.getContext(), getElementTypeOrSelf(to)) == to
          : haveSameContainer(from, to);
  return keepsShape ? verifyElementwise(op) : badCast(op, "the shape must stay the same");
}

Status verifyExtension(const Operation& op) {
  return verifyElements(op, "the result must be wider",
                        [](Type from, Type to) { return from.getBitWidth() < to.getBitWidth(); });
}

Status verifyTruncation(const Operation& op) {
  return verifyElements(op, "the result must be narrower",
                        [](Type from, Type to) { return from.getBitWidth() > to.getBitWidth(); });
}

Status verifyBitcast(const Operation& op) {
  return verifyElements(op, "the width must stay the same",
                        [](Type from, Type to) { return from.getBitWidth() == to.getBitWidth(); });
}

Status verifyIndexCast(const Operation& op) {
  return verifyElements(op, "exactly one side must be an index", [](Type from, Type to) {
    return from.isa<IndexType>() != to.isa<IndexType>();
  });
}

}  // namespace pdlvm::ir::arith
