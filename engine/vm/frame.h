#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "pdlvm/engine/vm/call_cache.h"
#include "pdlvm/engine/vm/host.h"
#include "pdlvm/engine/vm/linked_unit.h"
#include "pdlvm/engine/vm/user_index.h"
#include "pdlvm/support/arena.h"

namespace pdlvm::vm {

/// A pattern that has matched, with what its rewriter needs. It is valid until its frame matches
/// again or the IR changes.
template <class H>
struct Match {
  const LinkedPattern* pattern;
  /// The pattern's, without a load from it.
  uint32_t index;
  H::Operation root;
  /// Copies of some of the matcher's. These two lists are indices into them.
  const Word* registers;
  Cells arguments;
  /// Hand-written pdl_interp may have listed a null one.
  Cells operations;
};

/// Why a matcher gave up: a constraint misbehaved, or a search took too many steps.
struct MatchError {
  /// The first that it was on its way to. Null if there is none.
  const LinkedPattern* pattern;
  /// Continues the words "pattern X".
  std::string message;
};

/// The VM's working memory. It grows to fit and is then reused, so matching allocates nothing.
/// A frame serves one call at a time: each thread needs its own, and so does a hook that runs the
/// VM again.
template <class H>
struct Frame {
  std::vector<Word> registers;
  /// Ranges and loops of the running function.
  Arena scratch;
  std::vector<Match<H>> matches;
  /// What `matches` point at.
  Arena matchStorage;
  /// Stays until the caller resets it. The call that sets it gives no match.
  std::optional<MatchError> error;
  HookState hooks;
  CallCache calls;
  /// Null unless a driver keeps it current.
  UserIndex<H>* users = nullptr;

  /// Those of the match being rewritten that are not null.
  std::vector<typename H::Operation> operations;

  // The lists of the operation being created or replaced.
  std::vector<typename H::Value> values;
  std::vector<typename H::Type> types;
  std::vector<typename NewOperation<H>::NamedAttribute> attributes;
  std::vector<int32_t> valueGroups;
  std::vector<int32_t> typeGroups;
  std::vector<typename NewOperation<H>::Successor> successors;
};

}  // namespace pdlvm::vm
