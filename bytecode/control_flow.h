#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace pdlvm::bytecode {

/// One way from an instruction to a later one.
struct Edge {
  enum class Kind : uint8_t {
    /// On to the next instruction, or to the one place that a `jump` or a `record` names.
    kNext,
    kCase,
    kElse,
    /// Past a loop that has run out of elements.
    kLoopEnd,
  };

  Kind kind = Kind::kNext;
  uint32_t target = 0;
  /// The word that selects a case.
  uint32_t key = 0;
};

/// The ways out of the instruction at `offset` of verified code. The start of a loop's next round
/// is not among them.
std::vector<Edge> edgesFrom(std::span<const uint32_t> code, uint32_t offset);

}  // namespace pdlvm::bytecode
