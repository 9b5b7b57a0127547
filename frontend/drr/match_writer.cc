#include "pdlvm/frontend/drr/match_writer.h"

#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <functional>
#include <map>
#include <utility>

#include "pdlvm/frontend/drr/conditions.h"
#include "pdlvm/frontend/drr/hook.h"
#include "pdlvm/frontend/drr/literals.h"
#include "pdlvm/frontend/ods/cpp_text.h"

namespace pdlvm::drr {
namespace {

/// An argument of a matched operation.
struct Slot {
  const Op* op = nullptr;
  const Argument* argument = nullptr;
  std::string owner;
};

bool isEither(const Node& node) { return node.kind == Node::Kind::kEither; }

std::string typeOf(const std::string& value) { return fmt::format("TypeOf({})", value); }

/// For each `either`, the constraint that its two operands fit as they are written.
using FitFunctions = std::map<const Node*, std::string>;

class MatchWriter {
 public:
  /// If it does not bind names, it writes only the shape of what it is given.
  MatchWriter(Scope& scope, FitFunctions& fitFunctions, bool bindsNames)
      : scope_(scope),
        output_(scope.file.output),
        fitFunctions_(fitFunctions),
        bindsNames_(bindsNames) {}

  Statements run(bool needsRootTypes) {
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

 private:
  void add(std::string statement) { statements_.push_back(std::move(statement)); }
  /// For what needs a variable that the statement in hand is yet to define.
  void later(std::function<void()> write) { pending_.push_back(std::move(write)); }
  void finish() {
    for (; !pending_.empty(); pending_.pop_front()) pending_.front()();
  }

  bool isNamed(const Node& node) const { return bindsNames_ && !node.name.empty(); }
  bool isUsed(const Node& node) const {
    return isNamed(node) && scope_.rule.usedNames.contains(node.name);
  }
  std::string nameFor(const Node& node, const std::string& fallback) {
    return isNamed(node) ? output_.nameLocal(node.name) : nameOwn(fallback);
  }
  /// For a variable that the rule does not have. It leaves the rule's own names free.
  std::string nameOwn(const std::string& hint) {
    return output_.nameLocal(mentions_.contains(hint) ? hint + "Value" : hint);
  }

  /// Whether nothing will need a variable for the operation.
  bool isSimple(const Node& node) const {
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

  /// Whether PDLL can match it as an operand. In DRR, an operand may be any result.
  static bool isProducer(const Node& node) {
    return node.kind == Node::Kind::kOp && node.op->hasOneResult();
  }

  /// Gives the producers among `node`'s operands their statements, which must come before any
  /// variable that the operation's own statement defines.
  void writeProducers(const Node& node) {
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

  /// Upstream keeps the first order whose shape fits, and PDLL goes back to the other if anything
  /// fails. They agree unless a name within is repeated or constrained.
  bool isCommutative(const Node& op, const Node& either) const {
    if (!isEither(either) || op.kind != Node::Kind::kOp || &either != &op.children.front())
      return false;
    bool isFree = true;
    const auto check = [&](const Node& node) {
      isFree = isFree && (!isNamed(node) || mentions_.at(node.name) == 1);
    };
    either.walk(check);
    return isFree;
  }

  std::string writeOp(const Node& node, const std::string& variable) {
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

  std::string writeValue(const Node& node, const Slot& slot) {
    if (const auto found = producers_.find(&node); found != producers_.end()) return found->second;
    if (isProducer(node) && isInline_) return writeOp(node, {});
    if (node.kind == Node::Kind::kLeaf) return writeVariable(node, slot);
    const std::string value =
        nameOwn(slot.argument->name.empty() ? "operand" : slot.argument->name);
    later([this, &node, value, slot] { require(value, node, slot); });
    return value + ": Value";
  }

  /// Null if the leaf has no constraint beyond that of the definition.
  static const ods::Record* findTypeConstraint(const Node& leaf, const Slot& slot) {
    if (leaf.record == nullptr ||
        (slot.argument != nullptr && leaf.record == slot.argument->constraint))
      return nullptr;
    if (!leaf.isa("TypeConstraint"))
      throw Refusal{fmt::format("'{}' is not a constraint on a type", leaf.record->name)};
    return leaf.record;
  }

  /// The variable of an earlier operand with the same name, or else empty.
  std::string findEarlier(const Node& leaf, Symbol::Kind kind) const {
    const auto found = isNamed(leaf) ? scope_.symbols.find(leaf.name) : scope_.symbols.end();
    return found != scope_.symbols.end() && found->second.kind == kind ? found->second.text : "";
  }

  std::string writeVariable(const Node& leaf, const Slot& slot) {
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

  void requireType(const std::string& type, const ods::Record& constraint) {
    const std::string test = nameConstraint(scope_, constraint);
    if (!test.empty()) add(fmt::format("{}({})", test, type));
  }

  /// Matches `node` against a value that is known already.
  void require(const std::string& value, const Node& node, const Slot& slot) {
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

  /// For an optional or a variadic operand.
  std::string writeGroup(const Node& node, const Slot& slot) {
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

  std::string bindGroup(const Node& node, const Slot& slot) {
    std::string name = output_.nameLocal(node.name);
    scope_.bind(node, {Symbol::Kind::kValues, name, slot.op, slot.argument, slot.owner});
    return name;
  }

  /// For `variadic`. Its own name stands for a list of the variables of its elements.
  std::string writeList(const Node& list, const Slot& slot) {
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
      later(
          [this, statement = fmt::format("{} [{}]", head, commas(variables))] { add(statement); });
    }
    return slot.op->definition.operands.size() == 1 ? commas(elements)
                                                    : "[" + commas(elements) + "]";
  }

  std::string writeEither(const Node& op, const Node& either, const std::pair<Slot, Slot>& slots) {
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

  std::string defineFit(const Node& either, const std::pair<Slot, Slot>& slots) {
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

  /// Gives the entry among the operation's attributes, or an empty one.
  std::string writeAttribute(const Node& leaf, const Slot& slot) {
    const ods::Record& declared = *slot.argument->constraint;
    if (leaf.record != nullptr && !leaf.isa("AttrConstraint") && !leaf.isa("EnumCase")) {
      throw Refusal{fmt::format("'{}' is not a constraint on an attribute", leaf.record->name)};
    }
    const std::string& defaultCode = declared.getText("defaultValue");
    const std::optional<ir::Attribute> fallback =
        defaultCode.empty() ? ir::Attribute() : scope_.file.constants.build(declared, defaultCode);
    const std::optional<ir::Attribute> wanted = readConstant(scope_.file, leaf, slot.argument);
    const std::string key = spellAttributeName(slot.argument->name);
    Symbol symbol{Symbol::Kind::kAttribute, {}, slot.op, slot.argument, slot.owner};

    if (wanted && *wanted && fallback && wanted != fallback) {
      symbol.text = spell(*wanted);
      if (bindsNames_) scope_.bind(leaf, symbol);
      return fmt::format("{} = {}", key,
                         spellConstant(scope_.file, *slot.op, *slot.argument, *wanted));
    }
    if (wanted && !*wanted) {
      // Upstream fails where the attribute is absent, and none that is there equals a null one.
      later([this, slot] {
        add(fmt::format("not HasAttr({}, \"{}\")", slot.owner, slot.argument->name));
      });
    }
    const bool hasDefault = !fallback || *fallback;
    const bool isOptional = !hasDefault &&
                            (declared.getBit("isOptional") || !defaultCode.empty()) &&
                            admitsAbsence(leaf);
    symbol.text = isUsed(leaf) || hasDefault ? nameFor(leaf, slot.argument->name) : "_";
    if (isOptional) symbol.kind = Symbol::Kind::kOptionalAttribute;
    if (bindsNames_) scope_.bind(leaf, symbol);
    if (hasDefault) {
      later([this, &leaf, symbol, fallback] {
        add(fmt::format("let {} = {}", symbol.text,
                        fallback ? readOr(symbol, *fallback) : readOrBuild(symbol)));
        requireAttribute(symbol, leaf);
      });
      return {};
    }
    if (isOptional) {
      later([this, &leaf, symbol] { requireInPlace(symbol, leaf); });
      return isUsed(leaf) ? fmt::format("{}? = {}: Attr", key, symbol.text) : "";
    }
    const std::string test = leaf.record == nullptr || leaf.record == &declared || wanted
                                 ? ""
                                 : nameConstraint(scope_, *leaf.record);
    return fmt::format("{} = {}: {}", key, symbol.text, test.empty() ? "Attr" : test);
  }

  /// As `mlir-tblgen` decides whether a constraint can be asked about an attribute that is absent.
  bool admitsAbsence(const Node& leaf) const {
    if (leaf.record == nullptr) return true;
    const std::string& code = scope_.file.predicates.getCondition(*leaf.record);
    return code.find("!$_self") != std::string::npos || code.find("$_self") == std::string::npos;
  }

  static std::string readOr(const Symbol& symbol, ir::Attribute fallback) {
    return fmt::format("GetAttrOr({}, \"{}\", {})", symbol.owner, symbol.argument->name,
                       spell(fallback));
  }

  std::string readOrBuild(const Symbol& symbol) {
    const ods::Record& declared = *symbol.argument->constraint;
    Hook hook(scope_, /*keepsNames=*/false);
    hook.add(fmt::format("::mlir::Attribute value = {}->getAttr(\"{}\")",
                         hook.pass(symbol.owner, "Op"), symbol.argument->name));
    hook.add("if (!value) value = " +
             ods::substitute(spellBuilderCall(declared, declared.getText("defaultValue")), {}));
    hook.add("return value");
    return hook.finish("Constraint", spellAccessor("Get", symbol.argument->name) + "OrDefault",
                       "Attr");
  }

  void requireAttribute(const Symbol& symbol, const Node& leaf) {
    if (leaf.record == nullptr) return;
    const std::optional<ir::Attribute> wanted = readConstant(scope_.file, leaf, symbol.argument);
    if (wanted && *wanted) {
      add(fmt::format("{} is {}", symbol.text, spell(*wanted)));
    } else if (const std::string test = nameConstraint(scope_, *leaf.record); !test.empty()) {
      add(fmt::format("{}({})", test, symbol.text));
    }
  }

  /// For what a hook cannot be given, and must read from its operation.
  void requireInPlace(const Symbol& symbol, const Node& leaf) {
    if (leaf.record == nullptr || leaf.record == symbol.argument->constraint) return;
    const std::string code = ods::normalize(scope_.file.predicates.getCondition(*leaf.record));
    if (code != "(true)" && code != "true") add(writeCondition(scope_, *leaf.record, symbol, {}));
  }

  std::string writeProperty(const Node& leaf, const Slot& slot) {
    const ods::Record& declared = *slot.argument->constraint;
    if (leaf.record != nullptr && !leaf.isa("PropConstraint")) {
      throw Refusal{fmt::format("'{}' is not a constraint on a property", leaf.record->name)};
    }
    const std::string& defaultCode = declared.getText("defaultValue");
    const std::optional<ir::Attribute> fallback =
        scope_.file.constants.buildProperty(declared, defaultCode);
    const Symbol symbol{.kind = Symbol::Kind::kProperty,
                        .text = nameFor(leaf, slot.argument->name),
                        .op = slot.op,
                        .argument = slot.argument,
                        .owner = slot.owner,
                        .mayBeAbsent = !defaultCode.empty() && !fallback};
    if (bindsNames_) scope_.bind(leaf, symbol);
    later([this, &leaf, symbol, fallback] {
      if (fallback) add(fmt::format("let {} = {}", symbol.text, readOr(symbol, *fallback)));
      requireInPlace(symbol, leaf);
    });
    if (fallback) return {};
    return fmt::format("{}{} = {}: Attr", spellAttributeName(slot.argument->name),
                       symbol.mayBeAbsent ? "?" : "", symbol.text);
  }

  /// Its arguments are results: the code sets them from the operation that defines `value`.
  void writeNative(const std::string& value, const Node& node) {
    if (!node.name.empty())
      throw Refusal{"a NativeCodeCall in a source pattern cannot have a name"};
    const auto isAttribute = [](const Node& leaf) { return leaf.isa("AttrConstraint"); };
    const std::string& code = node.record->getText("expression");
    const bool readsConstant =
        node.children.size() == 1 && isAttribute(node.children[0]) &&
        ods::normalize(code) == "success(matchPattern($_self->getResult(0),m_Constant(&$0)))";
    const std::string call =
        readsConstant ? fmt::format("ConstantOf({})", value) : callNative(value, node);
    if (node.children.empty()) {
      add(call);
      return;
    }

    const bool isTuple = node.children.size() > 1;
    const Node& first = node.children.front();
    const bool lendsName = !isTuple && !scope_.symbols.contains(first.name);
    const std::string result = lendsName ? nameFor(first, "found") : output_.nameLocal("found");
    add(fmt::format("let {} = {}", result, call));
    for (size_t i = 0; i < node.children.size(); ++i) {
      const Node& leaf = node.children[i];
      const std::string text = isTuple ? fmt::format("{}.{}", result, i) : result;
      if (leaf.kind != Node::Kind::kLeaf)
        throw Refusal{"the arguments of a NativeCodeCall in a source pattern cannot be nested"};
      if (!isAttribute(leaf)) {
        require(text, leaf, {});
        continue;
      }
      const Symbol symbol{Symbol::Kind::kAttribute, text};
      if (bindsNames_) scope_.bind(leaf, symbol);
      requireAttribute(symbol, leaf);
    }
  }

  std::string callNative(const std::string& value, const Node& node) {
    Hook hook(scope_, /*keepsNames=*/false);
    ods::Placeholders values{.self = "self", .location = "self->getLoc()"};
    hook.add(
        fmt::format("::mlir::Operation* self = {}.getDefiningOp()", hook.pass(value, "Value")));
    std::vector<std::string> types;
    for (const Node& leaf : node.children) {
      const bool isAttribute = leaf.isa("AttrConstraint");
      types.emplace_back(isAttribute ? "Attr" : "Value");
      values.arguments.push_back(hook.nameVariable("found"));
      hook.add(fmt::format("::mlir::{} {}", isAttribute ? "Attribute" : "Value",
                           values.arguments.back()));
    }
    hook.add(fmt::format("if (!self || ::mlir::failed({})) return ::mlir::failure()",
                         ods::substitute(node.record->getText("expression"), values)));
    const std::string results = commas(values.arguments);
    const bool isTuple = types.size() > 1;
    hook.add(types.empty() ? "return ::mlir::success()"
                           : fmt::format("return {}",
                                         isTuple ? "::std::make_tuple(" + results + ")" : results));
    return hook.finish("Constraint", *node.record, "Matches",
                       isTuple ? "(" + commas(types) + ")" : commas(types));
  }

  void writeConstraint(const Node& node) {
    std::vector<Symbol> arguments;
    arguments.reserve(node.children.size());
    for (const Node& leaf : node.children) arguments.push_back(scope_.find(leaf));
    if (node.isa("TypeConstraint")) {
      if (arguments.size() != 1) {
        throw Refusal{describe({.record = node.record}) +
                      " is a constraint on a type, and takes one argument"};
      }
      requireType(spellTypeOf(arguments[0], node.children[0]), *node.record);
    } else if (node.isa("AttrConstraint") && arguments.size() == 1) {
      add(writeCondition(scope_, *node.record, arguments[0], {}));
    } else {
      const std::optional<Symbol> self =
          node.name.empty() ? std::nullopt : std::optional(scope_.find(node));
      add(writeCondition(scope_, *node.record, self, arguments));
    }
  }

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

}  // namespace

Statements writeMatch(Scope& scope, bool needsRootTypes) {
  FitFunctions fitFunctions;
  return MatchWriter(scope, fitFunctions, /*bindsNames=*/true).run(needsRootTypes);
}

}  // namespace pdlvm::drr
