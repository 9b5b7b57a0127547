#pragma once

#include <optional>

#include "pdlvm/engine/builtins/number_attributes.h"
#include "pdlvm/support/arithmetic/calculate.h"

namespace pdlvm::builtins {

/// Constants and splats. None of these takes longer for a larger splat.
template <Host H>
class ConstantFunctions {
  using Attribute = H::Attribute;
  using Type = H::Type;

  static std::optional<Number> readScalar(Call<H> call, Attribute attribute) {
    return Numbers<H>::read(Numbers<H>::scalarOf(call, attribute));
  }

  static std::optional<Real> readReal(Call<H> call, Attribute attribute) {
    const std::optional<Number> number = readScalar(call, attribute);
    return number ? number->toReal() : std::nullopt;
  }

  /// Null unless every dialect would agree on what `number` stands for in `type`.
  static Attribute reinterpret(Call<H> call, Attribute number, Type type) {
    const std::optional<Number> from = Numbers<H>::read(number);
    const std::optional<NumberType> to = Numbers<H>::describe(type);
    // Some dialects extend `true` to 1, and others to -1.
    if (!from || !to || from->type().isFloat() != to->isFloat() || from->type().width == 1)
      return {};
    const std::optional<Number> converted = convert(*from, *to, Fit::kSignedOrUnsigned);
    if (converted && to->isFloat() && converted->getReal() != from->getReal()) return {};
    return Numbers<H>::make(call, type, converted);
  }

  /// An operation may hold its constant in another type than that of its result.
  static Found<Attribute> constantValue(Call<H> call, H::Value value) {
    const Found<Attribute> constant = H::constantOf(value);
    if (!constant || !*constant) return constant;
    const Attribute scalar = Numbers<H>::scalarOf(call, *constant);
    const Type held = H::attributeType(scalar);
    const Type type = H::valueType(value);
    const Type wanted = H::isNumber(scalar) ? Numbers<H>::elementTypeOrSelf(type) : type;
    if (held == wanted || !held || H::asName(scalar)) return scalar;
    const Attribute converted = reinterpret(call, scalar, wanted);
    return converted ? Found<Attribute>(converted) : std::nullopt;
  }

  static Found<Attribute> constantOf(Call<H> /*call*/, H::Value value) {
    return H::constantOf(value);
  }
  static Found<Type> typeOfAttr(Call<H> /*call*/, Attribute attribute) {
    return H::attributeType(attribute);
  }

  static Found<Attribute> splatValue(Call<H> call, Attribute splat) {
    return Numbers<H>::splatElement(call, splat);
  }

  static Attribute splatLike(Call<H> call, Attribute number, Type type) {
    const Attribute element =
        Numbers<H>::inType(call, Numbers<H>::scalarOf(call, number),
                           Numbers<H>::elementTypeOrSelf(type), Fit::kSignedOrUnsigned);
    const TypeKind kind = H::kindOf(type);
    if (!element || !isShaped(kind)) return element;
    const std::optional<Shape> shape = H::shapeOf(type);
    if (kind == TypeKind::kMemRef || !shape || countElements(*shape).value_or(0) == 0) return {};
    return H::makeSplat(call.context(), type, element);
  }

  template <bool (Number::*Test)() const>
  static Verdict satisfies(Call<H> call, Attribute attribute) {
    const std::optional<Number> number = readScalar(call, attribute);
    return number ? Verdict((*number.*Test)()) : std::nullopt;
  }

  static Verdict isAllOnes(Call<H> call, Attribute attribute) {
    const std::optional<Number> number = readScalar(call, attribute);
    return number && !number->type().isFloat() ? Verdict(number->isAllOnes()) : std::nullopt;
  }

  static Verdict isPowerOfTwo(Call<H> call, Attribute attribute) {
    const std::optional<Number> number = readScalar(call, attribute);
    if (!number || number->type().isFloat()) return std::nullopt;
    return number->exactLog2().has_value();
  }

  static Verdict areNear(Call<H> call, Attribute a, Attribute b, Attribute tolerance) {
    const std::optional<Real> x = readReal(call, a);
    const std::optional<Real> y = readReal(call, b);
    const std::optional<Real> most = readReal(call, tolerance);
    return x && y && most ? Verdict(isNear(*x, *y, *most)) : std::nullopt;
  }

 public:
  static constexpr Builtin kAll[] = {
      constraint<constantValue>("ConstantValue"),
      constraint<constantOf>("ConstantOf"),
      constraint<typeOfAttr>("TypeOfAttr"),
      constraint<splatValue>("SplatValue"),
      constraint<splatLike>("SplatLike"),
      constraint<satisfies<&Number::isZero>>("IsZero"),
      constraint<satisfies<&Number::isOne>>("IsOne"),
      constraint<isAllOnes>("IsAllOnes"),
      constraint<isPowerOfTwo>("IsPowerOfTwo"),
      constraint<areNear>("IsNear"),
  };
};

}  // namespace pdlvm::builtins
