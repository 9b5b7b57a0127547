#pragma once

#include <algorithm>
#include <cstdint>

#include "pdlvm/bytecode/program.h"

namespace pdlvm::bytecode {

/// How far from its root the standard library lets a pattern go. That decides which runs may share
/// a module between threads.
enum class Reach : uint8_t {
  /// What is connected to the root by values, and what those operations hold.
  kLocal,
  /// Also the operations around the root, up to its function.
  kParents,
  /// Also the other operations of a symbol table.
  kSymbols,
};

inline Reach reachOf(const Program& program) {
  Reach reach = Reach::kLocal;
  for (const Unit& unit : program.units) {
    for (const Import& import : unit.imports) {
      if (import.name == "pdlvm.LookUpSymbol" || import.name == "pdlvm.DeclareFunction") {
        return Reach::kSymbols;
      }
      if (import.name == "pdlvm.Parent") reach = std::max(reach, Reach::kParents);
    }
  }
  return reach;
}

}  // namespace pdlvm::bytecode
