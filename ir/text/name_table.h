#pragma once

#include <tsl/robin_map.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "pdlvm/ir/spelling/characters.h"
#include "pdlvm/ir/text/spellings.h"

namespace pdlvm::ir {

/// Gives each name of a value, a block or an alias a dense id, and each id a `Binding`. The names
/// that printers make up, a number with or without a fixed prefix, are found without hashing.
template <class Binding>
class NameTable {
 public:
  /// Numbers too large to have been counted up to in `textSize` bytes are hashed, so that they
  /// cost no memory.
  NameTable(std::string_view prefix, size_t textSize)
      : prefix_(prefix), numberLimit_((textSize / 8) + 1024) {}

  /// Memory that is never used costs nothing, whereas growing touches twice what is.
  void reserve(size_t count) { bindings_.reserve(count); }

  /// `name` is not empty, and outlives the table.
  uint32_t idOf(std::string_view name) {
    uint32_t& entry = entryFor(name);
    if (entry == 0) {
      bindings_.emplace_back();
      entry = static_cast<uint32_t>(bindings_.size());
    }
    return entry - 1;
  }

  /// Null if `idOf` has not been given this name, or has hashed it.
  const Binding* findNumbered(bool hasPrefix, size_t number) const {
    const std::vector<uint32_t>& entries = byNumber_[hasPrefix ? 1 : 0];
    const uint32_t entry = number < entries.size() ? entries[number] : 0;
    return entry != 0 ? &bindings_[entry - 1] : nullptr;
  }

  /// The same for a name that `idOf` hashes.
  const Binding* findHashed(std::string_view name) const {
    const auto found = byName_.find(name);
    return found != byName_.end() ? &bindings_[found->second - 1] : nullptr;
  }

  /// Valid until the next call of `idOf`.
  Binding& operator[](uint32_t id) { return bindings_[id]; }

 private:
  static constexpr size_t kMaxDigits = 9;

  /// One more than the id, or 0 for a new name.
  uint32_t& entryFor(std::string_view name) {
    const bool hasPrefix = !isDigit(name.front()) && name.starts_with(prefix_);
    const size_t number = toNumber(hasPrefix ? name.substr(prefix_.size()) : name);
    if (number >= numberLimit_) return byName_[name];
    std::vector<uint32_t>& entries = byNumber_[hasPrefix ? 1 : 0];
    if (number >= entries.size()) entries.resize((number * 2) + 1);
    return entries[number];
  }

  /// `numberLimit_` unless `digits` is the usual spelling of a number.
  size_t toNumber(std::string_view digits) const {
    if (digits.empty() || digits.size() > kMaxDigits) return numberLimit_;
    if (digits.front() == '0' && digits.size() > 1) return numberLimit_;
    size_t number = 0;
    for (const char digit : digits) {
      if (!isDigit(digit)) return numberLimit_;
      number = (number * 10) + static_cast<size_t>(digit - '0');
    }
    return number;
  }

  std::string_view prefix_;
  size_t numberLimit_;
  /// Without the prefix, and with it.
  std::array<std::vector<uint32_t>, 2> byNumber_;
  tsl::robin_map<std::string_view, uint32_t, SpellingHash> byName_;
  std::vector<Binding> bindings_;
};

}  // namespace pdlvm::ir
