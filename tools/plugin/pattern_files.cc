#include "tools/plugin/pattern_files.h"

#include <fmt/core.h>

#include <algorithm>
#include <span>
#include <unordered_set>
#include <utility>

#include "pdlvm/bytecode/selection.h"
#include "pdlvm/compiler/compiler.h"
#include "pdlvm/ir/dialects/standard.h"
#include "pdlvm/support/escape.h"

namespace pdlvm::plugin {

Status refuseCpp(const bytecode::Program& program, std::span<const pdll::NativeBody> bodies) {
  std::unordered_set<std::string_view> imported;
  for (const bytecode::Unit& unit : program.units) {
    for (const bytecode::Import& import : unit.imports) imported.insert(import.name);
  }
  for (const pdll::NativeBody& body : bodies) {
    if (!imported.contains(body.hook)) continue;
    Diagnostic error(body.position,
                     fmt::format("{} is written in C++, which the plugin cannot run; build it into "
                                 "a tool with 'pdlvm compile --emit=cpp'",
                                 quote(body.hook)));
    bytecode::notePatternsWithoutHooks(error, program, [&](const bytecode::Import& import) {
      return std::ranges::count(bodies, import.name, &pdll::NativeBody::hook) == 0;
    });
    return error;
  }
  return {};
}

Result<Compilation> compile(const PatternFiles& files,
                            std::function<bool(std::string_view)> hostInfers) {
  ir::Context context;
  ir::registerStandardDialects(context);
  SourceFiles sources;
  Compiler compiler(context, sources, {files.includeDirectories, files.tablegen});
  if (!files.keepsDebugInfo) compiler.setDebugInfo(bytecode::DebugInfo::kStrip);
  compiler.setHostInference(std::move(hostInfers));
  for (const std::string& path : files.paths) PDLVM_TRY(compiler.addFile(path));
  std::vector<Diagnostic> warnings = compiler.findAllWarnings();
  Result<bytecode::Program> program = compiler.takeProgram();
  PDLVM_TRY(program);
  const std::span<const pdll::NativeBody> bodies = compiler.nativeBodies();
  return Compilation{std::move(*program), std::move(warnings), {bodies.begin(), bodies.end()}};
}

}  // namespace pdlvm::plugin
