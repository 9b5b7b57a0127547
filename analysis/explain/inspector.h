#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "pdlvm/bytecode/group.h"
#include "pdlvm/engine/driver/pattern_catalog.h"
#include "pdlvm/engine/vm/word.h"
#include "pdlvm/support/function_ref.h"
#include "pdlvm/support/result.h"

namespace pdlvm::explain {

using vm::Word;

/// An operation's operands, or its results.
enum class List : bool { kOperands, kResults };

/// Why the greedy driver erases an operation before it offers it to any pattern.
enum class DeadReason : uint8_t {
  kUnused,
  /// The driver gets to the users first only if it goes bottom up.
  kUsedByDead,
  kInsideDead,
  kUnreachable,
};

/// Where a value comes from.
struct ValueOrigin {
  enum class Kind : uint8_t { kResult, kEntryArgument, kOtherArgument };

  Kind kind;
  /// The operation that defines the value, or that holds its block.
  Word op;
  uint32_t index;
};

/// The IR of some host, and the patterns that are linked for it. Each part of the IR is the word
/// that a register of the VM would hold. Explaining is never hot, so it is compiled once, against
/// this, and `HostInspector` adapts a host.
class Inspector {
 public:
  virtual ~Inspector() = default;

  // As in the VM, these give 0 for what is not there, and accept 0.

  virtual Word element(Word op, List list, uint32_t index) const = 0;
  virtual std::optional<bytecode::GroupRef::Extent> group(Word op, List list,
                                                          uint32_t reference) const = 0;
  virtual Word attribute(Word op, std::string_view name) const = 0;
  virtual Word definingOp(Word value) const = 0;
  virtual Word typeOfValue(Word value) const = 0;
  virtual Word typeOfAttribute(Word attribute) const = 0;
  /// One for each use, newest first.
  virtual std::vector<Word> users(Word value) const = 0;
  virtual Word parseAttribute(std::string_view text) const = 0;
  virtual Word parseType(std::string_view text) const = 0;

  virtual uint32_t count(Word op, List list) const = 0;
  virtual uint32_t numRegions(Word op) const = 0;
  virtual std::string_view opName(Word op) const = 0;
  virtual SourcePosition position(Word op) const = 0;
  virtual ValueOrigin origin(Word value) const = 0;

  virtual std::string printAttribute(Word attribute) const = 0;
  virtual std::string printType(Word type) const = 0;
  /// Its name in the input, such as `%sum`. Empty if that is not known.
  virtual std::string valueName(Word value) const = 0;
  /// `sgt`, if `op` has an enum of this name that is stored as a number, and `value` is a case.
  virtual std::optional<std::string> enumCase(Word op, std::string_view name, Word value) const = 0;

  /// Visits the operations inside `root`, outside in. Says why each is dead, if it is.
  virtual void walk(Word root, FunctionRef<void(Word, std::optional<DeadReason>)> visit) const = 0;

  /// The VM's host, which hooks get.
  virtual void* host() = 0;
  /// What the VM finds, best first. A pattern with a loop may be there several times.
  virtual Result<std::vector<PatternId>> findMatches(Word op) = 0;
};

}  // namespace pdlvm::explain
