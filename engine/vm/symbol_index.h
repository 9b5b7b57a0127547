#pragma once

#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "pdlvm/engine/vm/word.h"

namespace pdlvm::vm {

/// The symbols of each symbol table that a run has looked into. Without it, a pattern on calls
/// would pass every function for each call.
///
/// A table is read when it is first asked for. From then on, the driver must report each change.
class SymbolIndex {
 public:
  /// The operation called `name` in `table`, or 0. `forEachChild(visit)` lists what the table
  /// holds, and `nameOf(op)` gives 0 for an operation that is no symbol.
  template <class ForEachChild, class NameOf>
  Word find(Word table, Word name, ForEachChild forEachChild, NameOf nameOf) {
    const auto [found, isNew] = tables_.try_emplace(table);
    Table& known = found->second;
    const auto read = [&](Word op) {
      const Word own = nameOf(op);
      if (own != 0 && known.symbols.try_emplace(own, op).second) entries_[op] = {table, own};
    };
    if (isNew) forEachChild(read);
    for (const Word op : std::exchange(known.unread, {})) read(op);
    const auto symbol = known.symbols.find(name);
    return symbol != known.symbols.end() ? symbol->second : 0;
  }

  bool empty() const { return tables_.empty(); }
  void clear() {
    tables_.clear();
    entries_.clear();
  }

  /// After `op` has been created in `parent`, moved there, or changed.
  void update(Word op, Word parent) {
    forget(op);
    const auto table = tables_.find(parent);
    if (table == tables_.end()) return;
    table->second.unread.insert(op);
    entries_[op] = {parent, 0};
  }

  /// Before `op` is erased.
  void remove(Word op) {
    forget(op);
    tables_.erase(op);
  }

 private:
  struct Table {
    /// By name.
    std::unordered_map<Word, Word> symbols;
    std::unordered_set<Word> unread;
  };

  /// Where an operation is listed.
  struct Entry {
    Word table;
    Word name;
  };

  void forget(Word op) {
    const auto entry = entries_.extract(op);
    const auto table = entry ? tables_.find(entry.mapped().table) : tables_.end();
    if (table == tables_.end()) return;
    table->second.symbols.erase(entry.mapped().name);
    table->second.unread.erase(op);
  }

  std::unordered_map<Word, Table> tables_;
  std::unordered_map<Word, Entry> entries_;
};

}  // namespace pdlvm::vm
