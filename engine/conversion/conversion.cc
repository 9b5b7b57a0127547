#include "pdlvm/engine/conversion/conversion.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "pdlvm/engine/conversion/legalizer.h"
#include "pdlvm/ir/analysis/block_walk.h"
#include "pdlvm/ir/walk.h"

namespace pdlvm {
namespace {

enum class Mode : uint8_t { kPartial, kFull, kAnalysis };

/// Appends the first operation of each reachable block of `op`, in an order in which definitions
/// come before their uses. The other blocks go to `unreachable`.
void appendBlockStarts(const ir::Operation& op, std::vector<ir::Operation*>& starts,
                       std::vector<const ir::Block*>& unreachable) {
  const auto append = [&](const ir::Block* block) { starts.push_back(block->getFirstOp()); };
  for (const ir::Region& region : op.getRegions()) {
    if (region.hasOneBlock()) {
      append(region.getFirstBlock());
    } else if (!region.empty()) {
      ir::BlockWalker walker;
      walker.walkFrom(region.getFirstBlock(), append, [](const ir::Block*) {});
      for (const ir::Block& block : region.getBlocks()) {
        if (!walker.hasSeen(&block)) unreachable.push_back(&block);
      }
    }
  }
}

/// Appends those operations of an unreachable block that may not stay as they are.
void appendUnreachableOps(const ir::Block& block, const ConversionTarget& target, Mode mode,
                          std::vector<ir::Operation*>& ops) {
  const auto enter = [&](ir::Operation& op) {
    if (mode != Mode::kPartial || target.isConvertedIfUnreachable(op.getName()) ||
        target.getLegality(&op) == Legality::kIllegal) {
      ops.push_back(&op);
    }
    op.driverState().origin = 0;
    return op.getNumRegions() != 0 && target.getLegality(&op) != Legality::kRecursivelyLegal;
  };
  for (ir::Operation& op : block.getOps()) {
    if (enter(op)) ir::walk(op, enter, [](ir::Operation&) {});
  }
}

std::vector<ir::Operation*> listOps(ir::Operation& root, const ConversionTarget& target,
                                    Mode mode) {
  std::vector<ir::Operation*> ops;
  std::vector<const ir::Block*> unreachable;
  // The next operation of each block that is yet to be finished.
  std::vector<ir::Operation*> pending = {&root};
  while (!pending.empty()) {
    ir::Operation* op = pending.back();
    if (op == nullptr) {
      pending.pop_back();
      continue;
    }
    pending.back() = op != &root ? op->getNextNode() : nullptr;
    ir::prefetchAhead(op);
    ops.push_back(op);
    op->driverState().origin = 0;
    if (op->getNumRegions() != 0 && target.getLegality(op) != Legality::kRecursivelyLegal) {
      const size_t height = pending.size();
      appendBlockStarts(*op, pending, unreachable);
      std::ranges::reverse(std::span(pending).subspan(height));
    }
  }
  for (const ir::Block* block : unreachable) appendUnreachableOps(*block, target, mode, ops);
  return ops;
}

/// In an analysis, gives the operations that were legalized. Otherwise, those that were not.
Result<std::vector<ir::Operation*>> legalizeAll(ir::Operation& root, const ConversionTarget& target,
                                                const ConversionPatternSet& patterns,
                                                const ConversionConfig& config, Mode mode,
                                                ConversionRewriter& rewriter) {
  Legalizer legalizer(root, target, patterns, config, rewriter);
  std::vector<ir::Operation*> noted;
  const std::vector<ir::Operation*> ops = listOps(root, target, mode);
  for (size_t i = 0; i < ops.size(); ++i) {
    constexpr size_t kLookAhead = 16;
    if (i + kLookAhead < ops.size()) ir::prefetch(ops[i + kLookAhead]);
    ir::Operation* op = ops[i];
    Result<bool> isLegal = legalizer.run(op);
    PDLVM_TRY(isLegal);
    if (*isLegal == (mode == Mode::kAnalysis)) noted.push_back(op);
    if (*isLegal || mode == Mode::kAnalysis) continue;
    if (mode == Mode::kFull || target.getLegality(op) == Legality::kIllegal) {
      Diagnostic error(
          op->getPosition(),
          fmt::format("failed to legalize operation '{}'{}", op->getName().str(),
                      mode == Mode::kFull ? "" : " that was explicitly marked illegal"));
      legalizer.explain(*op, error);
      return error;
    }
  }
  return noted;
}

Status convert(ir::Operation& root, const ConversionTarget& target,
               const ConversionPatternSet& patterns, const ConversionConfig& config, Mode mode) {
  ConversionRewriter rewriter(root.getContext(), config.listener);
  Result<std::vector<ir::Operation*>> left =
      legalizeAll(root, target, patterns, config, mode, rewriter);
  PDLVM_TRY(left);
  if (config.unlegalizedOps != nullptr) {
    std::erase_if(*left, [&](ir::Operation* op) { return rewriter.wasOpReplaced(op); });
    *config.unlegalizedOps = std::move(*left);
  }
  return rewriter.commit(config.buildMaterializations);
}

}  // namespace

Status applyPartialConversion(ir::Operation& root, const ConversionTarget& target,
                              const ConversionPatternSet& patterns,
                              const ConversionConfig& config) {
  return convert(root, target, patterns, config, Mode::kPartial);
}

Status applyFullConversion(ir::Operation& root, const ConversionTarget& target,
                           const ConversionPatternSet& patterns, const ConversionConfig& config) {
  return convert(root, target, patterns, config, Mode::kFull);
}

Result<std::vector<ir::Operation*>> applyAnalysisConversion(ir::Operation& root,
                                                            const ConversionTarget& target,
                                                            const ConversionPatternSet& patterns,
                                                            const ConversionConfig& config) {
  // It takes everything back when it goes.
  ConversionRewriter rewriter(root.getContext(), config.listener);
  return legalizeAll(root, target, patterns, config, Mode::kAnalysis, rewriter);
}

}  // namespace pdlvm
