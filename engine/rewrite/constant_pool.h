#pragma once

#include <tsl/robin_map.h>

#include <cstddef>
#include <string_view>

#include "pdlvm/engine/rewrite/rewriter.h"

namespace pdlvm {

/// Merges equal constants, and gathers them at the start of the nearest region that is or may be
/// isolated. As in upstream, a constant that was merged or moved loses its location, and the
/// listener does not hear of a move.
class ConstantPool {
 public:
  /// Nothing leaves `root`.
  ConstantPool(const ir::Operation& root, Rewriter& rewriter) : root_(root), rewriter_(rewriter) {}

  /// Returns false if `op` is a constant that was replaced by an earlier one. Operations come in
  /// the order of a walk, and nothing else changes the IR in the meantime.
  bool admit(ir::Operation& op);

 private:
  struct Key {
    friend bool operator==(const Key&, const Key&) = default;

    const ir::Region* scope;
    ir::Attribute value;
    ir::Type type;
    std::string_view dialect;
  };

  struct KeyHash {
    size_t operator()(const Key& key) const;
  };

  ir::Region& findScope(const ir::Operation& op) const;

  const ir::Operation& root_;
  Rewriter& rewriter_;
  tsl::robin_map<Key, ir::Operation*, KeyHash> constants_;
};

}  // namespace pdlvm
