#include "pdlvm/analysis/prove/prove.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <mutex>
#include <optional>
#include <utility>

#include "pdlvm/frontend/pdl/reader.h"

namespace pdlvm::prove {

Status proveAll(ir::Context& context, std::span<ir::Operation* const> patterns,
                std::span<ir::Operation* const> lowerings, const Options& options,
                FunctionRef<void(const Finding&)> report, FunctionRef<void(size_t)> progress) {
  Result<Solver> solver = Solver::find(options.solver, options.timeLimit);
  PDLVM_TRY(solver);
  Result<rule::RuleSet> meanings = pdl::readRules(context, lowerings);
  PDLVM_TRY(meanings);
  for (const rule::Rule& each : meanings->rules) {
    if (!each.match.rootName || findSemantics(each.match.rootName.getValue()) != nullptr) {
      return Diagnostic(each.position(),
                        "the root of a lowering must be an operation that has no meaning yet");
    }
  }
  PatternSet lowered(context);
  PDLVM_TRY(linkRules(*meanings, lowered));
  std::vector<rule::RuleSet> sets;
  for (ir::Operation* pattern : patterns) {
    Result<rule::RuleSet> set = pdl::readRules(context, {&pattern, 1});
    PDLVM_TRY(set);
    sets.push_back(std::move(*set));
  }

  std::mutex mutex;
  std::atomic<size_t> next = 0;
  std::vector<std::optional<Finding>> findings(sets.size());
  size_t numDone = 0;
  size_t numReported = 0;
  const auto work = [&]() -> Status {
    for (size_t i = next++; i < sets.size(); i = next++) {
      const rule::Rule& rule = sets[i].rules.front();
      Finding finding{rule.position(), std::string(rule.name ? rule.name.getValue() : "")};
      try {
        finding.verdict = proveRule(sets[i], options.types, {*meanings, lowered}, *solver);
      } catch (SolverFailure& failure) {
        next = sets.size();
        return std::move(failure.error);
      }
      const std::scoped_lock lock(mutex);
      findings[i] = std::move(finding);
      for (; numReported < findings.size() && findings[numReported]; ++numReported)
        report(*findings[numReported]);
      progress(++numDone);
    }
    return {};
  };
  std::vector<std::future<Status>> workers(std::min(options.numThreads, sets.size()));
  for (std::future<Status>& each : workers) each = std::async(std::launch::async, work);
  for (std::future<Status>& each : workers) PDLVM_TRY(each.get());
  return {};
}

}  // namespace pdlvm::prove
