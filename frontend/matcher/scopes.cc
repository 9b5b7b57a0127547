#include "pdlvm/frontend/matcher/scopes.h"

#include <ranges>

namespace pdlvm::matcher {
namespace {

size_t depthOf(const Scopes::Binding* scope) { return scope != nullptr ? scope->depth : 0; }

}  // namespace

const Scopes::Binding* Scopes::add(const Binding* outer, rule::PositionId position,
                                   ir::Value value) {
  return &bindings_.emplace_back(
      Binding{position, value, find(outer, position), outer, depthOf(outer) + 1});
}

ir::Value Scopes::find(const Binding* scope, rule::PositionId position) {
  entered_.clear();
  for (const Binding* goal = scope; goal != current_;) {
    if (current_ != nullptr && current_->depth >= depthOf(goal)) {
      slotOf(current_->position) = current_->hidden;
      current_ = current_->outer;
    } else {
      entered_.push_back(goal);
      goal = goal->outer;
    }
  }
  for (const Binding* each : std::views::reverse(entered_)) slotOf(each->position) = each->value;
  current_ = scope;
  return slotOf(position);
}

ir::Value& Scopes::slotOf(rule::PositionId position) {
  const auto index = static_cast<size_t>(position);
  if (index >= visible_.size()) visible_.resize(index + 1);
  return visible_[index];
}

}  // namespace pdlvm::matcher
