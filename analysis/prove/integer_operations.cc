#include <utility>

#include "pdlvm/analysis/prove/operations.h"

namespace pdlvm::prove {
namespace {

/// Whether a flag is set whose promise is broken. `wraps(isSigned)` is only asked if it may be set.
Term breaksOverflowFlags(Execution& e, const auto& wraps) {
  std::vector<Term> causes;
  for (const OverflowBit bit : {kNoSignedWrap, kNoUnsignedWrap}) {
    const Term isSet = e.f.hasBit(e.overflowFlags, bit);
    if (!isSet.is(false)) causes.push_back(e.f.allOf({isSet, wraps(bit == kNoSignedWrap)}));
  }
  return e.f.anyOf(causes);
}

Term applyWide(Execution& e, std::string_view function, uint32_t width, bool isSigned) {
  return e.f.apply(function, {e.f.resize(e.operand(0), width, isSigned),
                              e.f.resize(e.operand(1), width, isSigned)});
}

void executePlain(Execution& e, std::string_view function) {
  e.results = {{e.f.apply(function, {e.operand(0), e.operand(1)})}};
}

void executeWrapping(Execution& e, std::string_view function) {
  executePlain(e, function);
  const Term& result = e.results[0].value;
  const uint32_t exact = function == "bvmul" ? 2 * result.width() : result.width() + 1;
  e.results[0].isPoison = breaksOverflowFlags(e, [&](bool isSigned) {
    return e.f.negate(
        e.f.equal(applyWide(e, function, exact, isSigned), e.f.resize(result, exact, isSigned)));
  });
}

void executeShiftLeft(Execution& e) {
  executePlain(e, "bvshl");
  const Term losesBits = breaksOverflowFlags(e, [&](bool isSigned) {
    return e.f.negate(
        e.f.equal(e.f.apply(isSigned ? "bvashr" : "bvlshr", {e.results[0].value, e.operand(1)}),
                  e.operand(0)));
  });
  e.results[0].isPoison = e.f.anyOf({shiftsTooFar(e.f, e.operand(1)), losesBits});
}

void executeShiftRight(Execution& e, std::string_view function) {
  executePlain(e, function);
  const Term losesBits =
      e.isExact ? e.f.negate(e.f.equal(e.f.apply("bvshl", {e.results[0].value, e.operand(1)}),
                                       e.operand(0)))
                : Term::truth(false);
  e.results[0].isPoison = e.f.anyOf({shiftsTooFar(e.f, e.operand(1)), losesBits});
}

enum class Quotient : uint8_t { kTruncated, kFloor, kCeiling, kRemainder };

/// Poison may be any value, so also one for which the division is undefined.
void executeDivision(Execution& e, bool isSigned, Quotient wanted) {
  Formula& f = e.f;
  const auto& [a, b] = std::pair(e.operand(0), e.operand(1));
  e.isUndefined = f.anyOf({e.operands[1].isPoison, f.equal(b, 0)});
  if (isSigned) {
    e.isUndefined = f.anyOf({e.isUndefined, overflowsInDivision(f, a, b),
                             f.allOf({e.operands[0].isPoison, f.equal(b, -1)})});
  }
  const auto remainder = [&] { return f.apply(isSigned ? "bvsrem" : "bvurem", {a, b}); };
  const auto isInexact = [&] { return f.negate(f.equal(remainder(), 0)); };
  if (wanted == Quotient::kRemainder) {
    e.results = {{remainder()}};
    return;
  }
  Term quotient = f.apply(isSigned ? "bvsdiv" : "bvudiv", {a, b});
  if (wanted != Quotient::kTruncated) {
    const Term isNegative =
        isSigned ? f.hasBit(f.apply("bvxor", {a, b}), a.width() - 1) : Term::truth(false);
    const bool isFloor = wanted == Quotient::kFloor;
    const Term moved = f.apply("bvadd", {quotient, Term::integer(a.width(), isFloor ? -1 : 1)});
    quotient = f.select(f.allOf({isInexact(), isFloor ? isNegative : f.negate(isNegative)}), moved,
                        quotient);
  }
  e.results = {{quotient, e.isExact ? isInexact() : Term::truth(false)}};
}

void executeExtreme(Execution& e, std::string_view isFirst) {
  e.results = {
      {e.f.select(e.f.test(isFirst, {e.operand(0), e.operand(1)}), e.operand(0), e.operand(1))}};
}

void executeAddExtended(Execution& e) {
  executePlain(e, "bvadd");
  const uint32_t width = e.operand(0).width();
  e.results.push_back({e.f.toBit(e.f.hasBit(applyWide(e, "bvadd", width + 1, false), width))});
}

void executeMultiplyExtended(Execution& e, bool isSigned) {
  executePlain(e, "bvmul");
  const uint32_t width = e.operand(0).width();
  const Term high = e.f.apply(
      "bvlshr", {applyWide(e, "bvmul", 2 * width, isSigned), Term::integer(2 * width, width)});
  e.results.push_back({e.f.resize(high, width, false)});
}

void executeResize(Execution& e, bool isSigned) {
  const Term result = e.f.resize(e.operand(0), e.sorts[0].width, isSigned);
  e.results = {{result, breaksOverflowFlags(e, [&](bool asSigned) {
                  return e.f.negate(
                      e.f.equal(e.f.resize(result, e.operand(0).width(), asSigned), e.operand(0)));
                })}};
}

void executeCompareIntegers(Execution& e) {
  e.results = {{e.f.toBit(compare(e.f, arithmetic::Comparison::ofIntegers(e.mode).value(),
                                  e.operand(0), e.operand(1)))}};
}

void executeAbsolute(Execution& e) {
  const Term& a = e.operand(0);
  e.results = {{e.f.select(e.f.hasBit(a, a.width() - 1), e.f.apply("bvneg", {a}), a)}};
}

void executeCountZeros(Execution& e, bool areLeading) {
  const uint32_t width = e.operand(0).width();
  Term count = Term::integer(width, width);
  for (uint32_t zeros = width; zeros-- != 0;) {
    count = e.f.select(e.f.hasBit(e.operand(0), areLeading ? width - 1 - zeros : zeros),
                       Term::integer(width, zeros), count);
  }
  e.results = {{count}};
}

void executeCountOnes(Execution& e) {
  const uint32_t width = e.operand(0).width();
  Term count = Term::integer(width, 0);
  for (uint32_t i = 0; i < width; ++i) {
    count = e.f.apply("bvadd",
                      {count, e.f.resize(e.f.toBit(e.f.hasBit(e.operand(0), i)), width, false)});
  }
  e.results = {{count}};
}

/// A negative power is a division, which rounds towards zero.
void executePower(Execution& e) {
  Formula& f = e.f;
  const auto& [base, exponent] = std::pair(e.operand(0), e.operand(1));
  const uint32_t width = base.width();
  Term power = Term::integer(width, 1);
  Term square = base;
  for (uint32_t i = 0; i < width; ++i) {
    power = f.select(f.hasBit(exponent, i), f.apply("bvmul", {power, square}), power);
    square = f.apply("bvmul", {square, square});
  }
  const Term isNegative = f.hasBit(exponent, width - 1);
  const Term vanishes =
      f.allOf({isNegative, f.negate(f.anyOf({f.equal(base, 1), f.equal(base, -1)}))});
  e.results = {{f.select(vanishes, Term::integer(width, 0), power)}};
  e.isUndefined = f.allOf({isNegative, f.equal(base, 0)});
}

constexpr Semantics kIntegerOperations[] = {
    {"arith.addi", "aa:a", [](Execution& e) { executeWrapping(e, "bvadd"); }},
    {"arith.subi", "aa:a", [](Execution& e) { executeWrapping(e, "bvsub"); }},
    {"arith.muli", "aa:a", [](Execution& e) { executeWrapping(e, "bvmul"); }},
    {"arith.andi", "aa:a", [](Execution& e) { executePlain(e, "bvand"); }},
    {"arith.ori", "aa:a", [](Execution& e) { executePlain(e, "bvor"); }},
    {"arith.xori", "aa:a", [](Execution& e) { executePlain(e, "bvxor"); }},
    {"arith.shli", "aa:a", executeShiftLeft},
    {"arith.shrsi", "aa:a", [](Execution& e) { executeShiftRight(e, "bvashr"); }},
    {"arith.shrui", "aa:a", [](Execution& e) { executeShiftRight(e, "bvlshr"); }},
    {"arith.divsi", "aa:a", [](Execution& e) { executeDivision(e, true, Quotient::kTruncated); }},
    {"arith.divui", "aa:a", [](Execution& e) { executeDivision(e, false, Quotient::kTruncated); }},
    {"arith.floordivsi", "aa:a", [](Execution& e) { executeDivision(e, true, Quotient::kFloor); }},
    {"arith.ceildivsi", "aa:a", [](Execution& e) { executeDivision(e, true, Quotient::kCeiling); }},
    {"arith.ceildivui", "aa:a",
     [](Execution& e) { executeDivision(e, false, Quotient::kCeiling); }},
    {"arith.remsi", "aa:a", [](Execution& e) { executeDivision(e, true, Quotient::kRemainder); }},
    {"arith.remui", "aa:a", [](Execution& e) { executeDivision(e, false, Quotient::kRemainder); }},
    {"arith.minsi", "aa:a", [](Execution& e) { executeExtreme(e, "bvslt"); }},
    {"arith.minui", "aa:a", [](Execution& e) { executeExtreme(e, "bvult"); }},
    {"arith.maxsi", "aa:a", [](Execution& e) { executeExtreme(e, "bvsgt"); }},
    {"arith.maxui", "aa:a", [](Execution& e) { executeExtreme(e, "bvugt"); }},
    {"arith.addui_extended", "aa:ab", executeAddExtended},
    {"arith.mulsi_extended", "aa:aa", [](Execution& e) { executeMultiplyExtended(e, true); }},
    {"arith.mului_extended", "aa:aa", [](Execution& e) { executeMultiplyExtended(e, false); }},
    {"arith.extsi", "a:b", [](Execution& e) { executeResize(e, true); }},
    {"arith.extui", "a:b", [](Execution& e) { executeResize(e, false); }},
    {"arith.trunci", "a:b", [](Execution& e) { executeResize(e, false); }},
    {"arith.index_cast", "a:b", [](Execution& e) { executeResize(e, true); }},
    {"arith.index_castui", "a:b", [](Execution& e) { executeResize(e, false); }},
    {"arith.cmpi", "aa:b", executeCompareIntegers},
    {"math.absi", "a:a", executeAbsolute},
    {"math.ctlz", "a:a", [](Execution& e) { executeCountZeros(e, true); }},
    {"math.cttz", "a:a", [](Execution& e) { executeCountZeros(e, false); }},
    {"math.ctpop", "a:a", executeCountOnes},
    {"math.ipowi", "aa:a", executePower},
};

}  // namespace

std::span<const Semantics> integerOperations() { return kIntegerOperations; }

Term overflowsInDivision(Formula& f, const Term& a, const Term& b) {
  return f.allOf({f.equal(a, Term::powerOfTwo(a.width(), a.width() - 1)), f.equal(b, -1)});
}

Term shiftsTooFar(Formula& f, const Term& amount) {
  return f.test("bvuge", {amount, Term::integer(amount.width(), amount.width())});
}

}  // namespace pdlvm::prove
