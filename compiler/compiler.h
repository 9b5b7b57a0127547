#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "pdlvm/bytecode/file_format.h"
#include "pdlvm/frontend/pdll/pdll.h"
#include "pdlvm/ir/context.h"
#include "pdlvm/ir/operation.h"
#include "pdlvm/support/result.h"
#include "pdlvm/support/source_files.h"

namespace pdlvm {

/// Takes pattern files to one program, or to one of the levels on the way.
///
/// Add the files in order, then call one of the `take` methods, once. The context must have the
/// standard dialects, and keeps the IR that compiling leaves behind until it is destroyed.
class Compiler {
 public:
  /// Where to find included files, `llvm-tblgen` and `mlir-opt`.
  using Options = ods::Options;

  /// Included files are read through `sources`, which can then quote them in an error.
  Compiler(ir::Context& context, SourceFiles& sources, Options options = {})
      : context_(context), sources_(sources), options_(std::move(options)) {}

  /// For a host that knows more operations than the context does. Where a pattern leaves out the
  /// result types of one of those, the host's answer decides whether they are inferred. Call it
  /// before adding files.
  void setHostInference(pdll::HostInference hostInfers) { hostInfers_ = std::move(hostInfers); }

  /// Says whether the program has debug sections, as it does by default. Call it before adding
  /// files.
  void setDebugInfo(bytecode::DebugInfo debugInfo) { debugInfo_ = debugInfo; }

  /// The text is PDLL, DRR in TableGen, bytecode, or MLIR, also in its binary format, with pdl
  /// patterns or pdl_interp matchers in any nest of modules. It is not needed after the call. The
  /// name goes into errors and the program.
  Status add(const Source& source);
  /// As `add`, for the file at `path`.
  Status addFile(const std::string& path);
  /// As `add`, for a PDLL file that has been translated in the same context.
  Status addPdll(std::string_view name, Result<pdll::Translation> translation);

  /// What is probably a mistake in the files so far, but does not stop them from compiling.
  const std::vector<Diagnostic>& warnings() const { return warnings_; }

  /// More warnings, which only all the files together can tell. Call these before a `take`.
  std::vector<Diagnostic> findUnknownOperations() const;
  std::vector<Diagnostic> findIgnoredOperands() const;
  std::vector<Diagnostic> findFilesWithoutPatterns() const;
  /// Those two, after `warnings()`.
  std::vector<Diagnostic> findAllWarnings() const;

  /// Whether one of the files so far is TableGen.
  bool hasDrr() const { return hasDrr_; }

  /// The C++ that the PDLL and DRR files so far give for their hooks.
  const std::vector<pdll::NativeBody>& nativeBodies() const { return nativeBodies_; }

  /// The `pdl.pattern`s of each unit that `takeProgram` would give: none for one that came lowered.
  /// They last until a `take`.
  std::vector<std::vector<ir::Operation*>> getPdlByUnit() const;

  /// The files that came as bytecode or pdl_interp, and so have no rules to read.
  std::vector<std::string> getLoweredFiles() const;

  /// Of the PDLL files so far. Only `takePdl` keeps the patterns that they point to.
  const pdll::Annotations& annotations() const { return annotations_; }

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
    std::string debugSection;
  };
  struct Input {
    std::string file;
    std::variant<Patterns, Matcher, bytecode::Program> content;
  };

  Status addBytecode(std::string_view name, std::string_view contents);
  Status addDrr(const Source& source);
  Status addModule(std::string_view name, const ir::Operation& module);
  /// Turns all Patterns into Matchers, for any reader of pdl_interp or for the emitter alone.
  Status lower(bool isForAnyReader);
  /// Each `user` in `root` names an operation in its attribute `key`. Defines those that are
  /// unknown, if the host infers their result types.
  void learnFromHost(const ir::Operation& root, std::string_view user, std::string_view key);

  ir::Context& context_;
  SourceFiles& sources_;
  Options options_;
  pdll::HostInference hostInfers_;
  bytecode::DebugInfo debugInfo_ = bytecode::DebugInfo::kKeep;
  std::vector<Input> inputs_;
  std::vector<Diagnostic> warnings_;
  std::vector<std::string> emptyFiles_;
  std::vector<pdll::NativeBody> nativeBodies_;
  pdll::Annotations annotations_;
  bool hasDrr_ = false;
};

}  // namespace pdlvm
