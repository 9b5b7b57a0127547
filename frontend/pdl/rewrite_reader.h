#pragma once

#include "pdlvm/frontend/pdl/match_reader.h"

namespace pdlvm::pdl {

/// Reads a verified `pdl.rewrite`, and settles where each new operation's result types come from.
Result<rule::Rewrite> readRewrite(const ir::Operation& rewrite, const BoundMatch& match,
                                  rule::Questions& questions);

}  // namespace pdlvm::pdl
