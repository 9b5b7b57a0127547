#pragma once

#include <functional>
#include <span>
#include <vector>

#include "bytecode/kind.h"
#include "engine/vm/word.h"
#include "support/arena.h"

namespace pdlvm::vm {

/// One call of a hook. No argument is null or holds a null.
struct HookCall {
  /// The `Host` object.
  void* host;
  std::span<const Word> arguments;
  /// Null until the hook sets them.
  std::span<Word> results;
  /// For ranges among the results.
  Arena& arena;
};

/// A hook with its C++ types erased. `Hooks` makes these from lambdas.
struct Hook {
  std::vector<bytecode::Kind> arguments;
  std::vector<bytecode::Kind> results;
  /// Returns whether the constraint holds or the rewrite worked.
  std::function<bool(const HookCall&)> call;
};

}  // namespace pdlvm::vm
