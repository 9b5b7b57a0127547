#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "pdlvm/bytecode/program.h"
#include "pdlvm/frontend/pdll/pdll.h"
#include "pdlvm/support/result.h"

namespace pdlvm::plugin {

struct PatternFiles {
  std::vector<std::string> paths;
  std::vector<std::string> includeDirectories;
  std::optional<std::string> tablegen;
  bool keepsDebugInfo = false;
};

struct Compilation {
  bytecode::Program program;
  std::vector<Diagnostic> warnings;
  std::vector<pdll::NativeBody> bodies;
};

/// `hostInfers` says whether MLIR infers the result types of the operation of that name.
Result<Compilation> compile(const PatternFiles& files,
                            std::function<bool(std::string_view)> hostInfers);

/// An error if `program` calls one of the `bodies`, which are inline C++.
Status refuseCpp(const bytecode::Program& program, std::span<const pdll::NativeBody> bodies);

}  // namespace pdlvm::plugin
