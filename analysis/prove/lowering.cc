// The members of Interpreter that give a user's operation the meaning of its lowering.
#include <fmt/core.h>

#include <algorithm>
#include <span>
#include <utility>

#include "pdlvm/analysis/prove/interpreter.h"
#include "pdlvm/support/escape.h"

namespace pdlvm::prove {
namespace {

constexpr size_t kMaxLowerings = 8;

/// What the lowering's tests, or else the definition, say of the number of operands or results.
std::optional<size_t> findCount(const rule::Questions& questions, const rule::Rule& lowering,
                                rule::Question::Kind kind,
                                const std::vector<ir::ValueGroup>* groups) {
  for (const rule::Test& test : lowering.match.tests) {
    const rule::Question& question = questions[test.question];
    if (question.kind == kind && question.subjects.front() == rule::PositionId::kRoot)
      return expectedCount(question, test);
  }
  const auto isSingle = [](const ir::ValueGroup& group) {
    return group.arity == ir::Arity::kSingle;
  };
  return groups != nullptr && std::ranges::all_of(*groups, isSingle) ? std::optional(groups->size())
                                                                     : std::nullopt;
}

/// A list among the values counts as one.
size_t countReplacements(const rule::Rewrite& rewrite) {
  for (const rule::Action& action : rewrite.actions) {
    if (const auto* replace = action.as<rule::Replace>()) return replace->values.size();
  }
  return 1;
}

}  // namespace

/// Best first. Throws `Unsupported` if there is none.
std::vector<const rule::Rule*> Interpreter::findLowerings(const Op& op) const {
  std::vector<const rule::Rule*> found;
  for (const rule::Rule& each : tools_.meanings.rules) {
    if (each.match.rootName && each.match.rootName.getValue() == op.name) found.push_back(&each);
  }
  if (found.empty()) throw Unsupported{fmt::format("`{}` has no meaning", oneLine(op.name))};
  if (depth_ == kMaxLowerings) {
    throw Unsupported{fmt::format("the lowering of `{}` takes more than {} steps", oneLine(op.name),
                                  kMaxLowerings)};
  }
  std::ranges::sort(found, {}, &rule::Rule::priority);
  return found;
}

/// The operation is any that one of its lowerings takes, and that no better one does.
void Interpreter::defineMatched(Op& op) {
  const std::vector<const rule::Rule*> lowerings = findLowerings(op);
  const size_t place = graph_.choices().choose(lowerings.size());
  const rule::Rule& lowering = *lowerings[place];
  const rule::Questions& questions = tools_.meanings.questions;
  const ir::OpDefinition* definition = graph_.context().getOperationName(op.name).getDefinition();
  const std::optional<size_t> numOperands =
      findCount(questions, lowering, rule::Question::Kind::kOperandCount,
                definition != nullptr ? &definition->operands : nullptr);
  const std::optional<size_t> numResults =
      findCount(questions, lowering, rule::Question::Kind::kResultCount,
                definition != nullptr ? &definition->results : nullptr);
  for (size_t i = 0; i < numOperands.value_or(0); ++i) op.operands.push_back(&graph_.addValue());
  addResults(graph_, op, numResults.value_or(countReplacements(lowering.rewrite)));

  Interpreter inner(graph_, tools_, questions, op, depth_ + 1);
  if (!inner.match(lowering.match, Asking::kAssume)) throw DeadEnd();
  std::optional<std::vector<Value*>> meaning =
      inner.rewrite(lowering.rewrite, Op::Origin::kLowered);
  if (!meaning) throw DeadEnd();
  op.meaning = std::move(*meaning);
  for (const rule::Rule* better : std::span(lowerings).first(place)) {
    Interpreter rival(graph_, tools_, questions, op, depth_ + 1);
    rival.callsMayFail_ = true;
    if (rival.match(better->match, Asking::kDecide) &&
        rival.rewrite(better->rewrite, Op::Origin::kLowered))
      throw DeadEnd();
  }
  for (size_t i = 0; definition != nullptr && i < definition->attributes.size(); ++i) {
    const ir::AttributeDefinition& each = definition->attributes[i];
    if (!each.optional) graph_.getAttribute(op, each.name.getValue());
  }
  if (!graph_.typings().isValid(graph_.getOutline(op))) throw DeadEnd();
}

void Interpreter::defineCreated(Op& op) {
  for (const rule::Rule* lowering : findLowerings(op)) {
    Interpreter inner(graph_, tools_, tools_.meanings.questions, op, depth_ + 1);
    if (!inner.match(lowering->match, Asking::kDecide)) continue;
    // It must not be taken for granted that the lowering's own calls succeed.
    inner.callsMayFail_ = true;
    std::optional<std::vector<Value*>> meaning =
        inner.rewrite(lowering->rewrite, Op::Origin::kLowered);
    if (!meaning) continue;
    op.meaning = std::move(*meaning);
    return;
  }
  if (origin_ == Op::Origin::kLowered) throw Invalid();
  throw Unsupported{fmt::format("it can create a `{}` that no lowering takes", oneLine(op.name))};
}

}  // namespace pdlvm::prove
