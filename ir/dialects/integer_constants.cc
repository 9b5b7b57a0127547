#include "pdlvm/ir/dialects/integer_constants.h"

#include <algorithm>
#include <functional>
#include <utility>
#include <vector>

#include "pdlvm/ir/builtin/elements_attributes.h"

namespace pdlvm::ir::arith {
namespace {

/// Multiplying and dividing take quadratic time, and types go up to 16 million bits.
constexpr uint32_t kMaxComputedWidth = 1U << 14U;

uint32_t getElementWidth(Type type) { return getElementTypeOrSelf(type).getBitWidth(); }

bool holdsIntegers(Attribute constant) {
  const auto dense = constant.dynCast<DenseElementsAttr>();
  return dense ? dense.getElementType().isIntOrIndex() : constant.isa<IntegerAttr>();
}

/// One for a scalar or a splat.
size_t countStored(Attribute integers) {
  const auto dense = integers.dynCast<DenseElementsAttr>();
  return dense ? dense.getRawData().size() / storageSize(dense.getElementType()) : 1;
}

arithmetic::NumberType signlessType(uint32_t width) {
  return {arithmetic::NumberType::Kind::kSignless, width};
}

Number getElement(Attribute integers, size_t index) {
  const arithmetic::NumberType type = signlessType(getElementWidth(integers.getType()));
  const auto dense = integers.dynCast<DenseElementsAttr>();
  if (!dense) {
    const auto integer = integers.cast<IntegerAttr>();
    return type.isWide() ? Number::integer(type, WideInt(integer.getWords()))
                         : Number::integer(type, integer.getInt());
  }
  const size_t size = storageSize(dense.getElementType());
  WideInt element;
  element.assignBytes(dense.getRawData().subspan(dense.isSplat() ? 0 : index * size, size));
  return Number::integer(type, std::move(element));
}

template <class Holds>
bool isUniformly(Attribute constant, Holds holds) {
  return holdsIntegers(constant) && countStored(constant) == 1 &&
         std::invoke(holds, getElement(constant, 0));
}

}  // namespace

bool isZero(Attribute constant) { return isUniformly(constant, &Number::isZero); }

bool isOne(Attribute constant) { return isUniformly(constant, &Number::isOne); }

bool isAllOnes(Attribute constant) { return isUniformly(constant, &Number::isAllOnes); }

bool isSignedMin(Attribute constant) { return isUniformly(constant, arithmetic::isSignedMin); }

bool isSignedMax(Attribute constant) {
  return isUniformly(constant, [](const Number& number) {
    return arithmetic::isSignedMin(*arithmetic::calculate(arithmetic::UnaryOp::kNot, number));
  });
}

Number resize(const Number& number, uint32_t width, Reading reading) {
  return *arithmetic::castInteger(number, signlessType(width), reading == Reading::kUnsigned);
}

Attribute computeElements(Context& context, Type type, Attribute lhs, Attribute rhs,
                          FunctionRef<Element(const ElementPair&)> compute) {
  if (!holdsIntegers(lhs) || !holdsIntegers(rhs) || lhs.getType() != rhs.getType()) return {};
  const uint32_t width = getElementWidth(lhs.getType());
  if (std::max(width, getElementWidth(type)) > kMaxComputedWidth) return {};
  const size_t count = std::max(countStored(lhs), countStored(rhs));
  const auto computeAt = [&](size_t i) {
    return compute({getElement(lhs, i), getElement(rhs, i), i + 1 == count});
  };

  const auto shaped = type.dynCast<ShapedType>();
  if (!shaped) {
    const Element result = computeAt(0);
    return result ? IntegerAttr::get(context, type, result->getWide(false)) : Attribute();
  }
  if (!shaped.hasStaticShape()) return {};
  const size_t size = storageSize(shaped.getElementType());
  // A type without elements can still have a splat, or none.
  std::vector<std::byte> data(std::min(countStored(lhs), countStored(rhs)) == 0 ? 0 : count * size);
  for (size_t i = 0; i * size < data.size(); ++i) {
    const Element result = computeAt(i);
    if (!result) return {};
    resize(*result, getElementWidth(type), Reading::kSigned)
        .getWide(true)
        .store(std::span(data).subspan(i * size, size));
  }
  return DenseElementsAttr::get(context, shaped, data);
}

}  // namespace pdlvm::ir::arith
