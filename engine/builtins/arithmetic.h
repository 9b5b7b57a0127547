#pragma once

#include <optional>

#include "pdlvm/engine/builtins/number_attributes.h"
#include "pdlvm/support/arithmetic/calculate.h"

namespace pdlvm::builtins {

/// Arithmetic on attributes. `calculate.h` does the work.
template <Host H>
class ArithmeticFunctions {
  using Attribute = H::Attribute;
  using Type = H::Type;
  using enum BinaryOp;
  using enum Reading;

  /// Nothing unless `attribute` has the type of `other`.
  static std::optional<Number> readLike(Attribute attribute, Attribute other) {
    if (H::attributeType(attribute) != H::attributeType(other)) return std::nullopt;
    return Numbers<H>::read(attribute);
  }

  static Attribute apply(Call<H> call, BinaryOp op, Reading reading, Attribute lhs, Attribute rhs) {
    const std::optional<Number> left = Numbers<H>::read(lhs);
    const std::optional<Number> right = readLike(rhs, lhs);
    if (!left || !right) return {};
    return Numbers<H>::make(call, H::attributeType(lhs), calculate(op, reading, *left, *right));
  }

  static Verdict holds(Comparison comparison, Attribute lhs, Attribute rhs) {
    const std::optional<Number> left = Numbers<H>::read(lhs);
    const std::optional<Number> right = readLike(rhs, lhs);
    return left && right ? compare(comparison, *left, *right) : std::nullopt;
  }

  static Attribute decide(Call<H> call, std::optional<Comparison> comparison, Attribute lhs,
                          Attribute rhs) {
    const Verdict answer = comparison ? holds(*comparison, lhs, rhs) : std::nullopt;
    return answer ? Numbers<H>::makeSignless(call, 1, *answer ? 1 : 0) : Attribute();
  }

  template <UnaryOp Op>
  static Attribute unary(Call<H> call, Attribute attribute) {
    const std::optional<Number> number = Numbers<H>::read(attribute);
    if (!number) return {};
    return Numbers<H>::make(call, H::attributeType(attribute), calculate(Op, *number));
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
    if (!H::isNumber(lhs) || H::kindOf(H::attributeType(lhs)) != TypeKind::kFloat) return {};
    const int64_t number = Numbers<H>::readInt64(predicate).value_or(-1);
    return decide(call, Comparison::ofFloats(number), lhs, rhs);
  }

  template <bool AsUnsigned>
  static Attribute cast(Call<H> call, Attribute attribute, Type type) {
    const Type element = Numbers<H>::elementTypeOrSelf(type);
    const std::optional<Number> number = Numbers<H>::read(attribute);
    const std::optional<NumberType> wanted = Numbers<H>::describe(element);
    if (!number || !wanted) return {};
    return Numbers<H>::make(call, element, castInteger(*number, *wanted, AsUnsigned));
  }

  template <Fit How>
  static Attribute inTypeOf(Call<H> call, Attribute number, Attribute other) {
    if (!H::isNumber(other)) return {};
    return Numbers<H>::inType(call, number, H::attributeType(other), How);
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
      constraint<cast<false>>("CastInteger"),
      constraint<cast<true>>("CastIntegerU"),
      constraint<inTypeOf<Fit::kSigned>>("InTypeOf"),
      constraint<inTypeOf<Fit::kBits>>("BitsInTypeOf"),
  };
};

}  // namespace pdlvm::builtins
