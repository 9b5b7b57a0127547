#include <array>

#include "pdlvm/ir/dialects/arith_folding.h"
#include "pdlvm/support/wide_arithmetic.h"

namespace pdlvm::ir::arith {
namespace {

using Element = std::optional<WideInt>;

Element sum(const ElementPair& in) { return in.lhs + in.rhs; }
Element product(const ElementPair& in) { return in.lhs * in.rhs; }

/// `a`, if `difference` is `a - subtrahend`.
Value getMinuend(Value difference, Value subtrahend) {
  const Operation* sub = getFoldableDefinition(difference, "arith.subi");
  return sub != nullptr && sub->getOperand(1) == subtrahend ? sub->getOperand(0) : Value();
}

FoldResult foldAdd(const Folding& add) {
  if (add.rhsIs(isZero)) return add.lhs();
  if (const Value minuend = getMinuend(add.lhs(), add.rhs())) return minuend;
  if (const Value minuend = getMinuend(add.rhs(), add.lhs())) return minuend;
  return add.compute(sum);
}

FoldResult foldSub(const Folding& sub) {
  if (sub.lhs() == sub.rhs() && sub.zero()) return sub.zero();
  if (sub.rhsIs(isZero)) return sub.lhs();
  if (const Value other = getOtherOperand(sub.lhs(), "arith.addi", sub.rhs())) return other;
  return sub.compute([](const ElementPair& in) { return in.lhs - in.rhs; });
}

FoldResult foldMul(const Folding& mul) {
  if (mul.rhsIs(isZero)) return mul.rhs();
  if (mul.rhsIs(isOne)) return mul.lhs();
  return mul.compute(product);
}

using TwoResults = std::array<FoldResult, 2>;

template <TwoResults (*Fold)(const Folding&)>
bool foldTwoResults(Operation& op, std::span<const Attribute> constants,
                    std::vector<FoldResult>& results) {
  bool isChanged = false;
  const TwoResults both = Fold({op, constants, isChanged});
  if (both[0] && both[1]) results.assign(both.begin(), both.end());
  return isChanged || !results.empty();
}

TwoResults foldAddExtended(const Folding& add) {
  if (add.rhsIs(isZero)) return {add.lhs(), add.zero(1)};
  const auto carry = [](const ElementPair& in) {
    return (in.unsignedLhs() + in.unsignedRhs()) >> in.width;
  };
  return {add.compute(sum), add.compute(carry, 1)};
}

TwoResults foldSignedMulExtended(const Folding& mul) {
  if (mul.rhsIs(isZero)) return {mul.constants[1], mul.constants[1]};
  const auto high = [](const ElementPair& in) { return (in.lhs * in.rhs) >> in.width; };
  return {mul.compute(product), mul.compute(high)};
}

TwoResults foldUnsignedMulExtended(const Folding& mul) {
  if (mul.rhsIs(isZero)) return {mul.constants[1], mul.constants[1]};
  if (mul.rhsIs(isOne)) return {mul.lhs(), mul.zero()};
  const auto high = [](const ElementPair& in) {
    return (in.unsignedLhs() * in.unsignedRhs()) >> in.width;
  };
  return {mul.compute(product), mul.compute(high)};
}

bool fits(const WideInt& value, uint32_t width) { return value.getActiveBits() < width; }

Element signedQuotient(const ElementPair& in) {
  if (in.rhs.isZero()) return {};
  const WideInt quotient = divide(in.lhs, in.rhs).quotient;
  return fits(quotient, in.width) ? Element(quotient) : std::nullopt;
}

Element unsignedQuotient(const ElementPair& in) {
  if (in.rhs.isZero()) return {};
  return divide(in.unsignedLhs(), in.unsignedRhs()).quotient;
}

/// Upstream works on magnitudes, and gives up on the one that does not fit.
Element signedCeiling(const ElementPair& in) {
  if (in.rhs.isZero()) return {};
  if (in.lhs.isZero()) return in.lhs;
  if (!fits(wide(0) - in.lhs, in.width) || !fits(wide(0) - in.rhs, in.width)) return {};
  const auto [quotient, remainder] = divide(in.lhs, in.rhs);
  const bool isBelow = !remainder.isZero() && in.lhs.isNegative() == in.rhs.isNegative();
  return isBelow ? quotient + wide(1) : quotient;
}

Element unsignedCeiling(const ElementPair& in) {
  if (in.rhs.isZero()) return {};
  return divide(in.unsignedLhs() + in.unsignedRhs() - wide(1), in.unsignedRhs()).quotient;
}

/// Upstream heeds only the last element's failure. Any value will do for an undefined one.
Element signedFloor(const ElementPair& in) {
  const Element quotient = signedQuotient(in);
  if (!quotient) return in.isLast ? Element() : in.lhs;
  const bool isAbove = in.lhs.isNegative() != in.rhs.isNegative() && *quotient * in.rhs != in.lhs;
  return isAbove ? *quotient - wide(1) : quotient;
}

Element signedRemainder(const ElementPair& in) {
  if (in.rhs.isZero()) return {};
  return divide(in.lhs, in.rhs).remainder;
}

Element unsignedRemainder(const ElementPair& in) {
  if (in.rhs.isZero()) return {};
  return divide(in.unsignedLhs(), in.unsignedRhs()).remainder;
}

template <Element (*Quotient)(const ElementPair&)>
FoldResult foldDivision(const Folding& div) {
  if (div.rhsIs(isOne)) return div.lhs();
  return div.compute(Quotient);
}

/// `a`, if the dividend is `a` times the divisor, and has the flag that rules out wrapping.
Value cancelFactor(const Folding& div, std::string_view flag) {
  const Value factor = getOtherOperand(div.lhs(), "arith.muli", div.rhs());
  if (!factor) return {};
  const auto flags = div.lhs().getDefiningOp()->getAttrOfType<OpaqueAttr>("overflowFlags");
  return flags && flags.getBody().find(flag) != std::string_view::npos ? factor : Value();
}

FoldResult foldSignedDivision(const Folding& div) {
  const Value factor = div.rhsIs(isOne) ? Value() : cancelFactor(div, "nsw");
  return factor ? factor : foldDivision<signedQuotient>(div);
}

FoldResult foldUnsignedDivision(const Folding& div) {
  const Value factor = div.rhsIs(isOne) ? Value() : cancelFactor(div, "nuw");
  return factor ? factor : foldDivision<unsignedQuotient>(div);
}

template <Element (*Remainder)(const ElementPair&)>
FoldResult foldRemainder(const Folding& rem) {
  return rem.rhsIs(isOne) ? rem.zero() : rem.compute(Remainder);
}

constexpr NamedFolder kArithmeticFolders[] = {
    {"arith.addi", foldOneResult<foldAdd>},
    {"arith.subi", foldOneResult<foldSub>},
    {"arith.muli", foldOneResult<foldMul>},
    {"arith.addui_extended", foldTwoResults<foldAddExtended>},
    {"arith.mulsi_extended", foldTwoResults<foldSignedMulExtended>},
    {"arith.mului_extended", foldTwoResults<foldUnsignedMulExtended>},
    {"arith.divsi", foldOneResult<foldSignedDivision>},
    {"arith.divui", foldOneResult<foldUnsignedDivision>},
    {"arith.ceildivsi", foldOneResult<foldDivision<signedCeiling>>},
    {"arith.ceildivui", foldOneResult<foldDivision<unsignedCeiling>>},
    {"arith.floordivsi", foldOneResult<foldDivision<signedFloor>>},
    {"arith.remsi", foldOneResult<foldRemainder<signedRemainder>>},
    {"arith.remui", foldOneResult<foldRemainder<unsignedRemainder>>},
};

}  // namespace

std::span<const NamedFolder> getArithmeticFolders() { return kArithmeticFolders; }

}  // namespace pdlvm::ir::arith
