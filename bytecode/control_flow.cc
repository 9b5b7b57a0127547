#include "pdlvm/bytecode/control_flow.h"

#include "pdlvm/bytecode/decode.h"

namespace pdlvm::bytecode {

std::vector<Edge> edgesFrom(std::span<const uint32_t> code, uint32_t offset) {
  const uint32_t* words = &code[offset];
  std::vector<Edge> edges;
  if (!infoOf(opcodeOf(words)).has(kEnds)) {
    edges.push_back(
        {.target = offset + static_cast<uint32_t>(instructionSize(code.subspan(offset)))});
  }
  forEachOperand(words, [&](const Operand& operand, std::span<const uint32_t> entries) {
    if (operand.second.role == Role::kTarget) {
      for (size_t i = 0; i < entries.size(); i += 2) {
        edges.push_back({Edge::Kind::kCase, entries[i + 1], entries[i]});
      }
    } else if (operand.name == "else") {
      edges.push_back({Edge::Kind::kElse, entries.front()});
    } else if (operand.first.role == Role::kTarget) {
      const bool isLoop = infoOf(opcodeOf(words)).has(kLoops);
      edges.push_back({isLoop ? Edge::Kind::kLoopEnd : Edge::Kind::kNext, entries.front()});
    }
  });
  return edges;
}

}  // namespace pdlvm::bytecode
