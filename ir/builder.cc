#include "pdlvm/ir/builder.h"

#include <array>
#include <vector>

#include "pdlvm/ir/builtin/location_attributes.h"
#include "pdlvm/support/wide_int.h"

namespace pdlvm::ir {
namespace {

template <class To, class From, class Convert>
std::vector<To> convertEach(std::span<const From> values, Convert convert) {
  std::vector<To> converted;
  converted.reserve(values.size());
  for (const From& value : values) converted.push_back(convert(value));
  return converted;
}

template <class T, class Getter>
ArrayAttr getArrayOf(const Builder& builder, std::span<const T> values, Getter getter) {
  return builder.getArrayAttr(
      convertEach<Attribute>(values, [&](T value) { return (builder.*getter)(value); }));
}

template <class T>
DenseElementsAttr getVectorOf(Context& context, Type element, std::span<const T> values) {
  if (values.empty()) return {};
  const VectorType type = VectorType::get(context, std::array{std::ssize(values)}, element);
  return DenseElementsAttr::get(context, type, std::as_bytes(values));
}

template <class T>
DenseElementsAttr getTensorOf(Context& context, Type element, std::span<const T> values) {
  const auto type = RankedTensorType::get(context, std::array{std::ssize(values)}, element);
  return DenseElementsAttr::get(context, type, std::as_bytes(values));
}

Attribute getUniform(Context& context, Type type, int32_t value) {
  const Type element = getElementTypeOrSelf(type);
  if (!element.isIntOrIndexOrFloat()) return {};
  const Attribute number = element.isa<FloatType>()
                               ? Attribute(FloatAttr::get(context, element, value))
                               : IntegerAttr::get(context, element, value);
  if (element == type) return number;
  const auto shaped = type.cast<ShapedType>();
  const bool hasElements = type.isa<VectorType>() || type.isa<RankedTensorType>();
  if (!hasElements || !shaped.hasStaticShape()) return {};
  return DenseElementsAttr::get(context, shaped, std::span(&number, 1));
}

}  // namespace

Location Builder::getFileLineColLoc(std::string_view file, uint32_t line, uint32_t column) const {
  return Location::inFile(*context_, context_->getFileId(getStringAttr(file)), line, column);
}

Location Builder::getFusedLoc(ArrayRef<Location> locations, Attribute metadata) const {
  if (!metadata) return Location::fuse(*context_, locations);
  const auto resolve = [&](Location location) { return location.resolve(*context_); };
  return FusedLoc::get(*context_, convertEach<LocationAttr>(locations, resolve), metadata);
}

SymbolRefAttr Builder::getSymbolRefAttr(std::string_view root,
                                        ArrayRef<std::string_view> nested) const {
  std::vector<StringAttr> path = {getStringAttr(root)};
  for (const std::string_view name : nested) path.push_back(getStringAttr(name));
  return getAttr<SymbolRefAttr>(path);
}

IntegerAttr Builder::getIntegerAttr(Type type, const WideInt& value) const {
  return getAttr<IntegerAttr>(type, value);
}

Attribute Builder::getZeroAttr(Type type) const { return getUniform(*context_, type, 0); }

Attribute Builder::getOneAttr(Type type) const { return getUniform(*context_, type, 1); }

ArrayAttr Builder::getBoolArrayAttr(ArrayRef<bool> values) const {
  return getArrayOf(*this, values, &Builder::getBoolAttr);
}

ArrayAttr Builder::getI32ArrayAttr(ArrayRef<int32_t> values) const {
  return getArrayOf(*this, values, &Builder::getI32IntegerAttr);
}

ArrayAttr Builder::getI64ArrayAttr(ArrayRef<int64_t> values) const {
  return getArrayOf(*this, values, &Builder::getI64IntegerAttr);
}

ArrayAttr Builder::getIndexArrayAttr(ArrayRef<int64_t> values) const {
  return getArrayOf(*this, values, &Builder::getIndexAttr);
}

ArrayAttr Builder::getF32ArrayAttr(ArrayRef<float> values) const {
  return getArrayOf(*this, values, &Builder::getF32FloatAttr);
}

ArrayAttr Builder::getF64ArrayAttr(ArrayRef<double> values) const {
  return getArrayOf(*this, values, &Builder::getF64FloatAttr);
}

ArrayAttr Builder::getStrArrayAttr(ArrayRef<std::string_view> values) const {
  return getArrayOf(*this, values, &Builder::getStringAttr);
}

ArrayAttr Builder::getTypeArrayAttr(ArrayRef<Type> values) const {
  return getArrayOf(*this, values, &Builder::getTypeAttr);
}

ArrayAttr Builder::getAffineMapArrayAttr(ArrayRef<AffineMapAttr> values) const {
  return getArrayAttr(std::vector<Attribute>(values.begin(), values.end()));
}

DenseArrayAttr Builder::getDenseBoolArrayAttr(ArrayRef<bool> values) const {
  return getAttr<DenseArrayAttr>(getI1Type(), std::as_bytes(values));
}

DenseArrayAttr Builder::getDenseI8ArrayAttr(ArrayRef<int8_t> values) const {
  return getAttr<DenseArrayAttr>(getI8Type(), std::as_bytes(values));
}

DenseArrayAttr Builder::getDenseI16ArrayAttr(ArrayRef<int16_t> values) const {
  return getAttr<DenseArrayAttr>(getI16Type(), std::as_bytes(values));
}

DenseArrayAttr Builder::getDenseI32ArrayAttr(ArrayRef<int32_t> values) const {
  return getAttr<DenseArrayAttr>(getI32Type(), std::as_bytes(values));
}

DenseArrayAttr Builder::getDenseI64ArrayAttr(ArrayRef<int64_t> values) const {
  return getAttr<DenseArrayAttr>(getI64Type(), std::as_bytes(values));
}

DenseArrayAttr Builder::getDenseF32ArrayAttr(ArrayRef<float> values) const {
  return getAttr<DenseArrayAttr>(getF32Type(), std::as_bytes(values));
}

DenseArrayAttr Builder::getDenseF64ArrayAttr(ArrayRef<double> values) const {
  return getAttr<DenseArrayAttr>(getF64Type(), std::as_bytes(values));
}

DenseElementsAttr Builder::getBoolVectorAttr(ArrayRef<bool> values) const {
  return getVectorOf(*context_, getI1Type(), values);
}

DenseElementsAttr Builder::getI32VectorAttr(ArrayRef<int32_t> values) const {
  return getVectorOf(*context_, getI32Type(), values);
}

DenseElementsAttr Builder::getI64VectorAttr(ArrayRef<int64_t> values) const {
  return getVectorOf(*context_, getI64Type(), values);
}

DenseElementsAttr Builder::getIndexVectorAttr(ArrayRef<int64_t> values) const {
  return getVectorOf(*context_, getIndexType(), values);
}

DenseElementsAttr Builder::getF32VectorAttr(ArrayRef<float> values) const {
  return getVectorOf(*context_, getF32Type(), values);
}

DenseElementsAttr Builder::getF64VectorAttr(ArrayRef<double> values) const {
  return getVectorOf(*context_, getF64Type(), values);
}

DenseElementsAttr Builder::getI32TensorAttr(ArrayRef<int32_t> values) const {
  return getTensorOf(*context_, getI32Type(), values);
}

DenseElementsAttr Builder::getI64TensorAttr(ArrayRef<int64_t> values) const {
  return getTensorOf(*context_, getI64Type(), values);
}

DenseElementsAttr Builder::getIndexTensorAttr(ArrayRef<int64_t> values) const {
  return getTensorOf(*context_, getIndexType(), values);
}

AffineExpr Builder::getAffineDimExpr(uint32_t position) const {
  return AffineExpr::getDim(*context_, position);
}

AffineExpr Builder::getAffineSymbolExpr(uint32_t position) const {
  return AffineExpr::getSymbol(*context_, position);
}

AffineExpr Builder::getAffineConstantExpr(int64_t value) const {
  return AffineExpr::getConstant(*context_, value);
}

AffineMapAttr Builder::getEmptyAffineMap() const { return getMultiDimIdentityMap(0); }

AffineMapAttr Builder::getConstantAffineMap(int64_t value) const {
  return AffineMapAttr::get(*context_, 0, 0, std::array{getAffineConstantExpr(value)});
}

AffineMapAttr Builder::getMultiDimIdentityMap(uint32_t rank) const {
  std::vector<AffineExpr> results(rank);
  for (uint32_t i = 0; i < rank; ++i) results[i] = getAffineDimExpr(i);
  return AffineMapAttr::get(*context_, rank, 0, results);
}

AffineMapAttr Builder::getSymbolIdentityMap() const {
  return AffineMapAttr::get(*context_, 0, 1, std::array{getAffineSymbolExpr(0)});
}

AffineMapAttr Builder::getSingleDimShiftAffineMap(int64_t shift) const {
  return getShiftedAffineMap(getDimIdentityMap(), shift);
}

AffineMapAttr Builder::getShiftedAffineMap(AffineMapAttr map, int64_t shift) const {
  const auto shifted = [&](AffineExpr result) {
    return AffineExpr::getBinary(*context_, AffineExprKind::kAdd, result,
                                 getAffineConstantExpr(shift));
  };
  return AffineMapAttr::get(*context_, map.getNumDims(), map.getNumSymbols(),
                            convertEach<AffineExpr>(map.getResults(), shifted));
}

}  // namespace pdlvm::ir
