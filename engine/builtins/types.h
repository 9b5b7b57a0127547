#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "pdlvm/engine/builtins/arrays.h"
#include "pdlvm/engine/builtins/number_attributes.h"
#include "pdlvm/engine/builtins/shape.h"

namespace pdlvm::builtins {

/// Asking about types, and making them. A scalable size counts as dynamic.
template <Host H>
class TypeFunctions {
  using Attribute = H::Attribute;
  using Type = H::Type;
  using enum TypeKind;

  /// MLIR's limit.
  static constexpr int64_t kMaxIntegerWidth = (1 << 24) - 1;

  static std::optional<Shape> rankedShape(Type type) {
    return isShaped(H::kindOf(type)) ? H::shapeOf(type) : std::nullopt;
  }

  static int64_t sizeAt(Type type, Shape shape, size_t index) {
    return H::isScalable(type, index) ? kDynamicSize : shape[index];
  }

  static std::optional<int64_t> anySize(Type type, Attribute index) {
    const Shape shape = rankedShape(type).value_or(Shape());
    const std::optional<size_t> at = Numbers<H>::readIndex(index, shape.size());
    return at ? std::optional(sizeAt(type, shape, *at)) : std::nullopt;
  }

  static std::optional<int64_t> staticSize(Type type, Attribute index) {
    const std::optional<int64_t> size = anySize(type, index);
    return size != kDynamicSize ? size : std::nullopt;
  }

  /// Memrefs may hold memrefs, but a pattern must not nest them more deeply than a printer can
  /// follow.
  static bool canHold(TypeKind container, Type element) {
    return H::isValidElement(container, element) &&
           H::kindOf(Numbers<H>::elementTypeOrSelf(element)) != kMemRef;
  }

  static Type typeOf(Call<H> /*call*/, H::Value value) { return H::valueType(value); }

  static bool sameType(Call<H> /*call*/, Type a, Type b) { return a == b; }

  template <TypeKind... Kinds>
  static bool is(Call<H> /*call*/, Type type) {
    const TypeKind kind = H::kindOf(type);
    return ((kind == Kinds) || ...);
  }

  static bool hasRank(Call<H> /*call*/, Type type) { return rankedShape(type).has_value(); }

  static bool hasStaticShape(Call<H> /*call*/, Type type) {
    const std::optional<Shape> shape = rankedShape(type);
    if (!shape) return false;
    for (size_t i = 0; i < shape->size(); ++i) {
      if (sizeAt(type, *shape, i) == kDynamicSize) return false;
    }
    return true;
  }

  static Attribute rank(Call<H> call, Type type) {
    const std::optional<Shape> shape = rankedShape(type);
    return shape ? Numbers<H>::makeCount(call, shape->size()) : Attribute();
  }

  static Attribute shapeAsArray(Call<H> call, Type type) {
    const std::optional<Shape> shape = rankedShape(type);
    if (!shape) return {};
    const std::span<int64_t> sizes(
        static_cast<int64_t*>(call.arena().allocate(shape->size_bytes())), shape->size());
    for (size_t i = 0; i < sizes.size(); ++i) sizes[i] = sizeAt(type, *shape, i);
    return ArrayFunctions<H>::makeIntegers(call, sizes);
  }

  static Attribute dim(Call<H> call, Type type, Attribute index) {
    const std::optional<int64_t> size = staticSize(type, index);
    return size ? Numbers<H>::makeCount(call, *size) : Attribute();
  }

  static Verdict isDynamicDim(Call<H> /*call*/, Type type, Attribute index) {
    const std::optional<int64_t> size = anySize(type, index);
    return size ? Verdict(*size == kDynamicSize) : std::nullopt;
  }

  static Verdict dimInRange(Call<H> /*call*/, Type type, Attribute index, Attribute low,
                            Attribute high) {
    const std::optional<int64_t> size = staticSize(type, index);
    const std::optional<int64_t> least = Numbers<H>::readInt64(low);
    const std::optional<int64_t> most = Numbers<H>::readInt64(high);
    return size && least && most ? Verdict(*least <= *size && *size <= *most) : std::nullopt;
  }

  static Verdict dimDivisibleBy(Call<H> /*call*/, Type type, Attribute index, Attribute divisor) {
    const std::optional<int64_t> size = staticSize(type, index);
    const int64_t factor = Numbers<H>::readInt64(divisor).value_or(0);
    return size && factor != 0 ? Verdict(*size % factor == 0) : std::nullopt;
  }

  static Attribute numElements(Call<H> call, Type type) {
    if (!hasStaticShape(call, type)) return {};
    const std::optional<int64_t> count = countElements(*H::shapeOf(type));
    return count ? Numbers<H>::makeCount(call, *count) : Attribute();
  }

  static Type elementType(Call<H> /*call*/, Type type) {
    return Numbers<H>::elementTypeOrSelf(type);
  }

