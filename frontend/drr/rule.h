#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "pdlvm/frontend/drr/operations.h"

namespace pdlvm::drr {

/// Carries a mistake in a rule out of whatever finds it. It never leaves this folder.
struct Refusal {
  std::string message;
};

/// A part of a rule. `(AddOp:$sum I32:$x, $y)` is a `kOp` named `sum`, with two leaves.
struct Node {
  enum class Kind : uint8_t {
    /// A name, a record or both. `replaceWithValue` is one too.
    kLeaf,
    kText,
    kOp,
    kNative,
    kConstraint,
    kEither,
    kVariadic,
    kLocation,
    kReturnType,
  };

  bool isa(std::string_view className) const { return record != nullptr && record->isa(className); }
  /// Whether it is a `NativeCodeCall`, with arguments or as a leaf.
  bool isNative() const { return isa("NativeCodeCall"); }
  /// The number of values that a `NativeCodeCall` gives.
  int64_t numReturns() const { return record->get("numReturns").number.value_or(1); }

  /// Calls `visit` on this and all within it.
  template <class Visit>
  void walk(Visit& visit) const {
    visit(*this);
    for (const Node& child : children) child.walk(visit);
    if (location) location->walk(visit);
    if (returnType) returnType->walk(visit);
  }

  Kind kind = Kind::kLeaf;
  /// Empty for none, and for `$_`. `$name__1` has the name `name` and the result 1.
  std::string name;
  std::optional<uint32_t> result;
  /// Null for a leaf that has only a name.
  const ods::Record* record = nullptr;
  const Op* op = nullptr;
  std::string text;
  std::vector<Node> children;
  /// The directives that follow the arguments.
  std::unique_ptr<Node> location;
  std::unique_ptr<Node> returnType;
};

/// A `Pattern` record. Each of its operations has as many arguments as its definition.
struct Rule {
  struct Result {
    Node node;
    /// The first of the root's groups of results that it replaces, if it replaces any.
    std::optional<uint32_t> replaces;
  };

  const ods::Record* record = nullptr;
  Node source;
  std::vector<Node> constraints;
  /// The result patterns, and then the supplemental ones.
  std::vector<Result> results;
  uint32_t numOps = 0;
  uint32_t benefit = 0;
  /// The names that the constraints and the results refer to.
  std::set<std::string> usedNames;
};

/// Throws a `Refusal`.
Rule readRule(const ods::Record& record, Operations& operations);

}  // namespace pdlvm::drr
