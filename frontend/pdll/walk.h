#pragma once

#include "pdlvm/frontend/pdll/ast.h"

namespace pdlvm::pdll {

/// Is shown each node of a tree, before those within it.
class Visitor {
 public:
  Visitor() = default;
  Visitor(const Visitor&) = delete;
  Visitor& operator=(const Visitor&) = delete;
  virtual ~Visitor() = default;

  void walk(const Pattern& pattern) { walk(pattern.body); }
  void walk(const Function& function);

 private:
  virtual void visit(const Function& /*function*/) {}
  virtual void visit(const Variable& /*variable*/) {}
  virtual void visit(const ConstraintUse& /*use*/) {}
  virtual void visit(const Expr& /*expr*/) {}

  void walk(const Block& block);
  void walk(const Variable& variable);
  void walk(const Expr& expr);
  template <class Node>
  void walk(const std::unique_ptr<Node>& node);
  template <class Node>
  void walk(const std::vector<Node>& nodes);
};

}  // namespace pdlvm::pdll
