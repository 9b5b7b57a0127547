// The members of MatchWriter for native code, and for a rule's list of constraints.
#include <fmt/core.h>

#include <optional>
#include <string>
#include <vector>

#include "pdlvm/frontend/drr/conditions.h"
#include "pdlvm/frontend/drr/hook.h"
#include "pdlvm/frontend/drr/match_writer.h"
#include "pdlvm/frontend/ods/cpp_text.h"

namespace pdlvm::drr {

void MatchWriter::writeNative(const std::string& value, const Node& node) {
  if (!node.name.empty()) throw Refusal{"a NativeCodeCall in a source pattern cannot have a name"};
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

std::string MatchWriter::callNative(const std::string& value, const Node& node) {
  Hook hook(scope_, /*keepsNames=*/false);
  ods::Placeholders values{.self = "self", .location = "self->getLoc()"};
  hook.add(fmt::format("::mlir::Operation* self = {}.getDefiningOp()", hook.pass(value, "Value")));
  std::vector<std::string> types;
  for (const Node& leaf : node.children) {
    const bool isAttribute = leaf.isa("AttrConstraint");
    types.emplace_back(isAttribute ? "Attr" : "Value");
    values.arguments.push_back(hook.nameVariable("found"));
    hook.add(
        fmt::format("::mlir::{} {}", isAttribute ? "Attribute" : "Value", values.arguments.back()));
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

void MatchWriter::writeConstraint(const Node& node) {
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

}  // namespace pdlvm::drr
