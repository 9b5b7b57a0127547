#include <array>

#include "pdlvm/ir/dialects/arith_folding.h"

namespace pdlvm::ir::arith {
namespace {

bool isLess(const Number& a, const Number& b, Reading reading) {
  return *arithmetic::compare({arithmetic::kLess, reading}, a, b);
}

/// `a`, if `difference` is `a - subtrahend`.
Value getMinuend(Value difference, Value subtrahend) {
  const Operation* sub = getFoldableDefinition(difference, "arith.subi");
  return sub != nullptr && sub->getOperand(1) == subtrahend ? sub->getOperand(0) : Value();
}

FoldResult foldAdd(const Folding& add) {
  if (add.rhsIs(isZero)) return add.lhs();
  if (const Value minuend = getMinuend(add.lhs(), add.rhs())) return minuend;
  if (const Value minuend = getMinuend(add.rhs(), add.lhs())) return minuend;
  return add.compute(calculated<kAdd>);
}

FoldResult foldSub(const Folding& sub) {
  if (sub.lhs() == sub.rhs() && sub.zero()) return sub.zero();
  if (sub.rhsIs(isZero)) return sub.lhs();
  if (const Value other = getOtherOperand(sub.lhs(), "arith.addi", sub.rhs())) return other;
  return sub.compute(calculated<kSub>);
}

FoldResult foldMul(const Folding& mul) {
  if (mul.rhsIs(isZero)) return mul.rhs();
  if (mul.rhsIs(isOne)) return mul.lhs();
  return mul.compute(calculated<kMul>);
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
    return in.constant(isLess(*in.calculate(kAdd), in.lhs, kUnsigned) ? 1 : 0);
  };
  return {add.compute(calculated<kAdd>), add.compute(carry, 1)};
}

/// The upper half of the product in twice the width.
template <Reading How>
Element highProduct(const ElementPair& in) {
  const uint32_t width = in.lhs.type().width;
  const ElementPair wide{resize(in.lhs, 2 * width, How), resize(in.rhs, 2 * width, How)};
  return arithmetic::calculate(kShr, How, *wide.calculate(kMul), wide.constant(width));
}

TwoResults foldSignedMulExtended(const Folding& mul) {
  if (mul.rhsIs(isZero)) return {mul.constants[1], mul.constants[1]};
  return {mul.compute(calculated<kMul>), mul.compute(highProduct<kSigned>)};
}

TwoResults foldUnsignedMulExtended(const Folding& mul) {
  if (mul.rhsIs(isZero)) return {mul.constants[1], mul.constants[1]};
  if (mul.rhsIs(isOne)) return {mul.lhs(), mul.zero()};
  return {mul.compute(calculated<kMul>), mul.compute(highProduct<kUnsigned>)};
}

/// The quotient, plus `step` if the division leaves a remainder.
Element roundedQuotient(const ElementPair& in, Reading reading, int64_t step) {
  Element quotient = in.calculate(kDiv, reading);
  if (!quotient || in.calculate(kRem, reading)->isZero()) return quotient;
  return arithmetic::calculate(kAdd, reading, *quotient, in.constant(step));
}

bool haveOneSign(const ElementPair& in) {
  return isLess(in.lhs, in.constant(0), kSigned) == isLess(in.rhs, in.constant(0), kSigned);
}

/// Upstream works on magnitudes, and gives up on the one that does not fit.
Element signedCeiling(const ElementPair& in) {
  if (!in.lhs.isZero() && (arithmetic::isSignedMin(in.lhs) || arithmetic::isSignedMin(in.rhs))) {
    return {};
  }
  return roundedQuotient(in, kSigned, haveOneSign(in) ? 1 : 0);
}

Element unsignedCeiling(const ElementPair& in) { return roundedQuotient(in, kUnsigned, 1); }

/// Upstream heeds only the last element's failure. Any value will do for an undefined one.
Element signedFloor(const ElementPair& in) {
  const Element quotient = roundedQuotient(in, kSigned, haveOneSign(in) ? 0 : -1);
  return quotient || in.isLast ? quotient : in.lhs;
}

/// Upstream gives 0 also where the quotient would overflow.
Element signedRemainder(const ElementPair& in) {
  return in.rhs.isAllOnes() ? in.constant(0) : in.calculate(kRem, kSigned);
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
  return factor ? factor : foldDivision<calculated<kDiv, kSigned>>(div);
}

FoldResult foldUnsignedDivision(const Folding& div) {
  const Value factor = div.rhsIs(isOne) ? Value() : cancelFactor(div, "nuw");
  return factor ? factor : foldDivision<calculated<kDiv, kUnsigned>>(div);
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
    {"arith.remui", foldOneResult<foldRemainder<calculated<kRem, kUnsigned>>>},
};

}  // namespace

std::span<const NamedFolder> getArithmeticFolders() { return kArithmeticFolders; }

}  // namespace pdlvm::ir::arith
