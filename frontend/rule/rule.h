#pragma once

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "pdlvm/bytecode/priority.h"
#include "pdlvm/frontend/rule/questions.h"
#include "pdlvm/support/diagnostic.h"
#include "pdlvm/support/small_vector.h"

/// The one form of a pattern that all phases after the front ends read. The pattern
///
///     replace op<arith.muli>(x: Value, x) with op<my.square>(x);
///
/// has the tests "the root is `arith.muli`", "it has two operands" and "operands 0 and 1 are
/// equal". Its actions are a `Create` with operand 0 of the root, a `GetResults` of that, and a
/// `Replace` of the root with those.

namespace pdlvm::rule {

/// When a rule applies.
struct Match {
  /// In a valid order, with the tests that most often fail first.
  std::vector<Test> tests;
  /// The matched operations, root first.
  std::vector<PositionId> operations;
  /// Null if the root may have any name.
  ir::StringAttr rootName;
  uint32_t numCommutative = 0;
  /// It has a range that is not the last of its list, or picks a later group of results. Either
  /// suggests that its unknown operations have segment sizes.
  bool expectsSegments = false;
};

/// What an action gives to the later ones.
enum class LocalId : uint32_t {};

/// An input of an action: a part of the match, a constant, or a local.
using Term = std::variant<PositionId, LocalId>;
using Terms = SmallVector<Term, 3>;

/// The block that a matched operation branches to.
struct Successor {
  Term op;
  uint32_t index;
};

struct Create {
  ir::StringAttr name;
  Terms operands;
  /// A string for each of `attributes`.
  ir::ArrayAttr attributeNames;
  Terms attributes;
  /// Nothing if the host is to infer them.
  std::optional<Terms> resultTypes;
  /// They start out empty. Nothing if the pattern has no list of them.
  std::optional<uint32_t> numRegions;
  std::vector<Successor> successors;
  LocalId result{};
};

struct MoveRegion {
  Term from;
  uint32_t fromIndex;
  Term to;
  uint32_t toIndex;
};

struct Replace {
  Term op;
  Terms values;
};

struct Erase {
  Term op;
};

/// Of a rewrite hook. If it fails, the next rule gets its turn.
struct Call {
  ir::StringAttr hook;
  Terms arguments;
  SmallVector<LocalId, 2> results;
};

struct MakeRange {
  Terms parts;
  LocalId result;
};

/// Reads one result or, as a `kResultGroup` position does, a group of them.
struct GetResults {
  Term op;
  bool isGroup;
  uint32_t index;
  LocalId result;
};

/// Of a value or a range of values.
struct GetType {
  Term value;
  LocalId result;
};

/// The actions from here to its `EndMap` run once for each element of `range`.
struct BeginMap {
  Term range;
  LocalId element;
  /// Has what each round has yielded.
  LocalId result;
};

struct EndMap {
  Term yielded;
};

struct Action {
  template <class Kind>
  const Kind* as() const {
    return std::get_if<Kind>(&what);
  }

  std::variant<Create, MoveRegion, Replace, Erase, Call, MakeRange, GetResults, GetType, BeginMap,
               EndMap>
      what;
  ir::Location location;
};

/// What a rule does once it has matched.
struct Rewrite {
  struct Local {
    ir::PdlType type;
    /// The index of the action that gives it.
    uint32_t action;
  };

  const Local& operator[](LocalId id) const { return locals[static_cast<size_t>(id)]; }
  /// Null for a part of the match.
  const Action* definerOf(Term term) const {
    const auto* local = std::get_if<LocalId>(&term);
    return local != nullptr ? &actions[(*this)[*local].action] : nullptr;
  }

  /// In the order in which they run, or first run if they are in a loop.
  std::vector<Action> actions;
  std::vector<Local> locals;
  ir::Location location;
};

struct Rule {
  bytecode::Priority priority() const { return {benefit, size, index}; }
  SourcePosition position() const { return location.getPosition(*context); }

  ir::Context* context = nullptr;
  /// Null if the author gave none.
  ir::StringAttr name;
  ir::Location location;
  /// Its place in its set, which is that in the source.
  uint32_t index = 0;
  uint32_t benefit = 0;
  /// The number of operations that it counts as matching, where benefits tie. At least 1.
  uint32_t size = 1;
  Match match;
  Rewrite rewrite;
};

/// Rules whose positions and questions are interned together.
struct RuleSet {
  Questions questions;
  std::vector<Rule> rules;
};

}  // namespace pdlvm::rule
