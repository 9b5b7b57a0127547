#include "pdlvm/frontend/drr/rewrite_writer.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "pdlvm/frontend/drr/cpp_writer.h"
#include "pdlvm/frontend/drr/literals.h"
#include "pdlvm/frontend/ods/cpp_text.h"
#include "pdlvm/ir/builtin/location_attributes.h"

namespace pdlvm::drr {
namespace {

/// What hooks that have no record of their own are named after.
std::string titleOf(const Rule& rule) {
  return rule.record->getBit("!anonymous") ? spellAccessor("", rule.source.op->mnemonic())
                                           : rule.record->name;
}

bool hasNested(const Node& node) {
  return std::ranges::any_of(node.children,
                             [](const Node& child) { return child.kind != Node::Kind::kLeaf; });
}

/// Whether it is short, and has nothing that needs a variable or a statement.
bool isOneExpression(const Rule::Result& result) {
  constexpr size_t kMaxCalls = 3;
  size_t numCalls = 0;
  bool isPlain = true;
  const auto check = [&](const Node& node) {
    if (node.kind != Node::Kind::kOp && node.kind != Node::Kind::kNative) {
      // Upstream evaluates such a leaf after all that is nested.
      isPlain = isPlain && !node.isNative();
      return;
    }
    ++numCalls;
    const auto replaces = &node == &result.node ? result.replaces : std::nullopt;
    // Its types may have to name an operand a second time.
    const bool repeats =
        node.op != nullptr && hasNested(node) && typingOf(node, replaces) != Typing::kRoot;
    isPlain = isPlain && !repeats && node.name.empty() && !node.location && !node.returnType;
  };
  result.node.walk(check);
  return isPlain && numCalls <= kMaxCalls;
}

class RewriteWriter {
 public:
  RewriteWriter(Scope& scope) : scope_(scope), file_(scope.file) {}

  Statements run() {
    const std::vector<Rule::Result>& results = scope_.rule.results;
    isInline_ = results.size() == 1 && results[0].replaces && isOneExpression(results[0]);

    std::vector<std::string> replacements;
    for (const auto& [node, replaces] : results) {
      const std::optional<Symbol> symbol = writeResult(node, replaces);
      if (replaces) replacements.push_back(spellValues(*symbol, node));
    }
    const std::string values =
        replacements.size() == 1 ? replacements[0] : "(" + commas(replacements) + ")";
    statements_.push_back(replacements.empty()
                              ? "erase " + scope_.root
                              : fmt::format("replace {} with {}", scope_.root, values));
    if (statements_.size() > 1)
      statements_.insert(statements_.begin(), fmt::format("rewrite {} with", scope_.root));
    return std::move(statements_);
  }

 private:
  std::optional<Symbol> writeResult(const Node& node, std::optional<uint32_t> replaces) {
    if (node.kind == Node::Kind::kOp) return writeNewOp(node, replaces);
    if (node.kind == Node::Kind::kLeaf) return find(node);
    if (node.kind != Node::Kind::kNative)
      throw Refusal{describe(node) + " cannot be a result pattern"};
    if (!replaces) {
      if (scope_.rule.usedNames.contains(node.name)) throw NeedsOneHook();
      statements_.push_back(callHook(node, {}));
      return std::nullopt;
    }
    const bool isSingle =
        scope_.rule.source.op->definition.results[*replaces].arity == ir::Arity::kSingle;
    if (!isSingle || node.numReturns() != 1) throw NeedsOneHook();
    return writeCall(node, Symbol::Kind::kValue);
  }

  Symbol find(const Node& leaf) const {
    Symbol symbol = scope_.find(leaf);
    if (symbol.kind == Symbol::Kind::kNative) throw NeedsOneHook();
    return symbol;
  }

