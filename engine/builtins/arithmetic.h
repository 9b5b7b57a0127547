#pragma once

#include <optional>

#include "pdlvm/engine/builtins/number_attributes.h"
#include "pdlvm/engine/builtins/tensor_attributes.h"
#include "pdlvm/support/arithmetic/calculate.h"

namespace pdlvm::builtins {

/// Arithmetic on attributes. `calculate.h` does the work on numbers, and `elementwise.h` on dense
/// constants.
template <Host H>
class ArithmeticFunctions {
  using Attribute = H::Attribute;
  using Type = H::Type;
  using enum BinaryOp;
  using enum Reading;

  /// Null if it has no type.
  static Type elementTypeOf(Attribute attribute) {
    const Type type = H::attributeType(attribute);
    return type ? Numbers<H>::elementTypeOrSelf(type) : type;
  }

  /// Nothing unless `attribute` has the type of `other`.
  static std::optional<Number> readLike(Attribute attribute, Attribute other) {
    if (H::attributeType(attribute) != H::attributeType(other)) return std::nullopt;
    return Numbers<H>::read(attribute);
  }

  static Attribute apply(Call<H> call, BinaryOp op, Reading reading, Attribute lhs, Attribute rhs) {
    const std::optional<Number> left = Numbers<H>::read(lhs);
    const std::optional<Number> right = readLike(rhs, lhs);
    if (left && right) {
      return Numbers<H>::make(call, H::attributeType(lhs), calculate(op, reading, *left, *right));
    }
    return Tensors<H>::zip(call, lhs, rhs, {},
                           [&](Elements a, Elements b) { return calculate(op, reading, a, b); });
  }

  static Verdict holds(Comparison comparison, Attribute lhs, Attribute rhs) {
    const std::optional<Number> left = Numbers<H>::read(lhs);
    const std::optional<Number> right = readLike(rhs, lhs);
    return left && right ? compare(comparison, *left, *right) : std::nullopt;
  }

  static Attribute decide(Call<H> call, std::optional<Comparison> comparison, Attribute lhs,
                          Attribute rhs) {
    if (!comparison) return {};
    if (const Verdict answer = holds(*comparison, lhs, rhs)) {
      return Numbers<H>::makeSignless(call, 1, *answer ? 1 : 0);
    }
    return Tensors<H>::zip(call, lhs, rhs, H::makeIntegerType(call.context(), 1),
                           [&](Elements a, Elements b) { return compare(*comparison, a, b); });
  }

  template <UnaryOp Op>
  static Attribute unary(Call<H> call, Attribute attribute) {
    if (const std::optional<Number> number = Numbers<H>::read(attribute)) {
      return Numbers<H>::make(call, H::attributeType(attribute), calculate(Op, *number));
    }
    const auto tensor = Tensors<H>::read(call, attribute);
    if (!tensor) return {};
    return Tensors<H>::map(call, *tensor, tensor->elementType(),
                           [](Elements elements, NumberType) { return calculate(Op, elements); });
  }

  static Found<Attribute> log2(Call<H> call, Attribute attribute) {
    const std::optional<Number> number = Numbers<H>::read(attribute);
    if (!number || number->type().isFloat()) return std::nullopt;
    return unary<UnaryOp::kLog2>(call, attribute);
  }

  template <BinaryOp Op, Reading How = kByType>
  static Attribute binary(Call<H> call, Attribute lhs, Attribute rhs) {
    return apply(call, Op, How, lhs, rhs);
  }

  template <Orderings Admitted, Reading How = kByType>
  static Verdict ordered(Call<H> /*call*/, Attribute lhs, Attribute rhs) {
    return holds({Admitted, How}, lhs, rhs);
  }

  static Verdict eq(Call<H> call, Attribute lhs, Attribute rhs) {
    if (!H::isNumber(lhs) || !H::isNumber(rhs)) return lhs == rhs;
    return ordered<kEqual>(call, lhs, rhs);
  }

  static Verdict ne(Call<H> call, Attribute lhs, Attribute rhs) {
    if (!H::isNumber(lhs) || !H::isNumber(rhs)) return lhs != rhs;
    return ordered<kLess | kGreater | kUnordered>(call, lhs, rhs);
  }

  static Attribute compareIntegers(Call<H> call, Attribute predicate, Attribute lhs,
                                   Attribute rhs) {
    const int64_t number = Numbers<H>::readInt64(predicate).value_or(-1);
    return decide(call, Comparison::ofIntegers(number), lhs, rhs);
  }

