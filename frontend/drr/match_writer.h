#pragma once

#include <deque>
#include <functional>
#include <map>
#include <string>
#include <utility>

#include "pdlvm/frontend/drr/scope.h"

namespace pdlvm::drr {

/// Writes the source pattern and the constraints of the scope's rule, and binds their names.
Statements writeMatch(Scope& scope, bool needsRootTypes);

/// What `writeMatch` works with.
class MatchWriter {
 public:
  /// For each `either`, the constraint that its two operands fit as they are written.
  using FitFunctions = std::map<const Node*, std::string>;

  /// If it does not bind names, it writes only the shape of what it is given.
  MatchWriter(Scope& scope, FitFunctions& fitFunctions, bool bindsNames)
      : scope_(scope),
        output_(scope.file.output),
        fitFunctions_(fitFunctions),
        bindsNames_(bindsNames) {}

  Statements run(bool needsRootTypes);

 private:
  /// An argument of a matched operation.
  struct Slot {
    const Op* op = nullptr;
    const Argument* argument = nullptr;
    std::string owner;
  };

  void add(std::string statement) { statements_.push_back(std::move(statement)); }
  /// For what needs a variable that the statement in hand is yet to define.
  void later(std::function<void()> write) { pending_.push_back(std::move(write)); }
  void finish();

  bool isNamed(const Node& node) const { return bindsNames_ && !node.name.empty(); }
  bool isUsed(const Node& node) const;
  std::string nameFor(const Node& node, const std::string& fallback);
  /// For a variable that the rule does not have. It leaves the rule's own names free.
  std::string nameOwn(const std::string& hint);

  /// Whether nothing will need a variable for the operation.
  bool isSimple(const Node& node) const;
  /// Whether PDLL can match it as an operand. In DRR, an operand may be any result.
  static bool isProducer(const Node& node);
  /// Gives the producers among `node`'s operands their statements, which must come before any
  /// variable that the operation's own statement defines.
  void writeProducers(const Node& node);
  /// Upstream keeps the first order whose shape fits, and PDLL goes back to the other if anything
  /// fails. They agree unless a name within is repeated or constrained.
  bool isCommutative(const Node& op, const Node& either) const;
  std::string writeOp(const Node& node, const std::string& variable);
  std::string writeValue(const Node& node, const Slot& slot);
  /// Null if the leaf has no constraint beyond that of the definition.
  static const ods::Record* findTypeConstraint(const Node& leaf, const Slot& slot);
  /// The variable of an earlier operand with the same name, or else empty.
  std::string findEarlier(const Node& leaf, Symbol::Kind kind) const;
  std::string writeVariable(const Node& leaf, const Slot& slot);
  void requireType(const std::string& type, const ods::Record& constraint);
  /// Matches `node` against a value that is known already.
  void require(const std::string& value, const Node& node, const Slot& slot);
  /// For an optional or a variadic operand.
  std::string writeGroup(const Node& node, const Slot& slot);
  std::string bindGroup(const Node& node, const Slot& slot);
  /// For `variadic`. Its own name stands for a list of the variables of its elements.
  std::string writeList(const Node& list, const Slot& slot);
  std::string writeEither(const Node& op, const Node& either, const std::pair<Slot, Slot>& slots);
  std::string defineFit(const Node& either, const std::pair<Slot, Slot>& slots);

  // In match_attributes.cc.

  /// Gives the entry among the operation's attributes, or an empty one.
  std::string writeAttribute(const Node& leaf, const Slot& slot);
  /// As `mlir-tblgen` decides whether a constraint can be asked about an attribute that is absent.
  bool admitsAbsence(const Node& leaf) const;
  static std::string readOr(const Symbol& symbol, ir::Attribute fallback);
  std::string readOrBuild(const Symbol& symbol);
  void requireAttribute(const Symbol& symbol, const Node& leaf);
  /// For what a hook cannot be given, and must read from its operation.
  void requireInPlace(const Symbol& symbol, const Node& leaf);
  std::string writeProperty(const Node& leaf, const Slot& slot);

  // In match_constraints.cc.

  /// Its arguments are results: the code sets them from the operation that defines `value`.
  void writeNative(const std::string& value, const Node& node);
  std::string callNative(const std::string& value, const Node& node);
  void writeConstraint(const Node& node);

  Scope& scope_;
  Output& output_;
  FitFunctions& fitFunctions_;
  bool bindsNames_;
  /// Whether operations are written within their users, and not in statements of their own.
  bool isInline_ = false;
  /// How often each name stands in the source pattern and the constraints.
  std::map<std::string, size_t> mentions_;
  std::map<const Node*, std::string> producers_;
  std::deque<std::function<void()>> pending_;
  Statements statements_;
};

}  // namespace pdlvm::drr
