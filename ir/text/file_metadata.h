#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "ir/node.h"

namespace pdlvm::ir {

/// What a file holds beside its operations. The parser fills it, and the printer gives it back.
struct FileMetadata {
  /// `key: value`. The value is a literal as it was written: a string, `true` or `false`.
  struct Resource {
    std::string key;
    std::string value;
  };

  /// The resources of one dialect, or of one external owner.
  struct ResourceGroup {
    std::string name;
    std::vector<Resource> resources;
  };

  /// The two parts of the `{-# ... #-}` section.
  std::vector<ResourceGroup> dialectResources;
  std::vector<ResourceGroup> externalResources;

  /// The bodies of dialects' types and attributes as the file first spaced them, where that is not
  /// canonical. MLIR compares those of unregistered dialects byte for byte.
  std::unordered_map<Handle, std::string, HandleHash> spellings;
};

}  // namespace pdlvm::ir
