#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "bytecode/kind.h"
#include "engine/vm/word.h"
#include "support/arena.h"

namespace pdlvm::vm {

/// One call of a hook. No argument is null or holds a null.
struct HookCall {
  /// Makes the call an error of the pattern, and not a mere failure. `what` continues the words
  /// "the hook, which". Returns false.
  bool complain(std::string what) const {
    complaint = std::move(what);
    return false;
  }

  /// The `Host` object.
  void* host;
  std::span<const Word> arguments;
  /// Null until the hook sets them.
  std::span<Word> results;
  /// For ranges among the results.
  Arena& arena;
  std::string& complaint;
};

/// A hook with its C++ types erased. `Hooks` makes these from lambdas.
struct Hook {
  std::vector<bytecode::Kind> arguments;
  std::vector<bytecode::Kind> results;
  /// Returns whether the constraint holds or the rewrite worked.
  std::function<bool(const HookCall&)> call;
};

/// Calls the hook, and turns what it throws into a complaint.
bool invokeHook(const Hook& hook, const HookCall& call);

/// The words that follow "pattern X" in the error.
std::string describeComplaint(std::string_view hook, std::string_view complaint);

}  // namespace pdlvm::vm
