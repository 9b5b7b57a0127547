#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "pdlvm/support/predicate/adapter.h"
#include "pdlvm/support/predicate/subject.h"

namespace pdlvm::predicate {

/// The two parts of a predicate. Both are empty for an attribute that does not have them.
template <Adapter A>
struct View {
  explicit View(A::Attribute predicate) {
    const auto elements = predicate ? A::getArray(predicate) : std::nullopt;
    if (!elements || elements->empty()) return;
    if (const std::optional<std::string_view> text = A::getText(elements->front())) {
      word = *text;
      arguments = elements->subspan(1);
    }
  }

  std::string_view word;
  std::span<const typename A::Attribute> arguments;
};

/// Gives predicates their meaning on the IR that `A` adapts.
template <Adapter A>
class Evaluator {
 public:
  using Type = A::Type;
  using Attribute = A::Attribute;

  /// Whether each word is known and has the right arguments, within limits on depth and size.
  static bool isValid(Attribute predicate) {
    size_t numWords = 0;
    return isValid(predicate, 0, numWords);
  }

  /// Nothing satisfies a predicate that is not valid.
  template <class TypeOrAttribute>
  static bool satisfies(TypeOrAttribute subject, Attribute predicate) {
    return isValid(predicate) && holds(Subject::of(subject), predicate);
  }

 private:
  using Subject = predicate::Subject<A>;
  using Arguments = std::span<const Attribute>;

  static constexpr unsigned kMaxDepth = 64;
  static constexpr size_t kMaxWords = 4096;

  struct Word {
    std::string_view name;
    /// A letter for each argument: a predicate, number, string, class or attribute. One capital
    /// letter stands for any number of them.
    std::string_view parameters;
    bool (*test)(const Subject&, Arguments);
  };

  static const Word* findWord(std::string_view name) {
    static constexpr auto kWords = std::to_array<Word>({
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
        {"type", "p", holdsAfter<&Subject::getType>},
        {"held_type", "p", holdsAfter<&Subject::getHeldType>},
        {"element_type", "p", holdsAfter<&Subject::getElementType>},
        {"width", "p", holdsAfter<&Subject::getWidth>},
        {"shape", "p", holdsAfter<&Subject::getShape>},
        {"num_elements", "p", holdsAfter<&Subject::getNumElements>},
        {"scalable_dims", "p", holdsAfter<&Subject::getScalableDims>},
        {"elements", "p", holdsAfter<&Subject::getElements>},
        {"flattened", "p", holdsAfter<&Subject::getFlattenedTypes>},
        {"size", "p", holdsAfter<&Subject::getSize>},
        {"drop_last", "p", holdsAfter<&Subject::dropLast>},
    });
    const auto* found = std::ranges::find(kWords, name, &Word::name);
    return found != kWords.end() ? found : nullptr;
  }

  static bool isValid(Attribute predicate, unsigned depth, size_t& numWords) {
    const View<A> view(predicate);
    const Word* word = findWord(view.word);
    if (word == nullptr || depth == kMaxDepth || ++numWords > kMaxWords) return false;
    const std::string_view letters = word->parameters;
    const bool isVariadic = !letters.empty() && letters.front() < 'a';
    if (!isVariadic && letters.size() != view.arguments.size()) return false;
    for (size_t i = 0; i < view.arguments.size(); ++i) {
      if (!isArgument(view.arguments[i], letters[isVariadic ? 0 : i], depth, numWords))
        return false;
    }
    return true;
  }

  static bool isArgument(Attribute argument, char letter, unsigned depth, size_t& numWords) {
    switch (letter) {
      case 'p':
      case 'P':
        return isValid(argument, depth + 1, numWords);
      case 'n':
      case 'N':
        return A::classOf(argument) == Class::kIntegerAttr &&
               A::classOf(A::getType(argument)) == Class::kSignlessInteger &&
               A::getWidth(A::getType(argument)) == 64;
      case 's':
        return A::classOf(argument) == Class::kStringAttr;
      case 'C':
        return classIn(argument) != Class::kOther;
      default:
        return true;
    }
  }

  static std::string_view textIn(Attribute argument) { return A::getText(argument).value_or(""); }
  static int64_t numberIn(Attribute argument) {
    return A::getInteger(argument).value_or(Integer()).value.value_or(0);
  }
  static Class classIn(Attribute argument) {
    return static_cast<Class>(std::ranges::find(kClassNames, textIn(argument)) - kClassNames);
  }

