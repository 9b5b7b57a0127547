#include "pdlvm/engine/rewrite/blame.h"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "pdlvm/engine/rewrite/provenance.h"
#include "pdlvm/ir/walk.h"

namespace pdlvm {
namespace {

/// The patterns that first and last touched `op` or its operands' definitions. Failing that, the
/// one that touched the next operation or the nearest parent, and in the end all that left a mark.
std::vector<PatternId> findSuspects(ir::Operation& op) {
  std::vector<PatternId> suspects;
  const auto consider = [&](ir::Operation* touched) {
    if (touched == nullptr) return;
    for (const uint32_t mark : provenance::unpack(touched->driverState().origin)) {
      if (mark != 0 && std::ranges::count(suspects, mark - 1) == 0) suspects.push_back(mark - 1);
    }
  };
  consider(&op);
  for (const ir::Value operand : op.getOperands()) {
    if (operand) consider(operand.getDefiningOp());
  }
  if (suspects.empty()) consider(op.getNextNode());
  ir::Operation* around = &op;
  while (suspects.empty() && around->getParentOp() != nullptr) {
    around = around->getParentOp();
    consider(around);
  }
  if (suspects.empty()) ir::walkPreOrder(*around, [&](ir::Operation& any) { consider(&any); });
  return suspects;
}

}  // namespace

Diagnostic blamePatterns(ir::VerifyError broken, const PatternSet& patterns) {
  std::optional<Diagnostic> blamed = tryBlamePatterns(broken, patterns);
  return std::move(blamed ? *blamed : broken.diagnostic);
}

std::optional<Diagnostic> tryBlamePatterns(const ir::VerifyError& broken,
                                           const PatternSet& patterns) {
  std::vector<PatternId> suspects = findSuspects(*broken.op);
  std::erase_if(suspects, [&](PatternId id) { return id >= patterns.size(); });
  if (suspects.empty()) return std::nullopt;

  constexpr size_t kMostNamed = 5;
  suspects.resize(std::min(suspects.size(), kMostNamed));
  return blamePatterns(broken, patterns, suspects);
}

Diagnostic blamePatterns(const ir::VerifyError& broken, const PatternSet& patterns,
                         std::span<const PatternId> suspects) {
  std::vector<std::string> names;
  names.reserve(suspects.size());
  for (const PatternId id : suspects) names.push_back(patterns.describe(id));

  Diagnostic error = broken.diagnostic;
  error.message =
      fmt::format("pattern {} broke the IR: {}", fmt::join(names, " or "), error.message);
  for (size_t i = 0; i < suspects.size(); ++i) {
    if (SourcePosition position = patterns.getPosition(suspects[i]); position.line != 0) {
      error.addNote(std::move(position), fmt::format("pattern {} is here", names[i]));
    }
  }
  return error;
}

Diagnostic blamePattern(const PatternSet& patterns, PatternId id, std::string_view deed,
                        ir::OperationName root, ir::Location rootLocation) {
  Diagnostic error(patterns.getPosition(id),
                   fmt::format("pattern {} {}", patterns.describe(id), deed));
  return error.addNote(rootLocation.getPosition(patterns.getContext()),
                       fmt::format("while rewriting this '{}'", root.str()));
}

Diagnostic blameMatcher(const PatternSet& patterns, std::optional<vm::MatchError>& error,
                        const ir::Operation& op) {
  const auto [pattern, deed] = std::exchange(error, std::nullopt).value_or(vm::MatchError());
  if (pattern == nullptr) return {op.getPosition(), "the matcher " + deed};
  return blamePattern(patterns, pattern->index, deed, op.getName(), op.getLoc());
}

}  // namespace pdlvm
