#include "tools/ir_job.h"

#include <fmt/core.h>

#include <filesystem>
#include <optional>
#include <string_view>
#include <tuple>
#include <utility>
#include <variant>
#include <vector>

#include "pdlvm/bytecode/file_format.h"
#include "pdlvm/engine/capi/handles.h"
#include "pdlvm/frontend/ods/ods.h"
#include "pdlvm/frontend/pdll/pdll.h"
#include "pdlvm/ir/text/printer.h"
#include "pdlvm/ir/tool/reader.h"
#include "pdlvm/ir/tool/writer.h"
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

Status IrJob::checkSurvives(const std::string& path) const {
  std::error_code missing;
  if (!std::filesystem::is_regular_file(path, missing) ||
      !std::filesystem::equivalent(path, options_.output, missing)) {
    return {};
  }
  return Diagnostic({path}, "will not overwrite this file with the output");
}

Status IrJob::load() {
  for (const std::string& path : options_.dialects) PDLVM_TRY(checkSurvives(path));
  for (const std::string& path : options_.hookLibraries) {
    PDLVM_TRY(checkSurvives(path));
    PDLVM_TRY(capi::loadHookLibrary(path, hooks_));
  }
  return loadDialects(context_);
}

Status IrJob::loadDialects(ir::Context& context) {
  for (const std::string& file : options_.dialects) {
    Result<ods::Records> records = ods::load(context, file, options_.search.forCompiler());
    if (records.ok()) continue;
    // So that the error can quote its line. It does without if the file cannot be read.
    const SourcePosition& position = records.error().position;
    if (position.column != 0) std::ignore = sources_.load(position.file);
    return std::move(records.error());
  }
  return {};
}

Status IrJob::roundTrip() {
  return runAndPrint([](ir::Operation&) { return Status(); },
                     [](ir::VerifyError error) { return std::move(error.diagnostic); });
}

Status IrJob::rewrite(Step transform, Blame blame) {
  const auto step = [&](ir::Operation& module) -> Status {
    PDLVM_TRY(transform(module));
    timer_.end(Phase::kRewrite);
    if (std::optional<ir::VerifyError> error = ir::verify(module)) return blame(std::move(*error));
    timer_.end(Phase::kVerify);
    return {};
  };
  return runAndPrint(step, blame);
}

Status IrJob::rewriteAndVerify(FunctionRef<Result<double>(ir::Operation& module)> transform,
                               Blame blame) {
  const auto step = [&](ir::Operation& module) -> Status {
    Result<double> verifying = transform(module);
    PDLVM_TRY(verifying);
    timer_.charge(Phase::kVerify, *verifying);
    timer_.end(Phase::kRewrite);
    return {};
  };
  return runAndPrint(step, blame);
}

Status IrJob::match(Step inspect, FunctionRef<std::string()> report) {
  const auto step = [&](Module& module) -> Status {
    PDLVM_TRY(inspect(*module.op));
    timer_.end(Phase::kMatch);
    return {};
  };
  return run(step, [&](OutputFile& output) { output.write(report()); });
}

Status IrJob::runAndPrint(Step step, Blame blame) {
  const auto stepAndSend = [&](Module& module) -> Status {
    PDLVM_TRY(step(*module.op));
    // A tool that the user has named verifies the result, even where pdlvm prints that itself.
    return module.cameThroughTool || optTool_.isNamed() ? sendThroughTool(module, blame) : Status();
  };
  return run(stepAndSend, [this](OutputFile& output) { printModules(output); });
}

Status IrJob::sendThroughTool(Module& module, Blame blame) {
  auto printed = ir::printThroughTool(*module.op, getPrintOptions(module), optTool_);
  if (auto* error = std::get_if<ir::VerifyError>(&printed)) {
    return error->op != nullptr ? blame(std::move(*error)) : std::move(error->diagnostic);
  }
  module.text = std::get<std::string>(std::move(printed));
  timer_.end(Phase::kPrint);
  return {};
}

Status IrJob::readAll() {
  Result<Source> source = sources_.load(options_.input);
  PDLVM_TRY(source);
  PDLVM_TRY(checkIsNoPatternFile(*source));
  const std::vector<InputPart> parts =
      options_.splitInputFile ? splitInput(source->text) : std::vector<InputPart>{{source->text}};

  std::vector<ir::Operation*> readable;
  for (const InputPart& part : parts) {
    Module& module = modules_.emplace_back();
    module.error = read(*source, part, module);
    if (module.error.ok()) readable.push_back(module.op);
  }
  if (readable.size() != parts.size()) return {};
  for (const InputCheck& check : inputChecks_) PDLVM_TRY(check(readable));
  return {};
}

Status IrJob::run(FunctionRef<Status(Module&)> step, FunctionRef<void(OutputFile&)> write) {
  PDLVM_TRY(readAll());
  Status lastFailure;
  for (Module& module : modules_) {
    Status status = module.error.ok() ? step(module) : std::move(module.error);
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
  Result<ir::ReadModule> parsed = ir::readModule(context_, {source.name, part.text},
                                                 {.firstLine = part.firstLine,
                                                  .metadata = &module.metadata,
                                                  .onProgress = evict,
                                                  .prefersPositions = !options_.debugInfo},
                                                 optTool_);
  PDLVM_TRY(parsed);
  module.op = parsed->op;
  module.cameThroughTool = parsed->cameThroughTool;
  if (!options_.splitInputFile) evict();
  timer_.end(Phase::kParse);

  if (std::optional<ir::VerifyError> error = ir::verify(*module.op)) {
    return std::move(error->diagnostic);
  }
  timer_.end(Phase::kVerify);
  return {};
}

ir::PrintOptions IrJob::getPrintOptions(const Module& module) const {
  // `pdlvm opt` must be able to read the text, and it is given no patterns.
  return {options_.generic, options_.debugInfo, &module.metadata, /*usesSyntaxOfPatterns=*/false};
}

void IrJob::printModules(OutputFile& output) const {
  for (const Module& module : modules_) {
    if (&module != &modules_.front()) output.write(fmt::format("{}\n", kSplitMarker));
    if (module.cameThroughTool) {
      output.write(module.text);
    } else {
      ir::print(*module.op, getPrintOptions(module),
                [&output](std::string_view chunk) { output.write(chunk); });
    }
  }
}

}  // namespace pdlvm::tools
