#pragma once

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <list>
#include <optional>
#include <ranges>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "pdlvm/engine/vm/host.h"

namespace toy {

using pdlvm::Diagnostic;
using pdlvm::Result;
using pdlvm::Status;

// Names and numbers are interned, since the VM compares handles by their bits.
using Name = const std::string*;
struct Number {
  const int64_t* value = nullptr;
};

/// An operation with one result, of type `i64`, and at most one attribute, named `value`.
struct Node {
  Name name;
  std::vector<Node*> operands;
  Number number;
  /// Once for each use, oldest first. Erased users stay in the list.
  std::vector<Node*> users;
  std::list<Node>::iterator place;
  bool isErased = false;
};

/// The whole IR: nodes, each after its operands.
struct Graph {
  Name intern(std::string_view text) { return &*names.emplace(text).first; }
  Number intern(int64_t value) { return {&*numbers.insert(value).first}; }

  Node* insert(std::list<Node>::iterator before, Node node) {
    const auto place = nodes.insert(before, std::move(node));
    place->place = place;
    for (Node* operand : place->operands) operand->users.push_back(&*place);
    return &*place;
  }

  std::list<Node> nodes;
  std::set<std::string> names;
  std::set<int64_t> numbers;
};

inline std::optional<int64_t> parseNumber(std::string_view text) {
  int64_t value = 0;
  const auto [stop, error] = std::from_chars(text.begin(), text.end(), value);
  return error == std::errc() && stop == text.end() ? std::optional(value) : std::nullopt;
}

/// Shows a Graph to the VM. `engine/vm/host.h` describes each member.
class Host {
 public:
  using Context = Graph;
  using Rewriter = Graph;
  using Operation = Node*;
  using OperationName = Name;
  using AttributeName = Name;
  using Attribute = Number;
  struct Value {
    Node* node = nullptr;
  };
  struct Type {
    const char* name = nullptr;
  };
  using Segments = std::optional<std::span<const int32_t>>;

  explicit Host(Graph& graph) : graph_(graph) {}

  // Linking.
  static Name internOperationName(Graph& graph, std::string_view s) { return graph.intern(s); }
  static Name internAttributeName(Graph& graph, std::string_view s) { return graph.intern(s); }
  static Status addDefinition(Graph& /*graph*/, std::string_view /*text*/) { return {}; }
  static Result<Type> parseType(Graph& /*graph*/, std::string_view text) {
    if (text != kI64) return Diagnostic("the only type is i64");
    return Type{kI64};
  }
  static Result<Number> parseAttribute(Graph& graph, std::string_view text) {
    if (text.ends_with(" : i64")) text = text.substr(0, text.find(' '));
    if (const std::optional<int64_t> value = parseNumber(text)) return graph.intern(*value);
    return Diagnostic("the only attributes are numbers of type i64");
  }

  // Matching.
  static Name name(Node* op) { return op->name; }
  static pdlvm::vm::Word key(Name name) { return pdlvm::vm::toWord(name); }
  static uint32_t numOperands(Node* op) { return op->operands.size(); }
  static uint32_t numResults(Node* /*op*/) { return 1; }
  static Value operand(Node* op, uint32_t index) { return {op->operands[index]}; }
  static Value result(Node* op, uint32_t /*index*/) { return {op}; }
  static Segments operandSegments(Node* /*op*/) { return std::nullopt; }
  static Segments resultSegments(Node* /*op*/) { return std::nullopt; }
  static Number attribute(Node* op, Name name) { return *name == "value" ? op->number : Number(); }
  static Type attributeType(Number /*number*/) { return {kI64}; }
  static Node* definingOp(Value value) { return value.node; }
  static Type valueType(Value /*value*/) { return {kI64}; }
  static void forEachUser(Value value, auto visit) {
    for (Node* user : std::views::reverse(value.node->users)) {
      if (!user->isErased) visit(user);
    }
  }

  // Rewriting.
  Graph& rewriter() const { return graph_; }
  void beginRewrite(Node* root, std::span<Node* const> /*matched*/) { root_ = root; }
  Result<Node*> create(const pdlvm::vm::NewOperation<Host>& wanted) {
    if (wanted.numRegions != 0) return Diagnostic("creates a node with regions");
    Node node{wanted.name};
    for (const Value operand : wanted.operands) node.operands.push_back(operand.node);
    for (const auto& [name, value] : wanted.attributes) {
      if (*name != "value") return Diagnostic("sets an attribute other than 'value'");
      node.number = value;
    }
    return graph_.insert(root_->place, std::move(node));
  }
  static Status replace(Node* op, std::span<const Value> values) {
    if (values.size() != 1) return Diagnostic("must replace a node with one value");
    for (Node* user : std::exchange(op->users, {})) {
      *std::ranges::find(user->operands, op) = values[0].node;
      values[0].node->users.push_back(user);
    }
    return erase(op);
  }
  static Status erase(Node* op) {
    if (!std::ranges::all_of(op->users, &Node::isErased)) return Diagnostic("erases a used node");
    op->isErased = true;
    return {};
  }
  static bool isErased(Node* op) { return op->isErased; }
  static bool isErased(Value value) { return value.node->isErased; }

 private:
  static constexpr char kI64[] = "i64";

  Graph& graph_;
  Node* root_ = nullptr;
};

static_assert(pdlvm::vm::Host<Host>);

}  // namespace toy
