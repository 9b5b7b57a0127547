#include "tests/fuzz/targets.h"

#include <string>
#include <vector>

#include "pdlvm/bytecode/disassembler.h"
#include "pdlvm/bytecode/dot_writer.h"
#include "pdlvm/bytecode/file_format.h"
#include "pdlvm/bytecode/removal.h"
#include "pdlvm/bytecode/verifier.h"
#include "pdlvm/compiler/compiler.h"
#include "pdlvm/engine/rewrite/drivers.h"
#include "pdlvm/frontend/drr/drr.h"
#include "pdlvm/frontend/rule/debug_section.h"
#include "pdlvm/ir/dialects/standard.h"
#include "pdlvm/ir/text/parser.h"
#include "pdlvm/ir/text/printer.h"
#include "pdlvm/ir/verifier.h"
#include "tests/fuzz/editor.h"
#include "tests/fuzz/promise.h"
#include "tests/fuzz/proof.h"
#include "tests/fuzz/repair.h"
#include "tests/fuzz/trial.h"

namespace pdlvm::fuzz {
namespace {

bool refuse(SourceFiles& sources, const Diagnostic& error) {
  promise(!error.message.empty(), "an error has a message", sources.render(error));
  return false;
}

void checkRoundTrip(const ir::Operation& module, const ir::PrintOptions& options) {
  const std::string text = ir::toString(module, options);
  ir::FileMetadata metadata;
  const Result<ir::Operation*> again =
      ir::parseModule(module.getContext(), text, "printed", {.metadata = &metadata});
  promiseSuccess(again, "what is printed can be parsed\n" + text);
  promise(!ir::verify(**again), "what is printed is valid", text);
  const std::string after = ir::toString(**again, {.generic = true, .metadata = options.metadata});
  const std::string before = ir::toString(module, {.generic = true, .metadata = options.metadata});
  promise(before == after, "printing loses nothing", before + after);
}

bool runIr(std::string_view input) {
  ir::Context context;
  ir::registerStandardDialects(context);
  SourceFiles sources;
  sources.add("input", std::string(input));
  ir::FileMetadata metadata;
  const Result<ir::Operation*> module =
      ir::parseModule(context, input, "input", {.metadata = &metadata});
  if (!module.ok()) return refuse(sources, module.error());
  if (const auto error = ir::verify(**module)) return refuse(sources, error->diagnostic);

  checkRoundTrip(**module, {.generic = true, .debugInfo = true, .metadata = &metadata});
  checkRoundTrip(**module, {.metadata = &metadata});
  std::ignore = applyPatternsGreedily(**module, PatternSet(context), {.fold = true});
  return true;
}

/// Runs the program whole, and without every other pattern.
void tryOutInParts(bytecode::Program program) {
  tryOut(program);
  for (bytecode::Unit& unit : program.units) {
    bytecode::findCallers(unit);
    std::vector<bool> isKept(unit.patterns.size());
    for (size_t i = 1; i < isKept.size(); i += 2) isKept[i] = true;
    bytecode::keepPatterns(unit, isKept);
  }
  promiseSuccess(bytecode::verify(program),
                 "what is left without some patterns passes the verifier");
  tryOut(program);
}

bool runCompiler(ir::Context& context, std::string name, std::string_view input) {
  if (bytecode::looksLikeBytecode(input)) return false;
  SourceFiles sources;
  // No process is to be started for a `.td` file.
  Compiler compiler(context, sources, {.tablegen = "/dev/null/llvm-tblgen", .optTool = "none"});
  const Source source = sources.add(std::move(name), std::string(input));
  if (const Status added = compiler.add({source.name, input}); !added.ok()) {
    return refuse(sources, added.error());
  }
  statePaths(context, compiler);
  const Result<bytecode::Program> compiled = compiler.takeProgram();
  if (!compiled.ok()) return refuse(sources, compiled.error());

  const Result<bytecode::Program> program = bytecode::deserialize(bytecode::serialize(*compiled));
  promiseSuccess(program, "what is compiled can be read");
  promiseSuccess(bytecode::verify(*program), "what is compiled passes the verifier");
  for (const bytecode::Unit& unit : program->units) {
    rule::Questions questions(context);
    promiseSuccess(rule::readDebugSection(unit.debugSection, questions),
                   "what is compiled has a debug section that can be read");
  }
  tryOutInParts(*program);
  return true;
}

bool runPatterns(std::string name, std::string_view input) {
  ir::Context context;
  ir::registerStandardDialects(context);
  return runCompiler(context, std::move(name), input);
}

bool runPdll(std::string_view input) { return runPatterns("input.pdll", input); }
bool runPdl(std::string_view input) { return runPatterns("input.mlir", input); }

/// The input is what TableGen would give, so that no process is started.
bool runDrr(std::string_view input) {
  ir::Context context;
  ir::registerStandardDialects(context);
  SourceFiles sources;
  const Result<ods::RecordSet> records = ods::RecordSet::fromJson(input, "input.td");
  if (!records.ok()) return refuse(sources, records.error());
  const Result<drr::Translation> rules =
      drr::translateRecords(context, *records, {{"input.td", ""}}, {});
  if (!rules.ok()) return refuse(sources, rules.error());
  const pdll::Generated generated{{"input.td", rules->pdll}, rules->origins, rules->records};
  const Result<pdll::Translation> patterns =
      pdll::translate(context, generated, sources, {.tablegen = "/dev/null/llvm-tblgen"});
  if (!patterns.ok()) return refuse(sources, patterns.error());
  return runCompiler(context, "input.mlir", ir::toString(*patterns->module));
}

bool runBytecode(std::string_view input) {
  std::string bytes(input);
  repairHeader(bytes);
  SourceFiles sources;
  const Result<bytecode::Program> program = bytecode::deserialize(bytes);
  if (!program.ok()) return refuse(sources, program.error());
  if (const Status status = bytecode::verify(*program); !status.ok()) {
    return refuse(sources, status.error());
  }
  bytecode::disassemble(*program);
  bytecode::drawMatchers(*program);
  tryOutInParts(*program);
  return true;
}

constexpr Target kTargets[] = {{"ir", runIr},   {"pdll", runPdll}, {"editor", runEditor},
                               {"drr", runDrr}, {"pdl", runPdl},   {"bytecode", runBytecode}};

}  // namespace

std::span<const Target> targets() { return kTargets; }

}  // namespace pdlvm::fuzz
