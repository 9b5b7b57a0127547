#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace pdlvm::pdl {

struct Edge {
  size_t from;
  size_t to;
  size_t cost;
};

/// The cheapest set of edges that reaches every node from `root` (Chu, Liu and Edmonds). Gives,
/// for each node but the root, the index of its incoming edge; of equally cheap ones, the first.
/// Every node must be reachable.
std::vector<size_t> findCheapestTree(size_t numNodes, size_t root, std::span<const Edge> edges);

}  // namespace pdlvm::pdl
