#pragma once

#include <map>
#include <string>
#include <vector>

#include "pdlvm/analysis/prove/evaluation.h"
#include "pdlvm/analysis/prove/interpreter.h"

namespace pdlvm::prove {

/// A function that a rule matches, and arguments for it.
struct Example {
  /// In generic form.
  std::string text;
  /// Null for poison.
  std::vector<ir::Attribute> arguments;
};

/// One path through a rule: a shape of IR with its types, and what a solver is to be asked about
/// its numbers. The constructor throws `DeadEnd` or `Unsupported` if the path gives no such thing.
class Case {
 public:
  Case(const rule::RuleSet& set, Tools& tools, Choices& choices);
  Case(const Case&) = delete;
  Case& operator=(const Case&) = delete;
  ~Case() = default;

  struct Conditions {
    /// That the rule rewrites the IR.
    Term matches;
    /// That it does, and that the new IR may not refine the old.
    Term fails;
    /// The same, where nothing has left the old result open.
    Term failsExactly;
    /// That no input is poison.
    Term isPlain;
  };

  const Conditions& conditions() const { return conditions_; }
  std::string spellDefinitions() { return graph_.formula().spell(); }
  /// The element types of the old IR.
  const std::vector<ir::Type>& types() const { return types_; }

  /// Those that `makeExample` reads.
  std::vector<std::string> listVariables();
  Example makeExample(const Model& model);

 private:
  void collect(Op& op);
  void countUses();
  void stateConditions(const std::optional<std::vector<Value*>>& replacements);
  std::string spellAttributes(const Op& op, const Model& model);

  Graph graph_;
  Evaluation evaluation_{graph_};
  Op& root_;
  /// The old IR, in an order in which it can run, and its values that no such operation defines.
  std::vector<Op*> matched_;
  std::vector<Value*> arguments_;
  /// The root's results, and as often as it takes those values that must have more uses.
  std::vector<Value*> returned_;
  std::vector<ir::Type> types_;
  Conditions conditions_;
};

}  // namespace pdlvm::prove
