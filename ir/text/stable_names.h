#pragma once

#include <tsl/robin_map.h>
#include <tsl/robin_set.h>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "pdlvm/ir/block.h"
#include "pdlvm/ir/storage/pointer_hash.h"
#include "pdlvm/support/source_files.h"

namespace pdlvm::ir {

/// Names for values and blocks that stay the same while the IR changes.
///
/// The IR keeps no names, but a location leads back to the text, so a value has the name that the
/// input gave it unless a `loc(...)` points elsewhere. All others are `%_1`, `%_2` and so on.
class StableNames {
 public:
  explicit StableNames(const Source& input);

  /// Forgets all names, and reads those in `module`, which was parsed from the input.
  void readModule(const Operation& module);

  /// Empty if it has none yet.
  std::string findName(Value value) const {
    const auto found = names_.find(value.storage());
    return found != names_.end() ? found->second : "";
  }
  /// With the sigil. What has no name yet gets one.
  std::string nameOf(Value value);
  std::string nameOf(const Block* block);

  /// Gives `replacement` the name of `value`, which is about to be erased, unless it has one of its
  /// own.
  void passOnName(Value value, Value replacement);

  /// For what is being erased, whose memory will be used again.
  void forget(const Operation& op);
  void forget(const Block& block);

 private:
  void readResults(const Operation& op);
  void readBlocks(const Region& region);
  void assign(Value value, std::string name);
  std::string lookUpOrInvent(const void* key, char sigil);
  /// Where `position` is in the input's text, if it is.
  std::optional<size_t> offsetOf(const SourcePosition& position) const;

  Source input_;
  std::vector<size_t> lineStarts_ = {0};
  /// By the value's storage, or the block.
  tsl::robin_map<const void*, std::string, PointerHash> names_;
  /// The input's names that look like invented ones.
  tsl::robin_set<std::string> reserved_;
  uint64_t numInvented_ = 0;
};

}  // namespace pdlvm::ir
