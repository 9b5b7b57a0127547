#pragma once

#include <span>
#include <string_view>

#include "pdlvm/ir/attributes.h"

/// The predicates of support/predicate, on this IR.

namespace pdlvm::ir {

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