  /// Gives `expression` a statement, unless it can stay in its user's.
  Symbol keep(const Node& node, Symbol symbol, std::string_view hint) {
    if (!isInline_) {
      const bool isBound = node.kind != Node::Kind::kLeaf && !node.name.empty();
      const std::string name = file_.output.nameLocal(isBound ? node.name : hint);
      statements_.push_back(fmt::format("let {} = {}", name, std::exchange(symbol.text, name)));
      if (isBound) scope_.bind(node, symbol);
    }
    if (symbol.kind == Symbol::Kind::kOp) symbol.result = node.result;
    return symbol;
  }

  CppWriter::WriteOutside outside() {
    return [this](const Node& node, bool isOperand) -> std::optional<Symbol> {
      if (node.kind == Node::Kind::kOp) return writeNewOp(node, {});
      if (isOperand && node.numReturns() == 1) return writeCall(node, Symbol::Kind::kValue);
      return std::nullopt;
    };
  }

  /// Gives the call. `resultType` is empty if the result is not wanted.
  std::string callHook(const Node& node, std::string_view resultType) {
    Hook hook(scope_, /*keepsNames=*/false);
    const std::string call = node.kind == Node::Kind::kText
                                 ? ods::substitute(node.text, {})
                                 : CppWriter(scope_, hook, outside()).writeCall(node);
    if (!resultType.empty()) {
      hook.add("return " + call);
    } else {
      hook.add(node.numReturns() == 0 ? call : "[[maybe_unused]] auto unused = " + call);
    }
    const std::string fallback =
        fmt::format("{}{}", titleOf(scope_.rule), resultType.empty() ? "Step" : resultType);
    if (node.record == nullptr || hook.isComposite()) {
      return hook.finish("Rewrite", fallback, resultType);
    }
    return hook.finish("Rewrite", *node.record, fallback, resultType);
  }

  /// For C++ whose place says what it gives.
  Symbol writeCall(const Node& node, Symbol::Kind kind) {
    if (node.isNative() && node.numReturns() != 1) throw NeedsOneHook();
    const auto write = [&](std::string_view type, std::string_view hint) {
      return keep(node, {.kind = kind, .text = callHook(node, type), .hasLostType = true}, hint);
    };
    if (kind == Symbol::Kind::kValue) return write("Value", "value");
    return kind == Symbol::Kind::kType ? write("Type", "t") : write("Attr", "attribute");
  }

  /// Nothing if it takes C++. It may be null.
  std::optional<ir::Attribute> readAttribute(const Node& node, const Argument& argument) const {
    if (!node.isNative()) return readConstant(file_, node, &argument);
    if (!node.children.empty() || !node.name.empty()) return std::nullopt;
    const std::string& code = node.record->getText("expression");
    if (argument.kind == Argument::Kind::kProperty)
      return file_.constants.buildProperty(*argument.constraint, code);
    return file_.constants.readAttribute(code);
  }

  /// Whether only C++ can give this argument to the operation.
  bool needsCpp(const Node& node, const Argument& argument, Typing typing) const {
    if (argument.kind == Argument::Kind::kOperand)
      return node.isNative() && argument.arity != ir::Arity::kSingle;
    if (readAttribute(node, argument)) return false;
    // A builder may take a number, say, in place of an attribute.
    if (node.isNative())
      return typing == Typing::kBuilder || argument.kind == Argument::Kind::kProperty;
    if (isConstant(node))
      return argument.kind == Argument::Kind::kProperty || node.isa("ConstantProp");
    const auto found = scope_.symbols.find(node.name);
    if (node.kind != Node::Kind::kLeaf || found == scope_.symbols.end()) return false;
    const Symbol& symbol = found->second;
    const bool isProperty = symbol.kind == Symbol::Kind::kProperty;
    if (isProperty != (argument.kind == Argument::Kind::kProperty)) return true;
    const auto differs = [&](const char* field) {
      return symbol.argument->constraint->getText(field) != argument.constraint->getText(field);
    };
    return isProperty && (differs("storageType") || differs("convertToAttribute") ||
                          (symbol.mayBeAbsent && differs("defaultValue")));
  }

