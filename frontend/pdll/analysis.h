#pragma once

#include <deque>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "pdlvm/frontend/pdll/ast.h"
#include "pdlvm/frontend/pdll/includes.h"
#include "pdlvm/frontend/pdll/pdll.h"

namespace pdlvm::pdll {

/// All that is known of a file and of those that it includes, whatever errors they have. It points
/// into their texts, and into what the provider has given.
struct Analysis {
  struct ResolvedInclude {
    Name file;
    std::string path;
  };

  /// The checked trees of the top-level declarations, in the order in which they are read. The
  /// standard library and TableGen's constraints are among the functions.
  std::deque<Function> functions;
  std::deque<Pattern> patterns;
  std::vector<ResolvedInclude> includes;
  /// The PDLL files.
  std::vector<Source> sources;
  /// Those of the included TableGen files.
  std::unordered_map<std::string_view, const ods::Operation*> operations;

  std::vector<Diagnostic> errors;
  /// Of the patterns that have no error.
  Translation translation;

  /// What positions point into.
  std::unordered_set<std::string> fileNames;
};

Analysis analyze(ir::Context& context, const Source& source, FileProvider& files);

}  // namespace pdlvm::pdll
