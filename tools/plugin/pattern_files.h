#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "pdlvm/bytecode/program.h"
#include "pdlvm/support/result.h"

namespace pdlvm::plugin {

struct PatternFiles {
  std::vector<std::string> paths;
  std::vector<std::string> includeDirectories;
  std::optional<std::string> tablegen;
};

struct Compilation {
  bytecode::Program program;
  std::vector<Diagnostic> warnings;
};

/// Refuses patterns that call inline C++. `hostInfers` says whether MLIR infers the result types of
/// the operation of that name.
Result<Compilation> compile(const PatternFiles& files,
                            std::function<bool(std::string_view)> hostInfers);

}  // namespace pdlvm::plugin
