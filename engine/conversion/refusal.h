#pragma once

#include <fmt/core.h>

#include "pdlvm/engine/rewrite/rewriter.h"
#include "pdlvm/ir/text/printer.h"

namespace pdlvm {

/// The match failure for a type that the converter has no answer for. Returns false.
inline bool refuseType(Rewriter& rewriter, ir::Location location, ir::Type type) {
  return rewriter.notifyMatchFailure(
      location, fmt::format("the type {} cannot be converted", ir::toString(type)));
}

}  // namespace pdlvm
