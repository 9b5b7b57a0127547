// `explain` and `check`.
#include <algorithm>
#include <set>
#include <utility>

#include "pdlvm/analysis/check/check.h"
#include "pdlvm/analysis/explain/ir_report.h"
#include "pdlvm/engine/capi/compiler.h"
#include "pdlvm/engine/capi/patterns.h"
#include "pdlvm/support/escape.h"

using namespace pdlvm;
using namespace pdlvm::capi;

namespace {

Status writeExplanation(ir::Operation& root, const bytecode::Program& program, const Hooks& hooks,
                        const PdlvmExplainOptions& options, SourceFiles& sources,
                        FunctionRef<void(std::string_view)> write, void* userData) {
  for (const PdlvmSource& source : spanOf(options.sources, options.numSources)) {
    PDLVM_TRY(addSource(source, sources));
  }
  const std::string file = root.getPosition().file;
  Result<Source> input =
      options.input.name.size != 0 ? addSource(options.input, sources) : Source{file, {}};
  PDLVM_TRY(input);

  explain::Focus focus{.showsAll = (options.flags & PDLVM_EXPLAIN_ALL) != 0};
  if (options.pattern.size != 0) focus.pattern = unwrap(options.pattern);
  if (options.line != 0) focus.line = options.line;
  explain::IrReport explained(root.getContext(), sources, std::move(focus));
  if (options.onRemark != nullptr) {
    explained.report().divertRemarks([&](const Diagnostic& diagnostic) {
      PdlvmErrorImpl remark{diagnostic, sources.render(diagnostic, "remark")};
      options.onRemark(&remark, userData);
    });
  }
  PDLVM_TRY(capi::verify(root));
  PDLVM_TRY(prepareToLink(program, *wrap(root.getContext())));
  PDLVM_TRY(explained.load(program, hooks));
  PDLVM_TRY(explained.report().choosePatterns());
  PDLVM_TRY(explained.add(root, *input));
  PDLVM_TRY(explained.report().checkLine(input->name));
  write(std::move(explained.report()).finish());
  return {};
}

std::set<check::Kind> parseKinds(PdlvmStrings names) {
  std::set<check::Kind> kinds;
  for (const std::string& name : unwrap(names)) {
    const auto* found = std::ranges::find(check::kKindNames, name);
    if (found == check::kKindNames.end()) refuse(quote(name), " is no kind of warning");
    kinds.insert(static_cast<check::Kind>(found - check::kKindNames.begin()));
  }
  return kinds;
}

}  // namespace

PdlvmError pdlvmExplain(PdlvmOp root, PdlvmProgram program, PdlvmHooks hooks,
                        const PdlvmExplainOptions* options, PdlvmWriter write, void* userData) {
  return guard([&] {
    SourceFiles sources;
    return wrap(
        writeExplanation(*require(root), *require(program), hooksOrNone(hooks),
                         readGrowable(options), sources, adaptWriter(write, userData), userData),
        sources);
  });
}

PdlvmError pdlvmCheck(const PdlvmSource* sources, size_t numSources,
                      const PdlvmCompileOptions* options, PdlvmStrings disabled,
                      PdlvmCheckReporter report, void* userData) {
  return guard([&] {
    capi::expect(report != nullptr, "the callback is null");
    const std::set<check::Kind> kinds = parseKinds(disabled);
    const PdlvmCompileOptions given = readGrowable(options);
    const auto poll = [&] {
      if (given.isInterrupted != nullptr && given.isInterrupted(given.userData))
        refuse(interrupted().message);
    };
    SourceFiles files;
    const auto run = [&](Compiler& compiler, ir::Context& context) -> Status {
      Result<std::vector<check::Warning>> warnings =
          check::checkPatterns(compiler, context, kinds, poll);
      PDLVM_TRY(warnings);
      for (const check::Warning& each : *warnings) {
        PdlvmErrorImpl warning{each.diagnostic, check::render(each, files)};
        report(wrap(check::nameOf(each.kind)), &warning, wrap(each.example), userData);
      }
      return {};
    };
    return wrap(CompileSettings(options).withCompiler(spanOf(sources, numSources), files, run),
                files);
  });
}
