#pragma once

#include "pdlvm/engine/driver/applicator.h"
#include "pdlvm/engine/rewrite/driver_host.h"

namespace pdlvm {

using PatternApplicator = driver::Applicator<IrDriverHost>;

}  // namespace pdlvm
