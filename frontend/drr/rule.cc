#include "pdlvm/frontend/drr/rule.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <ranges>
#include <utility>

#include "pdlvm/support/escape.h"
#include "pdlvm/support/number.h"

namespace pdlvm::drr {
namespace {

using NodeKind = Node::Kind;

constexpr auto kDirectives = std::to_array<std::pair<std::string_view, NodeKind>>({
    {"either", NodeKind::kEither},
    {"variadic", NodeKind::kVariadic},
    {"location", NodeKind::kLocation},
    {"returnType", NodeKind::kReturnType},
    {"replaceWithValue", NodeKind::kLeaf},
});

void setName(Node& node, const std::string& name) {
  const size_t mark = name.rfind("__");
  if (mark != std::string::npos) node.result = parseNumber<uint32_t>(name.substr(mark + 2));
  if (name != "_") node.name = node.result ? name.substr(0, mark) : name;
}

NodeKind kindOfDag(const ods::Record& record) {
  for (const auto& [name, kind] : kDirectives) {
    if (record.name == name) return kind;
  }
  if (record.isa("Op")) return NodeKind::kOp;
  if (record.isa("NativeCodeCall")) return NodeKind::kNative;
  if (record.isa("Constraint")) return NodeKind::kConstraint;
  throw Refusal{
      fmt::format("'{}' is not an operation, a constraint, a NativeCodeCall or a directive",
                  oneLine(record.name))};
}

void checkArguments(const Node& node) {
  size_t given = 0;
  for (const Node& child : node.children) given += child.kind == NodeKind::kEither ? 2 : 1;
  if (given == node.op->arguments.size()) return;
  throw Refusal{fmt::format("'{}' has {} operand(s) and attribute(s), but {} are given",
                            node.op->definition.name, node.op->arguments.size(), given)};
}

Node readNode(const ods::Value& value, Operations& operations, unsigned depth = 0) {
  if (depth + 2 >= ods::kMaxValueDepth) {
    throw Refusal{fmt::format("it is nested more than {} deep", depth - 1)};
  }
  Node node{.record = value.reference};
  if (!value.isDag) {
    if (value.number || !value.items.empty()) {
      throw Refusal{"a number or a list cannot be an argument; use ConstantAttr"};
    }
    if (value.isText) node = {.kind = NodeKind::kText, .text = value.text};
    setName(node, value.label);
    return node;
  }

  node.kind = kindOfDag(value.record());
  setName(node, value.text);
  for (const ods::Value& item : value.items) {
    Node child = readNode(item, operations, depth + 1);
    if (child.kind == NodeKind::kLocation || child.kind == NodeKind::kReturnType) {
      auto& directive = child.kind == NodeKind::kLocation ? node.location : node.returnType;
      if (directive) throw Refusal{fmt::format("'{}' is given twice", child.record->name)};
      directive = std::make_unique<Node>(std::move(child));
    } else {
      node.children.push_back(std::move(child));
    }
  }
  const size_t size = node.children.size();
  if (node.kind == NodeKind::kLeaf) {
    if (size != 1 || node.children[0].kind != NodeKind::kLeaf) {
      throw Refusal{"'replaceWithValue' takes one name"};
    }
    return std::move(node.children[0]);
  }
  if (node.kind == NodeKind::kEither && size != 2) throw Refusal{"'either' takes two operands"};
  if (node.kind == NodeKind::kLocation && size == 0) throw Refusal{"'location' needs an argument"};
  if (node.kind == NodeKind::kOp) {
    node.op = &operations.get(*node.record);
    checkArguments(node);
  }
  return node;
}

/// A group of results counts as one, however many values it holds.
int64_t countValues(const Node& node) {
  if (node.result) return 1;
  if (node.kind == NodeKind::kOp) return std::ssize(node.op->definition.results);
  return node.kind == NodeKind::kNative ? node.numReturns() : 1;
}

/// The last result patterns replace the root. Those before them are auxiliary.
void assignReplacements(Rule& rule) {
  auto left = static_cast<int64_t>(rule.source.op->definition.results.size());
  for (Rule::Result& result : std::views::reverse(rule.results)) {
    const int64_t count = countValues(result.node);
    if (left == 0 || count == 0) continue;
    if (count > left || count < 0) {
      throw Refusal{"only some results of one operation would replace the root; name one with __N"};
    }
    left -= count;
    result.replaces = static_cast<uint32_t>(left);
  }
  if (left != 0) throw Refusal{"its result patterns give too few values to replace the root"};
}

}  // namespace

Rule readRule(const ods::Record& record, Operations& operations) {
  Rule rule{&record, readNode(record.get("sourcePattern"), operations)};
  if (rule.source.kind != NodeKind::kOp) throw Refusal{"its source pattern is not an operation"};
  for (const ods::Value& each : record.getItems("constraints")) {
    if (rule.constraints.emplace_back(readNode(each, operations)).kind != NodeKind::kConstraint) {
      throw Refusal{"its third argument holds something other than constraints"};
    }
  }
  const auto readResults = [&](const char* field) {
    for (const ods::Value& each : record.getItems(field)) {
      rule.results.push_back({readNode(each, operations)});
    }
  };
  readResults("resultPatterns");
  assignReplacements(rule);
  readResults("supplementalPatterns");

  const auto noteUse = [&](const Node& node) {
    if (node.kind == NodeKind::kLeaf || node.kind == NodeKind::kConstraint) {
      rule.usedNames.insert(node.name);
    }
  };
  for (const Node& constraint : rule.constraints) constraint.walk(noteUse);
  for (const Rule::Result& result : rule.results) result.node.walk(noteUse);
  rule.usedNames.erase("");

  const auto countOp = [&](const Node& node) { rule.numOps += node.kind == NodeKind::kOp ? 1 : 0; };
  rule.source.walk(countOp);
  const std::vector<ods::Value>& delta = record.getItems("benefitDelta");
  if (delta.size() != 1 || !delta[0].number) throw Refusal{"'addBenefit' takes one number"};
  const int64_t added = std::clamp<int64_t>(*delta[0].number, -UINT16_MAX, UINT16_MAX);
  rule.benefit = static_cast<uint32_t>(std::clamp<int64_t>(rule.numOps + added, 0, UINT16_MAX));
  return rule;
}

}  // namespace pdlvm::drr
