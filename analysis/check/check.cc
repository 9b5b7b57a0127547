#include "analysis/check/check.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "analysis/check/checks.h"

namespace pdlvm::check {

Result<std::vector<Warning>> checkPatterns(const Compiler& compiler, ir::Context& context) {
  std::vector<ir::Operation*> patterns;
  for (const std::vector<ir::Operation*>& unit : compiler.getPdlByUnit()) {
    patterns.insert(patterns.end(), unit.begin(), unit.end());
  }
  Sandbox sandbox(context);
  PDLVM_TRY(sandbox.load(patterns));
  matcher::Questions questions;
  std::vector<Rule> rules;
  for (ir::Operation* pattern : patterns) {
    Result<Rule> rule = readRule(*pattern, static_cast<uint32_t>(rules.size()), questions);
    PDLVM_TRY(rule);
    rules.push_back(std::move(*rule));
  }

  std::vector<Warning> warnings;
  const std::vector<LiveRule> live = findLiveRules(rules, questions, warnings);
  checkRivals(live, questions, sandbox, warnings);
  checkTermination(rules, live, compiler.annotations(), sandbox, warnings);
  checkRegions(rules, warnings);
  checkNames(rules, compiler.annotations().includedOperations, warnings);

  std::ranges::stable_sort(warnings, {}, [](const Warning& warning) {
    const SourcePosition& position = warning.diagnostic.position;
    return std::tie(position.file, position.line, position.column);
  });
  // A function that several patterns call is expanded in each of them.
  const auto repeats = std::ranges::unique(warnings, {}, [](const Warning& warning) {
    return std::tie(warning.diagnostic.position, warning.diagnostic.message);
  });
  warnings.erase(repeats.begin(), repeats.end());
  return warnings;
}

}  // namespace pdlvm::check
