#include "pdlvm/analysis/prove/trial.h"

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "pdlvm/engine/rewrite/drivers.h"
#include "pdlvm/ir/dialects/pdl_ops.h"
#include "pdlvm/ir/text/parser.h"
#include "pdlvm/ir/text/printer.h"
#include "pdlvm/ir/verifier.h"

namespace pdlvm::prove {
namespace {

struct EraseModule {
  void operator()(ir::Operation* module) const { module->erase(); }
};
using Module = std::unique_ptr<ir::Operation, EraseModule>;

/// Null unless it is valid.
Module readExample(ir::Context& context, const Example& example) {
  const Result<ir::Operation*> parsed = ir::parseModule(context, example.text, "example");
  Module module(parsed.ok() ? *parsed : nullptr);
  return module && !ir::verify(*module) ? std::move(module) : nullptr;
}

const ir::Operation& functionOf(const Module& module) {
  return *ir::pdl_op::bodyOf(*module).getFirstOp();
}

/// Makes the first rewrite that `pdlvm apply` would. Gives whether there is one.
Result<bool> rewriteOnce(ir::Operation& module, const PatternSet& rule) {
  struct Listener : Rewriter::Listener {
    void notifyPatternEnd(PatternId /*pattern*/, bool applied) override {
      hasFired = hasFired || applied;
    }
    bool hasFired = false;
  } listener;
  PDLVM_TRY(applyPatternsGreedily(
      module, rule, {.maxRewrites = 1, .listener = &listener, .onLimit = OnLimit::kStop}));
  return listener.hasFired;
}

/// Gives the values that the function returns.
std::vector<Value*> addFunction(const ir::Operation& function,
                                std::span<const ir::Attribute> arguments, Graph& graph,
                                Evaluation& evaluation) {
  const ir::Block& block = ir::pdl_op::bodyOf(function);
  std::map<vm::Word, Value*> values;
  for (uint32_t i = 0; i < arguments.size(); ++i) {
    const ir::Type type = block.getArgument(i).getType();
    Value* value = values[vm::toWord(block.getArgument(i))] = &graph.addValue({type});
    const ir::Attribute constant =
        arguments[i] ? arguments[i] : makeConstant(graph.context(), type, "0");
    evaluation.setInput(*value, {Term::of(graph.context(), constant), Term::truth(!arguments[i])});
  }
  Op* op = nullptr;
  for (const ir::Operation& each : block.getOps()) {
    op = &graph.addOp({.name = std::string(each.getName().str()),
                       .origin = Op::Origin::kCreated,
                       .semantics = findSemantics(each.getName().str())});
    for (uint32_t i = 0; i < each.getNumOperands(); ++i)
      op->operands.push_back(values.at(vm::toWord(each.getOperand(i))));
    for (uint32_t i = 0; i < each.getNumResults(); ++i) {
      op->results.push_back(values[vm::toWord(each.getResult(i))] =
                                &graph.addValue({each.getResult(i).getType(), op}));
    }
    if (op->semantics == nullptr) continue;
    for (const ir::AttributeDefinition& declared : each.getName().getDefinition()->attributes) {
      op->attributes.emplace(declared.name.getValue(), graph.addKnown(each.getAttr(declared.name)));
    }
  }
  return op->operands;
}

Term differsFrom(Graph& graph, const Evaluation::Outcome& outcome, const Results& other) {
  Formula& f = graph.formula();
  std::vector<Term> ways = {outcome.isUndefined};
  for (size_t i = 0; i < other.values.size(); ++i) {
    if (!other.values[i]) continue;
    ways.insert(
        ways.end(),
        {outcome.results[i].isPoison,
         f.negate(f.equal(outcome.results[i].value, Term::of(graph.context(), other.values[i])))});
  }
  return f.anyOf(ways);
}

std::string spellValue(ir::Attribute value) { return value ? ir::toString(value) : "poison"; }

std::string spellResults(const Results& results) {
  std::vector<std::string> values(results.values.size());
  std::ranges::transform(results.values, values.begin(), spellValue);
  return results.isUndefined ? "undefined behaviour" : fmt::format("{}", fmt::join(values, ", "));
}

}  // namespace

std::optional<Results> evaluateFunction(const ir::Operation& function,
                                        std::span<const ir::Attribute> arguments,
                                        const Solver& solver, const Results* unlike) {
  ir::Context& context = function.getContext();
  Typings typings(context, {});
  Choices choices;
  Graph graph(context, typings, choices);
  Evaluation evaluation(graph);
  const std::vector<Value*> returned = addFunction(function, arguments, graph, evaluation);
  // An operation runs even if nothing uses it.
  std::vector<Value*> computed = returned;
  for (const Op& op : graph.ops()) {
    if (op.semantics != nullptr) computed.push_back(op.results.front());
  }
  Evaluation::Outcome outcome = evaluation.evaluateNew(computed);
  outcome.results.resize(returned.size());

  // A model gives only the values of variables.
  Formula& f = graph.formula();
  const auto observe = [&](const Term& term) {
    Term variable = f.declare(term.sort);
    f.assume(f.equal(variable, term));
    return variable;
  };
  const Term isUndefined = observe(outcome.isUndefined);
  std::vector<Datum> observed;
  observed.reserve(returned.size());
  for (const Datum& each : outcome.results)
    observed.push_back({observe(each.value), observe(each.isPoison)});
  const auto solve = [&](const Term& condition) {
    const std::string goal = f.allOf({f.getAssumptions(), condition}).text;
    return solver.solveOne(f.spell(), goal, f.listVariables());
  };

  const Answer answer =
      solve(unlike != nullptr ? differsFrom(graph, outcome, *unlike) : Term::truth(true));
  if (answer.kind != Answer::Kind::kSatisfiable) return std::nullopt;
  Results results{f.readValue(isUndefined, answer.model) == "1"};
  for (size_t i = 0; i < observed.size(); ++i) {
    const bool isPoison = f.readValue(observed[i].isPoison, answer.model) == "1";
    results.values.push_back(isPoison ? ir::Attribute()
                                      : makeConstant(context, returned[i]->type,
                                                     f.readValue(observed[i].value, answer.model)));
  }
  if (f.hasChoices() && unlike == nullptr) {
    results.areCertain =
        solve(differsFrom(graph, outcome, results)).kind == Answer::Kind::kUnsatisfiable;
  }
  return results;
}

bool Trial::isRewritten(const Example& example) const {
  const Module module = readExample(rule_.getContext(), example);
  if (!module) return false;
  const Result<bool> hasFired = rewriteOnce(*module, rule_);
  return hasFired.ok() && *hasFired;
}

std::optional<Refutation> Trial::refute(const Example& example) const {
  const Module before = readExample(rule_.getContext(), example);
  const Module after = readExample(rule_.getContext(), example);
  if (!before) return std::nullopt;
  Refutation refutation{ir::toString(functionOf(before))};
  const Result<bool> hasFired = rewriteOnce(*after, rule_);
  if (!hasFired.ok()) {
    refutation.error = hasFired.error().message;
    return refutation;
  }
  if (!*hasFired) return std::nullopt;
  const std::optional<ir::VerifyError> invalid = ir::verify(*after);
  refutation.after = ir::toString(functionOf(after), {.generic = invalid.has_value()});
  if (invalid) {
    refutation.error = invalid->diagnostic.message;
    return refutation;
  }

  const auto evaluate = [&](const Module& module, const Results* unlike) -> std::optional<Results> {
    const auto isLowered = [&] {
      const ir::Block& block = ir::pdl_op::bodyOf(functionOf(module));
      for (const ir::Operation& op : block.getOps()) {
        if (findSemantics(op.getName().str()) == nullptr && !op.useEmpty()) return false;
      }
      return true;
    };
    // The driver would also erase what is unused, and with it any undefined behaviour.
    if (!isLowered() &&
        (!applyPatternsGreedily(*module, lowerings_).ok() || ir::verify(*module) || !isLowered()))
      return std::nullopt;
    return evaluateFunction(functionOf(module), example.arguments, solver_, unlike);
  };
  const std::optional<Results> old = evaluate(before, nullptr);
  if (!old || old->isUndefined || !old->areCertain) return std::nullopt;
  const std::optional<Results> now = evaluate(after, &*old);
  if (!now) return std::nullopt;
  refutation.arguments.resize(example.arguments.size());
  std::ranges::transform(example.arguments, refutation.arguments.begin(), spellValue);
  refutation.oldResults = spellResults(*old);
  refutation.newResults = spellResults(*now);
  return refutation;
}

}  // namespace pdlvm::prove
