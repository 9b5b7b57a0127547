#pragma once

#include <vector>

#include "frontend/matcher/interp_builder.h"
#include "ir/operation.h"

namespace pdlvm::matcher {

struct RewriterBody {
  /// Finished, and in no region yet.
  ir::Block* block;
  /// For each argument of the block, the variable of the match that it receives.
  std::vector<ir::Value> inputs;
  /// The name of each operation that it creates.
  std::vector<ir::Attribute> createdOps;
};

/// Lowers a verified `pdl.rewrite` to pdl_interp.
RewriterBody writeRewriter(const ir::Operation& rewrite, InterpBuilder& builder);

}  // namespace pdlvm::matcher
