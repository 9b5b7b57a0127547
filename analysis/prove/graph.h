#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "pdlvm/analysis/prove/choices.h"
#include "pdlvm/analysis/prove/typings.h"

/// The IR around a match. It starts out as one operation of which nothing is known, and each
/// question of a rule decides a little more. What is never asked stays open, and a proof holds for
/// all that it may be.

namespace pdlvm::prove {

struct Op;

struct Attr {
  enum class Kind : uint8_t {
    /// It is present, and is none of `excluded`.
    kOpen,
    kKnown,
    /// `term` is its value, or that of each element.
    kNumber,
    /// `term` has the bits of `overflowFlags` or `fastmath`.
    kFlags,
  };

  Kind kind = Kind::kOpen;
  ir::Attribute known;
  ir::Type type;
  Term term;
  const ir::AttributeConstraint* flags = nullptr;
  std::vector<ir::Attribute> excluded;
  /// Whether it may be no splat. `term` is then the one element that the proof follows.
  bool mayVary = false;
};

struct Value {
  enum class Uses : uint8_t { kNone, kOne, kMany };

  /// The one that it has turned out to be, or itself.
  Value& resolve() { return same != nullptr ? same->resolve() : *this; }

  /// Null while it is open.
  ir::Type type;
  /// With neither of these, it is open where it comes from.
  Op* definer = nullptr;
  bool isArgument = false;
  std::optional<Uses> uses;
  Value* same = nullptr;
};

struct Op {
  enum class Origin : uint8_t {
    kMatched,
    kCreated,
    /// A lowering has made it, to give another operation its meaning.
    kLowered,
  };

  /// Empty while it is open. It then has no operands, and only the result that it was found by.
  std::string name;
  std::set<std::string> excludedNames;
  Origin origin = Origin::kMatched;
  /// Null for a user's operation, whose results are then those in `meaning`.
  const Semantics* semantics = nullptr;
  std::vector<Value*> operands;
  std::vector<Value*> results;
  /// Null for one that is absent. A matched operation leaves open those that are not here.
  std::map<std::string, Attr*, std::less<>> attributes;
  std::vector<Value*> meaning;
};

/// Each question either takes the answer "yes" for granted, and then fails only if that is
/// impossible, or else splits the path into one for each answer.
enum class Asking : bool { kAssume, kDecide };

class Graph {
 public:
  Graph(ir::Context& context, Typings& typings, Choices& choices)
      : context_(context), typings_(typings), choices_(choices) {}

  ir::Context& context() { return context_; }
  Typings& typings() { return typings_; }
  Choices& choices() { return choices_; }
  Formula& formula() { return formula_; }
  std::deque<Op>& ops() { return ops_; }

  Op& addOp(Op op = {});
  Value& addValue(Value value = {}) { return values_.emplace_back(value); }
  /// Null for null.
  Attr* addKnown(ir::Attribute attribute);
  Attr* addNumber(ir::Type type, Term term);

  bool ask(Asking asking) { return asking == Asking::kAssume || choices_.chooseWhether(); }
  bool ask(Asking asking, const Term& condition);

  /// Null for an argument.
  Op* findDefiner(Value& value, Asking asking);
  ir::Type getType(Value& value);
  /// Null if it has none.
  ir::Type getType(Attr& attribute);
  bool hasType(Value& value, ir::Type type, Asking asking);
  /// Gives the operands and results that have no type yet one with which the operation is valid.
  void chooseTyping(Op& op);
  Value::Uses getUses(Value& value);

  /// Null if it is absent. An attribute that only adds poison or freedom is taken to be absent or
  /// empty if `prefersNone` and nothing has asked for it yet.
  Attr* getAttribute(Op& op, std::string_view name, bool prefersNone = false);
  /// Decides flags. Null for a number, or an attribute that is open.
  ir::Attribute findConstant(Attr& attribute);
  /// The bits of a number, a splat or flags.
  Term getTerm(Attr& attribute, const ir::AttributeConstraint* flags = nullptr);
  /// With some value of the right kind for each attribute that is not known.
  Outline getOutline(Op& op);

  bool areSame(Value& first, Value& second, Asking asking);
  bool areSame(Attr* first, Attr* second, Asking asking);

 private:
  /// Makes it any constant of `type`.
  Attr* declareNumber(Attr& attribute, ir::Type type);
  Attr* decideAttribute(Op& op, std::string_view name, bool prefersNone);
  /// Returns false if they cannot be one.
  bool merge(Value& first, Value& second);
  bool mergeDefiners(Op& kept, Op& other);
  bool isOpenSame(Attr& open, Attr& other, Asking asking);
  static bool dependsOn(Value& value, const Value& other);

  ir::Context& context_;
  Typings& typings_;
  Choices& choices_;
  Formula formula_;
  std::deque<Op> ops_;
  std::deque<Value> values_;
  std::deque<Attr> attributes_;
  std::vector<std::pair<Value*, Value*>> distinct_;
};

/// Null if the operation's definition has no such attribute.
const ir::AttributeDefinition* findAttribute(ir::Context& context, const Op& op,
                                             std::string_view name);

}  // namespace pdlvm::prove
