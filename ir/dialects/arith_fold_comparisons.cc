#include <algorithm>
#include <array>

#include "pdlvm/ir/definition/constraints.h"
#include "pdlvm/ir/dialects/arith_folding.h"

namespace pdlvm::ir::arith {
namespace {

/// The values of `arith.cmpi`'s attribute.
enum class Predicate : uint8_t { kEq, kNe, kSlt, kSle, kSgt, kSge, kUlt, kUle, kUgt, kUge };
using enum Predicate;

/// For each predicate, the one that gives the same answer once the operands are swapped.
constexpr std::array kMirrors = {kEq, kNe, kSgt, kSge, kSlt, kSle, kUgt, kUge, kUlt, kUle};

Predicate getPredicate(const Operation& cmp) {
  return static_cast<Predicate>(cmp.getAttrOfType<IntegerAttr>("predicate").getInt());
}

arithmetic::Comparison comparisonFor(Predicate predicate) {
  return *arithmetic::Comparison::ofIntegers(static_cast<int64_t>(predicate));
}

bool holdsBooleans(Value value) {
  return getElementTypeOrSelf(value.getType()).isSignlessInteger(1);
}

/// The boolean that is true where `value` is not zero, if there is one already.
Value findTruth(Value value) {
  if (holdsBooleans(value)) return value;
  const Value narrow = getExtended(value);
  // Upstream does not look through the extension of a tensor.
  return narrow && holdsBooleans(narrow) && getContainer(narrow.getType()) != Container::kTensor
             ? narrow
             : Value();
}

FoldResult swapOperands(const Folding& cmp) {
  const Builder builder(cmp.op.getContext());
  const Predicate mirror = kMirrors[static_cast<size_t>(getPredicate(cmp.op))];
  cmp.op.setAttr(builder.getStringAttr("predicate"),
                 builder.getI64IntegerAttr(static_cast<int64_t>(mirror)));
  const Value lhs = cmp.lhs();
  cmp.op.setOperand(0, cmp.rhs());
  cmp.op.setOperand(1, lhs);
  return cmp.inPlace();
}

FoldResult foldCompare(const Folding& cmp) {
  const Predicate predicate = getPredicate(cmp.op);
  if (cmp.lhs() == cmp.rhs()) {
    return (comparisonFor(predicate).admitted & arithmetic::kEqual) != 0
               ? Builder(cmp.op.getContext()).getOneAttr(cmp.type())
               : cmp.zero();
  }
  if (predicate == kNe && cmp.rhsIs(isZero)) {
    if (const Value truth = findTruth(cmp.lhs())) return truth;
  }
  if (predicate == kEq && cmp.rhsIs(isOne) && holdsBooleans(cmp.lhs())) return cmp.lhs();
  if (cmp.constants[0] && !cmp.constants[1]) return swapOperands(cmp);
  return cmp.compute([&](const ElementPair& in) {
    return in.constant(*arithmetic::compare(comparisonFor(predicate), in.lhs, in.rhs) ? 1 : 0);
  });
}

/// A constant that `IsBest` is always chosen, and one that `IsWorst` never.
template <BinaryOp Op, Reading How, ConstantTest IsBest, ConstantTest IsWorst>
FoldResult foldExtremum(const Folding& choice) {
  if (choice.lhs() == choice.rhs() || choice.rhsIs(IsBest)) return choice.rhs();
  if (choice.rhsIs(IsWorst)) return choice.lhs();
  return choice.compute(calculated<Op, How>);
}

/// For elements of any numeric type.
Attribute selectElements(const Folding& select) {
  const auto mask = select.constants[0].dynCast<DenseElementsAttr>();
  const auto ifTrue = select.constants[1].dynCast<DenseElementsAttr>();
  const auto ifFalse = select.constants[2].dynCast<DenseElementsAttr>();
  if (!mask || !ifTrue || !ifFalse) return {};
  const size_t size = storageSize(ifTrue.getElementType());
  std::vector<std::byte> data(mask.getRawData().size() * size);
  for (size_t i = 0; i < mask.getRawData().size(); ++i) {
    const DenseElementsAttr chosen = mask.getRawData()[i] != std::byte{0} ? ifTrue : ifFalse;
    std::ranges::copy(chosen.getRawData().subspan(chosen.isSplat() ? 0 : i * size, size),
                      &data[i * size]);
  }
  return DenseElementsAttr::get(select.op.getContext(), ifTrue.getShapedType(), data);
}

FoldResult foldSelect(const Folding& select) {
  const Value condition = select.op.getOperand(0);
  const Value ifTrue = select.op.getOperand(1);
  const Value ifFalse = select.op.getOperand(2);
  if (ifTrue == ifFalse || isOne(select.constants[0])) return ifTrue;
  if (isZero(select.constants[0])) return ifFalse;
  if (select.type().isSignlessInteger(1) && isOne(select.constants[1]) &&
      isZero(select.constants[2])) {
    return condition;
  }
  // Where the two are equal, it does not matter which is chosen.
  if (getOtherOperand(condition, "arith.cmpi", ifTrue) == ifFalse) {
    const Predicate predicate = getPredicate(*condition.getDefiningOp());
    if (predicate == kEq) return ifFalse;
    if (predicate == kNe) return ifTrue;
  }
  return selectElements(select);
}

constexpr NamedFolder kComparisonFolders[] = {
    {"arith.cmpi", foldOneResult<foldCompare>},
    {"arith.select", foldOneResult<foldSelect>},
    {"arith.maxsi", foldOneResult<foldExtremum<kMax, kSigned, isSignedMax, isSignedMin>>},
    {"arith.minsi", foldOneResult<foldExtremum<kMin, kSigned, isSignedMin, isSignedMax>>},
    {"arith.maxui", foldOneResult<foldExtremum<kMax, kUnsigned, isAllOnes, isZero>>},
    {"arith.minui", foldOneResult<foldExtremum<kMin, kUnsigned, isZero, isAllOnes>>},
};

}  // namespace

std::span<const NamedFolder> getComparisonFolders() { return kComparisonFolders; }

}  // namespace pdlvm::ir::arith
