#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "pdlvm/ir/operation.h"
#include "pdlvm/ir/text/name_scopes.h"

namespace pdlvm::ir {

/// Reads most lines of a large file in generic form without parsing them. They are
///
///     %7 = "dialect.op"(%3, %arg0) <{...}> {...} : (i32, i32) -> i32
///
/// and differ from an earlier one only in their values. So it splits a line at those, and remembers
/// what the parser made of the rest. It reports no error: whatever is amiss, the parser gets the
/// line.
class LineCache {
 public:
  struct Line {
    SourceLoc end() const { return tail.data() + tail.size(); }

    /// Without the `%`.
    std::string_view result;
    /// With its quotes.
    std::string_view name;
    /// From the `)` to the end of the line.
    std::string_view tail;
  };

  /// Nothing unless `text` starts with such a line, and its operands are all defined.
  std::optional<Line> split(std::string_view text, const NameScopes& names);

  /// These two are for the line that was split last. The first gives null if it is new.
  Operation* create(const Line& line, Location location) const;
  void remember(const Line& line, const Operation& op);

 private:
  struct Entry {
    /// A copy of the name and the tail, since the text that has been read may be paged out.
    std::string spelling;
    OperationName name;
    Attribute properties;
    DictionaryAttr attributes;
    Type result;
    std::vector<Type> operands;
  };

  /// A new line evicts the one in its slot.
  std::vector<Entry> entries_;
  size_t slot_ = 0;
  std::vector<Value> operands_;
};

}  // namespace pdlvm::ir
