#include "pdlvm/frontend/drr/match_writer.h"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "pdlvm/frontend/drr/conditions.h"
#include "pdlvm/frontend/drr/literals.h"

namespace pdlvm::drr {
namespace {

bool isEither(const Node& node) { return node.kind == Node::Kind::kEither; }

std::string typeOf(const std::string& value) { return fmt::format("TypeOf({})", value); }

}  // namespace

Statements MatchWriter::run(bool needsRootTypes) {
  const Node& source = scope_.rule.source;
  const auto count = [&](const Node& node) { ++mentions_[node.name]; };
  source.walk(count);
  for (const Node& constraint : scope_.rule.constraints) constraint.walk(count);

  // Few rules have so few operations that one line is clearest.
  isInline_ = scope_.rule.numOps <= 3;
  const auto checkSimple = [&](const Node& node) {
    isInline_ = isInline_ && (&node == &source || isSimple(node));
  };
  source.walk(checkSimple);

  scope_.root = nameFor(source, "root");
  std::vector<std::string> types;
  for (const ir::ValueGroup& group : source.op->definition.results) {
    if (!needsRootTypes) break;
    scope_.rootTypes.push_back(nameOwn(source.op->hasOneResult() ? "t" : group.name + "Type"));
    types.push_back(scope_.rootTypes.back() +
                    (group.arity == ir::Arity::kSingle ? ": Type" : ": TypeRange"));
  }
  const std::string pattern = writeOp(source, scope_.root);
  add(fmt::format("let {} = {}{}", scope_.root, pattern,
                  types.empty() ? "" : " -> (" + commas(types) + ")"));
  finish();
  for (const Node& constraint : scope_.rule.constraints) writeConstraint(constraint);
  return std::move(statements_);
}

void MatchWriter::finish() {
  for (; !pending_.empty(); pending_.pop_front()) pending_.front()();
}

bool MatchWriter::isUsed(const Node& node) const {
  return isNamed(node) && scope_.rule.usedNames.contains(node.name);
}

std::string MatchWriter::nameFor(const Node& node, const std::string& fallback) {
  return isNamed(node) ? output_.nameLocal(node.name) : nameOwn(fallback);
}

std::string MatchWriter::nameOwn(const std::string& hint) {
  return output_.nameLocal(mentions_.contains(hint) ? hint + "Value" : hint);
}

bool MatchWriter::isSimple(const Node& node) const {
  if (node.kind != Node::Kind::kOp) return node.kind != Node::Kind::kVariadic || !isNamed(node);
  if (isNamed(node) || std::ranges::any_of(node.children, isEither)) return false;
  for (size_t i = 0; i < node.children.size(); ++i) {
    const Node& child = node.children[i];
    const Argument& argument = node.op->arguments[i];
    const bool isIgnored = child.record == nullptr && !isUsed(child);
    const bool isRequired = argument.kind == Argument::Kind::kAttribute &&
                            !argument.constraint->getBit("isOptional") &&
                            argument.constraint->getText("defaultValue").empty();
    if (!argument.isOperand(ir::Arity::kSingle) && !isIgnored && !isRequired) return false;
  }
  return true;
}

bool MatchWriter::isProducer(const Node& node) {
  return node.kind == Node::Kind::kOp && node.op->hasOneResult();
}

void MatchWriter::writeProducers(const Node& node) {
  for (const Node& child : node.children) {
    if (isProducer(child) && !isInline_) {
      const std::string name = nameFor(child, child.op->mnemonic());
      const std::string pattern = writeOp(child, name);
      add(fmt::format("let {} = {}", name, pattern));
      producers_[&child] = name;
    } else if (child.kind == Node::Kind::kVariadic || isCommutative(node, child)) {
      writeProducers(child);
    }
  }
}

bool MatchWriter::isCommutative(const Node& op, const Node& either) const {
  if (!isEither(either) || op.kind != Node::Kind::kOp || &either != &op.children.front())
    return false;
  bool isFree = true;
  const auto check = [&](const Node& node) {
    isFree = isFree && (!isNamed(node) || mentions_.at(node.name) == 1);
  };
  either.walk(check);
  return isFree;
}

std::string MatchWriter::writeOp(const Node& node, const std::string& variable) {
  const Op& op = *node.op;
  if (node.location || node.returnType)
    throw Refusal{"'location' and 'returnType' belong in a result pattern"};
  if (bindsNames_) scope_.bind(node, {Symbol::Kind::kOp, variable, &op});
  writeProducers(node);

  std::vector<std::string> operands;
  std::vector<std::pair<const Node*, Slot>> others;
  const Argument* argument = op.arguments.data();
  for (const Node& child : node.children) {
    const Slot slot{&op, argument++, variable};
    if (isEither(child)) {
      operands.push_back(writeEither(node, child, {slot, {&op, argument++, variable}}));
    } else if (slot.argument->kind != Argument::Kind::kOperand) {
      others.emplace_back(&child, slot);
    } else {
      operands.push_back(slot.argument->arity == ir::Arity::kSingle ? writeValue(child, slot)
                                                                    : writeGroup(child, slot));
    }
  }
  std::vector<std::string> attributes;
  for (const auto& [child, slot] : others) {
    if (child->kind != Node::Kind::kLeaf) {
      throw Refusal{fmt::format("{} cannot match '{}', which is not an operand", describe(*child),
                                slot.argument->name)};
    }
    if (child->record == nullptr && !isUsed(*child)) continue;
    attributes.push_back(slot.argument->kind == Argument::Kind::kProperty
                             ? writeProperty(*child, slot)
                             : writeAttribute(*child, slot));
  }
  std::erase(attributes, "");
  const bool commutes = !node.children.empty() && isCommutative(node, node.children.front());
  return fmt::format("{}{}{}{}", commutes ? "commutative " : "", spellOp(scope_.file, op),
                     operands.empty() ? "" : "(" + commas(operands) + ")",
                     attributes.empty() ? "" : " {" + commas(attributes) + "}");
}

std::string MatchWriter::writeValue(const Node& node, const Slot& slot) {
  if (const auto found = producers_.find(&node); found != producers_.end()) return found->second;
  if (isProducer(node) && isInline_) return writeOp(node, {});
  if (node.kind == Node::Kind::kLeaf) return writeVariable(node, slot);
  const std::string value = nameOwn(slot.argument->name.empty() ? "operand" : slot.argument->name);
  later([this, &node, value, slot] { require(value, node, slot); });
  return value + ": Value";
}

const ods::Record* MatchWriter::findTypeConstraint(const Node& leaf, const Slot& slot) {
  if (leaf.record == nullptr ||
      (slot.argument != nullptr && leaf.record == slot.argument->constraint))
    return nullptr;
  if (!leaf.isa("TypeConstraint"))
    throw Refusal{fmt::format("'{}' is not a constraint on a type", leaf.record->name)};
  return leaf.record;
}

std::string MatchWriter::findEarlier(const Node& leaf, Symbol::Kind kind) const {
  const auto found = isNamed(leaf) ? scope_.symbols.find(leaf.name) : scope_.symbols.end();
  return found != scope_.symbols.end() && found->second.kind == kind ? found->second.text : "";
}

std::string MatchWriter::writeVariable(const Node& leaf, const Slot& slot) {
  const ods::Record* constraint = findTypeConstraint(leaf, slot);
  if (std::string earlier = findEarlier(leaf, Symbol::Kind::kValue); !earlier.empty()) {
    if (constraint != nullptr)
      later([this, earlier, constraint] { requireType(typeOf(earlier), *constraint); });
    return earlier;
  }
  const std::string name = isNamed(leaf) ? output_.nameLocal(leaf.name) : "_";
  if (bindsNames_) scope_.bind(leaf, {Symbol::Kind::kValue, name});
  if (constraint == nullptr) return name + ": Value";
  if (const ir::Type type = findOnlyType(scope_.file, *constraint))
    return fmt::format("{}: Value<{}>", name, spell(type));
  const std::string test = nameConstraint(scope_, *constraint);
  return test.empty() ? name + ": Value" : fmt::format("{}: Value<_: {}>", name, test);
}

void MatchWriter::requireType(const std::string& type, const ods::Record& constraint) {
  const std::string test = nameConstraint(scope_, constraint);
  if (!test.empty()) add(fmt::format("{}({})", test, type));
}

void MatchWriter::require(const std::string& value, const Node& node, const Slot& slot) {
  if (node.kind == Node::Kind::kOp) {
    isInline_ = false;
    const std::string name = nameFor(node, node.op->mnemonic());
    const std::string pattern = writeOp(node, name);
    add(fmt::format("let {} = DefiningOp({}) is {}", name, value, pattern));
  } else if (node.kind == Node::Kind::kNative) {
    writeNative(value, node);
  } else if (node.kind != Node::Kind::kLeaf) {
    throw Refusal{describe(node) + " cannot match a single operand"};
  } else {
    if (const std::string earlier = findEarlier(node, Symbol::Kind::kValue); !earlier.empty()) {
      add(fmt::format("{} == {}", value, earlier));
    } else if (bindsNames_) {
      scope_.bind(node, {Symbol::Kind::kValue, value});
    }
    if (const ods::Record* constraint = findTypeConstraint(node, slot))
      requireType(typeOf(value), *constraint);
  }
}

std::string MatchWriter::writeGroup(const Node& node, const Slot& slot) {
  const bool isList = node.kind == Node::Kind::kVariadic;
  if (!isList && (node.kind != Node::Kind::kLeaf || findTypeConstraint(node, slot) != nullptr)) {
    throw Refusal{
        fmt::format("'{}' of '{}' need not be one value; match its values with 'variadic'",
                    slot.argument->name, slot.op->definition.name)};
  }
  if (isList) return writeList(node, slot);
  if (std::string earlier = findEarlier(node, Symbol::Kind::kValues); !earlier.empty())
    return earlier;
  return (isNamed(node) ? bindGroup(node, slot) : "_") + ": ValueRange";
}

std::string MatchWriter::bindGroup(const Node& node, const Slot& slot) {
  std::string name = output_.nameLocal(node.name);
  scope_.bind(node, {Symbol::Kind::kValues, name, slot.op, slot.argument, slot.owner});
  return name;
}

std::string MatchWriter::writeList(const Node& list, const Slot& slot) {
  std::vector<std::string> elements;
  std::vector<std::string> variables;
  for (const Node& child : list.children) {
    std::string& element = elements.emplace_back(writeValue(child, slot));
    if (isNamed(list) && element.starts_with("_:")) element.replace(0, 1, nameOwn("element"));
    variables.push_back(element.substr(0, element.find(':')) + (isProducer(child) ? ".0" : ""));
  }
  if (isNamed(list)) {
    const std::string earlier = findEarlier(list, Symbol::Kind::kValues);
    const std::string head = earlier.empty()
                                 ? fmt::format("let {}: ValueRange =", bindGroup(list, slot))
                                 : earlier + " is";
    later([this, statement = fmt::format("{} [{}]", head, commas(variables))] { add(statement); });
  }
  return slot.op->definition.operands.size() == 1 ? commas(elements) : "[" + commas(elements) + "]";
}

std::string MatchWriter::writeEither(const Node& op, const Node& either,
                                     const std::pair<Slot, Slot>& slots) {
  if (!slots.first.argument->isOperand(ir::Arity::kSingle) ||
      !slots.second.argument->isOperand(ir::Arity::kSingle)) {
    throw Refusal{"'either' takes two single operands"};
  }
  if (isCommutative(op, either)) {
    const std::string first = writeValue(either.children[0], slots.first);
    return fmt::format("{}, {}", first, writeValue(either.children[1], slots.second));
  }
  const std::string left = output_.nameLocal("left");
  const std::string right = output_.nameLocal("right");
  later([this, &either, slots, left, right] {
    const std::string fits = defineFit(either, slots);
    const std::string pair = output_.nameLocal("pair");
    const std::string order = output_.nameLocal("order");
    // Most operations fit in neither order, and this finds that out much faster than the list.
    add(fmt::format("{0}({1}, {2}) || {0}({2}, {1})", fits, left, right));
    add(fmt::format("let {} = [{}, {}]", pair, left, right));
    add(fmt::format("let {0} = [{1} for {1} in [0, 1] if {2}({3}[{1}], {3}[1 - {1}])][0]", order,
                    output_.nameLocal("i"), fits, pair));
    for (const bool isFirst : {true, false}) {
      const Node& side = either.children[isFirst ? 0 : 1];
      const bool isNew =
          side.kind == Node::Kind::kLeaf && isNamed(side) && !scope_.symbols.contains(side.name);
      const char* ordinal = isFirst ? "first" : "second";
      const std::string value = output_.nameLocal(isNew ? side.name : ordinal);
      add(fmt::format("let {} = {}[{}{}]", value, pair, isFirst ? "" : "1 - ", order));
      require(value, side, isFirst ? slots.first : slots.second);
    }
  });
  return fmt::format("{}: Value, {}: Value", left, right);
}

std::string MatchWriter::defineFit(const Node& either, const std::pair<Slot, Slot>& slots) {
  std::string& name = fitFunctions_[&either];
  if (!name.empty()) return name;
  MatchWriter shape(scope_, fitFunctions_, /*bindsNames=*/false);
  const std::string first = output_.nameLocal("a");
  const std::string second = output_.nameLocal("b");
  shape.require(first, either.children[0], slots.first);
  shape.require(second, either.children[1], slots.second);
  shape.finish();
  return name = output_.define(
             "Constraint", "FitsInOrder",
             fmt::format("({}: Value, {}: Value){}", first, second, spellBody(shape.statements_)),
             *scope_.rule.record);
}

Statements writeMatch(Scope& scope, bool needsRootTypes) {
  MatchWriter::FitFunctions fitFunctions;
  return MatchWriter(scope, fitFunctions, /*bindsNames=*/true).run(needsRootTypes);
}

}  // namespace pdlvm::drr
