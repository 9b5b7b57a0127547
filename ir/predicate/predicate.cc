#include "ir/predicate/predicate.h"

#include <algorithm>
#include <array>
#include <bit>
#include <compare>
#include <optional>
#include <vector>

#include "ir/affine_attributes.h"
#include "ir/constraints.h"
#include "ir/elements_attributes.h"
#include "ir/shaped_types.h"

namespace pdlvm::ir {
namespace {

constexpr unsigned kMaxDepth = 64;
constexpr size_t kMaxWords = 4096;

using Arguments = std::span<const Attribute>;

/// What a word applies to: a type or an attribute, a number, or a list of either.
struct Subject {
  Handle node;
  std::optional<int64_t> number;
  std::optional<std::vector<Subject>> items;
};

Subject subjectOf(Handle node) { return {.node = node}; }
Subject subjectOf(int64_t number) { return {.number = number}; }

template <class Range>
Subject listOf(const Range& range) {
  Subject list{.items = std::vector<Subject>()};
  for (const auto& each : range) list.items->push_back(subjectOf(each));
  return list;
}

int64_t numberIn(Attribute argument) { return argument.cast<IntegerAttr>().getInt(); }
std::string_view textIn(Attribute argument) { return argument.cast<StringAttr>().getValue(); }

bool holds(const Subject& subject, Attribute predicate);

// Steps lead from a subject to a part of it. They give nothing if it has no such part.

using Part = std::optional<Subject>;

Part getType(const Subject& subject) {
  if (!subject.node.isa<Attribute>()) return {};
  const Type type = subject.node.cast<Attribute>().getType();
  return type ? subjectOf(type) : Part();
}

Part getHeldType(const Subject& subject) {
  const auto attribute = subject.node.dynCast<TypeAttr>();
  return attribute ? subjectOf(attribute.getValue()) : Part();
}

Part getElementType(const Subject& subject) {
  const Handle node = subject.node;
  if (node.isa<ShapedType>()) return subjectOf(node.cast<ShapedType>().getElementType());
  if (node.isa<ComplexType>()) return subjectOf(node.cast<ComplexType>().getElementType());
  if (node.isa<ElementsAttr>()) return subjectOf(node.cast<ElementsAttr>().getElementType());
  if (node.isa<DenseArrayAttr>()) return subjectOf(node.cast<DenseArrayAttr>().getElementType());
  return {};
}

Part getWidth(const Subject& subject) {
  if (!subject.node.isa<IntegerType>() && !subject.node.isa<FloatType>()) return {};
  return subjectOf(subject.node.cast<Type>().getBitWidth());
}

Part getShape(const Subject& subject) {
  const auto shaped = subject.node.dynCast<ShapedType>();
  return shaped && shaped.hasRank() ? listOf(shaped.getShape()) : Part();
}

Part getNumElements(const Subject& subject) {
  const auto shaped = subject.node.dynCast<ShapedType>();
  const std::optional<int64_t> count = shaped ? shaped.getNumElements() : std::nullopt;
  return count ? subjectOf(*count) : Part();
}

Part getScalableDims(const Subject& subject) {
  const auto vector = subject.node.dynCast<VectorType>();
  if (!vector) return {};
  std::vector<int64_t> flags(vector.getRank());
  for (size_t i = 0; i < flags.size(); ++i) flags[i] = vector.isScalableDim(i) ? 1 : 0;
  return listOf(flags);
}

Part getElements(const Subject& subject) {
  const Handle node = subject.node;
  if (node.isa<ArrayAttr>()) return listOf(node.cast<ArrayAttr>().getValue());
  if (node.isa<TupleType>()) return listOf(node.cast<TupleType>().getTypes());
  if (node.isa<SymbolRefAttr>()) return listOf(node.cast<SymbolRefAttr>().getPath());
  const auto array = node.dynCast<DenseArrayAttr>();
  if (!array) return {};
  const Type element = array.getElementType();
  if (element.isSignlessInteger(8)) return listOf(array.getValues<int8_t>());
  if (element.isSignlessInteger(16)) return listOf(array.getValues<int16_t>());
  if (element.isSignlessInteger(32)) return listOf(array.getValues<int32_t>());
  if (element.isSignlessInteger(64)) return listOf(array.getValues<int64_t>());
  // Elements of any other type can only be counted.
  return Subject{.items = std::vector<Subject>(array.size())};
}

Part getFlattenedTypes(const Subject& subject) {
  if (!subject.node.isa<TupleType>()) return {};
  std::vector<Type> leaves;
  std::vector<Type> pending = {subject.node.cast<Type>()};
  while (!pending.empty()) {
    const Type type = pending.back();
    pending.pop_back();
    if (const auto tuple = type.dynCast<TupleType>()) {
      pending.insert(pending.end(), tuple.getTypes().rbegin(), tuple.getTypes().rend());
    } else {
      leaves.push_back(type);
    }
  }
  return listOf(leaves);
}

Part getSize(const Subject& subject) {
  return subject.items ? subjectOf(std::ssize(*subject.items)) : Part();
}

Part dropLast(const Subject& subject) {
  if (!subject.items || subject.items->empty()) return {};
  return Subject{.items = std::vector(subject.items->begin(), subject.items->end() - 1)};
}

template <Part (*Step)(const Subject&)>
bool holdsAfter(const Subject& subject, Arguments arguments) {
  const Part part = Step(subject);
  return part && holds(*part, arguments.front());
}

// Tests.

struct Class {
  std::string_view name;
  NodeKind first;
  NodeKind last = first;
  std::optional<Signedness> signedness = std::nullopt;
};

constexpr auto kClasses = [] {
  using enum NodeKind;
  return std::to_array<Class>({
      {"signless_integer", kIntegerType, kIntegerType, Signedness::kSignless},
      {"signed_integer", kIntegerType, kIntegerType, Signedness::kSigned},
      {"unsigned_integer", kIntegerType, kIntegerType, Signedness::kUnsigned},
      {"float", kFloatType},
      {"complex", kComplexType},
      {"function", kFunctionType},
      {"tuple", kTupleType},
      {"vector", kVectorType},
      {"ranked_tensor", kRankedTensorType},
      {"unranked_tensor", kUnrankedTensorType},
      {"memref", kMemRefType},
      {"unranked_memref", kUnrankedMemRefType},
      {"unit_attr", kUnitAttr},
      {"integer_attr", kIntegerAttr},
      {"float_attr", kFloatAttr},
      {"string_attr", kStringAttr},
      {"type_attr", kTypeAttr},
      {"array_attr", kArrayAttr},
      {"dictionary_attr", kDictionaryAttr},
      {"symbol_ref", kSymbolRefAttr},
      {"dense_array", kDenseArrayAttr},
      {"dense_elements", kDenseElementsAttr},
      {"dense_strings", kDenseStringElementsAttr},
      {"dense_resource", kDenseResourceElementsAttr},
      {"sparse_elements", kSparseElementsAttr},
      {"affine_map", kAffineMapAttr},
      {"integer_set", kIntegerSetAttr},
      {"strided_layout", kStridedLayoutAttr},
      {"location", kUnknownLoc, kFusedLoc},
  });
}();

const Class* findClass(Attribute name) {
  if (!name.isa<StringAttr>()) return nullptr;
  const auto* found = std::ranges::find(kClasses, textIn(name), &Class::name);
  return found != kClasses.end() ? found : nullptr;
}

bool isOfClass(const Subject& subject, Arguments names) {
  const Handle node = subject.node;
  return node && std::ranges::any_of(names, [&](Attribute name) {
           const Class& each = *findClass(name);
           return node.kind() >= each.first && node.kind() <= each.last &&
                  (!each.signedness || each.signedness == node.cast<IntegerType>().getSignedness());
         });
}

bool isAmong(const Subject& subject, Arguments values) {
  return std::ranges::any_of(values, [&](Attribute value) {
    return value == subject.node ||
           (value.isa<TypeAttr>() && value.cast<TypeAttr>().getValue() == subject.node);
  });
}

bool isOfDialect(const Subject& subject, Arguments names) {
  const auto isNamed = [&](auto opaque) {
    return opaque && opaque.getDialect() == textIn(names[0]) &&
           stripMnemonic(opaque.getBody(), textIn(names[1]));
  };
  return isNamed(subject.node.dynCast<OpaqueType>()) || isNamed(subject.node.dynCast<OpaqueAttr>());
}

/// An integer attribute is read as signed, as MLIR's `getInt` does.
std::partial_ordering compare(const Subject& subject, Attribute number) {
  if (subject.number) return *subject.number <=> numberIn(number);
  const auto integer = subject.node.dynCast<IntegerAttr>();
  if (!integer) return std::partial_ordering::unordered;
  const std::span<const uint64_t> words = integer.getWords();
  if (words.size() == 1) return integer.getInt() <=> numberIn(number);
  const bool isNegative = static_cast<int64_t>(words.back()) < 0;
  return isNegative ? std::partial_ordering::less : std::partial_ordering::greater;
}

template <bool (*Relation)(std::partial_ordering)>
bool isRelatedToAny(const Subject& subject, Arguments numbers) {
  return std::ranges::any_of(numbers, [&](Attribute n) { return Relation(compare(subject, n)); });
}

bool isEqual(std::partial_ordering order) { return std::is_eq(order); }
bool isLess(std::partial_ordering order) { return std::is_lt(order); }
bool isGreater(std::partial_ordering order) { return std::is_gt(order); }

bool isPowerOfTwo(const Subject& subject, Arguments /*none*/) {
  const auto integer = subject.node.dynCast<IntegerAttr>();
  if (!integer) return false;
  // The words are sign-extended, but only the bits within the type's width count.
  const std::span<const uint64_t> words = integer.getWords();
  int64_t ones = 0;
  for (const uint64_t word : words) ones += std::popcount(word);
  if (static_cast<int64_t>(words.back()) < 0) {
    ones += integer.getType().getBitWidth() - (64 * std::ssize(words));
  }
  return ones == 1;
}

bool hasOnlyBits(const Subject& subject, Arguments masks) {
  const auto integer = subject.node.dynCast<IntegerAttr>();
  uint64_t allowed = 0;
  for (const Attribute mask : masks) allowed |= mask.cast<IntegerAttr>().getUInt();
  return integer && (integer.getUInt() & ~allowed) == 0;
}

bool isStrided(const Subject& subject, Arguments /*none*/) {
  const auto memref = subject.node.dynCast<MemRefType>();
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

bool hasNumbers(const Subject& subject, Arguments numbers) {
  return subject.items &&
         std::ranges::equal(*subject.items, numbers, {}, &Subject::number, numberIn);
}

bool isSorted(const Subject& subject, Arguments /*none*/) {
  return subject.items && std::ranges::is_sorted(*subject.items, {}, &Subject::number);
}

bool hasNoEqualNeighbours(const Subject& subject, Arguments /*none*/) {
  return subject.items &&
         std::ranges::adjacent_find(*subject.items, {}, &Subject::number) == subject.items->end();
}

bool holdsAt(const Subject& subject, Arguments arguments) {
  if (!subject.items) return false;
  const int64_t size = std::ssize(*subject.items);
  const int64_t index = numberIn(arguments[0]);
  if (index >= size || index < -size) return false;
  return holds((*subject.items)[static_cast<size_t>(index < 0 ? size + index : index)],
               arguments[1]);
}

bool holdsForEach(const Subject& subject, Arguments arguments) {
  return subject.items && std::ranges::all_of(*subject.items, [&](const Subject& item) {
           return holds(item, arguments.front());
         });
}

bool allHold(const Subject& subject, Arguments predicates) {
  return std::ranges::all_of(predicates, [&](Attribute each) { return holds(subject, each); });
}

bool anyHolds(const Subject& subject, Arguments predicates) {
  return std::ranges::any_of(predicates, [&](Attribute each) { return holds(subject, each); });
}

bool noneHolds(const Subject& subject, Arguments predicates) {
  return !anyHolds(subject, predicates);
}

struct Word {
  std::string_view name;
  /// A letter for each argument: a predicate, number, string, class or attribute. One capital
  /// letter stands for any number of them.
  std::string_view parameters;
  bool (*test)(const Subject&, Arguments);
};

constexpr auto kWords = std::to_array<Word>({
    {"and", "P", allHold},
    {"or", "P", anyHolds},
    {"not", "p", noneHolds},
    {"is", "A", isAmong},
    {"isa", "C", isOfClass},
    {"dialect", "ss", isOfDialect},
    {"==", "N", isRelatedToAny<isEqual>},
    {"<", "n", isRelatedToAny<isLess>},
    {">", "n", isRelatedToAny<isGreater>},
    {"power_of_two", "", isPowerOfTwo},
    {"only_bits", "N", hasOnlyBits},
    {"strided", "", isStrided},
    {"numbers", "N", hasNumbers},
    {"sorted", "", isSorted},
    {"no_repeats", "", hasNoEqualNeighbours},
    {"at", "np", holdsAt},
    {"each", "p", holdsForEach},
    {"type", "p", holdsAfter<getType>},
    {"held_type", "p", holdsAfter<getHeldType>},
    {"element_type", "p", holdsAfter<getElementType>},
    {"width", "p", holdsAfter<getWidth>},
    {"shape", "p", holdsAfter<getShape>},
    {"num_elements", "p", holdsAfter<getNumElements>},
    {"scalable_dims", "p", holdsAfter<getScalableDims>},
    {"elements", "p", holdsAfter<getElements>},
    {"flattened", "p", holdsAfter<getFlattenedTypes>},
    {"size", "p", holdsAfter<getSize>},
    {"drop_last", "p", holdsAfter<dropLast>},
});

const Word* findWord(std::string_view name) {
  const auto* found = std::ranges::find(kWords, name, &Word::name);
  return found != kWords.end() ? found : nullptr;
}

bool holds(const Subject& subject, Attribute predicate) {
  const PredicateView view(predicate);
  return findWord(view.word)->test(subject, view.arguments);
}

class Validator {
 public:
  bool isValid(Attribute predicate, unsigned depth) {
    const PredicateView view(predicate);
    const Word* word = findWord(view.word);
    if (word == nullptr || depth == kMaxDepth || ++numWords_ > kMaxWords) return false;
    const std::string_view letters = word->parameters;
    const bool isVariadic = !letters.empty() && letters.front() < 'a';
    if (!isVariadic && letters.size() != view.arguments.size()) return false;
    for (size_t i = 0; i < view.arguments.size(); ++i) {
      if (!isArgument(view.arguments[i], letters[isVariadic ? 0 : i], depth)) return false;
    }
    return true;
  }

 private:
  bool isArgument(Attribute argument, char letter, unsigned depth) {
    switch (letter) {
      case 'p':
      case 'P':
        return isValid(argument, depth + 1);
      case 'n':
      case 'N':
        return argument.isa<IntegerAttr>() && argument.getType().isSignlessInteger(64);
      case 's':
        return argument.isa<StringAttr>();
      case 'C':
        return findClass(argument) != nullptr;
      default:
        return true;
    }
  }

  size_t numWords_ = 0;
};

}  // namespace

PredicateView::PredicateView(Attribute predicate) {
  if (!predicate.isa<ArrayAttr>()) return;
  const Arguments elements = predicate.cast<ArrayAttr>().getValue();
  if (elements.empty() || !elements.front().isa<StringAttr>()) return;
  word = textIn(elements.front());
  arguments = elements.subspan(1);
}

bool isValidPredicate(Attribute predicate) { return Validator().isValid(predicate, 0); }

bool satisfies(Handle subject, Attribute predicate) {
  return isValidPredicate(predicate) && holds(subjectOf(subject), predicate);
}

}  // namespace pdlvm::ir
