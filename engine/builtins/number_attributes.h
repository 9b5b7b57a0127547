#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "pdlvm/engine/builtins/builtin.h"
#include "pdlvm/engine/builtins/shape.h"

namespace pdlvm::builtins {

/// Between a host's attributes and `Number`s. All topics of the library use these.
template <Host H>
struct Numbers {
  using Attribute = H::Attribute;
  using Type = H::Type;

  static Type elementTypeOrSelf(Type type) {
    return isShaped(H::kindOf(type)) ? H::elementTypeOf(type) : type;
  }

  /// Nothing unless the library can compute in `type`.
  static std::optional<NumberType> describe(Type type) {
    using Kind = NumberType::Kind;
    const auto integer = [&](Kind kind) -> std::optional<NumberType> {
      const uint32_t width = H::widthOf(type);
      if (width == 0) return std::nullopt;
      return NumberType{kind, width};
    };
    switch (H::kindOf(type)) {
      case TypeKind::kSignlessInteger:
        return integer(Kind::kSignless);
      case TypeKind::kSignedInteger:
        return integer(Kind::kSigned);
      case TypeKind::kUnsignedInteger:
        return integer(Kind::kUnsigned);
      case TypeKind::kIndex:
        return NumberType{Kind::kSignless, 64};
      default:
        const FloatFormat* format = H::floatFormatOf(type);
        return format != nullptr ? std::optional(NumberType::of(*format)) : std::nullopt;
    }
  }

  static std::optional<Number> read(Attribute attribute) {
    if (!H::isNumber(attribute)) return std::nullopt;
    const std::optional<NumberType> type = describe(H::attributeType(attribute));
    return type ? std::optional(H::readNumber(attribute, *type)) : std::nullopt;
  }

  /// Null unless `attribute` is a splat. One of no elements is not: hosts differ in what they keep.
  static Attribute splatElement(Call<H> call, Attribute attribute) {
    const Attribute element = H::splatElement(call.context(), attribute);
    if (!element || countElements(*H::shapeOf(H::attributeType(attribute))) == 0) return {};
    return element;
  }

  /// The element of a splat. Any other attribute is its own.
  static Attribute scalarOf(Call<H> call, Attribute attribute) {
    const Attribute element = splatElement(call, attribute);
    return element ? element : attribute;
  }

  static std::optional<int64_t> readInt64(Attribute attribute) {
    const std::optional<Number> number = read(attribute);
    return number ? number->toInt64() : std::nullopt;
  }

  /// A place from 0 to `size`, both included. A negative number counts from the end.
  static std::optional<size_t> readPlace(Attribute attribute, size_t size) {
    const std::optional<int64_t> number = readInt64(attribute);
    if (!number) return std::nullopt;
    const size_t place = static_cast<size_t>(*number) + (*number < 0 ? size : 0);
    return place <= size ? std::optional(place) : std::nullopt;
  }

  /// As `readPlace`, but there is an element at it.
  static std::optional<size_t> readIndex(Attribute attribute, size_t size) {
    const std::optional<size_t> place = readPlace(attribute, size);
    return place != size ? place : std::nullopt;
  }

  static Attribute make(Call<H> call, Type type, const std::optional<Number>& number) {
    if (!number) return {};
    return call.charge(H::makeNumber(call.context(), type, *number), number->type().width / 8);
  }

  static Attribute makeSignless(Call<H> call, uint32_t width, int64_t value) {
    return H::makeNumber(call.context(), H::makeIntegerType(call.context(), width),
                         Number::integer({NumberType::Kind::kSignless, width}, value));
  }

  template <std::integral Count>
  static Attribute makeCount(Call<H> call, Count count) {
    return makeSignless(call, 64, static_cast<int64_t>(count));
  }

  /// The same number in `type`, or null. Only a float is rounded, and never to infinity.
  static Attribute inType(Call<H> call, Attribute attribute, Type type, Fit fit) {
    if (H::isNumber(attribute) && H::attributeType(attribute) == type) return attribute;
    const std::optional<Number> number = read(attribute);
    const std::optional<NumberType> wanted = describe(type);
    return number && wanted ? make(call, type, convert(*number, *wanted, fit)) : Attribute();
  }
};

}  // namespace pdlvm::builtins
