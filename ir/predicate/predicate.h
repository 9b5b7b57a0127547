#pragma once

#include <span>
#include <string_view>

#include "ir/attributes.h"

/// Exact conditions on a type or an attribute, as data that a bytecode file can carry. A predicate
/// is an array of a word and its arguments: `["element_type", ["is", f32]]`. docs/tablegen.md lists
/// the words.

namespace pdlvm::ir {

/// The built-in constraints that take a subject and a predicate.
inline constexpr std::string_view kTypeSatisfiesHook = "pdlvm.type_satisfies";
inline constexpr std::string_view kAttrSatisfiesHook = "pdlvm.attr_satisfies";

/// The two parts of a predicate. Both are empty for an attribute that does not have them.
struct PredicateView {
  explicit PredicateView(Attribute predicate);

  std::string_view word;
  std::span<const Attribute> arguments;
};

/// Whether each word is known and has the right arguments, within limits on depth and size.
bool isValidPredicate(Attribute predicate);

/// `subject` is a type or an attribute. Nothing satisfies a predicate that is not valid.
bool satisfies(Handle subject, Attribute predicate);

}  // namespace pdlvm::ir
