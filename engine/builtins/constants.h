#pragma once

#include <cmath>
#include <optional>

#include "engine/builtins/number_attributes.h"

namespace pdlvm::builtins {

/// Constants and splats. None of these takes longer for a larger splat.
template <Host H>
class ConstantFunctions {
  using Attribute = H::Attribute;
  using Type = H::Type;

  static std::optional<Number> readScalar(Call<H> call, Attribute attribute) {
    return Numbers<H>::read(Numbers<H>::scalarOf(call, attribute));
  }

  static std::optional<double> readDouble(Call<H> call, Attribute attribute) {
    const std::optional<Number> number = readScalar(call, attribute);
    return number ? number->toDouble() : std::nullopt;
  }

  static Attribute constantValue(Call<H> call, H::Value value) {
    const Attribute constant = H::constantOf(value);
    return constant ? Numbers<H>::scalarOf(call, constant) : constant;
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
  static bool satisfies(Call<H> call, Attribute attribute) {
    const std::optional<Number> number = readScalar(call, attribute);
    return number && (*number.*Test)();
  }

  static bool isPowerOfTwo(Call<H> call, Attribute attribute) {
    const std::optional<Number> number = readScalar(call, attribute);
    return number && number->exactLog2();
  }

  static bool isNear(Call<H> call, Attribute a, Attribute b, Attribute tolerance) {
    const std::optional<double> x = readDouble(call, a);
    const std::optional<double> y = readDouble(call, b);
    const std::optional<double> most = readDouble(call, tolerance);
    // Equal infinities have no difference.
    return x && y && most && (*x == *y ? 0 : std::fabs(*x - *y)) <= *most;
  }

 public:
  static constexpr Builtin kAll[] = {
      constraint<constantValue>("ConstantValue"),
      constraint<Numbers<H>::splatElement>("SplatValue"),
      constraint<splatLike>("SplatLike"),
      constraint<satisfies<&Number::isZero>>("IsZero"),
      constraint<satisfies<&Number::isOne>>("IsOne"),
      constraint<satisfies<&Number::isAllOnes>>("IsAllOnes"),
      constraint<isPowerOfTwo>("IsPowerOfTwo"),
      constraint<isNear>("IsNear"),
  };
};

}  // namespace pdlvm::builtins
