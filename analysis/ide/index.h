#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <variant>
#include <vector>

#include "pdlvm/analysis/ide/snapshot.h"
#include "pdlvm/frontend/pdll/token_roles.h"

namespace pdlvm::ide {

struct OperationSymbol {
  friend bool operator==(const OperationSymbol&, const OperationSymbol&) = default;

  std::string name;
};

/// An attribute of an operation, or a group of its results.
struct PartSymbol {
  friend bool operator==(const PartSymbol&, const PartSymbol&) = default;

  std::string op;
  std::string name;
};

/// What a name in the text stands for.
using Symbol = std::variant<const pdll::Variable*, const pdll::Function*, const pdll::Pattern*,
                            OperationSymbol, PartSymbol>;

struct Occurrence {
  Range range;
  Symbol symbol;
  bool isDefinition = false;
};

/// Where each symbol of a snapshot is named. Operations and attributes are found by their tokens,
/// and so in broken statements too.
class Index {
 public:
  explicit Index(const Snapshot& snapshot);

  /// For each PDLL file that is not built in, in the order of its text.
  const std::map<TextPtr, std::vector<Occurrence>>& byFile() const { return byFile_; }
  /// Those in the snapshot's own file.
  std::span<const Occurrence> own() const { return *own_; }
  /// The one at a cursor in that file, or null.
  const Occurrence* find(size_t offset) const;

  /// The top-level functions and the library's, by name.
  const std::map<std::string_view, const pdll::Function*>& functions() const { return functions_; }
  /// The function that `variable` is a parameter or a result of, or null.
  const pdll::Function* findOwner(const pdll::Variable& variable) const;

 private:
  class Builder;

  std::map<TextPtr, std::vector<Occurrence>> byFile_;
  const std::vector<Occurrence>* own_;
  std::map<std::string_view, const pdll::Function*> functions_;
  std::unordered_map<const pdll::Variable*, const pdll::Function*> owners_;
};

/// The first of `occurrences` that starts at `offset` or later.
const Occurrence* findFrom(std::span<const Occurrence> occurrences, size_t offset);

/// Null for an operation and its parts.
const pdll::Name* findName(const Symbol& symbol);

/// Whether a PDLL file of the user's defines it, and not the library or TableGen.
bool isUsersOwn(const Symbol& symbol);

/// The first name between the angle brackets that open at `pieces[open]`, as it is spelt. Empty if
/// that is `Piece::kNone`.
std::string_view readOpName(std::span<const pdll::Piece> pieces, uint32_t open);

}  // namespace pdlvm::ide
