#include "tools/ir_job.h"

#include <fmt/core.h>

#include <optional>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "bytecode/file_format.h"
#include "engine/capi/handles.h"
#include "frontend/ods/ods.h"
#include "frontend/pdll/pdll.h"
#include "ir/text/printer.h"
#include "tools/console.h"

namespace pdlvm::tools {
namespace {

/// The pdl dialect is IR like any other, so it passes.
Status checkIsNoPatternFile(const Source& input) {
  const bool isBytecode = bytecode::looksLikeBytecode(input.text);
  if (!isBytecode && !pdll::looksLikePdll(input.text)) return {};
  return Diagnostic({std::string(input.name)},
                    fmt::format("expected IR, but this file has {}; patterns go after -p",
                                isBytecode ? "compiled patterns" : "PDLL patterns"));
}

}  // namespace

ir::Context& processContext() {
  // Of the C API's kind, since hook libraries can reach it.
  static auto* context = new PdlvmContextImpl;
  return *context;
}

Status IrJob::load() {
  for (const std::string& path : options_.hookLibraries) {
    PDLVM_TRY(capi::loadHookLibrary(path, hooks_));
  }
  return loadDialects(context_);
}

Status IrJob::loadDialects(ir::Context& context) {
  for (const std::string& file : options_.dialects) {
    Result<ods::Records> records =
        ods::load(context, file, {options_.includeDirectories, options_.tablegen});
    if (records.ok()) continue;
    // So that the error can quote its line. It does without if the file cannot be read.
    const SourcePosition& position = records.error().position;
    if (position.column != 0) std::ignore = sources_.load(position.file);
    return std::move(records.error());
  }
  return {};
}

Status IrJob::roundTrip() {
  return run([](ir::Operation&) { return Status(); },
             [this](OutputFile& output) { printModules(output); });
}

Status IrJob::rewrite(Step transform, FunctionRef<Diagnostic(ir::VerifyError)> blame) {
  const auto step = [&](ir::Operation& module) -> Status {
    PDLVM_TRY(transform(module));
    timer_.end(Phase::kRewrite);
    if (std::optional<ir::VerifyError> error = ir::verify(module)) return blame(std::move(*error));
    timer_.end(Phase::kVerify);
    return {};
  };
  return run(step, [this](OutputFile& output) { printModules(output); });
}

Status IrJob::rewriteAndVerify(FunctionRef<Result<double>(ir::Operation& module)> transform) {
  const auto step = [&](ir::Operation& module) -> Status {
    Result<double> verifying = transform(module);
    PDLVM_TRY(verifying);
    timer_.charge(Phase::kVerify, *verifying);
    timer_.end(Phase::kRewrite);
    return {};
  };
  return run(step, [this](OutputFile& output) { printModules(output); });
}

Status IrJob::match(Step inspect, FunctionRef<std::string()> report) {
  const auto step = [&](ir::Operation& module) -> Status {
    PDLVM_TRY(inspect(module));
    timer_.end(Phase::kMatch);
    return {};
  };
  return run(step, [&](OutputFile& output) { output.write(report()); });
}

Status IrJob::run(Step step, FunctionRef<void(OutputFile&)> write) {
  Result<Source> source = sources_.load(options_.input);
  PDLVM_TRY(source);
  PDLVM_TRY(checkIsNoPatternFile(*source));
  const std::vector<InputPart> parts =
      options_.splitInputFile ? splitInput(source->text) : std::vector<InputPart>{{source->text}};

  Status lastFailure;
  for (const InputPart& part : parts) {
    Module& module = modules_.emplace_back();
    Status status = read(*source, part, module);
    if (status.ok()) status = step(*module.op);
    if (status.ok()) continue;
    if (!lastFailure.ok()) printToStandardError(sources_.render(lastFailure.error()));
    lastFailure = std::move(status);
  }
  PDLVM_TRY(lastFailure);

  // From here on only writing can fail, so the text need not be held back.
  Result<OutputFile> output = OutputFile::open(options_.output);
  PDLVM_TRY(output);
  write(*output);
  PDLVM_TRY(output->commit());
  timer_.end(Phase::kPrint);
  printToStandardError(timer_.render(options_.timing));
  return {};
}

Status IrJob::read(const Source& source, const InputPart& part, Module& module) {
  const auto evict = [&] { sources_.evict(source); };
  Result<ir::Operation*> parsed = ir::parseModule(
      context_, part.text, source.name,
      {.firstLine = part.firstLine, .metadata = &module.metadata, .onProgress = evict});
  PDLVM_TRY(parsed);
  module.op = *parsed;
  if (!options_.splitInputFile) evict();
  timer_.end(Phase::kParse);

  if (std::optional<ir::VerifyError> error = ir::verify(*module.op)) {
    return std::move(error->diagnostic);
  }
  timer_.end(Phase::kVerify);
  return {};
}

void IrJob::printModules(OutputFile& output) const {
  for (const Module& module : modules_) {
    if (&module != &modules_.front()) output.write(fmt::format("{}\n", kSplitMarker));
    ir::print(*module.op,
              {.generic = options_.generic,
               .debugInfo = options_.debugInfo,
               .metadata = &module.metadata},
              [&output](std::string_view chunk) { output.write(chunk); });
  }
}

}  // namespace pdlvm::tools
