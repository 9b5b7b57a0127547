#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "pdlvm/ir/attributes.h"

namespace pdlvm::check {

/// An operation, a value, a type, an attribute or a list of values, as far as it is known.
enum class Term : uint32_t { kRoot };

/// Leads from a term to one of its parts.
struct Field {
  enum class Kind : uint8_t {
    // Of an operation.
    kName,
    kOperands,
    kResults,
    /// A list that segment sizes delimit, and that is not tied to the flat one.
    kOperandGroup,
    kResultGroup,
    kAttribute,
    kRegionCount,
    // Of a value. An attribute and an open list have a `kType` too.
    kType,
    kDefiner,
    kUser,
    // Of a list.
    kHead,
    kTail,
    /// Of a call.
    kHookResult,
  };

  Kind kind;
  uint32_t index = 0;
  /// For a `kAttribute`.
  ir::Attribute name;

  friend bool operator==(const Field&, const Field&) = default;
};

/// What is known of the IR around one root operation: a graph of terms that only ever becomes more
/// specific. It stands for all the IR that agrees with it.
///
/// Two patterns overlap if one sketch can take the demands of both. One covers another if its
/// demands add nothing to the other's sketch.
class Sketch {
 public:
  enum class Form : uint8_t {
    /// Nothing is known, not even that there is such a thing.
    kOpen,
    kPresent,
    kOperation,
    kEmptyList,
    /// A list with a head and a tail.
    kCell,
  };

  /// Two demands that exclude each other.
  struct Conflict {
    /// Two constants for one term. Null for two lengths of one list.
    ir::Attribute had;
    ir::Attribute wanted;
  };

  /// A constraint that is known to hold or, if negated, to fail.
  struct Call {
    ir::Attribute hook;
    bool isNegated = false;
    std::vector<Term> arguments;
    /// Has the results as its fields.
    Term results{};
  };

  /// The start of a list, and the rest: empty, or open. A list that is its own tail ends in a cell.
  struct Prefix {
    std::vector<Term> elements;
    Term rest{};
  };

  Sketch() { make(Form::kOperation); }

  // These name a term, and say nothing new of the IR.

  Term make(Form form = Form::kOpen);
  /// A type is given as a `TypeAttr`.
  Term constant(ir::Context& context, ir::Attribute value);
  /// A list of new values that have these types.
  Term constantTypes(ir::Context& context, ir::ArrayAttr types);
  Term get(Term term, const Field& field);

  // These make demands. After a conflict, the sketch means nothing.

  void unify(Term a, Term b);
  void require(Term term, Form form);
  /// What follows the first `count` elements, which must exist.
  Term drop(Term list, uint32_t count);
  Term element(Term list, uint32_t index);
  void setLength(Term list, uint32_t length) { require(drop(list, length), Form::kEmptyList); }
  /// Gives the known call with the same hook and arguments, which may differ in `isNegated`.
  const Call& addCall(ir::Attribute hook, bool isNegated, std::vector<Term> arguments);

  /// Rises with each demand that was not met already.
  uint32_t specificity() const { return specificity_; }
  const std::optional<Conflict>& conflict() const { return conflict_; }

  /// The one term that stands for all that have been unified with `term`.
  Term find(Term term) const;
  Form formOf(Term term) const { return nodeOf(term).form; }
  /// Null if it is not a constant.
  ir::Attribute valueOf(Term term) const { return nodeOf(term).value; }
  std::optional<Term> lookup(Term term, const Field& field) const;
  std::vector<std::pair<Field, Term>> fieldsOf(Term term) const;
  Prefix prefixOf(Term list) const;
  /// Each distinct term once, oldest first.
  std::vector<Term> terms() const;
  std::span<const Call> calls() const { return calls_; }

 private:
  static constexpr uint32_t kNoEdge = UINT32_MAX;

  // Fields are linked through one array, so that a copy of a sketch takes few allocations.
  struct Node {
    Term representative{};
    Form form = Form::kOpen;
    uint32_t firstEdge = kNoEdge;
    ir::Attribute value;
  };
  struct Edge {
    Field field;
    Term target{};
    uint32_t next = kNoEdge;
  };

  const Node& nodeOf(Term term) const { return nodes_[static_cast<size_t>(find(term))]; }
  Node& nodeOf(Term term) { return nodes_[static_cast<size_t>(find(term))]; }
  void addField(Term term, const Field& field, Term target);
  /// Both are representatives. Appends the parts that must be unified in turn.
  void merge(Term kept, Term lost, std::vector<std::pair<Term, Term>>& pending);

  std::vector<Node> nodes_;
  std::vector<Edge> edges_;
  std::vector<std::pair<ir::Attribute, Term>> constants_;
  std::vector<Call> calls_;
  uint32_t specificity_ = 0;
  std::optional<Conflict> conflict_;
};

}  // namespace pdlvm::check
