#pragma once

#include <optional>
#include <string>
#include <vector>

#include "pdlvm/analysis/ide/index.h"
#include "pdlvm/analysis/ide/workspace.h"

/// From a name to the other places of its symbol.

namespace pdlvm::ide {

struct Link {
  /// The file's name after an `#include`, with its quotes.
  Range range;
  std::string path;
};

/// Those in the snapshot's own file.
std::vector<Link> findLinks(const Snapshot& snapshot);

/// Nothing for an operation that no included file defines.
std::optional<Place> findDefinition(const Snapshot& snapshot, const Symbol& symbol);

/// A symbol, as one analysis knows it.
struct Sighting {
  SnapshotPtr snapshot;
  Symbol symbol;
};

/// `own` first, and then the same in each other file of the workspace that includes its definition.
std::vector<Sighting> findSightings(Workspace& workspace, const Sighting& own,
                                    const check::Poll& poll);

/// Each once, by file and in the order of the text.
std::vector<Place> findReferences(const std::vector<Sighting>& sightings, bool includesDefinition);

}  // namespace pdlvm::ide
