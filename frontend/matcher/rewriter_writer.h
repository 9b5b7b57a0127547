#pragma once

#include <vector>

#include "pdlvm/frontend/matcher/conditions.h"
#include "pdlvm/frontend/matcher/interp_builder.h"
#include "pdlvm/ir/operation.h"

namespace pdlvm::matcher {

struct RewriterBody {
  /// Finished, and in no region yet.
  ir::Block* block;
  /// For each argument of the block, the position in the match that it receives.
  std::vector<PositionId> inputs;
  /// The name of each operation that it creates.
  std::vector<ir::Attribute> createdOps;
};

/// Lowers a verified `pdl.rewrite` to pdl_interp.
Result<RewriterBody> writeRewriter(const ir::Operation& rewrite, const Conditions& match,
                                   const Questions& questions, InterpBuilder& builder);

}  // namespace pdlvm::matcher
