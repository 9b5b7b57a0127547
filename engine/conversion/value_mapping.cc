#include "pdlvm/engine/conversion/value_mapping.h"

#include <algorithm>
#include <iterator>
#include <memory>
#include <ranges>
#include <unordered_set>

namespace pdlvm {

size_t ValueMapping::HashContent::operator()(Values values) const {
  size_t hash = 0;
  for (const ir::Value value : values) hash = (hash * 31) + ir::PointerHash()(value.storage());
  return hash;
}

bool ValueMapping::SameContent::operator()(Values a, Values b) const {
  return std::ranges::equal(a, b);
}

[[gnu::always_inline]] inline const ValueMapping::Entry* ValueMapping::find(ir::Value value) const {
  if (value.isBlockArgument()) {
    const auto found = arguments_.find(value.storage());
    return found != arguments_.end() ? &found->second : nullptr;
  }
  const OpRecords::Record* record = records_.find(value.getDefiningOp());
  if (record == nullptr || record->firstResult == OpRecords::Record::kNone) return nullptr;
  return &results_[record->firstResult + value.getIndex()];
}

ValueMapping::Entry& ValueMapping::get(ir::Value value) {
  if (value.isBlockArgument()) return arguments_[value.storage()];
  OpRecords::Record& record = records_.get(value.getDefiningOp());
  if (record.firstResult == OpRecords::Record::kNone) {
    record.firstResult = static_cast<uint32_t>(results_.size());
    for (uint32_t i = 0; i < record.op->getNumResults(); ++i) results_.pushBack({});
  }
  return results_[record.firstResult + value.getIndex()];
}

ValueMapping::Values ValueMapping::store(Values values) {
  auto* copy = static_cast<ir::Value*>(lists_.allocate(values.size_bytes()));
  std::uninitialized_copy(values.begin(), values.end(), copy);
  return {copy, values.size()};
}

ValueMapping::Link ValueMapping::getLink(ir::Value value) const {
  const Entry* entry = find(value);
  return entry != nullptr ? entry->link : Link::kNone;
}

bool ValueMapping::isTarget(ir::Value value) const {
  const Entry* entry = find(value);
  return entry != nullptr && entry->isTarget;
}

bool ValueMapping::wouldLoop(ir::Value from, Values to) {
  if (!isTarget(from)) return std::ranges::count(to, from) != 0;
  current_.assign(to.begin(), to.end());
  while (std::ranges::count(current_, from) == 0) {
    if (!advance()) return false;
  }
  return true;
}

bool ValueMapping::isSuperseded(ir::Value value) const {
  for (const Entry* entry = find(value); entry != nullptr; entry = find(entry->one)) {
    if (entry->link < Link::kReplacedAlone || entry->size != 1 || isTypeCast(entry->targets())) {
      return false;
    }
    if (entry->one.getType() == value.getType()) return true;
  }
  return false;
}

void ValueMapping::replace(ir::Value from, Values to, Link link) {
  for (const ir::Value value : to) get(value).isTarget = true;
  // Passing over these keeps the chains short when a long run of operations is each replaced with
  // the one before.
  while (to.size() == 1 && isSuperseded(to.front())) to = find(to.front())->targets();
  // `to` may lie in an entry, which `get` can move.
  const ir::Value first = to.empty() ? ir::Value() : to.front();
  Entry& entry = get(from);
  if (to.size() > 1) {
    entry.several = store(to).data();
  } else {
    entry.one = first;
  }
  entry.size = static_cast<uint32_t>(to.size());
  entry.link = link;
}

ValueMapping::Values ValueMapping::addCast(Values from, const ir::Operation& cast) {
  const Values key = store(from);
  next_.assign(cast.getResults().begin(), cast.getResults().end());
  if (key.size() == 1) {
    // The result of an erased operation has no replacement, but must stay marked as replaced.
    replace(key.front(), next_, std::max(getLink(key.front()), Link::kCast));
    return key;
  }
  for (const ir::Value value : next_) get(value).isTarget = true;
  get(key.front()).startsGroup = true;
  groups_[key] = store(next_);
  return key;
}

void ValueMapping::removeCast(Values from) {
  if (from.size() != 1) {
    groups_.erase(from);
    return;
  }
  Entry& entry = get(from.front());
  entry.size = 0;
  if (entry.link == Link::kCast) entry.link = Link::kNone;
}

void ValueMapping::removeReplacement(ir::Value from) {
  Entry& entry = get(from);
  entry.size = 0;
  entry.link = Link::kNone;
}

void ValueMapping::shorten(ir::Value value) {
  constexpr size_t kShortEnough = 8;
  current_.assign(1, value);
  for (const Entry* entry = find(value); entry != nullptr && entry->size == 1;
       entry = find(entry->one)) {
    current_.push_back(entry->one);
  }
  if (current_.size() <= kShortEnough) return;

  std::unordered_set<ir::Type, ir::HandleHash> typesFurtherOn;
  ir::Value next;
  for (const ir::Value step : std::views::reverse(current_)) {
    if (next) get(step).one = next;
    if (typesFurtherOn.insert(step.getType()).second) next = step;
  }
}

bool ValueMapping::isTypeCast(Values values) const {
  ir::Operation* op = values.front().getDefiningOp();
  return op != nullptr && records_.has(op, OpRecords::kTypeCast) &&
         std::ranges::all_of(values, [&](ir::Value each) { return each.getDefiningOp() == op; });
}

bool ValueMapping::advance() {
  next_.clear();
  bool hasMoved = false;
  for (const ir::Value value : current_) {
    if (const Entry* entry = find(value); entry != nullptr && entry->size != 0) {
      std::ranges::copy(entry->targets(), std::back_inserter(next_));
      hasMoved = true;
    } else {
      next_.push_back(value);
    }
  }
  if (hasMoved) {
    current_.swap(next_);
    return true;
  }

  const Entry* first = current_.size() > 1 ? find(current_.front()) : nullptr;
  if (first == nullptr || !first->startsGroup) return false;
  const auto group = groups_.find(current_);
  if (group == groups_.end()) return false;
  current_.assign(group->second.begin(), group->second.end());
  return true;
}

template <class Wanted>
ValueMapping::Values ValueMapping::findLastWhere(ir::Value value, Wanted isWanted) {
  // While each step is one value, the next is in its entry, and no list need be built.
  Values found;
  Values step(&value, 1);
  while (step.size() == 1) {
    if (isWanted(step)) found = {&(foundAlone_ = step.front()), 1};
    const Entry* entry = find(step.front());
    if (entry == nullptr || entry->size == 0) return found;
    step = entry->targets();
  }

  current_.assign(step.begin(), step.end());
  for (bool hasStep = true; hasStep; hasStep = advance()) {
    if (isWanted(Values(current_))) found = found_ = current_;
  }
  return found;
}

ValueMapping::Values ValueMapping::findLast(ir::Value value) {
  return findLastWhere(value, [](Values) { return true; });
}

ValueMapping::Values ValueMapping::findLatestReplacement(ir::Value value) {
  return findLastWhere(value,
                       [&](Values step) { return step.front() == value || !isTypeCast(step); });
}

ValueMapping::Values ValueMapping::findWithTypes(ir::Value value, Types types) {
  return findLastWhere(
      value, [&](Values step) { return std::ranges::equal(step, types, {}, &ir::Value::getType); });
}

void ValueMapping::clear() {
  results_.truncate(0);
  arguments_.clear();
  groups_.clear();
  lists_.reset();
}

}  // namespace pdlvm
