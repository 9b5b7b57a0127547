#pragma once

#include <tsl/robin_map.h>

#include "pdlvm/ir/operation.h"

namespace pdlvm::ir {

/// The `sym_name` of any operation, known or not. Null if it has none.
inline StringAttr getSymbolName(const Operation& op) {
  if (!op.getProperties() && !op.getDiscardableAttrs()) return {};
  return op.getAttrOfType<StringAttr>("sym_name");
}

/// The named operations that one operation holds directly.
class SymbolTable {
 public:
  /// Returns the operation that has the name afterwards: `op`, unless the name was taken.
  Operation* insert(StringAttr name, Operation* op) {
    return symbols_.try_emplace(name, op).first->second;
  }

  /// Null if there is no such symbol.
  Operation* lookup(StringAttr name) const {
    const auto found = symbols_.find(name);
    return found != symbols_.end() ? found->second : nullptr;
  }

 private:
  tsl::robin_map<StringAttr, Operation*, HandleHash> symbols_;
};

}  // namespace pdlvm::ir
