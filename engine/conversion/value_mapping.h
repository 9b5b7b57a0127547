#pragma once

#include <tsl/robin_map.h>

#include <cstdint>
#include <span>
#include <vector>

#include "pdlvm/engine/conversion/op_records.h"
#include "pdlvm/ir/storage/pointer_hash.h"
#include "pdlvm/ir/value.h"
#include "pdlvm/support/arena.h"
#include "pdlvm/support/chunked_vector.h"

namespace pdlvm {

/// What stands for each value in a conversion. A value leads to its replacements, those to theirs,
/// and the last of them to the casts that give them other types. The chain never loops.
class ValueMapping {
 public:
  using Values = std::span<const ir::Value>;
  using Types = std::span<const ir::Type>;

  enum class Link : uint8_t { kNone, kCast, kReplacedAlone, kReplacedWithOp };

  explicit ValueMapping(OpRecords& records) : records_(records) {}

  Link getLink(ir::Value value) const;
  /// Whether `value` is, or once was, mapped to.
  bool isTarget(ir::Value value) const;
  /// Whether `to` holds `from` or leads to it.
  bool wouldLoop(ir::Value from, Values to);

  void replace(ir::Value from, Values to, Link link);
  /// Gives a lasting copy of `from`, for `removeCast`.
  Values addCast(Values from, const ir::Operation& cast);
  void removeCast(Values from);
  void removeReplacement(ir::Value from);
  /// Links each value of a long chain past the steps whose type comes again further on, which no
  /// lookup stops at. After this, no link may be removed.
  void shorten(ir::Value value);

  // What these give is valid until the next call of any of them.

  /// The end of the chain.
  Values findLast(ir::Value value);
  /// The last step that is not a cast.
  Values findLatestReplacement(ir::Value value);
  /// The last step that has these types. Empty if none has.
  Values findWithTypes(ir::Value value, Types types);

  void clear();

 private:
  struct Entry {
    Values targets() const { return {size > 1 ? several : &one, size}; }

    union {
      ir::Value one = {};
      const ir::Value* several;
    };
    uint32_t size = 0;
    Link link = Link::kNone;
    bool isTarget = false;
    /// Whether it is the first value of any key in `groups_`.
    bool startsGroup = false;
  };

  /// For lists of values as keys.
  struct HashContent {
    size_t operator()(Values values) const;
  };
  struct SameContent {
    bool operator()(Values a, Values b) const;
  };

  const Entry* find(ir::Value value) const;
  Entry& get(ir::Value value);
  Values store(Values values);
  bool isTypeCast(Values values) const;
  /// Whether its replacements lead to another value of its type, so that no lookup stops at it.
  bool isSuperseded(ir::Value value) const;
  /// Moves `current_` one step along. Returns false at the end.
  bool advance();
  template <class Wanted>
  Values findLastWhere(ir::Value value, Wanted isWanted);

  OpRecords& records_;
  /// Results are found through their operations' records.
  ChunkedVector<Entry> results_;
  tsl::robin_map<const ir::ValueStorage*, Entry, ir::PointerHash> arguments_;
  /// The casts of several values.
  tsl::robin_map<Values, Values, HashContent, SameContent> groups_;
  Arena lists_;

  // Members only so that their memory is reused.
  std::vector<ir::Value> current_;
  std::vector<ir::Value> next_;
  std::vector<ir::Value> found_;
  ir::Value foundAlone_;
};

}  // namespace pdlvm
