#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

/// Exact conditions on a type or an attribute, as data that a bytecode file can carry. A predicate
/// is an array of a word and its arguments: `["element_type", ["is", f32]]`. docs/tablegen.md lists
/// the words. This file says what evaluating them asks of an IR.

namespace pdlvm::predicate {

/// The built-in constraints that take a subject and a predicate.
inline constexpr std::string_view kTypeSatisfiesHook = "pdlvm.type_satisfies";
inline constexpr std::string_view kAttrSatisfiesHook = "pdlvm.attr_satisfies";

/// What the word `isa` can tell apart.
enum class Class : uint8_t {
  kSignlessInteger,
  kSignedInteger,
  kUnsignedInteger,
  kFloat,
  kComplex,
  kFunction,
  kTuple,
  kVector,
  kRankedTensor,
  kUnrankedTensor,
  kMemRef,
  kUnrankedMemRef,
  kUnitAttr,
  kIntegerAttr,
  kFloatAttr,
  kStringAttr,
  kTypeAttr,
  kArrayAttr,
  kDictionaryAttr,
  kSymbolRef,
  kDenseArray,
  kDenseElements,
  kDenseStrings,
  kDenseResource,
  kSparseElements,
  kAffineMap,
  kIntegerSet,
  kStridedLayout,
  kLocation,
  kOther,
};

/// In the order of `Class`.
inline constexpr std::string_view kClassNames[] = {
    "signless_integer", "signed_integer",  "unsigned_integer", "float",           "complex",
    "function",         "tuple",           "vector",           "ranked_tensor",   "unranked_tensor",
    "memref",           "unranked_memref", "unit_attr",        "integer_attr",    "float_attr",
    "string_attr",      "type_attr",       "array_attr",       "dictionary_attr", "symbol_ref",
    "dense_array",      "dense_elements",  "dense_strings",    "dense_resource",  "sparse_elements",
    "affine_map",       "integer_set",     "strided_layout",   "location"};
static_assert(std::size(kClassNames) == static_cast<size_t>(Class::kOther));

/// What predicates can learn of an integer attribute, of any width.
struct Integer {
  /// Read as signed. Nothing if that does not fit.
  std::optional<int64_t> value;
  bool isNegative = false;
  /// Zero-extended from the type's width.
  uint64_t lowBits = 0;
  bool hasOneBit = false;
};

/// A view of one IR's types and attributes. Each function takes any that is not null, and gives
/// null or nothing if it does not have that part.
template <class A>
concept Adapter = requires(A::Type type, A::Attribute attribute, std::string_view name) {
  { A::classOf(type) } -> std::same_as<Class>;
  { A::classOf(attribute) } -> std::same_as<Class>;
  { A::isOfDialect(type, name, /*mnemonic*/ name) } -> std::same_as<bool>;
  { A::isOfDialect(attribute, name, /*mnemonic*/ name) } -> std::same_as<bool>;
  { A::getElementType(type) } -> std::same_as<typename A::Type>;
  { A::getElementType(attribute) } -> std::same_as<typename A::Type>;

  { A::getWidth(type) } -> std::same_as<std::optional<int64_t>>;
  // A size that is not known is negative.
  { A::getShape(type) } -> std::same_as<std::optional<std::span<const int64_t>>>;
  { A::getScalableDims(type) } -> std::same_as<std::optional<std::vector<int64_t>>>;
  { A::getTupleTypes(type) } -> std::same_as<std::optional<std::span<const typename A::Type>>>;
  { A::isStrided(type) } -> std::same_as<bool>;

  { A::getType(attribute) } -> std::same_as<typename A::Type>;
  { A::getHeldType(attribute) } -> std::same_as<typename A::Type>;
  { A::getText(attribute) } -> std::same_as<std::optional<std::string_view>>;
  { A::getInteger(attribute) } -> std::same_as<std::optional<Integer>>;
  { A::getArray(attribute) } -> std::same_as<std::optional<std::span<const typename A::Attribute>>>;
  {
    A::getSymbolPath(attribute)
  } -> std::same_as<std::optional<std::vector<typename A::Attribute>>>;
  // Elements other than integers of 8 to 64 bits can only be counted, and so have no value.
  {
    A::getDenseArray(attribute)
  } -> std::same_as<std::optional<std::vector<std::optional<int64_t>>>>;
};

}  // namespace pdlvm::predicate