  bool needsCpp(const Node& node, Typing typing) const {
    const Op& op = *node.op;
    for (size_t i = 0; i < node.children.size(); ++i) {
      if (needsCpp(node.children[i], op.arguments[i], typing)) return true;
    }
    const bool isTyped =
        op.definition.results.empty() || op.definition.traits.has(ir::Trait::kInfersResultTypes);
    return typing == Typing::kBuilder && (op.hasOwnBuilder || !isTyped);
  }

  Symbol writeNewOp(const Node& node, std::optional<uint32_t> replaces) {
    const Op& op = *node.op;
    if (std::ranges::count(node.children, Node::Kind::kEither, &Node::kind) != 0)
      throw Refusal{"'either' belongs in a source pattern"};
    if (needsCpp(node, typingOf(node, replaces))) {
      Hook hook(scope_, /*keepsNames=*/false);
      const std::string creation = CppWriter(scope_, hook, outside()).writeCreation(node, replaces);
      hook.add("return " + creation);
      const std::string call = hook.finish("Rewrite", spellAccessor("Build", op.mnemonic()),
                                           fmt::format("Op<{}>", op.definition.name));
      return keep(node, {Symbol::Kind::kOp, call, &op}, op.mnemonic());
    }

    std::vector<Part> parts(node.children.size());
    for (const bool isLeaf : {false, true}) {
      for (size_t i = 0; i < parts.size(); ++i) {
        const Node& child = node.children[i];
        if ((child.kind == Node::Kind::kLeaf) != isLeaf) continue;
        const Argument& argument = op.arguments[i];
        parts[i] = argument.kind == Argument::Kind::kOperand
                       ? writeOperand(child)
                       : writeNewAttribute(child, op, argument);
      }
    }
    const std::string types = writeTypes(node, parts, replaces);
    const std::string location = node.location ? writeLocation(*node.location) : "";
    Symbol symbol =
        keep(node, {Symbol::Kind::kOp, spellNewOp(op, parts) + types, &op}, op.mnemonic());
    if (node.location)
      statements_.push_back(fmt::format("SetLocation({}, {})", symbol.text, location));
    return symbol;
  }

  /// An argument of a new operation.
  struct Part {
    /// Empty for an attribute that is absent.
    std::string text;
    /// The type of its first value, or that which the attribute has or holds.
    std::string type;
  };

  std::string spellNewOp(const Op& op, const std::vector<Part>& parts) {
    std::vector<std::string> operands;
    std::vector<std::string> attributes;
    for (size_t i = 0; i < parts.size(); ++i) {
      if (op.arguments[i].kind == Argument::Kind::kOperand) {
        operands.push_back(parts[i].text);
      } else if (!parts[i].text.empty()) {
        attributes.push_back(
            fmt::format("{} = {}", spellAttributeName(op.arguments[i].name), parts[i].text));
      }
    }
    const std::vector<std::string> regions(
        std::ranges::count(op.definition.regions, ir::Arity::kSingle, &ir::RegionGroup::arity),
        "_: Region");
    return fmt::format("{}{}{}{}", spellOp(file_, op),
                       operands.empty() ? "" : "(" + commas(operands) + ")",
                       regions.empty() ? "" : " [" + commas(regions) + "]",
                       attributes.empty() ? "" : " {" + commas(attributes) + "}");
  }

  static std::string spellValues(const Symbol& symbol, const Node& node) {
    if (symbol.kind == Symbol::Kind::kOp && symbol.result)
      return fmt::format("{}.{}", symbol.text, *symbol.result);
    const bool isValues = symbol.kind == Symbol::Kind::kOp || symbol.kind == Symbol::Kind::kValue ||
                          symbol.kind == Symbol::Kind::kValues;
    if (!isValues) throw Refusal{describe(node) + " is not a value"};
    return symbol.text;
  }

