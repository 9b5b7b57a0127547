#include "pdlvm/ir/predicate/predicate.h"

#include <bit>
#include <optional>
#include <utility>
#include <vector>

#include "pdlvm/ir/builtin/affine_attributes.h"
#include "pdlvm/ir/builtin/elements_attributes.h"
#include "pdlvm/ir/builtin/shaped_types.h"
#include "pdlvm/ir/definition/constraints.h"
#include "pdlvm/support/predicate/evaluator.h"

namespace pdlvm::ir {
namespace {

using predicate::Class;

struct IrAdapter {
  using Type = ir::Type;
  using Attribute = ir::Attribute;

  static Class classOf(Handle node) {
    using enum NodeKind;
    if (const auto integer = node.dynCast<IntegerType>()) {
      const Signedness signedness = integer.getSignedness();
      if (signedness == Signedness::kSignless) return Class::kSignlessInteger;
      return signedness == Signedness::kSigned ? Class::kSignedInteger : Class::kUnsignedInteger;
    }
    if (node.kind() >= kUnknownLoc && node.kind() <= kFusedLoc) return Class::kLocation;
    static constexpr std::pair<NodeKind, Class> kClasses[] = {
        {kFloatType, Class::kFloat},
        {kComplexType, Class::kComplex},
        {kFunctionType, Class::kFunction},
        {kTupleType, Class::kTuple},
        {kVectorType, Class::kVector},
        {kRankedTensorType, Class::kRankedTensor},
        {kUnrankedTensorType, Class::kUnrankedTensor},
        {kMemRefType, Class::kMemRef},
        {kUnrankedMemRefType, Class::kUnrankedMemRef},
        {kUnitAttr, Class::kUnitAttr},
        {kIntegerAttr, Class::kIntegerAttr},
        {kFloatAttr, Class::kFloatAttr},
        {kStringAttr, Class::kStringAttr},
        {kTypeAttr, Class::kTypeAttr},
        {kArrayAttr, Class::kArrayAttr},
        {kDictionaryAttr, Class::kDictionaryAttr},
        {kSymbolRefAttr, Class::kSymbolRef},
        {kDenseArrayAttr, Class::kDenseArray},
        {kDenseElementsAttr, Class::kDenseElements},
        {kDenseStringElementsAttr, Class::kDenseStrings},
        {kDenseResourceElementsAttr, Class::kDenseResource},
        {kSparseElementsAttr, Class::kSparseElements},
        {kAffineMapAttr, Class::kAffineMap},
        {kIntegerSetAttr, Class::kIntegerSet},
        {kStridedLayoutAttr, Class::kStridedLayout},
    };
    for (const auto& [kind, each] : kClasses) {
      if (node.kind() == kind) return each;
    }
    return Class::kOther;
  }

  static bool isOfDialect(Handle node, std::string_view dialect, std::string_view mnemonic) {
    const auto isNamed = [&](auto opaque) {
      return opaque && opaque.getDialect() == dialect && stripMnemonic(opaque.getBody(), mnemonic);
    };
    return isNamed(node.dynCast<OpaqueType>()) || isNamed(node.dynCast<OpaqueAttr>());
  }

  static Type getElementType(Handle node) {
    if (node.isa<ShapedType>()) return node.cast<ShapedType>().getElementType();
    if (node.isa<ComplexType>()) return node.cast<ComplexType>().getElementType();
    if (node.isa<ElementsAttr>()) return node.cast<ElementsAttr>().getElementType();
    if (node.isa<DenseArrayAttr>()) return node.cast<DenseArrayAttr>().getElementType();
    return {};
  }

  static std::optional<int64_t> getWidth(Type type) {
    if (!type.isa<IntegerType>() && !type.isa<FloatType>()) return {};
    return type.getBitWidth();
  }

  static std::optional<std::span<const int64_t>> getShape(Type type) {
    const auto shaped = type.dynCast<ShapedType>();
    if (!shaped || !shaped.hasRank()) return {};
    return shaped.getShape();
  }

  static std::optional<std::vector<int64_t>> getScalableDims(Type type) {
    const auto vector = type.dynCast<VectorType>();
    if (!vector) return {};
    std::vector<int64_t> flags(vector.getRank());
    for (size_t i = 0; i < flags.size(); ++i) flags[i] = vector.isScalableDim(i) ? 1 : 0;
    return flags;
  }

