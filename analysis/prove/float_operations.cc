#include <fmt/core.h>

#include <array>
#include <string>
#include <utility>

#include "pdlvm/analysis/prove/operations.h"

namespace pdlvm::prove {
namespace {

void executeRounded(Execution& e, std::string_view function) {
  e.results = {{calculateFloats(e.f, function, e.operand(0), e.operand(1))}};
}

/// `arith.negf` and `math.absf` change the sign bit alone, also that of a NaN.
void executeOnSign(Execution& e, bool clears) {
  const Term& real = e.operand(0);
  e.results = {{e.f.apply(clears ? "fp.abs" : "fp.neg", {real})}};
  if (!e.f.hasBits(real)) return;
  const Term sign = Term::powerOfTwo(real.width(), real.width() - 1);
  const Term bits = clears ? e.f.apply("bvor", {e.f.getBits(real), sign}) : e.f.getBits(real);
  e.f.setBits(e.results[0].value, e.f.apply("bvxor", {bits, sign}));
}

void executeToIntegral(Execution& e, const char* rounding) {
  e.results = {{e.f.make(e.sorts[0], "fp.roundToIntegral", {Term{rounding}, e.operand(0)})}};
}

void executeClassify(Execution& e, std::string_view test) {
  e.results = {{e.f.toBit(e.f.test(test, {e.operand(0)}))}};
}

void executeIsFinite(Execution& e) {
  const Term isSpecial =
      e.f.anyOf({e.f.test("fp.isNaN", {e.operand(0)}), e.f.test("fp.isInfinite", {e.operand(0)})});
  e.results = {{e.f.toBit(e.f.negate(isSpecial))}};
}

/// `arith.minnumf` and `arith.maxnumf`. Of two zeros, either may come out.
void executeExtremeNumber(Execution& e, bool isLeast) {
  Formula& f = e.f;
  const Term& a = e.operand(0);
  const Term& b = e.operand(1);
  const Term isBetter = f.test(isLeast ? "fp.lt" : "fp.gt", {a, b});
  const Term isTie = f.allOf({f.test("fp.eq", {a, b}), f.negate(f.equal(a, b))});
  const Term winsTie = f.allOf({isTie, f.equal(f.test("fp.isNegative", {a}), e.chooseSign(isTie))});
  e.results = {{f.select(f.anyOf({f.test("fp.isNaN", {b}), isBetter, winsTie}), a, b)}};
}

Term withSign(Formula& f, const Term& magnitude, const Term& isNegative) {
  const Term positive = f.apply("fp.abs", {magnitude});
  return f.select(isNegative, f.apply("fp.neg", {positive}), positive);
}

/// A NaN that has been computed may have either sign.
void executeCopySign(Execution& e) {
  const Term& model = e.operand(1);
  const Term isNan = e.f.test("fp.isNaN", {model});
  const Term isNegative = e.f.hasBits(model) ? e.f.hasBit(e.f.getBits(model), model.width() - 1)
                                             : e.f.select(isNan, e.chooseSign(isNan),
                                                          e.f.test("fp.isNegative", {model}));
  e.results = {{withSign(e.f, e.operand(0), isNegative)}};
}

void executeConvertFloat(Execution& e) {
  // In the order of `arith.truncf`'s modes.
  constexpr std::array kRoundings = {"RNE", "RTN", "RTP", "RTZ", "RNA"};
  e.results = {{e.f.toFloat(e.sorts[0], "to_fp", {Term{kRoundings.at(e.mode)}, e.operand(0)})}};
}

void executeFromInteger(Execution& e, std::string_view function) {
  e.results = {{e.f.toFloat(e.sorts[0], function, {kToNearest, e.operand(0)})}};
}

void executeToInteger(Execution& e, bool isSigned) {
  e.results = {floatToInteger(e.f, e.operand(0), e.sorts[0].width, isSigned)};
}

void executeBitcast(Execution& e) {
  const Term bits = e.operand(0).sort.isFloat() ? e.f.getBits(e.operand(0)) : e.operand(0);
  e.results = {{e.sorts[0].isFloat() ? e.f.fromBits(e.sorts[0], bits) : bits}};
}

void executeCompareFloats(Execution& e) {
  e.results = {{e.f.toBit(
      compare(e.f, arithmetic::Comparison::ofFloats(e.mode).value(), e.operand(0), e.operand(1)))}};
}

constexpr Semantics kFloatOperations[] = {
    {"arith.addf", "aa:a", [](Execution& e) { executeRounded(e, "fp.add"); }},
    {"arith.subf", "aa:a", [](Execution& e) { executeRounded(e, "fp.sub"); }},
    {"arith.mulf", "aa:a", [](Execution& e) { executeRounded(e, "fp.mul"); }},
    {"arith.divf", "aa:a", [](Execution& e) { executeRounded(e, "fp.div"); }},
    {"arith.remf", "aa:a",
     [](Execution& e) { e.results = {{remainderOfFloats(e.f, e.operand(0), e.operand(1))}}; }},
    {"arith.negf", "a:a", [](Execution& e) { executeOnSign(e, false); }},
    {"arith.minimumf", "aa:a",
     [](Execution& e) { e.results = {{extremeOfFloats(e.f, true, e.operand(0), e.operand(1))}}; }},
    {"arith.maximumf", "aa:a",
     [](Execution& e) { e.results = {{extremeOfFloats(e.f, false, e.operand(0), e.operand(1))}}; }},
    {"arith.minnumf", "aa:a", [](Execution& e) { executeExtremeNumber(e, true); }},
    {"arith.maxnumf", "aa:a", [](Execution& e) { executeExtremeNumber(e, false); }},
    {"arith.extf", "a:b", executeConvertFloat},
    {"arith.truncf", "a:b", executeConvertFloat},
    {"arith.sitofp", "a:b", [](Execution& e) { executeFromInteger(e, "to_fp"); }},
    {"arith.uitofp", "a:b", [](Execution& e) { executeFromInteger(e, "to_fp_unsigned"); }},
    {"arith.fptosi", "a:b", [](Execution& e) { executeToInteger(e, true); }},
    {"arith.fptoui", "a:b", [](Execution& e) { executeToInteger(e, false); }},
    {"arith.bitcast", "a:b", executeBitcast},
    {"arith.cmpf", "aa:b", executeCompareFloats},
    {"math.absf", "a:a", [](Execution& e) { executeOnSign(e, true); }},
    {"math.copysign", "aa:a", executeCopySign},
    {"math.ceil", "a:a", [](Execution& e) { executeToIntegral(e, "RTP"); }},
    {"math.floor", "a:a", [](Execution& e) { executeToIntegral(e, "RTN"); }},
    {"math.round", "a:a", [](Execution& e) { executeToIntegral(e, "RNA"); }},
    {"math.roundeven", "a:a", [](Execution& e) { executeToIntegral(e, "RNE"); }},
    {"math.trunc", "a:a", [](Execution& e) { executeToIntegral(e, "RTZ"); }},
    {"math.sqrt", "a:a",
     [](Execution& e) {
       e.results = {{e.f.make(e.sorts[0], "fp.sqrt", {kToNearest, e.operand(0)})}};
     }},
    {"math.fma", "aaa:a",
     [](Execution& e) {
       e.results = {{e.f.make(e.sorts[0], "fp.fma",
                              {kToNearest, e.operand(0), e.operand(1), e.operand(2)})}};
     }},
    {"math.isnan", "a:b", [](Execution& e) { executeClassify(e, "fp.isNaN"); }},
    {"math.isinf", "a:b", [](Execution& e) { executeClassify(e, "fp.isInfinite"); }},
    {"math.isnormal", "a:b", [](Execution& e) { executeClassify(e, "fp.isNormal"); }},
    {"math.isfinite", "a:b", executeIsFinite},
};

}  // namespace

std::span<const Semantics> floatOperations() { return kFloatOperations; }

/// A solver takes long to find that `a + -b`, `-b + a` and `a - b` are one, so they get one term.
Term calculateFloats(Formula& f, std::string_view function, const Term& a, const Term& b) {
  if (function == "fp.sub") return calculateFloats(f, "fp.add", a, f.apply("fp.neg", {b}));
  const bool isSwapped =
      function == "fp.add" && std::pair(b.text.size(), b.text) < std::pair(a.text.size(), a.text);
  return f.make(a.sort, function, {kToNearest, isSwapped ? b : a, isSwapped ? a : b});
}

Term extremeOfFloats(Formula& f, bool isLeast, const Term& a, const Term& b) {
  const Term winsTie =
      f.allOf({f.test("fp.eq", {a, b}), f.test(isLeast ? "fp.isNegative" : "fp.isPositive", {a})});
  return f.select(
      f.anyOf({f.test("fp.isNaN", {a}), f.test(isLeast ? "fp.lt" : "fp.gt", {a, b}), winsTie}), a,
      b);
}

/// IEEE 754's remainder rounds the quotient to nearest, and so may be one divisor too low.
Term remainderOfFloats(Formula& f, const Term& a, const Term& b) {
  const Term divisor = f.apply("fp.abs", {b});
  const Term nearest = f.apply("fp.rem", {f.apply("fp.abs", {a}), divisor});
  const Term isLow =
      f.allOf({f.test("fp.isNegative", {nearest}), f.negate(f.test("fp.isZero", {nearest}))});
  return withSign(
      f, f.select(isLow, f.make(a.sort, "fp.add", {kToNearest, nearest, divisor}), nearest),
      f.test("fp.isNegative", {a}));
}

Datum floatToInteger(Formula& f, const Term& real, uint32_t width, bool isSigned) {
  const Term towardsZero{"RTZ"};
  const Term whole = f.make(real.sort, "fp.roundToIntegral", {towardsZero, real});
  const uint32_t exponent = isSigned ? width - 1 : width;
  // It is infinite if the type has no such number.
  const Term limit = f.toFloat(real.sort, "to_fp_unsigned",
                               {kToNearest, Term::powerOfTwo(exponent + 1, exponent)});
  const Term least = isSigned ? f.apply("fp.neg", {limit})
                              : Term::fromBits(real.sort, std::string(real.width(), '0'));
  const Term fits = f.allOf({f.negate(f.test("fp.isInfinite", {real})),
                             f.test("fp.leq", {least, whole}), f.test("fp.lt", {whole, limit})});
  return {f.make({width}, fmt::format("(_ fp.to_{}bv {})", isSigned ? 's' : 'u', width),
                 {towardsZero, real}),
          f.negate(fits)};
}

}  // namespace pdlvm::prove
