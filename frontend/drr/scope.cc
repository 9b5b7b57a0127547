#include "pdlvm/frontend/drr/scope.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "pdlvm/frontend/ods/attributes.h"
#include "pdlvm/frontend/ods/reading.h"
#include "pdlvm/ir/spelling/characters.h"
#include "pdlvm/support/escape.h"
#include "pdlvm/support/spelling.h"

namespace pdlvm::drr {
namespace {

/// That of its class, if it has none of its own.
const std::string& nameOf(const ods::Record& record) {
  const std::vector<ods::Value>& classes = record.getItems("!superclasses");
  return record.getBit("!anonymous") && !classes.empty() ? classes.back().text : record.name;
}

}  // namespace

bool File::imports(const ods::Record& constraint) const {
  return ods::isNamedConstraint(constraint) && !excludedFiles.contains(constraint.position.file);
}

Symbol Scope::find(const Node& leaf) const {
  if (leaf.name.empty() ||
      (leaf.kind != Node::Kind::kLeaf && leaf.kind != Node::Kind::kConstraint)) {
    throw Refusal{fmt::format("expected a name such as $x, not {}", describe(leaf))};
  }
  const auto found = symbols.find(leaf.name);
  if (found == symbols.end()) {
    Suggestion suggestion(leaf.name);
    for (const auto& [name, symbol] : symbols) suggestion.consider(name);
    throw Refusal{fmt::format("{} is not bound{}", describe(leaf), suggestion.text())};
  }
  Symbol symbol = found->second;
  symbol.result = leaf.result;
  const int64_t size = symbol.kind == Symbol::Kind::kOp ? std::ssize(symbol.op->definition.results)
                                                        : symbol.numReturns;
  if (leaf.result && *leaf.result >= size) {
    throw Refusal{fmt::format("{} has no result {}", describe(leaf), *leaf.result)};
  }
  return symbol;
}

void Scope::bind(const Node& node, Symbol symbol) {
  if (!node.name.empty() && !symbols.emplace(node.name, std::move(symbol)).second) {
    throw Refusal{describe(node) + " is bound twice, which only an operand may be"};
  }
}

std::string Scope::define(std::string_view keyword, const ods::Record& record,
                          const std::string& fallback, const std::string& rest) const {
  constexpr std::string_view kGeneral[] = {"Attr",           "AttrConstraint",     "Constraint",
                                           "NativeCodeCall", "NativeCodeCallVoid", "Type",
                                           "TypeConstraint"};
  const std::string& name = nameOf(record);
  const bool isTelling = !name.empty() && std::ranges::count(kGeneral, name) == 0;
  return file.output.define(keyword, isTelling ? name : fallback, rest, record);
}

std::optional<std::string> findValue(const Symbol& symbol) {
  if (symbol.kind == Symbol::Kind::kValue) return symbol.text;
  if (symbol.kind != Symbol::Kind::kOp || (!symbol.result && !symbol.op->hasOneResult())) {
    return std::nullopt;
  }
  const uint32_t index = symbol.result.value_or(0);
  if (symbol.op->definition.results[index].arity != ir::Arity::kSingle) return std::nullopt;
  return fmt::format("{}.{}", symbol.text, index);
}

std::string spellValue(const Symbol& symbol, const Node& node) {
  const std::optional<std::string> value = findValue(symbol);
  if (!value) throw Refusal{describe(node) + " is not a single value"};
  return *value;
}

std::string spellLookUp(const Symbol& attribute) {
  if (attribute.kind != Symbol::Kind::kOptionalAttribute) return attribute.text;
  return fmt::format("GetAttr({}, \"{}\")", attribute.owner, attribute.argument->name);
}

std::string spellTypeOf(const Symbol& symbol, const Node& node) {
  if (symbol.kind == Symbol::Kind::kAttribute || symbol.kind == Symbol::Kind::kOptionalAttribute)
    return fmt::format("TypeOfAttr({})", spellLookUp(symbol));
  if (symbol.kind == Symbol::Kind::kValues && symbol.argument->arity == ir::Arity::kOptional)
    return fmt::format("TypeOf({}[0])", symbol.text);
  return fmt::format("TypeOf({})", spellValue(symbol, node));
}

std::string describe(const Node& node) {
  if (!node.name.empty()) return fmt::format("'${}'", oneLine(node.name));
  if (node.record != nullptr) return fmt::format("'{}'", oneLine(nameOf(*node.record)));
  return node.kind == Node::Kind::kText ? quote(node.text) : "'$_'";
}

}  // namespace pdlvm::drr
