#include "pdlvm/frontend/drr/cpp_writer.h"

#include <fmt/core.h>

#include "pdlvm/frontend/drr/literals.h"
#include "pdlvm/frontend/ods/cpp_text.h"

namespace pdlvm::drr {
namespace {

std::string spellLocal(const Symbol& symbol) {
  if (symbol.kind == Symbol::Kind::kOp) return spellResults(symbol.text, *symbol.op, symbol.result);
  return symbol.result && symbol.numReturns > 1 ? fmt::format("{}[{}]", symbol.text, *symbol.result)
                                                : symbol.text;
}

/// Some rules end an expression with a semicolon, which `mlir-tblgen` lets pass.
std::string withoutSemicolon(std::string_view code) {
  code = ods::trimmed(code);
  while (code.ends_with(';')) code = ods::trimmed(code.substr(0, code.size() - 1));
  // What follows must not end up in a comment.
  const size_t comment = code.rfind("//");
  const bool endsInComment = comment != std::string_view::npos &&
                             code.find_first_of("\n\"", comment) == std::string_view::npos;
  return std::string(code) + (endsInComment ? "\n" : "");
}

std::string spellStringAttr(std::string_view text) {
  std::string literal = "rewriter.getStringAttr(\"";
  for (const char c : text) {
    const bool isPlain = c >= ' ' && c <= '~' && c != '"' && c != '\\' && c != '?';
    literal += isPlain ? std::string(1, c) : fmt::format("\\{:03o}", static_cast<unsigned char>(c));
  }
  return literal + "\")";
}

}  // namespace

std::string CppWriter::use(const Node& leaf, std::string_view code, bool isOperand) {
  if (const auto found = locals_.find(leaf.name); found != locals_.end()) {
    Symbol symbol = found->second;
    symbol.result = leaf.result;
    return spellLocal(symbol);
  }
  const Symbol symbol = scope_.find(leaf);
  if (symbol.kind == Symbol::Kind::kNative || (symbol.hasLostType && !isOperand))
    throw NeedsOneHook();
  return hook_.pass(symbol, code);
}

Symbol CppWriter::evaluate(const Node& node, std::optional<uint32_t> replaces) {
  const bool isOp = node.kind == Node::Kind::kOp;
  const std::string expression = isOp ? writeCreation(node, replaces) : writeCall(node);
  Symbol symbol{.kind = isOp ? Symbol::Kind::kOp : Symbol::Kind::kNative,
                .op = node.op,
                .numReturns = isOp ? 1 : node.numReturns()};
  if (symbol.numReturns == 0) {
    hook_.add(expression);
    return symbol;
  }
  symbol.text = hook_.nameVariable(isOp && node.name.empty() ? node.op->mnemonic() : node.name);
  hook_.add(fmt::format("[[maybe_unused]] auto {} = {}", symbol.text, expression));
  if (!node.name.empty()) {
    scope_.bind(node, {.kind = Symbol::Kind::kNative, .numReturns = INT64_MAX});
    locals_[node.name] = symbol;
  }
  symbol.result = node.result;
  return symbol;
}

std::string CppWriter::writeArgument(const Node& node, std::string_view code, bool isOperand) {
  if (isConstant(node) || (node.kind == Node::Kind::kLeaf && node.isNative()))
    return writeCall(node);
  if (node.kind == Node::Kind::kLeaf) return use(node, code, isOperand);
  if (node.kind == Node::Kind::kVariadic) {
    std::vector<std::string> values;
    values.reserve(node.children.size());
    for (const Node& child : node.children)
      values.push_back(fmt::format("::mlir::Value({})", writeArgument(child, {}, true)));
    return fmt::format("::llvm::SmallVector<::mlir::Value, 4>{{{}}}", commas(values));
  }
  if (node.kind != Node::Kind::kOp && node.kind != Node::Kind::kNative) {
    throw Refusal{describe(node) + " cannot be an argument in a result pattern"};
  }
  // As long as the hook has done nothing, what is written before its call keeps its order.
  if (writeOutside_ && hook_.isEmpty()) {
    if (const std::optional<Symbol> symbol = writeOutside_(node, isOperand)) {
      const bool isWholeOp = symbol->kind == Symbol::Kind::kOp && !symbol->result && !isOperand;
      return isWholeOp ? hook_.passOp(symbol->text, *symbol->op) : hook_.pass(*symbol, code);
    }
  }
  const Symbol symbol = evaluate(node);
  // A call gets a nested operation as that, and not as its results.
  return code.empty() || symbol.result ? spellLocal(symbol) : symbol.text;
}

std::string CppWriter::writeCall(const Node& node) {
  if (isConstant(node)) return ods::substitute(spellConstantInCpp(node), {});
  if (node.returnType) throw Refusal{"a NativeCodeCall cannot have a 'returnType'"};
  const std::string& code = node.record->getText("expression");
  ods::Placeholders values;
  if (node.kind == Node::Kind::kLeaf && !node.name.empty()) values.self = use(node, code);
  for (const Node& child : node.children) values.arguments.push_back(writeArgument(child, code));
  if (code.find("$_loc") != std::string::npos) values.location = writeLocation(node);
  return withoutSemicolon(ods::substitute(code, values));
}

std::string CppWriter::locationOf(const Node& leaf) {
  const auto local = locals_.find(leaf.name);
  if (local != locals_.end() && local->second.kind == Symbol::Kind::kOp)
    return local->second.text + ".getLoc()";
  if (local != locals_.end()) return fmt::format("::mlir::Value({}).getLoc()", use(leaf, {}, true));
  const Symbol symbol = scope_.find(leaf);
  if (symbol.kind == Symbol::Kind::kOp) return hook_.pass(symbol.text, "Op") + "->getLoc()";
  return use(leaf, {}, true) +
         (symbol.kind == Symbol::Kind::kValues && symbol.argument->arity == ir::Arity::kVariadic
              ? "[0]"
              : "") +
         ".getLoc()";
}

std::string CppWriter::writeLocation(const Node& node) {
  if (!node.location) {
    if (defaultLocation_.empty()) {
      defaultLocation_ =
          fmt::format("::pdlvm::asLocation({})", hook_.pass("DefaultLocation()", "Attr"));
    }
    return defaultLocation_;
  }
  std::vector<std::string> parts;
  std::string text;
  for (const Node& child : node.location->children) {
    if (child.kind == Node::Kind::kText) {
      text = spellStringAttr(child.text);
    } else {
      parts.push_back(locationOf(child));
    }
  }
  if (parts.empty()) return fmt::format("::mlir::Location(::mlir::NameLoc::get({}))", text);
  if (parts.size() == 1 && text.empty()) return parts.front();
  return fmt::format("rewriter.getFusedLoc({{{}}}{}{})", commas(parts), text.empty() ? "" : ", ",
                     text);
}

/// What is nested is evaluated before any leaf, as upstream does it.
std::vector<std::string> CppWriter::writeArguments(const Node& node) {
  std::vector<std::string> arguments(node.children.size());
  for (const bool isLeaf : {false, true}) {
    for (size_t i = 0; i < arguments.size(); ++i) {
      const Node& child = node.children[i];
      if ((child.kind == Node::Kind::kLeaf) != isLeaf) continue;
      const bool isOperand = node.op->arguments[i].isOperand(ir::Arity::kSingle);
      arguments[i] = writeArgument(child, {}, isOperand);
      if (!isLeaf || !child.isNative()) continue;
      const std::string variable = hook_.nameVariable("");
      hook_.add(fmt::format("auto {} = {}", variable, std::exchange(arguments[i], variable)));
    }
  }
  return arguments;
}

std::string CppWriter::writeResultTypes(const Node& node, std::optional<uint32_t> replaces) {
  const Typing typing = typingOf(node, replaces);
  std::string calls;
  if (typing == Typing::kGiven) {
    for (const Node& child : node.returnType->children) {
      const std::string type = child.kind == Node::Kind::kText
                                   ? ods::substitute(child.text, {})
                                   : writeArgument(child, {}, child.kind == Node::Kind::kLeaf);
      calls += fmt::format("\n      .result({}{})", type,
                           child.kind == Node::Kind::kLeaf ? ".getType()" : "");
    }
    return calls;
  }
  for (uint32_t i = 0; i < node.op->definition.results.size(); ++i) {
    if (typing == Typing::kRoot) {
      calls += fmt::format("\n      .results({}.getODSResults({}).getTypes())",
                           hook_.passOp(scope_.root, *scope_.rule.source.op), *replaces + i);
    } else if (typing == Typing::kFirstOperand) {
      calls += "\n      .resultLikeFirstOperand()";
    } else {
      calls += fmt::format("\n      .resultLikeAttribute(\"{}\")",
                           node.op->definition.attributes.front().name.getValue());
    }
  }
  return calls;
}

std::string CppWriter::writeCreation(const Node& node, std::optional<uint32_t> replaces) {
  const Op& op = *node.op;
  scope_.file.usedRecords.insert(op.record);
  std::vector<std::string> arguments = writeArguments(node);
  const std::string location = writeLocation(node);
  const bool usesBuilder = typingOf(node, replaces) == Typing::kBuilder;
  std::string calls;
  for (size_t i = 0; i < arguments.size(); ++i) {
    const Argument& argument = op.arguments[i];
    std::string& value = arguments[i];
    if (argument.isOperand(ir::Arity::kVariadic)) {
      value = fmt::format("::pdlvm::valuesOf({})", value);
      calls += fmt::format("\n      .operands({})", value);
    } else if (argument.kind == Argument::Kind::kOperand) {
      calls += fmt::format("\n      .operand({})", value);
      value = fmt::format("::mlir::Value({})", value);
    } else if (argument.kind == Argument::Kind::kAttribute) {
      calls += fmt::format("\n      .attribute(\"{}\", {})", argument.name, value);
    } else {
      calls += fmt::format("\n      .properties([&](auto& all) {{ all.{}({}); }})",
                           spellAccessor("set", argument.name), value);
    }
  }
  if (usesBuilder) {
    arguments.insert(arguments.begin(), location);
    return fmt::format("::pdlvm::buildOp<{}>(\n      rewriter, {})", op.cppClass,
                       commas(arguments));
  }
  calls += writeResultTypes(node, replaces);
  for (const ir::RegionGroup& region : op.definition.regions) {
    if (region.arity == ir::Arity::kSingle) calls += "\n      .region()";
  }
  return fmt::format("::pdlvm::NewOp<{}>({}){}\n      .create(rewriter)", op.cppClass, location,
                     calls);
}

void CppWriter::writeRewrite() {
  const std::string root = hook_.passOp(scope_.root, *scope_.rule.source.op);
  const bool hasResults = !scope_.rule.source.op->definition.results.empty();
  if (hasResults) hook_.add("::llvm::SmallVector<::mlir::Value, 4> replacements");
  for (const auto& [node, replaces] : scope_.rule.results) {
    if (node.kind != Node::Kind::kLeaf && node.kind != Node::Kind::kOp &&
        node.kind != Node::Kind::kNative) {
      throw Refusal{describe(node) + " cannot be a result pattern"};
    }
    if (node.kind == Node::Kind::kLeaf && !replaces) continue;
    const std::string values =
        node.kind == Node::Kind::kLeaf ? use(node, {}) : spellLocal(evaluate(node, replaces));
    if (replaces) hook_.add(fmt::format("::pdlvm::appendValues(replacements, {})", values));
  }
  hook_.add(hasResults ? fmt::format("rewriter.replaceOp({}, replacements)", root)
                       : fmt::format("rewriter.eraseOp({})", root));
}

}  // namespace pdlvm::drr
