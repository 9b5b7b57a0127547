#include "pdlvm/engine/rewrite/constant_pool.h"

#include "pdlvm/ir/fold.h"
#include "pdlvm/ir/storage/pointer_hash.h"

namespace pdlvm {
namespace {

ir::Attribute getValue(const ir::Operation& op) {
  const bool isPlain = op.getNumResults() == 1 && op.getNumRegions() == 0;
  return isPlain ? ir::getConstantValue(op.getResult(0)) : ir::Attribute();
}

}  // namespace

size_t ConstantPool::KeyHash::operator()(const Key& key) const {
  const ir::PointerHash hash;
  return (((hash(key.scope) * 31) + hash(key.value.node())) * 31) + hash(key.type.node());
}

ir::Region& ConstantPool::findScope(const ir::Operation& op) const {
  ir::Region* region = op.getParentRegion();
  while (region->getParentOp() != &root_ &&
         !region->getParentOp()->mightHaveTrait(ir::Trait::kIsolatedFromAbove)) {
    region = region->getParentOp()->getParentRegion();
  }
  return *region;
}

bool ConstantPool::admit(ir::Operation& op) {
  const ir::Attribute value = getValue(op);
  if (!value) return true;
  const ir::Region& scope = findScope(op);
  const auto [entry, isNew] = constants_.try_emplace(
      {&scope, value, op.getResult(0).getType(), op.getName().getDialect()}, &op);
  if (!isNew) {
    const ir::Value earlier = entry->second->getResult(0);
    rewriter_.replaceOp(&op, {&earlier, 1});
    entry->second->setLoc({});
    return false;
  }

  ir::Block* start = scope.getFirstBlock();
  const ir::Operation* previous = op.getPrevNode();
  if (op.getBlock() != start || (previous != nullptr && !getValue(*previous))) {
    op.getBlock()->remove(&op);
    start->insertBefore(start->getFirstOp(), &op);
    op.setLoc({});
  }
  return true;
}

}  // namespace pdlvm
