#include "pdlvm/engine/rewrite/blame.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "pdlvm/engine/driver/errors.h"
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
  return driver::blameForInvalidIr(broken.diagnostic, patterns, suspects);
}

}  // namespace pdlvm