  static Attribute compareFloats(Call<H> call, Attribute predicate, Attribute lhs, Attribute rhs) {
    const Type element = elementTypeOf(lhs);
    if (!element || H::kindOf(element) != TypeKind::kFloat) return {};
    const int64_t number = Numbers<H>::readInt64(predicate).value_or(-1);
    return decide(call, Comparison::ofFloats(number), lhs, rhs);
  }

  template <bool AsUnsigned>
  static Attribute extendOrTruncate(Call<H> call, Attribute attribute, Type type) {
    const Type element = Numbers<H>::elementTypeOrSelf(type);
    const std::optional<Number> number = Numbers<H>::read(attribute);
    const std::optional<NumberType> wanted = Numbers<H>::describe(element);
    if (number && wanted) {
      return Numbers<H>::make(call, element, castInteger(*number, *wanted, AsUnsigned));
    }
    const auto tensor = Tensors<H>::read(call, attribute);
    if (!tensor) return {};
    return Tensors<H>::map(call, *tensor, element, [](Elements elements, NumberType to) {
      return castInteger(elements, to, AsUnsigned);
    });
  }

  static Attribute convertTo(Call<H> call, Attribute attribute, Type type) {
    const auto tensor = Tensors<H>::read(call, attribute);
    if (!tensor) return {};
    return Tensors<H>::map(call, *tensor, Numbers<H>::elementTypeOrSelf(type),
                           [](Elements elements, NumberType to) { return cast(elements, to); });
  }

  template <Fit How>
  static Attribute inTypeOf(Call<H> call, Attribute number, Attribute other) {
    return H::isNumber(other) ? inElementTypeOf<How>(call, number, other) : Attribute();
  }

  template <Fit How>
  static Attribute inElementTypeOf(Call<H> call, Attribute number, Attribute other) {
    const Type element = elementTypeOf(other);
    return element ? Numbers<H>::inType(call, number, element, How) : Attribute();
  }

 public:
  static constexpr Builtin kAll[] = {
      constraint<binary<kAdd>>("Add"),
      constraint<binary<kSub>>("Sub"),
      constraint<binary<kMul>>("Mul"),
      constraint<binary<kDiv>>("Div"),
      constraint<binary<kDiv, kUnsigned>>("DivU"),
      constraint<binary<kRem>>("Rem"),
      constraint<binary<kRem, kUnsigned>>("RemU"),
      constraint<binary<kMin>>("Min"),
      constraint<binary<kMin, kUnsigned>>("MinU"),
      constraint<binary<kMax>>("Max"),
      constraint<binary<kMax, kUnsigned>>("MaxU"),
      constraint<unary<UnaryOp::kNeg>>("Neg"),
      constraint<unary<UnaryOp::kAbs>>("Abs"),
      constraint<binary<kAnd>>("BitAnd"),
      constraint<binary<kOr>>("BitOr"),
      constraint<binary<kXor>>("BitXor"),
      constraint<unary<UnaryOp::kNot>>("BitNot"),
      constraint<binary<kShl>>("Shl"),
      constraint<binary<kShr>>("Shr"),
      constraint<binary<kShr, kUnsigned>>("ShrU"),
      constraint<eq>("Eq"),
      constraint<ne>("Ne"),
      constraint<ordered<kLess>>("Lt"),
      constraint<ordered<kLess | kEqual>>("Le"),
      constraint<ordered<kGreater>>("Gt"),
      constraint<ordered<kGreater | kEqual>>("Ge"),
      constraint<ordered<kLess, kUnsigned>>("LtU"),
      constraint<ordered<kLess | kEqual, kUnsigned>>("LeU"),
      constraint<ordered<kGreater, kUnsigned>>("GtU"),
      constraint<ordered<kGreater | kEqual, kUnsigned>>("GeU"),
      constraint<compareIntegers>("CompareIntegers"),
      constraint<compareFloats>("CompareFloats"),
      constraint<log2>("Log2"),
      constraint<extendOrTruncate<false>>("CastInteger"),
      constraint<extendOrTruncate<true>>("CastIntegerU"),
      constraint<inTypeOf<Fit::kSigned>>("InTypeOf"),
      constraint<inTypeOf<Fit::kBits>>("BitsInTypeOf"),
      constraint<inElementTypeOf<Fit::kSigned>>("ElementInTypeOf"),
      constraint<inElementTypeOf<Fit::kBits>>("ElementBitsInTypeOf"),
      constraint<convertTo>("Convert"),
  };
};

}  // namespace pdlvm::builtins
