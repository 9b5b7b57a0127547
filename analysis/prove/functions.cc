#include "pdlvm/analysis/prove/functions.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <string>

#include "pdlvm/analysis/prove/operations.h"

namespace pdlvm::prove {
namespace {

using arithmetic::kEqual;
using arithmetic::kGreater;
using arithmetic::kLess;
using arithmetic::Reading;

bool isOfFloats(const Invocation& call) { return call.numbers.front().sort.isFloat(); }
bool readsUnsigned(const Invocation& call) { return call.name.ends_with('U'); }

Term computeBinary(Invocation& call, std::string_view ofIntegers, std::string_view ofFloats = {}) {
  const Term& a = call.numbers[0];
  const Term& b = call.numbers[1];
  return isOfFloats(call) ? calculateFloats(call.f, ofFloats, a, b)
                          : call.f.apply(ofIntegers, {a, b});
}

Term computeDivision(Invocation& call) {
  Formula& f = call.f;
  const Term& a = call.numbers[0];
  const Term& b = call.numbers[1];
  const bool isRemainder = call.name.starts_with("Rem");
  if (isOfFloats(call)) {
    call.isDefined = f.negate(f.test("fp.isZero", {b}));
    return isRemainder ? remainderOfFloats(f, a, b) : computeBinary(call, {}, "fp.div");
  }
  call.isDefined = f.negate(f.anyOf(
      {f.equal(b, 0), readsUnsigned(call) ? Term::truth(false) : overflowsInDivision(f, a, b)}));
  return f.apply(
      fmt::format("bv{}{}", readsUnsigned(call) ? 'u' : 's', isRemainder ? "rem" : "div"), {a, b});
}

Term computeExtreme(Invocation& call) {
  const Term& a = call.numbers[0];
  const Term& b = call.numbers[1];
  const bool isLeast = call.name.starts_with("Min");
  if (isOfFloats(call)) return extremeOfFloats(call.f, isLeast, a, b);
  return call.f.select(
      call.f.test(fmt::format("bv{}{}", readsUnsigned(call) ? 'u' : 's', isLeast ? "lt" : "gt"),
                  {a, b}),
      a, b);
}

Term computeShift(Invocation& call, std::string_view function) {
  call.isDefined = call.f.negate(shiftsTooFar(call.f, call.numbers[1]));
  return computeBinary(call, function);
}

Term computeNegation(Invocation& call) {
  return call.f.apply(isOfFloats(call) ? "fp.neg" : "bvneg", {call.numbers[0]});
}

Term computeAbsolute(Invocation& call) {
  const Term& a = call.numbers[0];
  return isOfFloats(call)
             ? call.f.apply("fp.abs", {a})
             : call.f.select(call.f.hasBit(a, a.width() - 1), computeNegation(call), a);
}

Term computeOrder(Invocation& call, arithmetic::Orderings admitted) {
  return compare(call.f, {admitted, readsUnsigned(call) ? Reading::kUnsigned : Reading::kByType},
                 call.numbers[0], call.numbers[1]);
}

Term computeByPredicate(Invocation& call) {
  const int64_t predicate = call.given.front().cast<ir::IntegerAttr>().getInt();
  const auto comparison = isOfFloats(call) ? arithmetic::Comparison::ofFloats(predicate)
                                           : arithmetic::Comparison::ofIntegers(predicate);
  return call.f.toBit(compare(call.f, comparison.value(), call.numbers[0], call.numbers[1]));
}

/// A solver is far quicker to multiply or divide by a constant, so each power is a case of its own.
/// Gives its exponent, or the width if the number is no power of two.
uint32_t chooseExponent(Invocation& call) {
  Formula& f = call.f;
  const Term& a = call.numbers[0];
  const auto exponent = static_cast<uint32_t>(call.choices.choose(a.width() + 1));
  const Term hasSeveralBits = f.negate(
      f.equal(f.apply("bvand", {a, f.apply("bvadd", {a, Term::integer(a.width(), -1)})}), 0));
  f.assume(exponent < a.width() ? f.equal(a, Term::powerOfTwo(a.width(), exponent))
                                : f.anyOf({f.equal(a, 0), hasSeveralBits}));
  return exponent;
}

Term computeLogarithm(Invocation& call) {
  const uint32_t width = call.numbers[0].width();
  const uint32_t exponent = chooseExponent(call);
  call.holds = Term::truth(exponent < width);
  return Term::integer(width, exponent);
}

Term computeIsZero(Invocation& call) {
  return isOfFloats(call) ? call.f.test("fp.isZero", {call.numbers[0]})
                          : call.f.equal(call.numbers[0], 0);
}

Term computeIsOne(Invocation& call) {
  const Term& a = call.numbers[0];
  if (!isOfFloats(call)) return call.f.equal(a, 1);
  const uint32_t exponent = a.sort.exponentWidth;
  return call.f.equal(a, Term::fromBits(a.sort, "00" + std::string(exponent - 1, '1') +
                                                    std::string(a.width() - exponent - 1, '0')));
}

/// A finite number must stay finite.
Term roundTo(Invocation& call, const Term& number) {
  Formula& f = call.f;
  Term result = f.toFloat(Sort::of(call.resultType), "to_fp", {kToNearest, number});
  const Term wasInfinite =
      number.sort.isFloat() ? f.test("fp.isInfinite", {number}) : Term::truth(false);
  call.isDefined = f.anyOf({wasInfinite, f.negate(f.test("fp.isInfinite", {result}))});
  return result;
}

/// The same value in another type: `SplatLike`, and the `InTypeOf` family.
Term computeFit(Invocation& call) {
  Formula& f = call.f;
  const Term& a = call.numbers[0];
  if (elementTypeOf(call.types[0]) == call.resultType) return a;
  const Sort sort = Sort::of(call.resultType);
  if (a.sort.isFloat()) return roundTo(call, a);
  // One more bit holds both readings of either.
  const uint32_t wide = std::max(a.width(), sort.isFloat() ? 0 : sort.width) + 1;
  const Term exact = f.resize(a, wide, true);
  if (sort.isFloat()) {
    Term result = roundTo(call, a);
    const Datum back = floatToInteger(f, result, wide, true);
    call.isDefined = f.allOf({f.negate(back.isPoison), f.equal(back.value, exact)});
    return result;
  }
  Term result = f.resize(a, sort.width, true);
  const bool isBits = call.name.find("Bits") != std::string_view::npos;
  const bool takesUnsigned = isBits || (call.resultType.isSignlessInteger() &&
                                        (call.name == "SplatLike" || sort.width == 1));
  call.isDefined =
      f.anyOf({f.equal(f.resize(result, wide, true), exact),
               takesUnsigned ? f.equal(f.resize(result, wide, false), exact) : Term::truth(false)});
  return result;
}

Term computeCast(Invocation& call) {
  return call.f.resize(call.numbers[0], Sort::of(call.resultType).width, !readsUnsigned(call));
}

Term computeConversion(Invocation& call) {
  Formula& f = call.f;
  const Term& a = call.numbers[0];
  const Sort sort = Sort::of(call.resultType);
  if (sort.width == 1) return f.toBit(f.negate(computeIsZero(call)));
  if (sort.isFloat())
    return f.toFloat(sort, a.width() == 1 ? "to_fp_unsigned" : "to_fp", {kToNearest, a});
  if (!a.sort.isFloat()) return f.resize(a, sort.width, a.width() != 1);
  const Datum whole = floatToInteger(f, a, sort.width, true);
  call.isDefined = f.negate(whole.isPoison);
  return whole.value;
}

/// It has no rounding. Rounding the difference up decides the same, in a type that holds all three.
Term computeIsNear(Invocation& call) {
  constexpr Sort kWide{128, 15};
  Formula& f = call.f;
  std::vector<Term> reals;
  for (const Term& each : call.numbers) {
    if (each.width() > 64) throw Unsupported{"`IsNear` has no meaning for more than 64 bits"};
    reals.push_back(f.toFloat(kWide, "to_fp", {kToNearest, each}));
  }
  const auto isWithin = [&](const Term& a, const Term& b) {
    return f.test("fp.leq", {f.make(kWide, "fp.sub", {Term{"RTP"}, a, b}), reals[2]});
  };
  const Term zero = Term::fromBits(kWide, std::string(kWide.width, '0'));
  return f.select(f.test("fp.eq", {reals[0], reals[1]}), f.test("fp.leq", {zero, reals[2]}),
                  f.allOf({isWithin(reals[0], reals[1]), isWithin(reals[1], reals[0])}));
}

constexpr Function kFunctions[] = {
    {"Add", "00", [](Invocation& call) { return computeBinary(call, "bvadd", "fp.add"); }},
    {"Sub", "00", [](Invocation& call) { return computeBinary(call, "bvsub", "fp.sub"); }},
    {"Mul", "00", [](Invocation& call) { return computeBinary(call, "bvmul", "fp.mul"); }},
    {"Div", "01", computeDivision},
    {"DivU", "01", computeDivision},
    {"Rem", "01", computeDivision},
    {"RemU", "01", computeDivision},
    {"Min", "00", computeExtreme},
    {"MinU", "00", computeExtreme},
    {"Max", "00", computeExtreme},
    {"MaxU", "00", computeExtreme},
    {"Neg", "0", computeNegation},
    {"Abs", "0", computeAbsolute},
    {"BitAnd", "00", [](Invocation& call) { return computeBinary(call, "bvand"); }},
    {"BitOr", "00", [](Invocation& call) { return computeBinary(call, "bvor"); }},
    {"BitXor", "00", [](Invocation& call) { return computeBinary(call, "bvxor"); }},
    {"BitNot", "0", [](Invocation& call) { return call.f.apply("bvnot", {call.numbers[0]}); }},
    {"Shl", "00", [](Invocation& call) { return computeShift(call, "bvshl"); }},
    {"Shr", "00", [](Invocation& call) { return computeShift(call, "bvashr"); }},
    {"ShrU", "00", [](Invocation& call) { return computeShift(call, "bvlshr"); }},
    {"Log2", "1", computeLogarithm},
    {"Eq", "00", computeEquality},
    {"Ne", "00", computeEquality},
    {"Lt", "00", [](Invocation& call) { return computeOrder(call, kLess); }},
    {"Le", "00", [](Invocation& call) { return computeOrder(call, kLess | kEqual); }},
    {"Gt", "00", [](Invocation& call) { return computeOrder(call, kGreater); }},
    {"Ge", "00", [](Invocation& call) { return computeOrder(call, kGreater | kEqual); }},
    {"LtU", "00", [](Invocation& call) { return computeOrder(call, kLess); }},
    {"LeU", "00", [](Invocation& call) { return computeOrder(call, kLess | kEqual); }},
    {"GtU", "00", [](Invocation& call) { return computeOrder(call, kGreater); }},
    {"GeU", "00", [](Invocation& call) { return computeOrder(call, kGreater | kEqual); }},
    {"CompareIntegers", "-00", computeByPredicate},
    {"CompareFloats", "-00", computeByPredicate},
    {"CastInteger", "0-", computeCast},
    {"CastIntegerU", "0-", computeCast},
    {"Convert", "0-", computeConversion},
    {"InTypeOf", "00", computeFit},
    {"BitsInTypeOf", "00", computeFit},
    {"ElementInTypeOf", "00", computeFit},
    {"ElementBitsInTypeOf", "00", computeFit},
    {"SplatLike", "0-", computeFit},
    {"SplatValue", "0", [](Invocation& call) { return call.numbers[0]; }},
    {"IsZero", "0", computeIsZero},
    {"IsOne", "0", computeIsOne},
    {"IsAllOnes", "0", [](Invocation& call) { return call.f.equal(call.numbers[0], -1); }},
    {"IsPowerOfTwo", "0",
     [](Invocation& call) { return Term::truth(chooseExponent(call) < call.numbers[0].width()); }},
    {"IsNear", "000", computeIsNear},
};

}  // namespace

std::span<const Function> listFunctions() { return kFunctions; }

const Function* findFunction(std::string_view name) {
  const auto* found = std::ranges::find(kFunctions, name, &Function::name);
  return found != std::end(kFunctions) ? found : nullptr;
}

Term computeEquality(Invocation& call) {
  Formula& f = call.f;
  const Term& a = call.numbers[0];
  const Term& b = call.numbers[1];
  const auto isPlainFloat = [](ir::Attribute constant) {
    const auto real = constant.dynCast<ir::FloatAttr>();
    return real && real.getValueAsDouble() != 0 && !std::isnan(real.getValueAsDouble());
  };
  Term isEqual = f.equal(a, b);
  if (elementTypeOf(call.types[0]) != call.types[0]) {
    // Dense constants are compared whole, and two NaNs may differ in their bits.
    if (isOfFloats(call)) {
      isEqual =
          f.allOf({isEqual, f.anyOf({f.negate(f.test("fp.isNaN", {a})), f.declareChoice({})})});
    }
  } else if (isOfFloats(call) && std::ranges::none_of(call.constants, isPlainFloat)) {
    isEqual = f.test("fp.eq", {a, b});
  }
  return call.name == "Eq" ? isEqual : f.negate(isEqual);
}

}  // namespace pdlvm::prove
