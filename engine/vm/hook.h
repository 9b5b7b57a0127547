#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "pdlvm/bytecode/kind.h"
#include "pdlvm/engine/vm/attribute_budget.h"
#include "pdlvm/engine/vm/word.h"
#include "pdlvm/support/arena.h"
#include "pdlvm/support/result.h"

namespace pdlvm::vm {

class SymbolIndex;

/// What a hook wants done once the rewrite has run to its end, unless `op` is erased by then. An
/// error's message continues the words "pattern X".
struct FollowUp {
  Word op;
  std::function<Status()> run;
};

/// What the hooks of one frame share.
struct HookState {
  /// What the last hook has passed to `HookCall::fail`.
  std::string error;
  /// Whether that only fails the match, as a question with no answer does.
  bool ignoresErrors = false;
  /// Null where no driver has set one.
  AttributeBudget* budget = nullptr;
  /// Null unless a driver keeps it current.
  SymbolIndex* symbols = nullptr;
  /// These two are of the rewrite that is running.
  Word root = 0;
  std::vector<FollowUp> followUps;
};

/// One call of a hook. No argument is null, and none holds a null unless `Hook::indexesRange`.
struct HookCall {
  /// Makes the call an error of the pattern, and not a mere failure. `what` continues the words
  /// "the hook, which". Returns false.
  bool fail(std::string what) const {
    state.error = std::move(what);
    return false;
  }

  /// The same, with a message of the user's.
  bool stop(std::string_view message) const {
    return fail("reports an error: " + std::string(message));
  }

  /// What a hook returns to fail the match, whether or not the call stands under `not`.
  bool leaveUnanswered() const { return isNegated; }

  /// The `Host` object.
  void* host;
  std::span<const Word> arguments;
  /// Null until the hook sets them.
  std::span<Word> results;
  /// For ranges among the results.
  Arena& arena;
  HookState& state;
  bool isNegated = false;
};

/// What the VM may take for granted of a hook.
enum class Effects : uint8_t {
  kAny,
  /// The VM need not look for what it has erased.
  kErasesNothing,
  /// It depends on its arguments alone, too.
  kPure,
};

/// A hook with its C++ types erased. `Hooks` makes these from lambdas.
struct Hook {
  std::vector<bytecode::Kind> arguments;
  std::vector<bytecode::Kind> results;
  /// Returns whether the constraint holds or the rewrite worked.
  std::function<bool(const HookCall&)> call;
  Effects effects = Effects::kAny;
  /// It looks at no more than one element of a range, which may be null. So the VM does not search
  /// the range for nulls, which in a loop over it would take quadratic time.
  bool indexesRange = false;
};

/// Calls the hook, and turns what it throws into an error.
bool invokeHook(const Hook& hook, const HookCall& call);

/// The words that follow "pattern X" in the error.
std::string describeHookError(std::string_view hook, std::string_view what);

}  // namespace pdlvm::vm
