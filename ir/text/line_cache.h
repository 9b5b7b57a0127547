#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "pdlvm/ir/operation.h"
#include "pdlvm/ir/text/implied_body.h"
#include "pdlvm/ir/text/name_scopes.h"
#include "pdlvm/ir/text/slot_cache.h"
#include "pdlvm/ir/text/spellings.h"

namespace pdlvm::ir {

/// Reads most lines of a large file without parsing them. In any syntax, a line such as
///
///     %7 = stablehlo.transpose %3, dims = [1, 0] : (tensor<2x4xf32>) -> tensor<4x2xf32>
///
/// tends to differ from an earlier one only in the names of its values. So it takes those out, and
/// remembers what the parser made of the rest. It reports no error: whatever is amiss, the parser
/// gets the line.
class LineCache {
 public:
  struct Line {
    /// Without the `%`. Empty if the line names none.
    std::string_view result;
    /// Of the operation's name.
    SourceLoc start;
    /// Of the operation, before any location.
    SourceLoc end;
  };

  struct Entry {
    /// A copy, since the text that has been read may be paged out.
    std::string key;
    OperationName name;
    /// The one that was in force. A name without a dot depends on it.
    std::string_view defaultDialect;
    Attribute properties;
    DictionaryAttr attributes;
    /// Null if there is none.
    Type result;
    std::vector<Type> operands;
    /// Whether it holds only where all operands are one value.
    bool needsOneValue = false;
    std::optional<ImpliedBody> body;
    Charge charge;
  };

  /// Nothing unless `text` starts with such a line, and its operands are all defined.
  std::optional<Line> split(std::string_view text, const NameScopes& names);

  /// These three are for the line that was split last. The first gives null if it is new.
  const Entry* find(std::string_view defaultDialect) const;
  Operation* create(const Entry& entry, Location location) const;
  void remember(const Line& line, const Operation& op, const std::optional<ImpliedBody>& body,
                std::string_view defaultDialect, const Charge& charge);

 private:
  static constexpr size_t kLongestLine = 1024;
  /// Of the token after a line, as much as its key holds.
  static constexpr size_t kLongestToken = 32;

  std::string_view key() const { return {key_.data(), keySize_}; }
  void addToKey(std::string_view text);
  bool addNextToken(std::string_view text);

  SlotCache<Entry> entries_;

  /// The line without its names.
  std::array<char, kLongestLine + kLongestToken + 1> key_{};
  size_t keySize_ = 0;
  uint64_t hash_ = 0;
  std::vector<Value> operands_;
};

}  // namespace pdlvm::ir
