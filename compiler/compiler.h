#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "bytecode/program.h"
#include "ir/context.h"
#include "ir/operation.h"
#include "support/result.h"

namespace pdlvm {

/// Takes pattern files to one program, or to one of the levels on the way.
///
/// Add the files in order, then call one of the `take` methods, once. The context must have the
/// standard dialects, and keeps the IR that compiling leaves behind until it is destroyed.
class Compiler {
 public:
  explicit Compiler(ir::Context& context) : context_(context) {}

  /// `contents` is bytecode, or MLIR text with pdl patterns or pdl_interp matchers in any nest of
  /// modules. It is not needed after the call. `name` goes into errors and the program.
  Status addFile(std::string_view name, std::string_view contents);

  /// One module with all the patterns.
  Result<ir::Operation*> takePdl();
  /// A module with one matcher, or with a nested module for each.
  Result<ir::Operation*> takePdlInterp();
  Result<bytecode::Program> takeProgram();

 private:
  /// Consecutive pdl patterns share one matcher, whichever files they come from.
  using Patterns = std::vector<ir::Operation*>;
  struct Matcher {
    ir::Operation* function;
  };
  struct Input {
    std::string file;
    std::variant<Patterns, Matcher, bytecode::Program> content;
  };

  Status addBytecode(std::string_view name, std::string_view contents);
  Status addModule(std::string_view name, const ir::Operation& module);
  /// Turns all Patterns into Matchers.
  Status lower();
  ir::Operation* makeModule() const;

  ir::Context& context_;
  std::vector<Input> inputs_;
};

}  // namespace pdlvm
