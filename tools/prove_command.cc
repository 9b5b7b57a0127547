#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <string>
#include <thread>
#include <vector>

#include "pdlvm/analysis/prove/prove.h"
#include "pdlvm/bytecode/selection.h"
#include "pdlvm/compiler/compiler.h"
#include "pdlvm/ir/text/parser.h"
#include "pdlvm/support/escape.h"
#include "tools/commands.h"
#include "tools/console.h"
#include "tools/ir_job.h"
#include "tools/verdicts.h"

namespace pdlvm::tools {
namespace {

using PatternOps = std::vector<ir::Operation*>;

Result<PatternOps> readSourcePatterns(std::span<const std::string> paths,
                                      const ProveOptions& options, SourceFiles& sources) {
  Compiler compiler(processContext(), sources, options.search.forCompiler());
  for (const std::string& path : paths) PDLVM_TRY(compiler.addFile(path));
  for (const std::string& file : compiler.getLoweredFiles()) {
    return Diagnostic({file},
                      "cannot prove bytecode or pdl_interp; give the PDLL, DRR or pdl source");
  }
  PatternOps patterns;
  for (const PatternOps& unit : compiler.getPdlByUnit())
    patterns.insert(patterns.end(), unit.begin(), unit.end());
  return patterns;
}

/// TableGen's rules come in the order in which they are tried.
void sortByLine(PatternOps& patterns) {
  for (auto start = patterns.begin(); start != patterns.end();) {
    const auto end = std::find_if(start, patterns.end(), [&](const ir::Operation* each) {
      return each->getPosition().file != (*start)->getPosition().file;
    });
    std::ranges::stable_sort(start, end, {},
                             [](const ir::Operation* each) { return each->getPosition().line; });
    start = end;
  }
}

Status keepEnabled(PatternOps& patterns, std::span<const std::string> enabled) {
  const auto goesBy = [](const ir::Operation* pattern, const std::string& entry) {
    const auto name = pattern->getAttrOfType<ir::StringAttr>("sym_name");
    return bytecode::goesBy(name ? name.getValue() : "", pattern->getPosition(), entry);
  };
  for (const std::string& entry : enabled) {
    if (std::ranges::none_of(patterns,
                             [&](const ir::Operation* each) { return goesBy(each, entry); })) {
      return Diagnostic(fmt::format("--enable-patterns: no pattern has the name or the file '{}'",
                                    oneLine(entry)));
    }
  }
  std::erase_if(patterns, [&](const ir::Operation* each) {
    return !enabled.empty() && std::ranges::none_of(enabled, [&](const std::string& entry) {
      return goesBy(each, entry);
    });
  });
  return {};
}

Result<std::vector<ir::Type>> readElementTypes(std::span<const std::string> names) {
  std::vector<ir::Type> types;
  for (const std::string& name : names) {
    const Result<ir::Type> type = ir::parseType(processContext(), name);
    if (!type.ok() || !prove::hasSort(*type) || !type->isIntOrIndexOrFloat()) {
      return Diagnostic(
          fmt::format("--types takes signless integers, index and the floats of IEEE 754, not '{}'",
                      oneLine(name)));
    }
    types.push_back(*type);
  }
  return types;
}

}  // namespace

Status runProve(const ProveOptions& options, SourceFiles& sources) {
  constexpr uint32_t kDefaultSeconds = 5;
  Result<std::vector<ir::Type>> types = readElementTypes(options.types);
  PDLVM_TRY(types);
  Result<PatternOps> patterns = readSourcePatterns(options.patterns, options, sources);
  PDLVM_TRY(patterns);
  Result<PatternOps> lowerings = readSourcePatterns(options.meanings, options, sources);
  PDLVM_TRY(lowerings);
  PDLVM_TRY(keepEnabled(*patterns, options.enabled));
  if (patterns->empty()) return Diagnostic("there are no patterns to prove");
  sortByLine(*patterns);

  const std::string output(kStandardStream);
  const bool showsProgress = isatty(STDERR_FILENO) != 0;
  const auto showProgress = [&](const std::string& line) {
    if (showsProgress) printToStandardError("\r\033[K" + line);
  };
  const auto count = [&](size_t done) {
    showProgress(fmt::format("Proving: {} of {} rules done", done, patterns->size()));
  };
  std::vector<prove::Finding> findings;
  Status written;
  const auto report = [&](const prove::Finding& finding) {
    findings.push_back(finding);
    showProgress("");
    if (!options.json && written.ok()) written = writeFile(output, renderFinding(finding));
  };
  count(0);
  Status proved = prove::proveAll(
      processContext(), *patterns, *lowerings,
      {*types, options.solver, std::chrono::seconds(options.timeLimit.value_or(kDefaultSeconds)),
       options.threads.value_or(std::max(1U, std::thread::hardware_concurrency()))},
      report, count);
  showProgress("");
  PDLVM_TRY(proved);
  PDLVM_TRY(written);
  if (options.json) PDLVM_TRY(writeFile(output, renderFindingsAsJson(findings)));

  const auto countOf = [&](prove::Verdict::Kind kind) {
    return std::ranges::count(findings, kind,
                              [](const prove::Finding& each) { return each.verdict.kind; });
  };
  const auto refuted = countOf(prove::Verdict::Kind::kRefuted);
  const auto unknown = countOf(prove::Verdict::Kind::kUnknown);
  const std::string summary = fmt::format("{} proved, {} refuted, {} unknown",
                                          countOf(prove::Verdict::Kind::kProved), refuted, unknown);
  if (refuted != 0 || (unknown != 0 && options.unknownIsError)) return Diagnostic(summary);
  printToStandardError(summary + '\n');
  return {};
}

}  // namespace pdlvm::tools
