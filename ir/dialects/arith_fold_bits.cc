#include "pdlvm/ir/dialects/arith_folding.h"

namespace pdlvm::ir::arith {
namespace {

/// The constant of all ones, if one operand is the other's `xori` with it.
Value findComplementMask(const Folding& binary) {
  for (const uint32_t side : {1U, 0U}) {
    const Operation* flip = getFoldableDefinition(binary.op.getOperand(side), "arith.xori");
    if (flip != nullptr && flip->getOperand(0) == binary.op.getOperand(1 - side) &&
        isAllOnes(getConstantValue(flip->getOperand(1)))) {
      return flip->getOperand(1);
    }
  }
  return {};
}

/// For an operation that gives `x` from `x` and `x`.
FoldResult computedOrRepeated(const Folding& binary, Attribute computed) {
  if (computed || binary.lhs() != binary.rhs()) return computed;
  return binary.lhs();
}

FoldResult foldAnd(const Folding& both) {
  if (both.rhsIs(isZero)) return both.rhs();
  if (both.rhsIs(isAllOnes)) return both.lhs();
  if (findComplementMask(both)) return both.zero();
  if (getOtherOperand(both.lhs(), "arith.andi", both.rhs())) return both.lhs();
  if (getOtherOperand(both.rhs(), "arith.andi", both.lhs())) return both.rhs();
  return computedOrRepeated(both, both.compute(calculated<kAnd>));
}

FoldResult foldOr(const Folding& either) {
  if (either.rhsIs(isZero)) return either.lhs();
  if (either.rhsIs(isAllOnes)) return either.constants[1];
  if (const Value ones = findComplementMask(either)) return ones;
  return computedOrRepeated(either, either.compute(calculated<kOr>));
}

FoldResult foldXor(const Folding& flip) {
  if (flip.rhsIs(isZero)) return flip.lhs();
  if (flip.lhs() == flip.rhs()) return flip.zero();
  if (const Value other = getOtherOperand(flip.lhs(), "arith.xori", flip.rhs())) return other;
  if (const Value other = getOtherOperand(flip.rhs(), "arith.xori", flip.lhs())) return other;
  return flip.compute(calculated<kXor>);
}

/// Upstream folds if the last element's count is below the width. Elsewhere, too large a count
/// gives poison, for which any value will do. This is the one that upstream takes.
template <BinaryOp Shift, Reading How>
FoldResult foldShift(const Folding& shift) {
  if (shift.rhsIs(isZero)) return shift.lhs();
  bool isInRange = false;
  const Attribute result = shift.compute([&](const ElementPair& in) -> Element {
    Element shifted = in.calculate(Shift, How);
    isInRange = shifted.has_value();
    if (isInRange) return shifted;
    const bool keepsSign = Shift == kShr && How == kSigned;
    return keepsSign
               ? arithmetic::calculate(kShr, How, in.lhs, in.constant(in.lhs.type().width - 1))
               : in.constant(0);
  });
  return isInRange ? result : Attribute();
}

constexpr NamedFolder kBitFolders[] = {
    {"arith.andi", foldOneResult<foldAnd>},
    {"arith.ori", foldOneResult<foldOr>},
    {"arith.xori", foldOneResult<foldXor>},
    {"arith.shli", foldOneResult<foldShift<kShl, kSigned>>},
    {"arith.shrsi", foldOneResult<foldShift<kShr, kSigned>>},
    {"arith.shrui", foldOneResult<foldShift<kShr, kUnsigned>>},
};

}  // namespace

std::span<const NamedFolder> getBitFolders() { return kBitFolders; }

}  // namespace pdlvm::ir::arith
