#pragma once

#include <tsl/robin_set.h>

#include <cstddef>
#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "pdlvm/ir/operation.h"

namespace pdlvm::ir {

/// The names that results have in custom form, such as `%c0_i32` or `%low, %high`. As in MLIR, a
/// name that an open region has taken gets a suffix from a counter that all names share.
class ResultNames {
 public:
  /// How one result is spelt. Those of a group share its name, as `%name#index`.
  struct Name {
    std::string_view text;
    uint32_t index;
    uint32_t groupSize;
  };

  /// A state to come back to.
  struct Mark {
    size_t names;
    size_t texts;
    uint32_t nextSuffix;
  };

  /// Appends a name for each result of `op`, or does nothing and returns false if they are to be
  /// numbered. A group with no name takes `nextNumber`.
  bool add(const Operation& op, uint32_t& nextNumber);

  uint32_t size() const { return static_cast<uint32_t>(names_.size()); }
  const Name& operator[](uint32_t index) const { return names_[index]; }

  Mark getMark() const { return {names_.size(), texts_.size(), nextSuffix_}; }
  void resetTo(Mark mark);

 private:
  void addGroup(std::string text, uint32_t size);

  std::vector<Name> names_;
  std::deque<std::string> texts_;
  tsl::robin_set<std::string_view> taken_;
  uint32_t nextSuffix_ = 0;
};

}  // namespace pdlvm::ir