  Symbol writeValues(const Node& node) {
    if (node.kind == Node::Kind::kOp) return writeNewOp(node, {});
    if (node.isNative()) return writeCall(node, Symbol::Kind::kValue);
    if (isConstant(node))
      throw Refusal{describe(node) + " is an attribute; for a value, create a constant operation"};
    return find(node);
  }

  Part writeOperand(const Node& node) {
    if (node.kind != Node::Kind::kVariadic) {
      const Symbol symbol = writeValues(node);
      const std::string values = spellValues(symbol, node);
      const bool isWholeOp = symbol.kind == Symbol::Kind::kOp && !symbol.result;
      return {values,
              fmt::format("TypeOf({}{})", values, findValue(symbol) || isWholeOp ? "" : "[0]")};
    }
    std::vector<std::string> elements;
    elements.reserve(node.children.size());
    for (const Node& child : node.children)
      elements.push_back(spellValue(writeValues(child), child));
    return {elements.empty() ? "()" : "[" + commas(elements) + "]",
            elements.empty() ? "" : fmt::format("TypeOf({})", elements[0])};
  }

  Part writeNewAttribute(const Node& node, const Op& op, const Argument& argument) {
    const bool holdsType =
        ods::normalize(argument.constraint->getText("storageType")) == "TypeAttr";
    const auto withType = [&](const std::string& text, const std::string& plain) {
      return Part{text, fmt::format("{}({})", holdsType ? "AsType" : "TypeOfAttr", plain)};
    };
    if (const std::optional<ir::Attribute> constant = readAttribute(node, argument)) {
      return *constant ? withType(spellConstant(file_, op, argument, *constant), spell(*constant))
                       : Part();
    }
    const Symbol symbol = node.isNative() || isConstant(node)
                              ? writeCall(node, Symbol::Kind::kAttribute)
                              : find(node);
    const bool isAttribute = symbol.kind == Symbol::Kind::kAttribute ||
                             symbol.kind == Symbol::Kind::kOptionalAttribute ||
                             symbol.kind == Symbol::Kind::kProperty;
    if (!isAttribute) {
      throw Refusal{
          fmt::format("{} is not an attribute, as '{}' is", describe(node), argument.name)};
    }
    return symbol.kind == Symbol::Kind::kAttribute ? withType(symbol.text, symbol.text)
                                                   : Part{symbol.text};
  }

  std::string writeType(const Node& node) {
    if (node.kind == Node::Kind::kLeaf && !node.isNative()) return spellTypeOf(find(node), node);
    if (node.kind != Node::Kind::kText && !node.isNative())
      throw Refusal{describe(node) + " cannot be an argument of 'returnType'"};
    const std::string& code = node.isNative() ? node.record->getText("expression") : node.text;
    if (node.name.empty() && node.children.empty()) {
      if (const std::optional<ir::Type> type = file_.constants.readType(code)) return spell(*type);
    } else if (node.name.empty() && node.children.size() == 1 &&
               ods::normalize(code) == "$0.getType()") {
      const Node& leaf = node.children[0];
      const bool isName = leaf.kind == Node::Kind::kLeaf && leaf.record == nullptr;
      if (const auto value = isName ? findValue(find(leaf)) : std::nullopt)
        return fmt::format("TypeOf({})", *value);
    }
    return writeCall(node, Symbol::Kind::kType).text;
  }

  /// What the definition says of a result's type. Empty if only the host can infer it.
  static std::string deriveType(const Op& op, const std::vector<Part>& parts, uint32_t result) {
    if (const ir::Type fixed = op.definition.results[result].type.getFixedType())
      return spell(fixed);
    for (const ir::TypeRule& rule : op.definition.typeRules) {
      if (rule.target != ir::Part{ir::Part::Kind::kResult, result}) continue;
      std::string source = typeOfPart(op, parts, rule.source);
      if (source.empty()) continue;
      if (rule.kind == ir::TypeRule::Kind::kSame) return source;
      if (rule.kind == ir::TypeRule::Kind::kElementType)
        return fmt::format("ElementType({})", source);
      if (rule.kind == ir::TypeRule::Kind::kBoolOfSameShape)
        return fmt::format("WithElementType({}, type<\"i1\">)", source);
    }
    return {};
  }

