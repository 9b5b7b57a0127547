#include "pdlvm/frontend/pdl/search_plan.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <deque>
#include <map>
#include <unordered_map>
#include <unordered_set>

#include "pdlvm/frontend/pdl/arborescence.h"
#include "pdlvm/frontend/pdl/op_access.h"

namespace pdlvm::pdl {
namespace {

constexpr size_t kMaxRoots = 32;
/// Each is one more loop inside all the others.
constexpr size_t kMaxUpwardSteps = 64;

/// The operations whose results feed no other, and the one that the rewrite names.
std::vector<ir::Value> findRoots(const ir::Operation& pattern) {
  std::vector<ir::Value> operations;
  std::unordered_set<ir::Value, ir::ValueHash> feeding;
  for (const ir::Operation& op : bodyOf(pattern).getOps()) {
    if (!is(op, pdl_op::kOperation)) continue;
    operations.push_back(op.getResult(0));
    for (const ir::Value operand : operandsOf(op)) {
      const ir::Operation& source = *operand.getDefiningOp();
      if (selectsResults(source)) feeding.insert(source.getOperand(0));
    }
  }
  feeding.erase(namedRootOf(rewriteOf(pattern)));
  std::erase_if(operations, [&](ir::Value op) { return feeding.contains(op); });
  return operations;
}

/// The variables below one root, each with its shortest way back up.
struct Cone {
  struct Entry {
    ir::Value above;
    /// The number of operations on the way up, and so of loops.
    size_t depth;
  };

  explicit Cone(ir::Value root) {
    std::deque<std::pair<ir::Value, Entry>> queue = {{root, {{}, 0}}};
    for (; !queue.empty(); queue.pop_front()) {
      const auto [variable, entry] = queue.front();
      if (!entries.emplace(variable, entry).second) continue;
      inOrder.push_back(variable);
      const ir::Operation& op = *variable.getDefiningOp();
      if (selectsResults(op)) {
        queue.emplace_back(op.getOperand(0), Entry{variable, entry.depth});
      } else if (is(op, pdl_op::kOperation)) {
        for (const ir::Value operand : operandsOf(op)) {
          queue.emplace_back(operand, Entry{variable, entry.depth + 1});
        }
      }
    }
  }

  std::vector<ir::Value> climbFrom(ir::Value variable) const {
    std::vector<ir::Value> path;
    for (; variable; variable = entries.at(variable).above) path.push_back(variable);
    return path;
  }

  std::unordered_map<ir::Value, Entry, ir::ValueHash> entries;
  std::vector<ir::Value> inOrder;
};

/// Which root can be found from which, at what cost, and through which shared variable.
class RootGraph {
 public:
  explicit RootGraph(const std::vector<ir::Value>& roots) : cones_(roots.begin(), roots.end()) {
    std::unordered_set<ir::Value, ir::ValueHash> seen;
    for (const Cone& cone : cones_) {
      for (const ir::Value variable : cone.inOrder) {
        if (seen.insert(variable).second) connectThrough(variable);
      }
    }
  }

  /// The first root that has no way to it from root 0, or the number of roots.
  size_t findIsolatedRoot() const {
    std::vector<bool> isReached(cones_.size());
    isReached[0] = true;
    for (size_t round = 0; round < cones_.size(); ++round) {
      for (const Edge& edge : edges_)
        isReached[edge.to] = isReached[edge.to] || isReached[edge.from];
    }
    return static_cast<size_t>(std::find(isReached.begin(), isReached.end(), false) -
                               isReached.begin());
  }

  /// The edges of the cheapest tree, breadth first.
  std::vector<size_t> treeFrom(size_t root) const {
    const std::vector<size_t> incoming = findCheapestTree(cones_.size(), root, edges_);
    std::vector<size_t> tree;
    for (size_t next = 0; next <= tree.size(); ++next) {
      const size_t parent = next == 0 ? root : edges_[tree[next - 1]].to;
      for (size_t node = 0; node < cones_.size(); ++node) {
        if (node != root && edges_[incoming[node]].from == parent) tree.push_back(incoming[node]);
      }
    }
    return tree;
  }

  size_t costFrom(size_t root) const {
    size_t cost = 0;
    for (const size_t edge : treeFrom(root)) cost += edges_[edge].cost;
    return cost;
  }

  std::vector<ir::Value> climbOf(size_t edge) const {
    return cones_[edges_[edge].to].climbFrom(connectors_[edge]);
  }

 private:
  void connectThrough(ir::Value variable) {
    for (size_t from = 0; from < cones_.size(); ++from) {
      if (!cones_[from].entries.contains(variable)) continue;
      for (size_t to = 0; to < cones_.size(); ++to) {
        const auto entry = cones_[to].entries.find(variable);
        if (to != from && entry != cones_[to].entries.end()) {
          offer({from, to, entry->second.depth}, variable);
        }
      }
    }
  }

  void offer(const Edge& edge, ir::Value connector) {
    const auto [found, isNew] = edgeIndices_.try_emplace({edge.from, edge.to}, edges_.size());
    if (isNew) {
      edges_.push_back(edge);
      connectors_.push_back(connector);
    } else if (edge.cost < edges_[found->second].cost) {
      edges_[found->second] = edge;
      connectors_[found->second] = connector;
    }
  }

  std::vector<Cone> cones_;
  std::vector<Edge> edges_;
  std::vector<ir::Value> connectors_;
  std::map<std::pair<size_t, size_t>, size_t> edgeIndices_;
};

}  // namespace

Result<SearchPlan> planSearch(const ir::Operation& pattern) {
  const std::vector<ir::Value> roots = findRoots(pattern);
  const ir::Value named = namedRootOf(rewriteOf(pattern));
  auto root = static_cast<size_t>(std::ranges::find(roots, named) - roots.begin());
  if (roots.empty() || (named && root == roots.size())) {
    return rewriteOf(pattern).error("needs a root that is defined by 'pdl.operation'");
  }
  if (roots.size() == 1) return SearchPlan{roots.front()};
  if (named && pdl_op::hasSubpatterns(bodyOf(pattern))) return SearchPlan{named};
  if (roots.size() > kMaxRoots) {
    return pattern.error(fmt::format("has {} roots; the limit is {}", roots.size(), kMaxRoots));
  }

  const RootGraph graph(roots);
  if (const size_t isolated = graph.findIsolatedRoot(); isolated != roots.size()) {
    return pattern.error("has operations that no operand or result connects")
        .addNote(roots[isolated].getDefiningOp()->getPosition(), "nothing leads to this one");
  }
  if (!named) {
    std::vector<size_t> costs(roots.size());
    for (size_t i = 0; i < roots.size(); ++i) costs[i] = graph.costFrom(i);
    root = static_cast<size_t>(std::ranges::min_element(costs) - costs.begin());
  }
  if (graph.costFrom(root) > kMaxUpwardSteps) {
    return pattern.error(fmt::format("needs more than {} steps up to a user", kMaxUpwardSteps));
  }
  SearchPlan plan{roots[root]};
  for (const size_t edge : graph.treeFrom(root)) plan.climbs.push_back(graph.climbOf(edge));
  return plan;
}

std::vector<ir::Value> planClimb(ir::Value root, FunctionRef<bool(ir::Value)> isKnown) {
  const Cone cone(root);
  const auto start = std::ranges::find_if(cone.inOrder, isKnown);
  return start != cone.inOrder.end() ? cone.climbFrom(*start) : std::vector<ir::Value>();
}

}  // namespace pdlvm::pdl