  static std::optional<std::span<const Type>> getTupleTypes(Type type) {
    if (!type.isa<TupleType>()) return {};
    return type.cast<TupleType>().getTypes();
  }

  static bool isStrided(Type type) {
    const auto memref = type.dynCast<MemRefType>();
    if (!memref) return false;
    if (!memref.getLayout() || memref.getLayout().isa<StridedLayoutAttr>()) return true;
    const auto map = memref.getLayout().dynCast<AffineMapAttr>();
    if (!map || map.getResults().size() != 1) return false;
    std::vector<AffineExpr> pending = {map.getResults().front()};
    while (!pending.empty()) {
      const AffineExpr expr = pending.back();
      pending.pop_back();
      if (!expr.isBinary()) continue;
      if (!expr.is(AffineExprKind::kAdd) && !expr.is(AffineExprKind::kMul)) return false;
      pending.insert(pending.end(), {expr.getLHS(), expr.getRHS()});
    }
    return true;
  }

  /// Whether a dialect's attribute has a type is known only if one is written.
  static Type getType(Attribute attribute) {
    const Type type = attribute.getType();
    return attribute.isa<OpaqueAttr>() && type.isa<NoneType>() ? Type() : type;
  }

  static Type getHeldType(Attribute attribute) {
    return attribute.isa<TypeAttr>() ? attribute.cast<TypeAttr>().getValue() : Type();
  }

  static std::optional<std::string_view> getText(Attribute attribute) {
    if (!attribute.isa<StringAttr>()) return {};
    return attribute.cast<StringAttr>().getValue();
  }

  static std::optional<predicate::Integer> getInteger(Attribute attribute) {
    const auto integer = attribute.dynCast<IntegerAttr>();
    if (!integer) return {};
    // The words are sign-extended, but only the bits within the type's width count.
    const std::span<const uint64_t> words = integer.getWords();
    const bool isNegative = static_cast<int64_t>(words.back()) < 0;
    int64_t ones = isNegative ? integer.getType().getBitWidth() - (64 * std::ssize(words)) : 0;
    for (const uint64_t word : words) ones += std::popcount(word);
    return {{.value = words.size() == 1 ? std::optional(integer.getInt()) : std::nullopt,
             .isNegative = isNegative,
             .lowBits = integer.getUInt(),
             .hasOneBit = ones == 1}};
  }

  static std::optional<std::span<const Attribute>> getArray(Attribute attribute) {
    if (!attribute.isa<ArrayAttr>()) return {};
    return attribute.cast<ArrayAttr>().getValue();
  }

  static std::optional<std::vector<Attribute>> getSymbolPath(Attribute attribute) {
    if (!attribute.isa<SymbolRefAttr>()) return {};
    const std::span<const StringAttr> path = attribute.cast<SymbolRefAttr>().getPath();
    return std::vector<Attribute>(path.begin(), path.end());
  }

  static std::optional<std::vector<std::optional<int64_t>>> getDenseArray(Attribute attribute) {
    using Numbers = std::vector<std::optional<int64_t>>;
    const auto array = attribute.dynCast<DenseArrayAttr>();
    if (!array) return {};
    const auto widen = [](auto values) { return Numbers(values.begin(), values.end()); };
    const Type element = array.getElementType();
    if (element.isSignlessInteger(8)) return widen(array.getValues<int8_t>());
    if (element.isSignlessInteger(16)) return widen(array.getValues<int16_t>());
    if (element.isSignlessInteger(32)) return widen(array.getValues<int32_t>());
    if (element.isSignlessInteger(64)) return widen(array.getValues<int64_t>());
    return Numbers(array.size());
  }
};

using Evaluator = predicate::Evaluator<IrAdapter>;

}  // namespace

PredicateView::PredicateView(Attribute predicate) {
  const predicate::View<IrAdapter> view(predicate);
  word = view.word;
  arguments = view.arguments;
}

bool isValidPredicate(Attribute predicate) { return Evaluator::isValid(predicate); }

bool satisfies(Handle subject, Attribute predicate) {
  return subject.isa<Type>() ? Evaluator::satisfies(subject.cast<Type>(), predicate)
                             : Evaluator::satisfies(subject.cast<Attribute>(), predicate);
}

}  // namespace pdlvm::ir
