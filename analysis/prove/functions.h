#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "pdlvm/analysis/prove/choices.h"
#include "pdlvm/analysis/prove/formula.h"

/// What the standard library's functions make of numbers whose types they take.

namespace pdlvm::prove {

struct Invocation {
  Formula& f;
  Choices& choices;
  std::string_view name;
  /// For each argument that is a number or a splat: its term, its type, and itself if it is known.
  std::vector<Term> numbers;
  std::vector<ir::Type> types;
  std::vector<ir::Attribute> constants;
  /// The arguments that must be known.
  std::vector<ir::Attribute> given;
  /// Of the result's elements.
  ir::Type resultType;

  /// Whether there is an answer. Of a function with a result, whether the answer is yes.
  Term isDefined = Term::truth(true);
  Term holds = Term::truth(true);
};

struct Function {
  std::string_view name;
  /// For each argument, the lowest bit of a number for which the function has a result, or `-` for
  /// a type or for what must be known.
  std::string_view samples;
  /// Gives the result, or whether a test holds.
  Term (*function)(Invocation&);
};

std::span<const Function> listFunctions();
/// Null if there is no formula for it.
const Function* findFunction(std::string_view name);

/// `Eq` and `Ne`, which also take attributes of different kinds.
Term computeEquality(Invocation& call);

}  // namespace pdlvm::prove