  static bool holds(const Subject& subject, Attribute predicate) {
    const View<A> view(predicate);
    return findWord(view.word)->test(subject, view.arguments);
  }

  template <Subject::Part (Subject::*Step)() const>
  static bool holdsAfter(const Subject& subject, Arguments arguments) {
    const auto part = (subject.*Step)();
    return part && holds(*part, arguments.front());
  }

  static bool allHold(const Subject& subject, Arguments predicates) {
    return std::ranges::all_of(predicates, [&](Attribute each) { return holds(subject, each); });
  }

  static bool anyHolds(const Subject& subject, Arguments predicates) {
    return std::ranges::any_of(predicates, [&](Attribute each) { return holds(subject, each); });
  }

  static bool noneHolds(const Subject& subject, Arguments predicates) {
    return !anyHolds(subject, predicates);
  }

  static bool isAmong(const Subject& subject, Arguments values) {
    return std::ranges::any_of(values, [&](Attribute value) {
      return subject.type ? A::getHeldType(value) == subject.type : value == subject.attribute;
    });
  }

  static bool isOfClass(const Subject& subject, Arguments names) {
    return std::ranges::count(names, subject.getClass(), classIn) != 0;
  }

  static bool isOfDialect(const Subject& subject, Arguments names) {
    const std::string_view dialect = textIn(names[0]);
    const std::string_view mnemonic = textIn(names[1]);
    if (subject.type) return A::isOfDialect(subject.type, dialect, mnemonic);
    return subject.attribute && A::isOfDialect(subject.attribute, dialect, mnemonic);
  }

  static std::partial_ordering compare(const Subject& subject, int64_t number) {
    if (subject.number) return *subject.number <=> number;
    const std::optional<Integer> integer = subject.getInteger();
    if (!integer) return std::partial_ordering::unordered;
    if (integer->value) return *integer->value <=> number;
    return integer->isNegative ? std::partial_ordering::less : std::partial_ordering::greater;
  }

  static bool isEqual(std::partial_ordering order) { return std::is_eq(order); }
  static bool isLess(std::partial_ordering order) { return std::is_lt(order); }
  static bool isGreater(std::partial_ordering order) { return std::is_gt(order); }

  template <bool (*Relation)(std::partial_ordering)>
  static bool isRelatedToAny(const Subject& subject, Arguments numbers) {
    return std::ranges::any_of(
        numbers, [&](Attribute each) { return Relation(compare(subject, numberIn(each))); });
  }

  static bool isPowerOfTwo(const Subject& subject, Arguments /*none*/) {
    const std::optional<Integer> integer = subject.getInteger();
    return integer && integer->hasOneBit;
  }

  static bool hasOnlyBits(const Subject& subject, Arguments masks) {
    const std::optional<Integer> integer = subject.getInteger();
    uint64_t allowed = 0;
    for (const Attribute mask : masks) allowed |= static_cast<uint64_t>(numberIn(mask));
    return integer && (integer->lowBits & ~allowed) == 0;
  }

  static bool isStrided(const Subject& subject, Arguments /*none*/) {
    return subject.type && A::isStrided(subject.type);
  }

  static bool hasNumbers(const Subject& subject, Arguments numbers) {
    return subject.items &&
           std::ranges::equal(*subject.items, numbers, {}, &Subject::number, numberIn);
  }

  static bool isSorted(const Subject& subject, Arguments /*none*/) {
    return subject.items && std::ranges::is_sorted(*subject.items, {}, &Subject::number);
  }

  static bool hasNoEqualNeighbours(const Subject& subject, Arguments /*none*/) {
    return subject.items &&
           std::ranges::adjacent_find(*subject.items, {}, &Subject::number) == subject.items->end();
  }

  static bool holdsAt(const Subject& subject, Arguments arguments) {
    if (!subject.items) return false;
    const int64_t size = std::ssize(*subject.items);
    const int64_t index = numberIn(arguments[0]);
    if (index >= size || index < -size) return false;
    return holds((*subject.items)[static_cast<size_t>(index < 0 ? size + index : index)],
                 arguments[1]);
  }

  static bool holdsForEach(const Subject& subject, Arguments arguments) {
    return subject.items && std::ranges::all_of(*subject.items, [&](const Subject& item) {
             return holds(item, arguments.front());
           });
  }
};

}  // namespace pdlvm::predicate
