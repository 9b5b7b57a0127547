#pragma once

#include "pdlvm/ir/text/file_metadata.h"
#include "pdlvm/ir/text/scanner.h"

namespace pdlvm::ir {

/// Reads a `{-# ... #-}` section, and adds its resources to `metadata`.
void parseFileMetadata(Scanner& scanner, FileMetadata& metadata);

}  // namespace pdlvm::ir
