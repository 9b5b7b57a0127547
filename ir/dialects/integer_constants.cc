#include "pdlvm/ir/dialects/integer_constants.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "pdlvm/ir/builtin/elements_attributes.h"
#include "pdlvm/support/wide_arithmetic.h"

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

WideInt getElement(Attribute integers, size_t index) {
  const auto dense = integers.dynCast<DenseElementsAttr>();
  if (!dense) return WideInt(integers.cast<IntegerAttr>().getWords());
  const size_t size = storageSize(dense.getElementType());
  WideInt element;
  element.assignBytes(dense.getRawData().subspan(dense.isSplat() ? 0 : index * size, size));
  element.wrapSigned(dense.getElementType().getBitWidth());
  return element;
}

template <class Holds>
bool isUniformly(Attribute constant, Holds holds) {
  return holdsIntegers(constant) && countStored(constant) == 1 &&
         holds(getElement(constant, 0), getElementWidth(constant.getType()));
}

/// Whether the number next to `value`, by `step`, does not fit in `width` bits.
bool isAtLimit(const WideInt& value, uint32_t width, int64_t step) {
  return (value + wide(step)).getActiveBits() >= width;
}

WideInt toUnsigned(WideInt value, uint32_t width) {
  value.wrapUnsigned(width);
  return value;
}

}  // namespace

bool isZero(Attribute constant) {
  return isUniformly(constant, [](const WideInt& value, uint32_t) { return value.isZero(); });
}

bool isOne(Attribute constant) {
  return isUniformly(constant, [](const WideInt& value, uint32_t width) {
    return value == wide(width == 1 ? -1 : 1);
  });
}

bool isAllOnes(Attribute constant) {
  return isUniformly(constant, [](const WideInt& value, uint32_t) { return value == wide(-1); });
}

bool isSignedMin(Attribute constant) {
  return isUniformly(
      constant, [](const WideInt& value, uint32_t width) { return isAtLimit(value, width, -1); });
}

bool isSignedMax(Attribute constant) {
  return isUniformly(
      constant, [](const WideInt& value, uint32_t width) { return isAtLimit(value, width, 1); });
}

WideInt ElementPair::unsignedLhs() const { return toUnsigned(lhs, width); }

WideInt ElementPair::unsignedRhs() const { return toUnsigned(rhs, width); }

Attribute computeElements(Context& context, Type type, Attribute lhs, Attribute rhs,
                          FunctionRef<std::optional<WideInt>(const ElementPair&)> compute) {
  if (!holdsIntegers(lhs) || !holdsIntegers(rhs) || lhs.getType() != rhs.getType()) return {};
  const uint32_t width = getElementWidth(lhs.getType());
  if (std::max(width, getElementWidth(type)) > kMaxComputedWidth) return {};
  const size_t count = std::max(countStored(lhs), countStored(rhs));
  const auto computeAt = [&](size_t i) {
    return compute({getElement(lhs, i), getElement(rhs, i), width, i + 1 == count});
  };

  const auto shaped = type.dynCast<ShapedType>();
  if (!shaped) {
    std::optional<WideInt> result = computeAt(0);
    return result ? IntegerAttr::get(context, type, *std::move(result)) : Attribute();
  }
  if (!shaped.hasStaticShape()) return {};
  const size_t size = storageSize(shaped.getElementType());
  // A type without elements can still have a splat, or none.
  std::vector<std::byte> data(std::min(countStored(lhs), countStored(rhs)) == 0 ? 0 : count * size);
  for (size_t i = 0; i * size < data.size(); ++i) {
    std::optional<WideInt> result = computeAt(i);
    if (!result) return {};
    result->wrapUnsigned(getElementWidth(type));
    result->store(std::span(data).subspan(i * size, size));
  }
  return DenseElementsAttr::get(context, shaped, data);
}

}  // namespace pdlvm::ir::arith
