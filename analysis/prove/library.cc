#include "pdlvm/analysis/prove/library.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "pdlvm/analysis/prove/functions.h"
#include "pdlvm/engine/hosts/ir/ir_builtins.h"
#include "pdlvm/ir/builtin/elements_attributes.h"
#include "pdlvm/support/predicate/adapter.h"

namespace pdlvm::prove {
namespace {

/// Whether a predicate of `AttrSatisfies` only asks about an attribute's kind and type.
bool ignoresValue(ir::Attribute predicate) {
  const std::span<const ir::Attribute> parts = predicate.cast<ir::ArrayAttr>().getValue();
  const std::string_view word = parts.front().cast<ir::StringAttr>().getValue();
  if (word == "and" || word == "or" || word == "not")
    return std::ranges::all_of(parts.subspan(1), ignoresValue);
  return word == "isa" || word == "dialect" || word == "type";
}

bool isNumberOrSplat(ir::Attribute attribute) {
  const auto dense = attribute.dynCast<ir::DenseElementsAttr>();
  return attribute.isa<ir::IntegerAttr>() || attribute.isa<ir::FloatAttr>() ||
         (dense && dense.isSplat() && dense.getElementType().isIntOrIndexOrFloat());
}

/// Whether the function reads no more than the types of the arguments that are not known.
bool readsOnlyTypes(std::string_view function, std::span<const Operand> arguments) {
  if (fmt::format("pdlvm.{}", function) == predicate::kAttrSatisfiesHook) {
    return std::get<Attr*>(arguments[1])->known &&
           ignoresValue(std::get<Attr*>(arguments[1])->known);
  }
  return function == "TypeOfAttr" || function == "IsDense" ||
         (function.ends_with("InTypeOf") && std::get<Attr*>(arguments[0])->known);
}

bool mayVary(const Operand& argument) {
  return std::holds_alternative<Attr*>(argument) && std::get<Attr*>(argument)->mayVary;
}

/// `Ne` holds if it does for any element, and all else must hold for each.
void allowForOtherElements(Formula& f, std::string_view function, Computation& computation) {
  computation.isDefined = f.allOf({computation.isDefined, f.declareChoice({})});
  const std::vector<Term> answers = {computation.holds, f.declareChoice({})};
  computation.holds = function == "Ne" ? f.anyOf(answers) : f.allOf(answers);
  if (Attr* result = computation.result)
    result->mayVary = elementTypeOf(result->type) != result->type;
}

}  // namespace

Library::Reply Library::run(Graph& graph, std::string_view function,
                            std::span<const Operand> arguments,
                            std::span<const ir::PdlType> results) {
  bytecode::Import import{.name = fmt::format("pdlvm.{}", function)};
  std::vector<vm::Word> words;
  for (const Operand& argument : arguments) {
    const auto* type = std::get_if<ir::Type>(&argument);
    import.arguments.push_back(type != nullptr ? bytecode::Kind::kType
                                               : bytecode::Kind::kAttribute);
    words.push_back(type != nullptr ? vm::toWord(*type)
                                    : vm::toWord(std::get<Attr*>(argument)->known));
  }
  for (const ir::PdlType result : results) {
    if (result != ir::PdlType::kType && result != ir::PdlType::kAttribute)
      throw Unsupported{fmt::format("`{}` has no meaning", function)};
    import.results.push_back(static_cast<bytecode::Kind>(result));
  }
  if (vm::findHook(hooks_.table(), import) == nullptr) {
    bytecode::Program program;
    program.units.emplace_back().imports.push_back(import);
    hooks_ = addBuiltinHooks(program, hooks_).value_or(hooks_);
  }
  const vm::Hook* hook = vm::findHook(hooks_.table(), import);
  if (hook == nullptr) throw Unsupported{fmt::format("`{}` has no meaning", function)};

  std::vector<vm::Word> given(results.size());
  const auto succeeds = [&](bool isNegated) {
    vm::HookState state;
    return vm::invokeHook(*hook, {&host_, words, given, arena_, state, isNegated});
  };
  arena_.reset();
  // With no answer, a hook fails the match under `not` too.
  if (!succeeds(false)) return {succeeds(true) ? Truth::kNoAnswer : Truth::kNo};
  Reply reply{Truth::kYes};
  for (size_t i = 0; i < given.size(); ++i) {
    reply.results.push_back(results[i] == ir::PdlType::kType
                                ? Operand(vm::fromWord<ir::Type>(given[i]))
                                : graph.addKnown(vm::fromWord<ir::Attribute>(given[i])));
  }
  return reply;
}

Computation Library::compute(Graph& graph, std::string_view function,
                             std::span<const Operand> arguments,
                             std::span<const ir::PdlType> results) {
  const Function* known = findFunction(function);
  if (known == nullptr) {
    throw Unsupported{
        fmt::format("`{}` has no meaning for a constant that is not known", function)};
  }

  // The VM gets numbers of the same types, for which the function has a result if it has any.
  Invocation invocation{graph.formula(), graph.choices()};
  std::vector<Operand> samples(arguments.begin(), arguments.end());
  for (size_t i = 0; i < samples.size(); ++i) {
    auto* attribute = std::get_if<Attr*>(&samples[i]);
    if (attribute == nullptr) continue;
    if (known->samples[i] == '-') {
      if (!(*attribute)->known)
        throw Unsupported{fmt::format("`{}` needs to know its argument {}", function, i)};
      invocation.given.push_back((*attribute)->known);
    } else if (!(*attribute)->known || isNumberOrSplat((*attribute)->known)) {
      const ir::Type type = graph.getType(**attribute);
      invocation.numbers.push_back(graph.getTerm(**attribute));
      invocation.types.push_back(type);
      invocation.constants.push_back((*attribute)->known);
      *attribute = graph.addKnown(makeConstant(graph.context(), type, known->samples.substr(i, 1)));
    } else if ((*attribute)->known.isa<ir::DenseElementsAttr>()) {
      throw Unsupported{"it computes with a constant that is no splat"};
    }
  }
  const Reply sample = run(graph, function, samples, results);
  if (sample.truth == Truth::kNoAnswer) return {.isDefined = Term::truth(false)};
  const bool isOfNumbers = invocation.numbers.size() + invocation.given.size() ==
                           static_cast<size_t>(std::ranges::count_if(
                               arguments, [](const Operand& each) { return each.index() == 1; }));
  const bool isMixed = known->function == computeEquality &&
                       std::ranges::count(invocation.types, invocation.types.front()) !=
                           std::ssize(invocation.types);
  if (!isOfNumbers || isMixed || (sample.truth == Truth::kNo && !results.empty()))
    return {.holds = Term::truth(sample.truth == Truth::kYes)};

  invocation.name = function;
  const ir::Type type =
      results.empty() ? ir::Type() : std::get<Attr*>(sample.results.front())->known.getType();
  if (type) invocation.resultType = elementTypeOf(type);
  const Term value = known->function(invocation);
  if (results.empty()) return {invocation.isDefined, value};
  return {invocation.isDefined, invocation.holds, graph.addNumber(type, value)};
}

Library::Reply Library::call(Graph& graph, std::string_view function,
                             std::span<const Operand> arguments,
                             std::span<const ir::PdlType> results, Asking asking, Truth wanted) {
  std::vector<Operand> typed(arguments.begin(), arguments.end());
  bool areKnown = true;
  for (Operand& argument : typed) {
    auto* attribute = std::get_if<Attr*>(&argument);
    if (attribute == nullptr || graph.findConstant(**attribute)) continue;
    areKnown = false;
    *attribute = graph.addKnown(makeConstant(graph.context(), graph.getType(**attribute), "0"));
  }
  if (areKnown || readsOnlyTypes(function, arguments)) return run(graph, function, typed, results);

  Computation computation = compute(graph, function, arguments, results);
  if (std::ranges::any_of(arguments, mayVary))
    allowForOtherElements(graph.formula(), function, computation);
  if (!graph.ask(asking, computation.isDefined)) return {Truth::kNoAnswer};
  const bool isInverted = wanted == Truth::kNo && asking == Asking::kAssume;
  if (graph.ask(asking, isInverted ? graph.formula().negate(computation.holds)
                                   : computation.holds) == isInverted)
    return {Truth::kNo};
  return results.empty() ? Reply{Truth::kYes} : Reply{Truth::kYes, {computation.result}};
}

}  // namespace pdlvm::prove
