#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string_view>
#include <variant>
#include <vector>

#include "pdlvm/analysis/prove/library.h"
#include "pdlvm/frontend/rule/rule.h"

namespace pdlvm::prove {

/// How far a rule can tell one vector or tensor from another.
enum class ShapeUse : uint8_t {
  kNone,
  /// It asks whether a shape is static or has a rank, or names a shape.
  kKinds,
  /// It reads or sets sizes, so that no list of shapes stands for all.
  kSizes,
};

/// What all the paths through a rule share. For one thread.
struct Tools {
  void note(ShapeUse use) { shapeUse = std::max(shapeUse, use); }

  Typings typings;
  Library library;
  /// The user's lowerings.
  const rule::RuleSet& meanings;
  ShapeUse shapeUse = ShapeUse::kNone;
};

/// Runs one rule on a graph, as the VM would on each IR that the graph stands for.
class Interpreter {
 public:
  Interpreter(Graph& graph, Tools& tools, const rule::Questions& questions, Op& root,
              size_t depth = 0)
      : graph_(graph), tools_(tools), questions_(questions), root_(root), depth_(depth) {}

  bool match(const rule::Match& match, Asking asking) {
    return search(match.tests, asking) == Truth::kYes;
  }

  /// What stands for the root's results afterwards. Nothing if the rewrite makes invalid IR. Throws
  /// `DeadEnd` where one of its calls fails.
  std::optional<std::vector<Value*>> rewrite(const rule::Rewrite& rewrite, Op::Origin origin);

 private:
  /// The type of a value, which may still be open.
  struct TypeOf {
    Value* value;
  };
  /// What a position or a local holds. The first kind is null.
  struct Entity
      : std::variant<std::monostate, Op*, Value*, Attr*, ir::Type, TypeOf, std::vector<Entity>> {
    using variant::variant;

    bool isNull() const { return index() == 0; }
    template <class Kind>
    const Kind* as() const {
      return std::get_if<Kind>(this);
    }
  };
  using Entities = std::vector<Entity>;

  /// Is thrown where a rewrite has made something that cannot be valid.
  struct Invalid {};

  // matching.cc
  Truth search(rule::Tests tests, Asking asking);
  Truth searchLoop(rule::Tests tests, Asking asking);
  Truth collect(const rule::Test& test, Asking asking);
  Truth searchBodies(const rule::Question& question, Asking asking);
  Truth holds(const rule::Test& test, Asking asking);
  bool hasName(Op& op, std::string_view name, Asking asking);
  void setName(Op& op, std::string_view name);
  bool areEqual(const Entity& first, const Entity& second, Asking asking);
  Entity at(rule::PositionId id, Asking asking);
  Entity getConstant(ir::Attribute attribute, ir::PdlType type);
  static Entity getGroup(const std::vector<Value*>& values, uint32_t group, bool isRange);
  Entity getType(const Entity& subject);
  ir::Type resolveType(const Entity& type);
  static Op& requireNamed(Op& op);
  static Entity orNull(Attr* attribute) {
    return attribute != nullptr ? Entity(attribute) : Entity();
  }
  static void flatten(const Entity& entity, Entities& into);

  // calls.cc
  /// With `Asking::kAssume`, only the answer `wanted` is followed.
  Truth call(ir::StringAttr hook, const Entities& arguments, std::span<const ir::PdlType> types,
             Entities& results, Asking asking, Truth wanted);
  /// Nothing unless the function is about operations or values.
  std::optional<Truth> callOnGraph(std::string_view function, const Entities& arguments,
                                   Entities& results, Asking asking);
  std::optional<Truth> callOnAttributes(std::string_view function, const Entities& arguments,
                                        Entities& results);
  std::optional<Truth> callOnLists(std::string_view function, const Entities& arguments,
                                   Entities& results);
  Attr* addCount(size_t count);
  Truth findConstant(Value& value, bool wantsElement, Entities& results, Asking asking);
  static std::string getName(const Entity& attribute);
  void copyAttributes(Op& from, Op& to, std::span<const std::string> names, bool overwrites);

  // rewriting.cc
  void run(const rule::Action& action, const rule::Rewrite& rewrite);
  Entity get(const rule::Term& term);
  Entities getAll(const rule::Terms& terms);
  Op& create(Op op, const Entities& operands, const std::optional<Entities>& types);
  Op& remake(Op& model, const Entities& operands, const Entities& types);
  /// The operation that a change of `op` goes to.
  Op& makeChangeable(Op& op);
  void replace(const Op& op, const Entities& values);
  void finishCreated();

  // lowering.cc
  std::vector<const rule::Rule*> findLowerings(const Op& op) const;
  void defineMatched(Op& op);
  void defineCreated(Op& op);

  Graph& graph_;
  Tools& tools_;
  const rule::Questions& questions_;
  Op& root_;
  /// Of lowerings within lowerings.
  size_t depth_;
  std::map<rule::PositionId, Entity> bindings_;

  Op::Origin origin_ = Op::Origin::kCreated;
  /// Whether a call of the rewrite that fails makes it invalid, where it would end the path.
  bool callsMayFail_ = false;
  Entities locals_;
  std::vector<Op*> created_;
  Op* changedRoot_ = nullptr;
  std::optional<std::vector<Value*>> replacements_;
};

/// Gives an operation that has just got its name `count` results, of which the one that it was
/// found by may be any.
void addResults(Graph& graph, Op& op, size_t count);

}  // namespace pdlvm::prove
