#pragma once

#include <tsl/robin_map.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "pdlvm/ir/spelling/characters.h"
#include "pdlvm/ir/text/spellings.h"

namespace pdlvm::ir {

/// Gives each name of a value, a block or an alias an id, and each id a `Binding`. Most names are a
/// *stem* and a number, as in `7`, `arg7` and `cst_7`. The first few stems each have a list that
/// the number indexes, and only the other names are hashed.
template <class Binding>
class NameTable {
 public:
  /// `prefix` is the stem that printers use, besides the empty one.
  NameTable(std::string_view prefix, size_t textSize) {
    lists_[kPrefixed].stem = prefix;
    // All lists together are then at most a few times as large as the text.
    const size_t limit = (textSize / (3 * sizeof(Binding))) + kLongestStep;
    for (List& list : lists_) list.limit = std::min<size_t>(limit, UINT32_MAX / kNumLists);
  }

  /// Memory that is never used costs nothing, whereas growing touches twice what is.
  void reserve(size_t count) { lists_[kPlain].bindings.reserve(count); }

  /// `name` is not empty, and outlives the table.
  uint32_t idOf(std::string_view name) {
    auto [stem, index] = split(name);
    size_t which = findList(stem);
    if (which == numStems_ && which != kHashed && index != kNoNumber)
      lists_[numStems_++].stem = stem;
    // Printers may start high. With another stem, as in `c50257`, a leap is likelier a constant's
    // value, so numbers from there on are hashed.
    if (which > kPrefixed && index >= lists_[which].bindings.size() + kLongestStep)
      lists_[which].limit = std::min(lists_[which].limit, index);
    if (which == kHashed || index >= lists_[which].limit) {
      which = kHashed;
      index = hashed_.try_emplace(name, lists_[kHashed].bindings.size()).first->second;
    }
    std::vector<Binding>& bindings = lists_[which].bindings;
    if (index > bindings.size()) bindings.resize(index);
    if (index == bindings.size()) bindings.emplace_back();
    return static_cast<uint32_t>((index * kNumLists) + which);
  }

  /// Null, or an empty binding, if `idOf` has not been given this name or has hashed it.
  const Binding* findNumbered(bool hasPrefix, size_t number) const {
    const std::vector<Binding>& bindings = lists_[hasPrefix ? kPrefixed : kPlain].bindings;
    return number < bindings.size() ? &bindings[number] : nullptr;
  }

  /// Null, or an empty binding, if `idOf` has not been given this name.
  const Binding* find(std::string_view name) const {
    const auto [stem, number] = split(name);
    if (const size_t which = findList(stem);
        which != kHashed && number < lists_[which].bindings.size())
      return &lists_[which].bindings[number];
    const auto found = hashed_.find(name);
    return found != hashed_.end() ? &lists_[kHashed].bindings[found->second] : nullptr;
  }

  /// Valid until the next call of `idOf`.
  Binding& operator[](uint32_t id) { return lists_[id % kNumLists].bindings[id / kNumLists]; }

 private:
  static constexpr size_t kNumLists = 8;
  static constexpr size_t kPlain = 0;
  static constexpr size_t kPrefixed = 1;
  static constexpr size_t kHashed = kNumLists - 1;

  static constexpr size_t kLongestStep = 1024;
  static constexpr size_t kMaxDigits = 9;
  static constexpr size_t kNoNumber = SIZE_MAX;

  struct List {
    /// A copy, since the text that has been read may be paged out.
    std::string stem;
    /// Numbers from this on are hashed. It never falls below the size.
    size_t limit = 0;
    std::vector<Binding> bindings;
  };

  /// The number is `kNoNumber` unless it has its usual spelling.
  static std::pair<std::string_view, size_t> split(std::string_view name) {
    size_t number = 0;
    size_t end = name.size();
    for (size_t weight = 1; end != 0 && isDigit(name[end - 1]); weight *= 10)
      number += weight * static_cast<size_t>(name[--end] - '0');
    const size_t digits = name.size() - end;
    const bool isUsual = digits == 1 || (digits > 1 && digits <= kMaxDigits && name[end] != '0');
    return {name.substr(0, end), isUsual ? number : kNoNumber};
  }

  /// `numStems_` if no list has that stem.
  size_t findList(std::string_view stem) const {
    if (stem.empty()) return kPlain;
    size_t which = kPrefixed;
    while (which != numStems_ && lists_[which].stem != stem) ++which;
    return which;
  }

  std::array<List, kNumLists> lists_;
  size_t numStems_ = kPrefixed + 1;
  tsl::robin_map<std::string_view, size_t, SpellingHash> hashed_;
};

}  // namespace pdlvm::ir