  static std::string typeOfPart(const Op& op, const std::vector<Part>& parts, ir::Part part) {
    for (size_t i = 0; i < parts.size(); ++i) {
      const bool isOperand = op.arguments[i].kind == Argument::Kind::kOperand;
      if (part == ir::Part{isOperand ? ir::Part::Kind::kOperand : ir::Part::Kind::kAttribute,
                           op.arguments[i].index})
        return parts[i].type;
    }
    return {};
  }

  /// They are spelt out where they can be, so that a host need not know the operation.
  std::string writeTypes(const Node& node, const std::vector<Part>& parts,
                         std::optional<uint32_t> replaces) {
    const Op& op = *node.op;
    const Typing typing = typingOf(node, replaces);
    std::vector<std::string> types;
    if (typing == Typing::kGiven) {
      for (const Node& child : node.returnType->children) types.push_back(writeType(child));
      return " -> (" + commas(types) + ")";
    }
    for (uint32_t i = 0; i < op.definition.results.size(); ++i) {
      if (typing == Typing::kRoot) {
        types.push_back(scope_.rootTypes[*replaces + i]);
      } else if (typing == Typing::kBuilder) {
        types.push_back(deriveType(op, parts, i));
      } else {
        types.push_back(typeOfPart(op, parts,
                                   {typing == Typing::kFirstOperand ? ir::Part::Kind::kOperand
                                                                    : ir::Part::Kind::kAttribute,
                                    0}));
      }
    }
    return types.empty() || std::ranges::count(types, "") != 0 ? "" : " -> (" + commas(types) + ")";
  }

  std::string writeLocation(const Node& directive) {
    std::vector<std::string> parts;
    ir::StringAttr text;
    for (const Node& child : directive.children) {
      if (child.kind == Node::Kind::kText) {
        if (text) throw Refusal{"'location' takes one string at most"};
        text = ir::StringAttr::get(file_.context, child.text);
        continue;
      }
      const Symbol symbol = find(child);
      if (symbol.kind == Symbol::Kind::kOp) {
        parts.push_back(fmt::format("OpLocation({})", symbol.text));
      } else {
        parts.push_back(fmt::format("ValueLocation({}{})", spellValues(symbol, child),
                                    symbol.kind == Symbol::Kind::kValues ? "[0]" : ""));
      }
    }
    if (parts.empty())
      return spell(ir::NameLoc::get(file_.context, text, ir::Location().resolve(file_.context)));
    if (text) return fmt::format("FuseLocationsWith([{}], {})", commas(parts), spell(text));
    return parts.size() == 1 ? parts[0] : fmt::format("FuseLocations([{}])", commas(parts));
  }

  Scope& scope_;
  File& file_;
  /// Whether what is nested stays within its user's statement.
  bool isInline_ = false;
  Statements statements_;
};

}  // namespace

bool needsRootTypes(const Rule& rule) {
  return std::ranges::any_of(rule.results, [](const Rule::Result& each) {
    return each.node.kind == Node::Kind::kOp && typingOf(each.node, each.replaces) == Typing::kRoot;
  });
}

Statements writeRewrite(Scope& scope) {
  const Output::Mark mark = scope.file.output.mark();
  const std::map<std::string, Symbol> matched = scope.symbols;
  try {
    return RewriteWriter(scope).run();
  } catch (const NeedsOneHook&) {
    scope.file.output.rewind(mark);
    scope.symbols = matched;
  }
  Hook hook(scope, /*keepsNames=*/true);
  CppWriter(scope, hook).writeRewrite();
  return {fmt::format("rewrite {} with", scope.root),
          hook.finish("Rewrite", "Apply" + titleOf(scope.rule), "")};
}

}  // namespace pdlvm::drr
