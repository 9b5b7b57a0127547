#include "pdlvm/analysis/prove/case.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "pdlvm/ir/text/printer.h"
#include "pdlvm/support/escape.h"

namespace pdlvm::prove {
namespace {

/// Whether one of the flags is set that let an operation give a result other than IEEE 754's.
Term isLoose(Formula& f, const Term& flags, const Term& allowed) {
  std::vector<Term> ways;
  for (const FastMathBit bit : {kReassociate, kReciprocal, kContract, kApproximate})
    ways.push_back(f.allOf({f.hasBit(flags, bit), f.negate(f.hasBit(allowed, bit))}));
  return f.anyOf(ways);
}

}  // namespace

Case::Case(const rule::RuleSet& set, Tools& tools, Choices& choices)
    : graph_(set.questions.context(), tools.typings, choices), root_(graph_.addOp()) {
  const rule::Rule& rule = set.rules.front();
  Interpreter interpreter(graph_, tools, set.questions, root_);
  if (!interpreter.match(rule.match, Asking::kAssume)) throw DeadEnd();
  if (root_.name.empty()) throw Unsupported{"it matches an operation of any name"};
  const std::optional<std::vector<Value*>> replacements =
      interpreter.rewrite(rule.rewrite, Op::Origin::kCreated);
  collect(root_);
  countUses();
  stateConditions(replacements);
}

void Case::collect(Op& op) {
  if (std::ranges::count(matched_, &op) != 0) return;
  for (Value* operand : op.operands) {
    Value& value = operand->resolve();
    if (value.definer != nullptr && !value.definer->name.empty()) {
      collect(*value.definer);
    } else if (std::ranges::count(arguments_, &value) == 0) {
      arguments_.push_back(&value);
    }
  }
  matched_.push_back(&op);
  for (const std::vector<Value*>* list : {&op.operands, &op.results}) {
    for (Value* value : *list) {
      const ir::Type element = elementTypeOf(graph_.getType(*value));
      if (std::ranges::count(types_, element) == 0) types_.push_back(element);
    }
  }
}

void Case::countUses() {
  std::map<const Value*, size_t> counts;
  std::vector<Value*> values = root_.results;
  for (const Op* op : matched_) {
    for (Value* operand : op->operands) ++counts[&operand->resolve()];
    if (op != &root_) values.insert(values.end(), op->results.begin(), op->results.end());
  }
  values.insert(values.end(), arguments_.begin(), arguments_.end());
  for (Value* each : values) {
    Value& value = each->resolve();
    const size_t count = counts[&value];
    const size_t wanted = value.uses ? static_cast<size_t>(*value.uses)
                                     : static_cast<size_t>(value.definer == &root_);
    if (value.uses && value.uses != Value::Uses::kMany && count > wanted) throw DeadEnd();
    returned_.insert(returned_.end(), wanted - std::min(wanted, count), &value);
  }
  // The driver erases it before any pattern sees it.
  if (returned_.empty() || returned_.front()->definer != &root_) throw DeadEnd();
}

void Case::stateConditions(const std::optional<std::vector<Value*>>& replacements) {
  Formula& f = graph_.formula();
  std::vector<Value*> before;
  std::vector<Value*> after;
  for (size_t i = 0; i < root_.results.size(); ++i) {
    if (root_.results[i]->resolve().uses == Value::Uses::kNone) continue;
    before.push_back(root_.results[i]);
    if (replacements) after.push_back((*replacements)[i]);
  }
  // What is created runs, whether or not it is used.
  std::vector<Value*> computed = after;
  for (const Op& op : graph_.ops()) {
    if (op.origin == Op::Origin::kCreated && replacements)
      computed.insert(computed.end(), op.results.begin(), op.results.end());
  }
  const Evaluation::Outcome now = evaluation_.evaluateNew(computed);
  const Evaluation::Outcome old = evaluation_.evaluateOld(before);

  const Term none = Term::integer(kFlagsWidth, 0);
  const Term allowed = evaluation_.getFlags(root_, "fastmath", /*prefersNone=*/true);
  std::vector<Term> faults = {now.isUndefined};
  for (size_t i = 0; i < after.size(); ++i) {
    const auto& [wanted, found] = std::pair(old.results[i], now.results[i]);
    Term isSame = f.equal(wanted.value, found.value);
    if (const Term ignoresSign = f.hasBit(allowed, kNoSignedZeros);
        wanted.value.sort.isFloat() && !ignoresSign.is(false)) {
      isSame = f.anyOf({isSame, f.allOf({ignoresSign, f.test("fp.isZero", {wanted.value}),
                                         f.test("fp.isZero", {found.value})})});
    }
    const Term isPoisoned =
        wanted.isPoison.text == found.isPoison.text ? Term::truth(false) : found.isPoison;
    faults.push_back(f.allOf({f.negate(wanted.isPoison), f.anyOf({isPoisoned, f.negate(isSame)})}));
  }
  if (now.isUndefined.text == old.isUndefined.text) faults.erase(faults.begin());
  const Term isWrong =
      replacements ? f.allOf({f.negate(old.isUndefined), f.anyOf(faults)}) : Term::truth(true);

  std::vector<Term> invented;
  std::vector<Term> exact = {replacements ? f.negate(evaluation_.isOldOpen()) : Term::truth(true)};
  std::vector<Term> plain;
  for (Op& op : graph_.ops()) {
    if (op.origin == Op::Origin::kCreated && replacements)
      invented.push_back(isLoose(f, evaluation_.getFlags(op, "fastmath", true), allowed));
  }
  for (Op* op : matched_) {
    const Term flags = evaluation_.getFlags(*op, "fastmath", /*prefersNone=*/true);
    if (replacements) {
      exact.push_back(
          f.negate(f.anyOf({isLoose(f, flags, none), f.hasBit(flags, kNoSignedZeros)})));
    }
  }
  for (const auto& [value, datum] : evaluation_.inputs()) plain.push_back(f.negate(datum.isPoison));

  const Term matches = f.getAssumptions();
  conditions_ = {matches, f.allOf({matches, f.anyOf({isWrong, f.anyOf(invented)})}),
                 f.allOf({matches, isWrong, f.allOf(exact)}), f.allOf(plain)};
}

std::vector<std::string> Case::listVariables() { return graph_.formula().listVariables(); }

std::string Case::spellAttributes(const Op& op, const Model& model) {
  ir::Context& context = graph_.context();
  std::vector<std::string> entries;
  for (const auto& [name, attribute] : op.attributes) {
    if (attribute == nullptr) continue;
    ir::Attribute value = attribute->kind == Attr::Kind::kOpen
                              ? ir::StringAttr::get(context, "other")
                              : attribute->known;
    if (!value) {
      const std::string bits = graph_.formula().readValue(attribute->term, model);
      value = attribute->flags != nullptr
                  ? attribute->flags->getDialectEnum(context, std::stoull(bits, nullptr, 2))
                  : makeConstant(context, attribute->type, bits);
    }
    entries.push_back(fmt::format("{} = {}", quote(name), ir::toString(value)));
  }
  return fmt::format("{{{}}}", fmt::join(entries, ", "));
}

Example Case::makeExample(const Model& model) {
  std::map<const Value*, std::string> names;
  const auto spellNames = [&](const std::vector<Value*>& values) {
    std::string list;
    for (Value* each : values) {
      list += (list.empty() ? "" : ", ") +
              names.emplace(&each->resolve(), fmt::format("%v{}", names.size())).first->second;
    }
    return list;
  };
  const auto spellTypes = [](const std::vector<Value*>& values) {
    std::string list;
    for (Value* each : values)
      list += (list.empty() ? "" : ", ") + ir::toString(each->resolve().type);
    return "(" + list + ")";
  };

  Example example;
  std::vector<std::string> parameters;
  for (Value* each : arguments_) {
    parameters.push_back(fmt::format("{}: {}", spellNames({each}), ir::toString(each->type)));
    const Datum& datum = evaluation_.inputs().at(each);
    const bool isPoison = graph_.formula().readValue(datum.isPoison, model) == "1";
    example.arguments.push_back(isPoison
                                    ? ir::Attribute()
                                    : makeConstant(graph_.context(), each->type,
                                                   graph_.formula().readValue(datum.value, model)));
  }
  example.text = fmt::format("func.func @example({}) -> {} {{\n", fmt::join(parameters, ", "),
                             spellTypes(returned_));
  for (const Op* op : matched_) {
    example.text +=
        fmt::format("{} = {}({}) {} : {} -> {}\n", spellNames(op->results), quote(op->name),
                    spellNames(op->operands), spellAttributes(*op, model), spellTypes(op->operands),
                    spellTypes(op->results));
  }
  example.text += fmt::format("\"func.return\"({}) : {} -> ()\n}}\n", spellNames(returned_),
                              spellTypes(returned_));
  return example;
}

}  // namespace pdlvm::prove
