#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string_view>
#include <utility>

#include "pdlvm/ir/builtin/affine_attributes.h"
#include "pdlvm/ir/builtin/elements_attributes.h"
#include "pdlvm/ir/context.h"
#include "pdlvm/ir/location.h"

namespace pdlvm::ir {

/// A span that can also be written as a list in braces, and so is only fit to be a parameter.
template <class T>
class ArrayRef : public std::span<const T> {
 public:
  using std::span<const T>::span;
  ArrayRef() = default;
  ArrayRef(std::span<const T> elements) : std::span<const T>(elements) {}
  ArrayRef(std::initializer_list<T> elements) : std::span<const T>(elements) {}
};

/// Gets what a context interns: locations, types, attributes, and affine expressions and maps.
class Builder {
 public:
  explicit Builder(Context& context) : context_(&context) {}

  Context& getContext() const { return *context_; }

  static Location getUnknownLoc() { return {}; }
  Location getFileLineColLoc(std::string_view file, uint32_t line, uint32_t column) const;
  Location getFusedLoc(ArrayRef<Location> locations, Attribute metadata = {}) const;

  IntegerType getI1Type() const { return getIntegerType(1); }
  IntegerType getI2Type() const { return getIntegerType(2); }
  IntegerType getI4Type() const { return getIntegerType(4); }
  IntegerType getI8Type() const { return getIntegerType(8); }
  IntegerType getI16Type() const { return getIntegerType(16); }
  IntegerType getI32Type() const { return getIntegerType(32); }
  IntegerType getI64Type() const { return getIntegerType(64); }
  /// Signless.
  IntegerType getIntegerType(uint32_t width) const { return getType<IntegerType>(width); }
  IntegerType getIntegerType(uint32_t width, bool isSigned) const {
    return getType<IntegerType>(width, isSigned ? Signedness::kSigned : Signedness::kUnsigned);
  }
  IndexType getIndexType() const { return getType<IndexType>(); }

  FloatType getF8E8M0Type() const { return getType<FloatType>(FloatKind::kF8E8M0FNU); }
  FloatType getBF16Type() const { return getType<FloatType>(FloatKind::kBF16); }
  FloatType getF16Type() const { return getType<FloatType>(FloatKind::kF16); }
  FloatType getTF32Type() const { return getType<FloatType>(FloatKind::kTF32); }
  FloatType getF32Type() const { return getType<FloatType>(FloatKind::kF32); }
  FloatType getF64Type() const { return getType<FloatType>(FloatKind::kF64); }
  FloatType getF80Type() const { return getType<FloatType>(FloatKind::kF80); }
  FloatType getF128Type() const { return getType<FloatType>(FloatKind::kF128); }

  FunctionType getFunctionType(ArrayRef<Type> inputs, ArrayRef<Type> results) const {
    return getType<FunctionType>(inputs, results);
  }
  TupleType getTupleType(ArrayRef<Type> types) const { return getType<TupleType>(types); }
  NoneType getNoneType() const { return getType<NoneType>(); }

  /// `View::get` in this context.
  template <class View, class... Args>
  View getType(Args&&... args) const {
    return View::get(*context_, std::forward<Args>(args)...);
  }
  template <class View, class... Args>
  View getAttr(Args&&... args) const {
    return View::get(*context_, std::forward<Args>(args)...);
  }

  UnitAttr getUnitAttr() const { return getAttr<UnitAttr>(); }
  IntegerAttr getBoolAttr(bool value) const { return IntegerAttr::getBool(*context_, value); }
  StringAttr getStringAttr(std::string_view bytes) const { return getAttr<StringAttr>(bytes); }
  TypeAttr getTypeAttr(Type type) const { return getAttr<TypeAttr>(type); }
  NamedAttribute getNamedAttr(std::string_view name, Attribute value) const {
    return {getStringAttr(name), value};
  }
  DictionaryAttr getDictionaryAttr(ArrayRef<NamedAttribute> entries) const {
    return getAttr<DictionaryAttr>(entries);
  }
  /// `@root::@nested::...`.
  SymbolRefAttr getSymbolRefAttr(std::string_view root,
                                 ArrayRef<std::string_view> nested = {}) const;

  /// Truncates or sign-extends `value` to the width of `type`, an integer or index type.
  IntegerAttr getIntegerAttr(Type type, int64_t value) const {
    return getAttr<IntegerAttr>(type, value);
  }
  IntegerAttr getIntegerAttr(Type type, const WideInt& value) const;
  IntegerAttr getI8IntegerAttr(int8_t value) const { return getIntegerAttr(getI8Type(), value); }
  IntegerAttr getI16IntegerAttr(int16_t value) const { return getIntegerAttr(getI16Type(), value); }
  IntegerAttr getI32IntegerAttr(int32_t value) const { return getIntegerAttr(getI32Type(), value); }
  IntegerAttr getI64IntegerAttr(int64_t value) const { return getIntegerAttr(getI64Type(), value); }
  IntegerAttr getIndexAttr(int64_t value) const { return getIntegerAttr(getIndexType(), value); }
  IntegerAttr getSI32IntegerAttr(int32_t value) const {
    return getIntegerAttr(getIntegerType(32, /*isSigned=*/true), value);
  }
  IntegerAttr getUI32IntegerAttr(uint32_t value) const {
    return getIntegerAttr(getIntegerType(32, /*isSigned=*/false), value);
  }

