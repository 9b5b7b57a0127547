// Simplifies an expression in reverse Polish notation: toy_host rules.pdlbc x 0 add 2 3 add mul

#include <cstdio>
#include <map>

#include "pdlvm/bytecode/file_format.h"
#include "pdlvm/engine/vm/vm.h"
#include "pdlvm/support/file.h"
#include "toy_host.h"

namespace toy {
namespace {

namespace vm = pdlvm::vm;

constexpr int kMaxSweeps = 100;

Status parse(std::span<char*> words, Graph& graph) {
  std::vector<Node*> stack;
  for (const std::string word : words) {
    Node node{graph.intern("toy." + word)};
    if (const std::optional<int64_t> value = parseNumber(word)) {
      node = {graph.intern("toy.constant"), {}, graph.intern(*value)};
    } else if (word == "add" || word == "mul") {
      if (stack.size() < 2) return Diagnostic(word + " needs two operands");
      node.operands.assign(stack.end() - 2, stack.end());
      stack.resize(stack.size() - 2);
    }
    stack.push_back(graph.insert(graph.nodes.end(), std::move(node)));
  }
  graph.insert(graph.nodes.end(), {graph.intern("toy.return"), stack});
  return {};
}

Status simplify(Graph& graph, const pdlvm::bytecode::Program& program) {
  vm::Hooks<Host> hooks;
  hooks.addRewrite("sum", [](Graph& owner, Number a, Number b) {
    return owner.intern(static_cast<int64_t>(static_cast<uint64_t>(*a.value) + *b.value));
  });
  vm::Vm<Host> machine;
  PDLVM_TRY(machine.link(program, graph, hooks));

  Host host(graph);
  vm::Frame<Host> frame;
  for (int sweep = 0; sweep < kMaxSweeps; ++sweep) {
    bool changed = false;
    for (Node& node : graph.nodes) {
      const vm::Match<Host>* match = node.isErased ? nullptr : machine.findBest(&node, host, frame);
      if (frame.error) return Diagnostic("a pattern " + frame.error->message);
      if (match == nullptr) continue;
      PDLVM_TRY(machine.rewrite(*match, host, frame));
      changed = true;
    }
    if (!changed) return {};
  }
  return Diagnostic("the patterns do not stop");
}

void print(const Graph& graph) {
  std::map<const Node*, std::string> texts;
  for (const Node& node : graph.nodes) {
    std::string text = node.number.value ? std::to_string(*node.number.value) : *node.name;
    for (size_t i = 0; i < node.operands.size(); ++i)
      text += (i == 0 ? "(" : ", ") + texts[node.operands[i]];
    texts[&node] = node.operands.empty() ? text : text + ")";
  }
  std::puts(texts[&graph.nodes.back()].c_str());
}

Status run(std::span<char*> arguments) {
  if (arguments.size() < 3) return Diagnostic("expected a .pdlbc file and an expression");
  Result<pdlvm::FileContents> file = pdlvm::readFile(arguments[1]);
  PDLVM_TRY(file);
  Result<pdlvm::bytecode::Program> program = pdlvm::bytecode::deserialize(file->text());
  PDLVM_TRY(program);
  Graph graph;
  PDLVM_TRY(parse(arguments.subspan(2), graph));
  PDLVM_TRY(simplify(graph, *program));
  print(graph);
  return {};
}

}  // namespace
}  // namespace toy

int main(int argc, char** argv) {
  const pdlvm::Status status = toy::run({argv, argv + argc});
  if (!status.ok()) std::fprintf(stderr, "error: %s\n", status.error().message.c_str());
  return status.ok() ? 0 : 1;
}
