#include "pdlvm/engine/rewrite/verify_each.h"

#include <algorithm>

namespace pdlvm {
namespace {

/// Only the symbol table around an operation verifies what it says of symbols.
bool mentionsSymbol(const ir::Operation& op) {
  const auto isReference = [](const ir::NamedAttribute& each) {
    return each.value.isa<ir::SymbolRefAttr>();
  };
  return op.hasTrait(ir::Trait::kSymbol) ||
         std::ranges::any_of(op.getProperties().dynCast<ir::DictionaryAttr>().getValue(),
                             isReference);
}

}  // namespace

ir::Operation* findIsolatedParent(const ir::Operation& op, ir::Operation& root) {
  ir::Operation* parent = op.getParentOp();
  while (parent != &root && !parent->hasTrait(ir::Trait::kIsolatedFromAbove)) {
    parent = parent->getParentOp();
  }
  return parent;
}

ir::Operation* findAffected(const Journal& journal, ir::Operation& scope, ir::Operation& root) {
  const auto staysInScope = [&](const ir::Operation* op) {
    return !mentionsSymbol(*op) && (op->isRetired() || scope.isAncestor(op));
  };
  const bool isLocal = !scope.isRetired() && std::ranges::all_of(journal.created(), staysInScope) &&
                       std::ranges::all_of(journal.changed(), staysInScope);
  return isLocal ? &scope : &root;
}

}  // namespace pdlvm