  static Attribute bitWidth(Call<H> call, Type type) {
    const Type element = elementType(call, type);
    const TypeKind kind = H::kindOf(element);
    if (!isInteger(kind) && kind != kFloat) return {};
    return Numbers<H>::makeCount(call, H::widthOf(element));
  }

  static Type makeIntegerType(Call<H> call, Attribute width) {
    const int64_t bits = Numbers<H>::readInt64(width).value_or(-1);
    if (bits < 0 || bits > kMaxIntegerWidth) return {};
    return H::makeIntegerType(call.context(), static_cast<uint32_t>(bits));
  }

  static Type makeShapedType(Call<H> call, TypeKind kind, Attribute shape, Type element) {
    const std::optional<std::vector<int64_t>> sizes = ArrayFunctions<H>::readIntegers(call, shape);
    if (!sizes || !canHold(kind, element) || !isValidShape(kind, *sizes)) return {};
    return call.charge(H::makeShapedType(call.context(), kind, *sizes, element),
                       Shape(*sizes).size_bytes());
  }

  template <TypeKind Kind>
  static Type make(Call<H> call, Attribute shape, Type element) {
    return makeShapedType(call, Kind, shape, element);
  }

  static Type withElementType(Call<H> call, Type type, Type element) {
    const TypeKind kind = H::kindOf(type);
    if (!isShaped(kind)) return element;
    if (!canHold(kind, element)) return {};
    return call.charge(H::withElementType(call.context(), type, element),
                       H::shapeOf(type).value_or(Shape()).size_bytes());
  }

  static Attribute typeAsAttr(Call<H> call, Type type) {
    return H::makeTypeAttribute(call.context(), type);
  }

  static Found<Type> asType(Call<H> /*call*/, Attribute attribute) { return H::asType(attribute); }

  static bool isFunction(Call<H> /*call*/, Type type) { return H::asFunction(type).has_value(); }

  /// Such a type is refused in a function type, so that those nest no deeper.
  static bool isHigherOrder(Type type) {
    const auto parts = H::asFunction(type);
    const auto isFunctionType = [](Type each) { return H::asFunction(each).has_value(); };
    return parts && (std::ranges::any_of(parts->inputs, isFunctionType) ||
                     std::ranges::any_of(parts->results, isFunctionType));
  }

  static Type makeFunctionType(Call<H> call, List<Type> inputs, List<Type> results) {
    const std::vector<Type> from = inputs.toVector();
    const std::vector<Type> to = results.toVector();
    if (std::ranges::any_of(from, isHigherOrder) || std::ranges::any_of(to, isHigherOrder)) {
      return {};
    }
    return call.charge(H::makeFunctionType(call.context(), {from, to}),
                       (from.size() + to.size()) * sizeof(Type));
  }

  template <std::span<const Type> FunctionParts<Type>::* Part>
  static List<Type> functionPart(Call<H> call, Type type) {
    const auto parts = H::asFunction(type);
    return parts ? List<Type>::copy(call.arena(), *parts.*Part) : List<Type>();
  }

 public:
  static constexpr Builtin kAll[] = {
      constraint<typeOf>("TypeOf"),
      constraint<sameType>("SameType"),
      constraint<is<kSignlessInteger, kSignedInteger, kUnsignedInteger>>("IsInteger"),
      constraint<is<kSignlessInteger>>("IsSignlessInteger"),
      constraint<is<kIndex>>("IsIndex"),
      constraint<is<kFloat>>("IsFloat"),
      constraint<is<kComplex>>("IsComplex"),
      constraint<is<kVector, kTensor, kMemRef>>("IsShaped"),
      constraint<is<kVector>>("IsVector"),
      constraint<is<kTensor>>("IsTensor"),
      constraint<is<kMemRef>>("IsMemRef"),
      constraint<hasRank>("HasRank"),
      constraint<hasStaticShape>("HasStaticShape"),
      constraint<rank>("Rank"),
      constraint<shapeAsArray>("Shape"),
      constraint<dim>("Dim"),
      constraint<isDynamicDim>("IsDynamicDim"),
      constraint<dimInRange>("DimInRange"),
      constraint<dimDivisibleBy>("DimDivisibleBy"),
      constraint<numElements>("NumElements"),
      constraint<elementType>("ElementType"),
      constraint<bitWidth>("BitWidth"),
      constraint<makeIntegerType>("MakeIntegerType"),
      constraint<make<kVector>>("MakeVectorType"),
      constraint<make<kTensor>>("MakeTensorType"),
      constraint<make<kMemRef>>("MakeMemRefType"),
      constraint<withElementType>("WithElementType"),
      constraint<typeAsAttr>("TypeAsAttr"),
      constraint<asType>("AsType"),
      constraint<isFunction>("IsFunctionType"),
      constraint<makeFunctionType>("MakeFunctionType"),
      constraint<functionPart<&FunctionParts<Type>::inputs>>("FunctionInputs"),
      constraint<functionPart<&FunctionParts<Type>::results>>("FunctionResults"),
  };
};

}  // namespace pdlvm::builtins
