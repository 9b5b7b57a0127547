#include "pdlvm/analysis/check/check.h"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>
#include <utility>

#include "pdlvm/analysis/check/checks.h"
#include "pdlvm/frontend/pdl/reader.h"
#include "pdlvm/support/escape.h"

namespace pdlvm::check {
namespace {

std::vector<bool> findRecursive(std::span<ir::Operation* const> patterns,
                                const pdll::Annotations& annotations) {
  const std::set<const ir::Operation*> marked(annotations.recursivePatterns.begin(),
                                              annotations.recursivePatterns.end());
  std::vector<bool> isRecursive;
  for (const ir::Operation* pattern : patterns) isRecursive.push_back(marked.contains(pattern));
  return isRecursive;
}

}  // namespace

Result<std::vector<Warning>> checkPatterns(const Compiler& compiler, ir::Context& context,
                                           const std::set<Kind>& disabled, const Poll& poll) {
  std::vector<ir::Operation*> patterns;
  for (const std::vector<ir::Operation*>& unit : compiler.getPdlByUnit()) {
    patterns.insert(patterns.end(), unit.begin(), unit.end());
  }
  Result<rule::RuleSet> set = pdl::readRules(context, patterns);
  PDLVM_TRY(set);
  const auto& [questions, rules] = *set;
  poll();
  Sandbox sandbox(questions);
  PDLVM_TRY(sandbox.load(*set));

  std::vector<Warning> warnings;
  using enum Kind;
  const auto wants = [&](auto... kinds) { return (!disabled.contains(kinds) || ...); };
  std::vector<LiveRule> live;
  if (wants(kNeverMatches, kShadowed, kOverlap, kEndless)) {
    live = findLiveRules(rules, questions, poll, warnings);
  }
  if (wants(kShadowed, kOverlap))
    checkRivals(live, questions, wants(kOverlap) ? &sandbox : nullptr, poll, warnings);
  if (wants(kEndless)) {
    checkTermination(*set, live, findRecursive(patterns, compiler.annotations()), sandbox, poll,
                     warnings);
  }
  if (wants(kDroppedRegion, kForeignBody)) checkRegions(*set, warnings);
  if (wants(kInvalidCreation)) checkCreations(*set, warnings);
  if (wants(kUnknownAttribute)) {
    checkAttributeNames(*set, compiler.annotations().includedOperations, warnings);
  }
  if (wants(kUnknownOp)) {
    // The compiler's own warnings are all of an operation that it needs a definition for.
    for (const Diagnostic& each : compiler.warnings()) warnings.push_back({kUnknownOp, each});
    for (Diagnostic& each : compiler.findUnknownOperations()) {
      warnings.push_back({kUnknownOp, std::move(each)});
    }
  }
  if (wants(kIgnoredOperands)) {
    for (Diagnostic& each : compiler.findIgnoredOperands()) {
      warnings.push_back({kIgnoredOperands, std::move(each)});
    }
  }
  for (const auto& include : compiler.annotations().includesWithRules) {
    Diagnostic warning(include.position,
                       fmt::format("an include does not run the {} DRR rule(s) of {}; to run them, "
                                   "give it as a pattern file too",
                                   include.rules.size(), quote(include.file)));
    warnings.push_back({kIncludedRules, warning.addNote(include.rules.front(), "one is here")});
  }
  for (const std::string& file : compiler.getLoweredFiles()) {
    warnings.push_back(
        {kUnchecked, {{file}, "cannot check bytecode or pdl_interp; give the PDLL or pdl source"}});
  }
  std::erase_if(warnings, [&](const Warning& each) { return !wants(each.kind); });

  std::ranges::stable_sort(warnings, {}, [](const Warning& warning) {
    const SourcePosition& position = warning.diagnostic.position;
    return std::tuple(warning.kind != kUnchecked, std::string_view(position.file), position.line,
                      position.column);
  });
  // A function that several patterns call is expanded in each of them.
  std::set<std::tuple<std::string, uint32_t, uint32_t, std::string>> seen;
  std::erase_if(warnings, [&](const Warning& warning) {
    const SourcePosition& at = warning.diagnostic.position;
    return !seen.emplace(at.file, at.line, at.column, warning.diagnostic.message).second;
  });
  return warnings;
}

std::string render(const Warning& warning, SourceFiles& sources) {
  Diagnostic diagnostic = warning.diagnostic;
  diagnostic.message += fmt::format(" [{}]", nameOf(warning.kind));
  return sources.render(diagnostic, "warning") + warning.example;
}

}  // namespace pdlvm::check
