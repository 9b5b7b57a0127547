#pragma once

#include <vector>

#include "pdlvm/frontend/matcher/interp_builder.h"
#include "pdlvm/frontend/rule/rule.h"
#include "pdlvm/ir/operation.h"

namespace pdlvm::matcher {

struct RewriterBody {
  /// The entry block, and one after each loop. They are finished, and in no region yet.
  SmallVector<ir::Block*, 1> blocks;
  /// For each argument of the entry block, the position in the match that it receives.
  std::vector<rule::PositionId> inputs;
  /// The name of each operation that it creates.
  std::vector<ir::Attribute> createdOps;
};

RewriterBody writeRewriter(const rule::Rewrite& rewrite, const rule::Questions& questions,
                           InterpBuilder& builder);

}  // namespace pdlvm::matcher
