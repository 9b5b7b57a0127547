#include "pdlvm/engine/conversion/pattern_order.h"

#include <algorithm>
#include <array>
#include <tuple>
#include <unordered_set>

namespace pdlvm {

PatternOrder::PatternOrder(const PatternSet& patterns, const ConversionTarget& target) {
  list(patterns);
  for (PatternId id = 0; id < patterns_.size(); ++id) {
    if (!patterns_[id].root) forAnyRoot_.members.push_back(id);
  }
  // A pattern for any root might legalize anything.
  if (forAnyRoot_.members.empty()) findDeadEnds(target);

  for (PatternId id = 0; id < patterns_.size(); ++id) {
    const Pattern& pattern = patterns_[id];
    if (pattern.root && !pattern.deadEnd &&
        target.findRule(pattern.root).action != ConversionTarget::Action::kLegal) {
      groups_[pattern.root.id()].members.push_back(id);
    }
  }
  // In the order of the patterns, since it decides where a cycle is cut.
  for (const Pattern& pattern : patterns_) {
    const auto group = pattern.root ? groups_.find(pattern.root.id()) : groups_.end();
    if (group != groups_.end() && !group->second.isVisited) computeDepths(group->second);
  }
  computeDepths(forAnyRoot_);
  reviveDeadEnds();
}

void PatternOrder::list(const PatternSet& patterns) {
  patterns_.reserve(patterns.size());
  for (const vm::LinkedPattern* linked : patterns.vm().patterns()) {
    Pattern& pattern = patterns_.emplace_back();
    pattern.root = vm::fromWord<ir::OperationName>(linked->root);
    pattern.benefit = linked->benefit;
    pattern.size = linked->size;
    for (const vm::Word name : linked->generatedOps) {
      pattern.generatedOps.push_back(vm::fromWord<ir::OperationName>(name));
    }
  }
  ir::Context& context = patterns.getContext();
  while (patterns_.size() < patterns.size()) {
    const RewritePattern& native = *patterns.findNative(static_cast<PatternId>(patterns_.size()));
    Pattern& pattern = patterns_.emplace_back();
    if (!native.root.empty()) pattern.root = context.getOperationName(native.root);
    pattern.benefit = native.benefit;
    pattern.isNative = true;
    for (const std::string& name : native.generatedOps) {
      pattern.generatedOps.push_back(context.getOperationName(name));
    }
  }
}

/// Works back from the names that the target may accept. A pattern waits for one name at a time,
/// and those that still wait at the end are dead ends.
void PatternOrder::findDeadEnds(const ConversionTarget& target) {
  using Action = ConversionTarget::Action;
  std::unordered_set<uint32_t> legalizable;
  const auto mayBecomeLegal = [&](ir::OperationName name) {
    const Action action = target.findRule(name).action;
    return action == Action::kLegal || action == Action::kDynamic ||
           legalizable.contains(name.id());
  };

  std::unordered_map<uint32_t, std::vector<Pattern*>> waiting;
  std::vector<Pattern*> ready;
  ready.reserve(patterns_.size());
  for (Pattern& pattern : patterns_) ready.push_back(&pattern);
  while (!ready.empty()) {
    Pattern* pattern = ready.back();
    ready.pop_back();
    const auto missing = std::ranges::find_if_not(pattern->generatedOps, mayBecomeLegal);
    pattern->deadEnd = missing != pattern->generatedOps.end() ? *missing : ir::OperationName();
    if (pattern->deadEnd) {
      waiting[missing->id()].push_back(pattern);
    } else if (legalizable.insert(pattern->root.id()).second) {
      const std::vector<Pattern*>& woken = waiting[pattern->root.id()];
      ready.insert(ready.end(), woken.begin(), woken.end());
    }
  }
}

/// Depth first, on a stack of its own. A step back into the path counts for nothing.
void PatternOrder::computeDepths(Group& start) {
  struct Visit {
    Group* group;
    size_t member = 0;
    size_t generated = 0;
  };
  start.isVisited = true;
  std::vector<Visit> path = {{&start}};
  while (!path.empty()) {
    Visit& visit = path.back();
    if (visit.member == visit.group->members.size()) {
      rank(*visit.group);
      path.pop_back();
      continue;
    }
    Pattern& pattern = patterns_[visit.group->members[visit.member]];
    if (visit.generated == pattern.generatedOps.size()) {
      visit = {visit.group, visit.member + 1};
      continue;
    }
    const auto next = groups_.find(pattern.generatedOps[visit.generated].id());
    if (next != groups_.end() && !std::exchange(next->second.isVisited, true)) {
      path.push_back({&next->second});
      continue;
    }
    if (next != groups_.end()) pattern.depth = std::max(pattern.depth, next->second.depth + 1);
    ++visit.generated;
  }
}

void PatternOrder::rank(Group& group) {
  // Among equal C++ patterns MLIR takes the last, unless the set has one for any root.
  const bool isLastFirst = forAnyRoot_.members.empty();
  std::ranges::sort(group.members, {}, [&](PatternId id) {
    const Pattern& pattern = patterns_[id];
    using bytecode::Priority;
    return std::pair(pattern.depth, pattern.isNative ? Priority::ofNative(pattern.benefit, true,
                                                                          isLastFirst ? ~id : id)
                                                     : Priority{pattern.benefit, pattern.size, id});
  });
  auto standing = static_cast<uint32_t>(group.members.size());
  for (const PatternId id : group.members) patterns_[id].standing = standing--;
  if (!group.members.empty()) group.depth = patterns_[group.members.front()].depth;
}

/// A C++ pattern need not create all that it lists. MLIR tries such a dead end, ahead of the rest,
/// if its root has a C++ pattern that is none.
void PatternOrder::reviveDeadEnds() {
  std::unordered_set<uint32_t> roots;
  for (const Pattern& pattern : patterns_) {
    if (pattern.isNative && pattern.root && !pattern.deadEnd) roots.insert(pattern.root.id());
  }
  for (Pattern& pattern : patterns_) {
    if (pattern.isNative && pattern.deadEnd && roots.contains(pattern.root.id())) {
      pattern.deadEnd = {};
      pattern.standing = UINT32_MAX;
    }
  }
}

/// MLIR keeps three queues: C++ patterns for the root, those for any root, and bytecode. Of their
/// heads it takes the one with the highest benefit, where that of bytecode is its standing.
void PatternOrder::sort(std::span<Candidate> candidates) const {
  if (candidates.size() < 2) return;
  const auto queueOf = [&](Candidate candidate) {
    const Pattern& pattern = patterns_[candidate.id];
    if (!pattern.isNative) return 2;
    return pattern.root ? 0 : 1;
  };
  std::ranges::sort(candidates, {}, [&](Candidate each) {
    return std::tuple(queueOf(each), ~patterns_[each.id].standing, each.id, each.match);
  });
  if (queueOf(candidates.front()) == queueOf(candidates.back())) return;

  using Queue = std::span<const Candidate>;
  const auto benefitOfHead = [&](Queue queue) -> int64_t {
    if (queue.empty()) return -1;
    const Pattern& pattern = patterns_[queue.front().id];
    return pattern.isNative ? pattern.benefit : pattern.standing;
  };
  const std::vector<Candidate> sorted(candidates.begin(), candidates.end());
  const auto queue = [&](int index) {
    return Queue(std::ranges::equal_range(sorted, index, {}, queueOf));
  };
  std::array queues = {queue(0), queue(1), queue(2)};
  for (Candidate& next : candidates) {
    Queue& best = *std::ranges::max_element(queues, {}, benefitOfHead);
    next = best.front();
    best = best.subspan(1);
  }
}

}  // namespace pdlvm
