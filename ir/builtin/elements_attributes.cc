#include "pdlvm/ir/builtin/elements_attributes.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <functional>
#include <utility>
#include <vector>

#include "pdlvm/ir/storage/intern.h"
#include "pdlvm/support/wide_int.h"

namespace pdlvm::ir {
namespace {

Attribute loadNumber(Context& context, Type type, std::span<const std::byte> bytes) {
  if (type.isa<FloatType>()) {
    FloatBits bits{};
    std::memcpy(bits.data(), bytes.data(), bytes.size());
    return FloatAttr::getFromBits(context, type, bits);
  }
  WideInt value;
  value.assignBytes(bytes);
  return IntegerAttr::get(context, type, std::move(value));
}

void storeNumber(Attribute number, std::span<std::byte> bytes) {
  if (const auto real = number.dynCast<FloatAttr>()) {
    std::memcpy(bytes.data(), real.getBits().data(), bytes.size());
    return;
  }
  WideInt value(number.cast<IntegerAttr>().getWords());
  value.wrapUnsigned(number.getType().getBitWidth());
  value.store(bytes);
}

}  // namespace

DenseElementsAttr DenseElementsAttr::get(Context& context, ShapedType type,
                                         std::span<const std::byte> data) {
  // All elements are equal exactly when the data is the same after a shift by one element.
  const size_t size = storageSize(type.getElementType());
  if (data.size() > size && std::memcmp(data.data(), &data[size], data.size() - size) == 0) {
    data = data.first(size);
  }
  return intern<DenseElementsAttr>(context, {.type = type, .payload = data});
}

DenseElementsAttr DenseElementsAttr::get(Context& context, ShapedType type,
                                         std::span<const Attribute> values) {
  const size_t size = storageSize(type.getElementType());
  std::vector<std::byte> data(values.size() * size);
  for (size_t i = 0; i < values.size(); ++i) {
    storeNumber(values[i], std::span(data).subspan(i * size, size));
  }
  return get(context, type, data);
}

Attribute DenseElementsAttr::getValue(Context& context, size_t index) const {
  const size_t size = storageSize(getElementType());
  const std::span<const std::byte> bytes = getRawData().subspan(isSplat() ? 0 : index * size, size);
  const auto complex = getElementType().dynCast<ComplexType>();
  if (!complex) return loadNumber(context, getElementType(), bytes);
  const std::array parts = {loadNumber(context, complex.getElementType(), bytes.first(size / 2)),
                            loadNumber(context, complex.getElementType(), bytes.last(size / 2))};
  return ArrayAttr::get(context, parts);
}

DenseStringElementsAttr DenseStringElementsAttr::get(Context& context, ShapedType type,
                                                     std::span<const StringAttr> values) {
  if (!values.empty() && std::ranges::adjacent_find(values, std::not_equal_to()) == values.end()) {
    values = values.first(1);
  }
  return intern<DenseStringElementsAttr>(context, {.type = type, .children = bytesOfAll(values)});
}

DenseResourceElementsAttr DenseResourceElementsAttr::get(Context& context, ShapedType type,
                                                         std::string_view key) {
  return intern<DenseResourceElementsAttr>(context, {.type = type, .payload = bytesOfAll(key)});
}

SparseElementsAttr SparseElementsAttr::get(Context& context, ShapedType type,
                                           DenseElementsAttr indices, ElementsAttr values) {
  const std::array<Attribute, 2> children = {indices, values};
  return intern<SparseElementsAttr>(context, {.type = type, .children = bytesOf(children)});
}

}  // namespace pdlvm::ir
