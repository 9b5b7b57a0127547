#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "pdlvm/engine/builtins/number_attributes.h"
#include "pdlvm/support/arithmetic/elementwise.h"

namespace pdlvm::builtins {

/// The most bytes of a constant that the library makes. A splat takes those of one element.
inline constexpr size_t kMaxTensorBytes = size_t{16} << 20U;

/// Between a host's `dense<...>` attributes and `Elements`.
template <Host H>
struct Tensors {
  using Attribute = H::Attribute;
  using Type = H::Type;

  /// Dense elements, or a number, which is like a splat of any shape.
  struct Tensor {
    bool isSplat() const { return elements.size() == 1; }
    Type elementType() const { return Numbers<H>::elementTypeOrSelf(type); }
    bool isShaped() const { return builtins::isShaped(H::kindOf(type)); }

    Type type;
    Elements elements;
  };

  /// Nothing unless dense elements can have the type, and their number is known.
  static std::optional<Shape> staticShape(Type type) {
    const TypeKind kind = H::kindOf(type);
    if (kind != TypeKind::kTensor && kind != TypeKind::kVector) return std::nullopt;
    const std::optional<Shape> shape = H::shapeOf(type);
    if (!shape || !countElements(*shape)) return std::nullopt;
    for (size_t i = 0; i < shape->size(); ++i) {
      if (H::isScalable(type, i)) return std::nullopt;
    }
    return shape;
  }

  static std::optional<Tensor> read(Call<H> call, Attribute attribute) {
    const Type type = H::attributeType(attribute);
    const std::optional<NumberType> element =
        type ? Numbers<H>::describe(Numbers<H>::elementTypeOrSelf(type)) : std::nullopt;
    if (!element) return std::nullopt;
    const size_t size = storageSize(*element);
    if (H::isNumber(attribute)) {
      const std::span room(static_cast<std::byte*>(call.arena().allocate(size)), size);
      H::storeElement(attribute, room);
      return Tensor{type, {*element, room}};
    }
    const std::optional<Shape> shape = staticShape(type);
    const std::optional<Bytes> data = shape ? H::denseData(attribute, call.arena()) : std::nullopt;
    if (!shape || !data) return std::nullopt;
    // Hosts differ in what they keep of a splat with no elements.
    const auto count = static_cast<size_t>(countElements(*shape).value_or(0));
    if (count == 0) return Tensor{type, {*element, {}}};
    const bool isWhole = data->size() % size == 0 && data->size() / size == count;
    if (!isWhole && data->size() != size) return std::nullopt;
    return Tensor{type, {*element, *data}};
  }

  /// Whether `count` elements of `type` are within the limit.
  static bool canMake(size_t count, NumberType type) {
    return count == 1 || count <= kMaxTensorBytes / storageSize(type);
  }

  /// `data` has one element, or as many as `type`. That may also be the type of a number.
  static Attribute make(Call<H> call, Type type, Bytes data) {
    const bool isNumber = !isShaped(H::kindOf(type));
    if (!isNumber && countElements(*H::shapeOf(type)) == 0) data = {};
    return call.charge(isNumber ? H::loadElement(call.context(), type, data)
                                : H::makeDense(call.context(), type, data),
                       data.size());
  }

  /// An attribute of the shape of `operand`, whose elements of type `element` are those that
  /// `compute(operand's elements, description of element)` gives.
  template <class Compute>
  static Attribute map(Call<H> call, const Tensor& operand, Type element, Compute compute) {
    const std::optional<NumberType> wanted = Numbers<H>::describe(element);
    if (!wanted || !canMake(operand.elements.size(), *wanted)) return {};
    const std::optional<Buffer> data = compute(operand.elements, *wanted);
    if (!data) return {};
    return make(
        call,
        operand.isShaped() ? H::withElementType(call.context(), operand.type, element) : element,
        *data);
  }

  /// The same for two operands of one type, or of which one is a number of the other's element
  /// type. A null `element` stands for theirs.
  template <class Compute>
  static Attribute zip(Call<H> call, Attribute lhs, Attribute rhs, Type element, Compute compute) {
    const std::optional<Tensor> left = read(call, lhs);
    const std::optional<Tensor> right = read(call, rhs);
    if (!left || !right || left->elementType() != right->elementType() ||
        (left->isShaped() && right->isShaped() && left->type != right->type)) {
      return {};
    }
    const Tensor larger{left->isShaped() ? left->type : right->type,
                        left->isSplat() ? right->elements : left->elements};
    return map(call, larger, element ? element : left->elementType(),
               [&](Elements, NumberType) { return compute(left->elements, right->elements); });
  }
};

}  // namespace pdlvm::builtins
