#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "pdlvm/ir/storage/node.h"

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

  /// The body of a dialect's type or attribute. Each of `parts` is a use of an alias, and has a
  /// sigil and a NUL in its place in `text`. The sigil of a location within `loc(...)` is `^`.
  struct Spelling {
    std::string text;
    std::vector<Handle> parts;
  };

  /// The bodies as the file first wrote them, where that is not how they are held. MLIR compares
  /// those of unregistered dialects byte for byte.
  std::unordered_map<Handle, Spelling, HandleHash> spellings;

  /// The file's aliases that are worth printing again, with their sigils.
  std::unordered_map<Handle, std::string, HandleHash> aliases;
};

}  // namespace pdlvm::ir