  /// Rounds `value` to `type`, a float type.
  FloatAttr getFloatAttr(Type type, double value) const { return getAttr<FloatAttr>(type, value); }
  FloatAttr getF16FloatAttr(float value) const { return getFloatAttr(getF16Type(), value); }
  FloatAttr getF32FloatAttr(float value) const { return getFloatAttr(getF32Type(), value); }
  FloatAttr getF64FloatAttr(double value) const { return getFloatAttr(getF64Type(), value); }

  /// Null unless `type` is an integer, index or float type, or a vector or a tensor of one with a
  /// static shape.
  Attribute getZeroAttr(Type type) const;
  Attribute getOneAttr(Type type) const;

  // `[1 : i32, 2 : i32]`.
  ArrayAttr getArrayAttr(ArrayRef<Attribute> values) const { return getAttr<ArrayAttr>(values); }
  ArrayAttr getBoolArrayAttr(ArrayRef<bool> values) const;
  ArrayAttr getI32ArrayAttr(ArrayRef<int32_t> values) const;
  ArrayAttr getI64ArrayAttr(ArrayRef<int64_t> values) const;
  ArrayAttr getIndexArrayAttr(ArrayRef<int64_t> values) const;
  ArrayAttr getF32ArrayAttr(ArrayRef<float> values) const;
  ArrayAttr getF64ArrayAttr(ArrayRef<double> values) const;
  ArrayAttr getStrArrayAttr(ArrayRef<std::string_view> values) const;
  ArrayAttr getTypeArrayAttr(ArrayRef<Type> values) const;
  ArrayAttr getAffineMapArrayAttr(ArrayRef<AffineMapAttr> values) const;

  // `array<i32: 1, 2>`.
  DenseArrayAttr getDenseBoolArrayAttr(ArrayRef<bool> values) const;
  DenseArrayAttr getDenseI8ArrayAttr(ArrayRef<int8_t> values) const;
  DenseArrayAttr getDenseI16ArrayAttr(ArrayRef<int16_t> values) const;
  DenseArrayAttr getDenseI32ArrayAttr(ArrayRef<int32_t> values) const;
  DenseArrayAttr getDenseI64ArrayAttr(ArrayRef<int64_t> values) const;
  DenseArrayAttr getDenseF32ArrayAttr(ArrayRef<float> values) const;
  DenseArrayAttr getDenseF64ArrayAttr(ArrayRef<double> values) const;

  // `dense<[1, 2]> : vector<2xi32>`. Null if `values` is empty, as no vector is.
  DenseElementsAttr getBoolVectorAttr(ArrayRef<bool> values) const;
  DenseElementsAttr getI32VectorAttr(ArrayRef<int32_t> values) const;
  DenseElementsAttr getI64VectorAttr(ArrayRef<int64_t> values) const;
  DenseElementsAttr getIndexVectorAttr(ArrayRef<int64_t> values) const;
  DenseElementsAttr getF32VectorAttr(ArrayRef<float> values) const;
  DenseElementsAttr getF64VectorAttr(ArrayRef<double> values) const;

  // `dense<[1, 2]> : tensor<2xi32>`.
  DenseElementsAttr getI32TensorAttr(ArrayRef<int32_t> values) const;
  DenseElementsAttr getI64TensorAttr(ArrayRef<int64_t> values) const;
  DenseElementsAttr getIndexTensorAttr(ArrayRef<int64_t> values) const;

  AffineExpr getAffineDimExpr(uint32_t position) const;
  AffineExpr getAffineSymbolExpr(uint32_t position) const;
  AffineExpr getAffineConstantExpr(int64_t value) const;

  /// `() -> ()`.
  AffineMapAttr getEmptyAffineMap() const;
  /// `() -> (value)`.
  AffineMapAttr getConstantAffineMap(int64_t value) const;
  /// `(d0) -> (d0)`.
  AffineMapAttr getDimIdentityMap() const { return getMultiDimIdentityMap(1); }
  /// `(d0, d1, ...) -> (d0, d1, ...)`.
  AffineMapAttr getMultiDimIdentityMap(uint32_t rank) const;
  /// `()[s0] -> (s0)`.
  AffineMapAttr getSymbolIdentityMap() const;
  /// `(d0) -> (d0 + shift)`.
  AffineMapAttr getSingleDimShiftAffineMap(int64_t shift) const;
  /// Adds `shift` to each result.
  AffineMapAttr getShiftedAffineMap(AffineMapAttr map, int64_t shift) const;

 private:
  Context* context_;
};

}  // namespace pdlvm::ir
