#pragma once

#include <cstddef>
#include <deque>
#include <vector>

#include "pdlvm/frontend/rule/questions.h"
#include "pdlvm/ir/value.h"

namespace pdlvm::matcher {

/// The values of the positions that have been read on the way to each block of a matcher. The
/// scopes form a tree. A lookup takes time for the way from the scope that was asked about last.
class Scopes {
 public:
  /// A scope is its newest binding, or null if it has none.
  struct Binding {
    rule::PositionId position;
    ir::Value value;
    /// What the position holds in `outer`.
    ir::Value hidden;
    const Binding* outer;
    size_t depth;
  };

  /// Gives the scope that has one binding more than `outer`.
  const Binding* add(const Binding* outer, rule::PositionId position, ir::Value value);
  /// Null if the position has not been read.
  ir::Value find(const Binding* scope, rule::PositionId position);

 private:
  ir::Value& slotOf(rule::PositionId position);

  std::deque<Binding> bindings_;
  /// By position, what `current_` has.
  std::vector<ir::Value> visible_;
  const Binding* current_ = nullptr;
  /// A member only so that its memory is reused.
  std::vector<const Binding*> entered_;
};

}  // namespace pdlvm::matcher
