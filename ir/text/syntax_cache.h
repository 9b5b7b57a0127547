#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "pdlvm/ir/operation.h"
#include "pdlvm/ir/text/slot_cache.h"

namespace pdlvm::ir {

/// Remembers how operations were printed in custom syntax, which is slow to check and to write.
/// Two operations with the same name, attributes and types differ only in their operands' names,
/// as long as neither has a region or a successor, and the same kind of token follows both.
class SyntaxCache {
 public:
  /// The place of an operand in a text.
  struct Gap {
    size_t offset;
    uint32_t operand;
  };

  struct Entry {
    std::vector<const void*> key;
    /// All after the operation's name, without the operands.
    std::string text;
    std::vector<Gap> gaps;
  };

  /// Whether the operation is one that can be remembered. The methods below are then for it.
  bool select(const Operation& op);
  /// Null if it is new.
  const Entry* find() const;

  /// These three take a text as it is printed. Its parts are given by their offsets in a buffer.
  void begin(size_t start);
  void addOperand(Value value, size_t start, size_t end);
  void remember(std::string_view buffer);

 private:
  struct Printed {
    Value value;
    size_t start;
    size_t end;
  };

  SlotCache<Entry> entries_;

  const Operation* op_ = nullptr;
  std::vector<const void*> key_;
  uint64_t hash_ = 0;
  size_t start_ = 0;
  std::vector<Printed> printed_;
};

}  // namespace pdlvm::ir
