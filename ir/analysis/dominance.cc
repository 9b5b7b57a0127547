#include "pdlvm/ir/analysis/dominance.h"

#include <algorithm>
#include <numeric>

namespace pdlvm::ir {
namespace {

using Numbers = tsl::robin_map<const Block*, uint32_t, PointerHash>;

constexpr uint32_t kNone = UINT32_MAX;

/// Many lists of numbers in two allocations.
class Lists {
 public:
  void resize(size_t count) { heads_.resize(count, kNone); }
  void push(uint32_t list, uint32_t item) {
    links_.push_back({item, heads_[list]});
    heads_[list] = static_cast<uint32_t>(links_.size() - 1);
  }
  template <class Visit>
  void drain(uint32_t list, Visit visit) {
    for (uint32_t at = heads_[list]; at != kNone; at = links_[at].next) visit(links_[at].item);
    heads_[list] = kNone;
  }

 private:
  struct Link {
    uint32_t item;
    uint32_t next;
  };

  std::vector<uint32_t> heads_;
  std::vector<Link> links_;
};

/// The reachable blocks by their depth-first numbers.
struct FlowGraph {
  /// In the search tree.
  std::vector<uint32_t> parents;
  Lists predecessors;
};

FlowGraph search(const Region& region, Numbers& numbers) {
  struct Edge {
    uint32_t from;
    const Block* to;
  };
  FlowGraph graph;
  std::vector<Edge> pending = {{kNone, region.getFirstBlock()}};
  while (!pending.empty()) {
    const auto [from, block] = pending.back();
    pending.pop_back();
    const auto [entry, isNew] = numbers.try_emplace(block, static_cast<uint32_t>(numbers.size()));
    const uint32_t number = entry->second;
    graph.predecessors.resize(numbers.size());
    if (from != kNone) graph.predecessors.push(number, from);
    if (!isNew) continue;
    graph.parents.push_back(from);
    if (block->empty()) continue;
    for (const Block* next : block->getLastOp()->getSuccessors()) {
      if (next != nullptr && next->getParent() == &region) pending.push_back({number, next});
    }
  }
  return graph;
}

/// Lengauer and Tarjan's algorithm, with path compression.
class DominatorFinder {
 public:
  explicit DominatorFinder(size_t count) : semi_(count), ancestors_(count, kNone) {
    std::iota(semi_.begin(), semi_.end(), 0);
    best_ = semi_;
  }

  /// The immediate dominator of each block but the entry.
  std::vector<uint32_t> run(FlowGraph& graph) {
    const auto count = static_cast<uint32_t>(semi_.size());
    std::vector<uint32_t> dominators(count);
    Lists bySemi;
    bySemi.resize(count);
    for (uint32_t block = count - 1; block > 0; --block) {
      graph.predecessors.drain(block, [&](uint32_t predecessor) {
        semi_[block] = std::min(semi_[block], semi_[evaluate(predecessor)]);
      });
      bySemi.push(semi_[block], block);
      const uint32_t parent = graph.parents[block];
      ancestors_[block] = parent;
      bySemi.drain(parent, [&](uint32_t waiting) {
        const uint32_t best = evaluate(waiting);
        dominators[waiting] = semi_[best] < semi_[waiting] ? best : parent;
      });
    }
    for (uint32_t block = 1; block < count; ++block) {
      if (dominators[block] != semi_[block]) dominators[block] = dominators[dominators[block]];
    }
    return dominators;
  }

 private:
  /// The block with the least semidominator on the linked path from `block` up.
  uint32_t evaluate(uint32_t block) {
    if (ancestors_[block] == kNone) return block;
    for (uint32_t at = block; ancestors_[ancestors_[at]] != kNone; at = ancestors_[at]) {
      path_.push_back(at);
    }
    for (; !path_.empty(); path_.pop_back()) {
      const uint32_t at = path_.back();
      const uint32_t above = ancestors_[at];
      if (semi_[best_[above]] < semi_[best_[at]]) best_[at] = best_[above];
      ancestors_[at] = ancestors_[above];
    }
    return best_[block];
  }

  std::vector<uint32_t> semi_;
  std::vector<uint32_t> ancestors_;
  std::vector<uint32_t> best_;
  std::vector<uint32_t> path_;
};

}  // namespace

DominatorTree::DominatorTree(const Region& region) {
  if (region.empty()) return;
  FlowGraph graph = search(region, numbers_);
  const size_t count = numbers_.size();
  const std::vector<uint32_t> dominators = DominatorFinder(count).run(graph);

  // A dominator has a lower number than what it dominates, so two sweeps lay the tree out.
  subtrees_.resize(count);
  for (size_t block = count - 1; block > 0; --block) {
    subtrees_[dominators[block]].size += subtrees_[block].size;
  }
  std::vector<uint32_t> placed(count, 1);
  for (size_t block = 1; block < count; ++block) {
    const uint32_t parent = dominators[block];
    subtrees_[block].start = subtrees_[parent].start + placed[parent];
    placed[parent] += subtrees_[block].size;
  }
}

bool DominatorTree::dominates(const Block* dominator, const Block* block) const {
  const auto inner = numbers_.find(block);
  if (inner == numbers_.end()) return true;
  const auto outer = numbers_.find(dominator);
  if (outer == numbers_.end()) return false;
  const Subtree& tree = subtrees_[outer->second];
  const uint32_t position = subtrees_[inner->second].start;
  return position >= tree.start && position < tree.start + tree.size;
}

}  // namespace pdlvm::ir
