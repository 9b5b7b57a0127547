#include "pdlvm/frontend/pdl/arborescence.h"

#include <cstdint>

namespace pdlvm::pdl {
namespace {

constexpr size_t kNone = SIZE_MAX;

/// Marks the nodes of one cycle among the chosen edges, and returns one of them or `kNone`.
size_t markCycle(std::span<const Edge> edges, std::span<const size_t> chosen,
                 std::vector<bool>& isInCycle) {
  std::vector<size_t> reachedFrom(chosen.size(), kNone);
  for (size_t start = 0; start < chosen.size(); ++start) {
    size_t node = start;
    for (; chosen[node] != kNone && reachedFrom[node] == kNone; node = edges[chosen[node]].from) {
      reachedFrom[node] = start;
    }
    if (reachedFrom[node] != start) continue;
    for (; !isInCycle[node]; node = edges[chosen[node]].from) isInCycle[node] = true;
    return node;
  }
  return kNone;
}

}  // namespace

std::vector<size_t> findCheapestTree(size_t numNodes, size_t root, std::span<const Edge> edges) {
  std::vector<size_t> chosen(numNodes, kNone);
  for (size_t i = 0; i < edges.size(); ++i) {
    const Edge& edge = edges[i];
    if (edge.to == root || edge.to == edge.from) continue;
    if (chosen[edge.to] == kNone || edge.cost < edges[chosen[edge.to]].cost) chosen[edge.to] = i;
  }
  std::vector<bool> isInCycle(numNodes);
  const size_t merged = markCycle(edges, chosen, isInCycle);
  if (merged == kNone) return chosen;

  // Shrink the cycle to one node. Entering it saves the edge of the cycle that is then dropped.
  // Edges keep their indices, so the smaller problem's answer applies here as it is.
  std::vector<Edge> shrunk(edges.begin(), edges.end());
  for (Edge& edge : shrunk) {
    if (isInCycle[edge.to] && edge.to != edge.from) edge.cost -= edges[chosen[edge.to]].cost;
    if (isInCycle[edge.to]) edge.to = merged;
    if (isInCycle[edge.from]) edge.from = merged;
  }
  for (const size_t edge : findCheapestTree(numNodes, root, shrunk)) {
    if (edge != kNone) chosen[edges[edge].to] = edge;
  }
  return chosen;
}

}  // namespace pdlvm::pdl
