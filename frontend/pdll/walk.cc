#include "pdlvm/frontend/pdll/walk.h"

#include "pdlvm/support/overloaded.h"

namespace pdlvm::pdll {

template <class Node>
void Visitor::walk(const std::unique_ptr<Node>& node) {
  if (node) walk(*node);
}

template <class Node>
void Visitor::walk(const std::vector<Node>& nodes) {
  for (const Node& node : nodes) walk(node);
}

void Visitor::walk(const Function& function) {
  visit(function);
  walk(function.parameters);
  walk(function.results);
  if (function.body) walk(*function.body);
}

void Visitor::walk(const Block& block) {
  for (const Statement& statement : block.statements) {
    if (statement.kind == Statement::Kind::kBroken) continue;
    walk(statement.subject);
    walk(statement.replacements);
    walk(statement.body);
  }
}

void Visitor::walk(const Variable& variable) {
  visit(variable);
  for (const ConstraintUse& use : variable.constraints) {
    visit(use);
    walk(use.typeOf);
    walk(use.definition);
  }
  walk(variable.initializer);
}

void Visitor::walk(const Expr& expr) {
  visit(expr);
  const auto all = [this](const auto&... parts) { (this->walk(parts), ...); };
  std::visit(Overloaded{
                 [](const Literal&) {},
                 [](const Reference&) {},
                 [](const EnumCase&) {},
                 [&](const Variable& variable) { all(variable); },
                 [&](const std::unique_ptr<Function>& function) { all(function); },
                 [&](const Member& member) { all(member.object); },
                 [&](const Call& call) { all(call.callee, call.arguments); },
                 [&](const Tuple& tuple) { all(tuple.elements); },
                 [&](const OpExpr& op) {
                   all(op.model, op.operands.items, op.parts.items, op.attributeValues,
                       op.types.items);
                 },
                 [&](const BlockExpr& block) { all(block.arguments.items, block.body); },
                 [&](const ListExpr& list) { all(list.elements); },
                 [&](const Subscript& subscript) { all(subscript.list, subscript.index); },
                 [&](const Is& form) { all(form.subject, form.pattern); },
                 [&](const Logical& logical) { all(logical.operands); },
                 [&](const Comprehension& loop) {
                   all(loop.body, loop.element, loop.index, loop.source, loop.condition);
                 },
             },
             expr.form);
}

}  // namespace pdlvm::pdll
