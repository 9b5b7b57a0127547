#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "pdlvm/ir/block.h"
#include "pdlvm/ir/text/name_table.h"
#include "pdlvm/ir/text/scanner.h"

namespace pdlvm::ir {

/// `%name` or `%name#number`, before its type is known.
struct UnresolvedOperand {
  /// Without the `%`. It points into the text.
  std::string_view name;
  uint32_t number = 0;

  SourceLoc getLoc() const { return name.data() - 1; }
};

/// What the names of values and blocks mean at the parser's position. A value's name lasts to the
/// end of its region and may not be hidden; a block's is seen only in its own region. Either may be
/// used before it is defined. All names point into the text, just after their sigil.
class NameScopes {
 public:
  static constexpr std::string_view kValuePrefix = "arg";

  NameScopes(Context& context, Scanner& scanner, size_t textSize);

  void enterRegion();
  /// Fails if the region used a block that it did not define.
  void leaveRegion();
  /// Fails if a value was used but never defined.
  void finish();

  /// The value, or a stand-in that `defineValues` will replace.
  Value useValue(const UnresolvedOperand& operand, Type type) {
    const uint32_t id = values_.idOf(operand.name);
    const Value first = values_[id];
    if (operand.number == 0 && first && first.getType() == type) [[likely]] {
      return first;
    }
    return useUncommonValue(id, operand, type);
  }
  /// `%7` or `%arg7`. Null if it is not defined, and for some very large numbers.
  Value findNumberedValue(bool hasPrefix, uint32_t number) const {
    const Value* binding = values_.findNumbered(hasPrefix, number);
    return binding != nullptr ? *binding : Value();
  }
  /// Any other name.
  Value findNamedValue(std::string_view name) const {
    const Value* binding = values_.find(name);
    return binding != nullptr ? *binding : Value();
  }
  /// Names a block argument, or `count` results from `first` on.
  void defineValues(std::string_view name, Value first, uint32_t count);

  Block* useBlock(std::string_view name);
  /// Returns the block for the label, which is in no region yet.
  Block* defineBlock(std::string_view name);

 private:
  struct BlockBinding {
    Block* block = nullptr;
    /// Null once the block is defined.
    SourceLoc firstUse = nullptr;
    /// The depth of the region that the binding belongs to.
    size_t depth = 0;
  };

  struct ForwardUse {
    Value standIn;
    SourceLoc at;
  };

  /// The lengths of the two logs when a region was entered.
  struct Scope {
    size_t values;
    size_t blocks;
  };

  Value useUncommonValue(uint32_t id, const UnresolvedOperand& operand, Type type);
  void resolveForwardUses(uint32_t id, std::string_view name, uint32_t count);
  BlockBinding& bindBlock(std::string_view name);

  Context& context_;
  Scanner& scanner_;
  /// The first value of each name, or null if that is not defined here.
  NameTable<Value> values_;
  /// How many values a name has, by its id, if they are among several results.
  std::unordered_map<uint32_t, uint32_t> groupSizes_;
  NameTable<BlockBinding> blocks_;
  std::vector<Scope> scopes_;
  /// The ids that the open regions have bound, and for blocks what they were bound to before.
  std::vector<uint32_t> valueLog_;
  std::vector<std::pair<uint32_t, BlockBinding>> blockLog_;
  /// By the name's id and the result number.
  std::map<std::pair<uint32_t, uint32_t>, ForwardUse> forwardUses_;
  std::deque<ValueStorage> standIns_;
};

}  // namespace pdlvm::ir
