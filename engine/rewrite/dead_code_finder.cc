#include "pdlvm/engine/rewrite/dead_code_finder.h"

#include <vector>

#include "pdlvm/ir/block.h"

namespace pdlvm {
namespace {

/// The first operation from `block` on, in `holder`'s region number `region` or a later one.
const ir::Operation* findFirstOp(const ir::Operation& holder, size_t region,
                                 const ir::Block* block) {
  while (true) {
    for (; block != nullptr; block = block->getNextNode()) {
      if (block->getFirstOp() != nullptr) return block->getFirstOp();
    }
    if (++region >= holder.getNumRegions()) return nullptr;
    block = holder.getRegions()[region].getFirstBlock();
  }
}

const ir::Operation* findFirstOp(const ir::Operation& holder) {
  return findFirstOp(holder, 0, holder.getRegion(0).getFirstBlock());
}

/// The next operation directly in `holder`. After the last comes the first.
const ir::Operation* findNextOp(const ir::Operation& holder, const ir::Operation& op) {
  if (op.getNextNode() != nullptr) return op.getNextNode();
  const auto region = static_cast<size_t>(op.getParentRegion() - holder.getRegions().data());
  const ir::Operation* next = findFirstOp(holder, region, op.getBlock()->getNextNode());
  return next != nullptr ? next : findFirstOp(holder);
}

}  // namespace

bool DeadCodeFinder::runsEffect(const ir::Operation& op) {
  /// One round through the operations directly in `holder`.
  struct Scan {
    const ir::Operation* holder;
    const ir::Operation* first;
    const ir::Operation* current;
  };
  std::vector<Scan> scans;
  const auto enter = [&](const ir::Operation& holder) {
    if (!holder.getName().hasTrait(ir::Trait::kRecursivelyPure) || holder.getNumRegions() == 0) {
      return false;
    }
    const auto known = starts_.find(&holder);
    const bool isStillInside = known != starts_.end() && known->second->getParentOp() == &holder;
    const ir::Operation* first = isStillInside ? known->second : findFirstOp(holder);
    if (first != nullptr) scans.push_back({&holder, first, first});
    return first != nullptr;
  };

  enter(op);
  while (!scans.empty()) {
    if (!ir::isRemovableApartFromBody(*scans.back().current)) {
      for (const Scan& scan : scans) {
        if (scan.current != scan.first) setStart(scan.holder, scan.current);
      }
      return true;
    }
    if (enter(*scans.back().current)) continue;
    for (; !scans.empty(); scans.pop_back()) {
      Scan& scan = scans.back();
      scan.current = findNextOp(*scan.holder, *scan.current);
      if (scan.current != scan.first) break;
    }
  }
  return false;
}

void DeadCodeFinder::moveOnFrom(const ir::Operation& op) {
  setStart(&op, nullptr);
  const auto found = holders_.find(&op);
  if (found == holders_.end()) return;
  setStart(found->second, op.getNextNode() != nullptr ? op.getNextNode() : op.getPrevNode());
}

void DeadCodeFinder::setStart(const ir::Operation* holder, const ir::Operation* start) {
  if (const auto old = starts_.extract(holder)) holders_.erase(old.mapped());
  if (start == nullptr) return;
  // An operation that has been moved may still be the start of its former holder.
  if (const auto former = holders_.extract(start)) starts_.erase(former.mapped());
  starts_[holder] = start;
  holders_[start] = holder;
}

}  // namespace pdlvm
