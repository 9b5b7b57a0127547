#pragma once

#include "pdlvm/ir/operation.h"
#include "pdlvm/support/result.h"

namespace pdlvm {

/// Refuses what is valid IR, but as a source of patterns would be lost or would change its meaning
/// on the way to a file that stands alone.
Status checkPatternSource(const ir::Operation& module);

}  // namespace pdlvm
