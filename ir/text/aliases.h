#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "pdlvm/ir/operation.h"
#include "pdlvm/ir/text/file_metadata.h"
#include "pdlvm/ir/text/printer.h"

namespace pdlvm::ir {

/// The body of a dialect's type or attribute, in the form of `FileMetadata::Spelling`.
struct PrintedBody {
  std::string_view text;
  std::span<const Handle> parts;
  /// Whether its parts are printed by their aliases.
  bool sharesParts = false;
};

/// As the file wrote it, if `metadata`, which may be null, says how.
PrintedBody getPrintedBody(Handle symbol, const FileMetadata* metadata);

/// Decides what the text of an operation spells by an alias, and names those. They are:
///
/// - affine maps and sets;
/// - what had an alias in the file that `PrintOptions::metadata` is from, under the same name;
/// - a location that is printed more than once, or anything large that is.
class Aliases {
 public:
  Aliases(const Operation& root, const PrintOptions& options);

  /// With its sigil. Empty if `handle` has none.
  std::string_view find(Handle handle) const {
    const uint32_t id = handle.node()->id();
    const uint32_t entry = id < entryById_.size() ? entryById_[id] : 0;
    return entry != 0 ? std::string_view(entries_[entry - 1].name) : std::string_view();
  }

  // In both lists, each comes after those that its definition uses.

  /// To be defined before the operation.
  std::vector<Handle> getLeading() const { return getNamed(0, numLeading_); }
  /// Used only by the locations of operations, which may refer to what is defined later.
  std::vector<Handle> getTrailing() const { return getNamed(numLeading_, entries_.size()); }

 private:
  enum class Need : uint8_t { kOpen, kAlways, kNever };

  struct Entry {
    Handle value;
    /// About the length of its text, without what is sure to have an alias. It stops at a bound.
    uint32_t size = 0;
    /// How often it is printed, counted up to 2.
    uint8_t uses = 0;
    Need need = Need::kOpen;
    /// It is the whole location of an operation.
    bool isTrailing = false;
    bool containsAlias = false;
    std::string name;
  };

  void addAttributesOf(const Operation& op, bool withLocations);
  /// Notes that `value` is printed once more.
  Entry& use(Handle value);
  /// Gives an entry to `value` and to all within it.
  void add(Handle value);
  bool hasEntry(Handle value) const;
  Entry& entryOf(Handle value) { return entries_[entryById_[value.node()->id()] - 1]; }
  /// Calls `visit(child, needsAlias)` for what the text of `value` has within it.
  template <class Visit>
  void forEachChild(Handle value, Visit visit) const;

  void decide();
  void coverForwardReferences();
  void assignNames();
  std::vector<Handle> getNamed(size_t first, size_t last) const;

  const FileMetadata* metadata_;
  /// Children before their parents.
  std::vector<Entry> entries_;
  /// One more than the index in `entries_`, by the id of the node.
  std::vector<uint32_t> entryById_;
  size_t numLeading_ = 0;
};

}  // namespace pdlvm::ir
