#include "pdlvm/analysis/check/check.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "pdlvm/analysis/check/checks.h"

namespace pdlvm::check {

Result<std::vector<Warning>> checkPatterns(const Compiler& compiler, ir::Context& context,
                                           const std::set<Kind>& disabled) {
  std::vector<ir::Operation*> patterns;
  for (const std::vector<ir::Operation*>& unit : compiler.getPdlByUnit()) {
    patterns.insert(patterns.end(), unit.begin(), unit.end());
  }
  matcher::Questions questions;
  Sandbox sandbox(context, questions);
  PDLVM_TRY(sandbox.load(patterns));
  std::vector<Rule> rules;
  for (ir::Operation* pattern : patterns) {
    Result<Rule> rule = readRule(*pattern, static_cast<uint32_t>(rules.size()), questions);
    PDLVM_TRY(rule);
    rules.push_back(std::move(*rule));
  }

  std::vector<Warning> warnings;
  using enum Kind;
  const auto wants = [&](auto... kinds) { return (!disabled.contains(kinds) || ...); };
  std::vector<LiveRule> live;
  if (wants(kNeverMatches, kShadowed, kOverlap, kEndless)) {
    live = findLiveRules(rules, questions, warnings);
  }
  if (wants(kShadowed, kOverlap))
    checkRivals(live, questions, wants(kOverlap) ? &sandbox : nullptr, warnings);
  if (wants(kEndless)) checkTermination(rules, live, compiler.annotations(), sandbox, warnings);
  if (wants(kDroppedRegion, kForeignBody)) checkRegions(rules, warnings);
  if (wants(kInvalidCreation)) checkCreations(rules, warnings);
  if (wants(kUnknownAttribute)) {
    checkAttributeNames(rules, compiler.annotations().includedOperations, warnings);
  }
  if (wants(kUnknownOp)) {
    // The compiler's own warnings are all of an operation that it needs a definition for.
    for (const Diagnostic& each : compiler.warnings()) warnings.push_back({kUnknownOp, each});
    for (Diagnostic& each : compiler.findUnknownOperations()) {
      warnings.push_back({kUnknownOp, std::move(each)});
    }
  }
  std::erase_if(warnings, [&](const Warning& each) { return !wants(each.kind); });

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
