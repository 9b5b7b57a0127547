#pragma once

#include "pdlvm/ir/block.h"
#include "pdlvm/ir/operation.h"

/// Walks over nested operations. They follow parent links, so depth costs no stack.

namespace pdlvm::ir {
namespace detail {

/// The first operation in `block` or a later one of `region`, or else in a later region.
inline Operation* firstOpFrom(Region* region, Block* block) {
  const std::span<Region> regions = region->getParentOp()->getRegions();
  while (true) {
    for (; block != nullptr; block = block->getNextNode()) {
      if (!block->empty()) return block->getFirstOp();
    }
    if (region == &regions.back()) return nullptr;
    block = (++region)->getFirstBlock();
  }
}

inline Operation* firstChild(const Operation& op) {
  if (op.getNumRegions() == 0) return nullptr;
  return firstOpFrom(&op.getRegion(0), op.getRegion(0).getFirstBlock());
}

inline Operation* nextSibling(const Operation& op) {
  if (Operation* next = op.getNextNode()) return next;
  return firstOpFrom(op.getParentRegion(), op.getBlock()->getNextNode());
}

}  // namespace detail

/// Visits all operations inside `root`, but not `root`: `enter(op)` before the contents of `op`,
/// which are skipped if it returns false, and `leave(op)` after them. `leave` may erase `op`.
template <class Enter, class Leave>
void walk(const Operation& root, Enter enter, Leave leave) {
  Operation* op = detail::firstChild(root);
  while (op != nullptr) {
    prefetchAhead(op);
    if (Operation* child = enter(*op) ? detail::firstChild(*op) : nullptr) {
      op = child;
      continue;
    }
    while (true) {
      Operation* next = detail::nextSibling(*op);
      Operation* parent = next == nullptr ? op->getParentOp() : nullptr;
      leave(*op);
      op = next;
      if (parent == nullptr || parent == &root) break;
      op = parent;
    }
  }
}

template <class Visit>
void walkPreOrder(const Operation& root, Visit visit) {
  const auto enter = [&](Operation& op) {
    visit(op);
    return true;
  };
  walk(root, enter, [](Operation&) {});
}

template <class Visit>
void walkPostOrder(const Operation& root, Visit visit) {
  walk(root, [](Operation&) { return true; }, visit);
}

}  // namespace pdlvm::ir
