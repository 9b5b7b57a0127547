#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <list>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "pdlvm/engine/vm/cell.h"
#include "pdlvm/engine/vm/host.h"

namespace pdlvm::vm {

/// A search goes through the uses of a value itself if there are no more than this.
inline constexpr size_t kFewUses = 32;

/// For the values with many uses, the users that a search can accept. Without it, each of the n
/// users of a constant that starts a search would pass all n again.
///
/// A list is made when it is first asked for. From then on, the driver must report each change.
template <class H>
class UserIndex {
 public:
  using Operation = H::Operation;
  using Value = H::Value;
  /// Newest first.
  using Users = std::list<Operation>;

  /// Those whose name has one of the keys `names`, or all if there are none. `names` lies in linked
  /// code, so its address tells one search from another.
  const Users& find(Value value, Constants names) {
    std::list<Search>& searches = searches_[toWord(value)];
    const auto found = std::ranges::find(searches, names.address(), &Search::address);
    if (found != searches.end()) return found->users;

    Search& search = searches.emplace_back(Search{names, names.address(), {}});
    for (size_t i = 0; i < names.size(); ++i) names_.insert(names[i]);
    hasUnnamedSearch_ = hasUnnamedSearch_ || names.size() == 0;
    H::forEachUser(value, [&](Operation user) { add(user, value, search, search.users.end()); });
    return search.users;
  }

  bool empty() const { return searches_.empty(); }

  /// After `op` has been created, or its operands may have changed.
  void update(Operation op) {
    if (empty() || (!hasUnnamedSearch_ && !names_.contains(H::key(H::name(op))))) return;
    std::unordered_set<Word> operands;
    for (uint32_t i = 0; i < H::numOperands(op); ++i) {
      const Value operand = H::operand(op, i);
      const auto found = searches_.find(toWord(operand));
      if (found == searches_.end() || !operands.insert(found->first).second) continue;
      for (Search& search : found->second) add(op, operand, search, search.users.begin());
    }
    removeIf(op, [&](const Entry& entry) { return !operands.contains(entry.value); });
  }

  /// Before `op` is erased.
  void remove(Operation op) {
    if (!empty()) removeIf(op, [](const Entry&) { return true; });
  }

 private:
  struct Search {
    Constants names;
    const Cell* address;
    Users users;
  };

  /// Where an operation stands in one list.
  struct Entry {
    Word value;
    Users* users;
    Users::iterator place;
  };

  void add(Operation op, Value value, Search& search, Users::iterator before) {
    if (search.names.size() != 0 && !search.names.contains(H::key(H::name(op)))) return;
    std::vector<Entry>& entries = entries_[toWord(op)];
    if (std::ranges::count(entries, &search.users, &Entry::users) != 0) return;
    entries.push_back({toWord(value), &search.users, search.users.insert(before, op)});
  }

  template <class IsStale>
  void removeIf(Operation op, IsStale isStale) {
    const auto found = entries_.find(toWord(op));
    if (found == entries_.end()) return;
    std::erase_if(found->second, [&](const Entry& entry) {
      if (isStale(entry)) entry.users->erase(entry.place);
      return isStale(entry);
    });
    if (found->second.empty()) entries_.erase(found);
  }

  /// By value. The lists of one that is erased are empty, and so are right for any that comes to
  /// have its address.
  std::unordered_map<Word, std::list<Search>> searches_;
  /// By operation.
  std::unordered_map<Word, std::vector<Entry>> entries_;
  std::unordered_set<Word> names_;
  bool hasUnnamedSearch_ = false;
};

}  // namespace pdlvm::vm
