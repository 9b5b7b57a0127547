#include "pdlvm/analysis/prove/evaluation.h"

#include <algorithm>

namespace pdlvm::prove {

Evaluation::Outcome Evaluation::evaluate(const std::vector<Value*>& values, bool isOld) {
  Formula& f = graph_.formula();
  Outcome outcome;
  std::vector<Term> hazards;
  for (Value* each : values) {
    Value& value = each->resolve();
    if (value.definer == nullptr || value.definer->name.empty()) {
      if (!inputs_.contains(&value))
        inputs_[&value] = {f.declare(Sort::of(graph_.getType(value))), f.declare({})};
      outcome.results.push_back(inputs_[&value]);
      continue;
    }
    const Executed& executed = execute(*value.definer, isOld);
    const std::vector<Value*>& results = value.definer->results;
    outcome.results.push_back(executed.results.at(
        std::ranges::find_if(results, [&](Value* result) { return &result->resolve() == &value; }) -
        results.begin()));
    hazards.push_back(executed.isUndefined);
  }
  outcome.isUndefined = f.anyOf(hazards);
  return outcome;
}

const Evaluation::Executed& Evaluation::execute(Op& op, bool isOld) {
  if (const auto found = executed_.find(&op); found != executed_.end()) return found->second;
  if (op.semantics != nullptr) return executed_[&op] = executeBuiltIn(op, isOld);
  // Its operands are computed, whether or not its lowering uses them.
  const Outcome operands = evaluate(op.operands, isOld);
  Outcome lowered = evaluate(op.meaning, isOld);
  return executed_[&op] = {std::move(lowered.results),
                           graph_.formula().anyOf({operands.isUndefined, lowered.isUndefined})};
}

Term Evaluation::getFlags(Op& op, std::string_view name, bool prefersNone) {
  const ir::AttributeDefinition* declared =
      op.semantics != nullptr ? findAttribute(graph_.context(), op, name) : nullptr;
  Attr* flags = declared != nullptr ? graph_.getAttribute(op, name, prefersNone) : nullptr;
  return flags != nullptr ? graph_.getTerm(*flags, &declared->constraint)
                          : Term::integer(kFlagsWidth, 0);
}

Evaluation::Executed Evaluation::executeBuiltIn(Op& op, bool isOld) {
  Formula& f = graph_.formula();
  if (op.semantics->execute == nullptr)
    return {{{graph_.getTerm(*graph_.getAttribute(op, "value"))}}, Term::truth(false)};

  Outcome operands = evaluate(op.operands, isOld);
  Execution execution{f, std::move(operands.results)};
  for (Value* result : op.results) execution.sorts.push_back(Sort::of(graph_.getType(*result)));
  const auto find = [&](std::string_view name, bool prefersNone) {
    return findAttribute(graph_.context(), op, name) != nullptr
               ? graph_.getAttribute(op, name, prefersNone)
               : nullptr;
  };
  execution.overflowFlags = getFlags(op, "overflowFlags", isOld);
  execution.isExact = find("isExact", isOld) != nullptr;
  for (const char* name : {"predicate", "roundingmode"}) {
    const Attr* mode = find(name, /*prefersNone=*/false);
    if (mode != nullptr && !mode->known) throw Unsupported{"it computes a predicate"};
    if (mode != nullptr) execution.mode = mode->known.cast<ir::IntegerAttr>().getInt();
  }
  const Term fastMath = getFlags(op, "fastmath", isOld);
  if (isOld) execution.sign = lastSign_;
  prove::execute(*op.semantics, execution, fastMath);
  if (execution.sign) lastSign_ = execution.sign;
  if (isOld) isOldOpen_ = f.anyOf({isOldOpen_, execution.isOpen});

  // The old IR need not use its freedom, but the new IR may.
  Term& result = execution.results.front().value;
  const Term mayFlip = f.hasBit(fastMath, kNoSignedZeros);
  if (op.origin == Op::Origin::kCreated && result.sort.isFloat() && !mayFlip.is(false)) {
    result = f.select(f.allOf({mayFlip, f.test("fp.isZero", {result}), f.declareChoice({})}),
                      f.apply("fp.neg", {result}), result);
  }
  return {std::move(execution.results), f.anyOf({operands.isUndefined, execution.isUndefined})};
}

}  // namespace pdlvm::prove
