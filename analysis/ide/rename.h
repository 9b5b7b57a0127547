#pragma once

#include <string>
#include <vector>

#include "pdlvm/analysis/ide/navigation.h"

namespace pdlvm::ide {

/// Says why the symbol can have no other name, if so.
Status checkRenamable(const Snapshot& snapshot, const Symbol& symbol);

/// The places that are to get the new name. It is an error if that might miss one, or change what a
/// name means.
Result<std::vector<Place>> rename(Workspace& workspace, const Sighting& own,
                                  const std::string& name, const check::Poll& poll);

}  // namespace pdlvm::ide
