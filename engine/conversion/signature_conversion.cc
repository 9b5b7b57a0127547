// The members of ConversionRewriter that convert the arguments of blocks.
#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "pdlvm/engine/conversion/conversion_rewriter_impl.h"

namespace pdlvm {

ir::Block* ConversionRewriter::applySignatureConversion(ir::Block* block,
                                                        const SignatureConversion& conversion,
                                                        const TypeConverter* converter) {
  const std::span<const ir::Type> types = conversion.getConvertedTypes();
  const std::span<const SignatureConversion::InputMapping> inputs = conversion.getInputMappings();
  if (block->getParent() == nullptr) {
    fail("converts the signature of a block that is in no region");
    return block;
  }
  if (inputs.size() != block->getNumArguments()) {
    fail(fmt::format("converts a block that has {} argument(s) with a signature that has {}",
                     block->getNumArguments(), inputs.size()));
    return block;
  }
  if (std::ranges::equal(block->getArguments(), types, {}, &ir::Value::getType)) return block;

  std::vector<ir::Location> locations(types.size());
  for (uint32_t i = 0; i < inputs.size(); ++i) {
    std::fill_n(locations.begin() + inputs[i].first, inputs[i].size,
                block->getArgument(i).getLoc());
  }
  const uint64_t epoch = impl_->log.getBlockEpoch();
  ir::InsertPoint point = saveInsertionPoint();
  ir::Block* converted = createBlock({block->getParent(), block->getNextNode()}, types, locations);
  if (point.block == block) point.block = converted;
  // Only a listener needs an entry for each operation.
  if (userListener_ != nullptr) {
    moveOps(block->getFirstOp(), {converted, nullptr});
  } else {
    impl_->log.moveBody(block, converted);
  }
  for (ir::BlockOperand& use : block->getUses()) {
    impl_->log.setUse(use, converted);
    impl_->log.add(change::ModifiedOp{use.getOwner(), false});
    noteIfStale(*use.getOwner(), *block, converted);
  }

  const TypeConverter* outer = std::exchange(converter_, converter);
  for (uint32_t i = 0; i < inputs.size(); ++i) {
    const ir::Value argument = block->getArgument(i);
    if (inputs[i].size != 0) {
      replaceAllUsesWith(argument,
                         converted->getArguments().subspan(inputs[i].first, inputs[i].size));
    } else if (!inputs[i].replacements.empty()) {
      replaceAllUsesWith(argument, Values(inputs[i].replacements));
    } else {
      const ir::InsertPoint start{converted, converted->getFirstOp()};
      replaceAllUsesWith(argument, impl_->materializer.fromNothing(argument, start, converter));
    }
  }
  converter_ = outer;

  eraseBlock(block);
  impl_->materializer.keepDominance(epoch, block, converted);
  restoreInsertionPoint(point);
  return converted;
}

/// Which operands of an unknown branch go to which block is not known, but they stand together.
void ConversionRewriter::noteIfStale(ir::Operation& branch, const ir::Block& old,
                                     ir::Block* converted) {
  const ir::OpDefinition* definition = branch.getName().getDefinition();
  // The verifier knows the built-in ones exactly.
  if (definition != nullptr && definition->origin == ir::Origin::kStandard) return;
  std::vector<ir::Type> types;
  for (const ir::Value operand : branch.getOperands()) types.push_back(operand.getType());
  if (old.getNumArguments() != 0 &&
      std::ranges::search(types, old.getArguments(), {}, {}, &ir::Value::getType).empty()) {
    return;
  }
  impl_->staleBranches.push_back({getCurrentState(), &branch, converted, std::move(types)});
}

Status ConversionRewriter::checkBranches() const {
  for (const auto& [state, op, successor, types] : impl_->staleBranches) {
    const bool isUnchanged =
        std::ranges::equal(op->getOperands(), types, {}, &ir::Value::getType) &&
        std::ranges::count(op->getBlockOperands(), successor, &ir::BlockOperand::get) != 0;
    if (!isUnchanged || wasOpReplaced(op)) continue;
    return op->error(
        "branches to a block whose arguments are converted, but still passes the old types; it "
        "needs a conversion pattern of its own");
  }
  return {};
}

bool ConversionRewriter::convertRegionTypes(ir::Region& region, const TypeConverter& converter,
                                            const SignatureConversion* entryConversion) {
  const auto convert = [&](ir::Block& block) {
    const std::optional<SignatureConversion> conversion = converter.convertBlockSignature(block);
    if (!conversion) {
      const ir::Operation* parent = region.getParentOp();
      return notifyMatchFailure(parent != nullptr ? parent->getLoc() : ir::Location(),
                                "the type of a block argument cannot be converted");
    }
    applySignatureConversion(&block, *conversion, &converter);
    return true;
  };
  // The entry goes last, as in MLIR, where the order of uses shows it.
  for (ir::Block& block : region.getBlocks()) {
    if (!block.isEntryBlock() && !convert(block)) return false;
  }
  if (region.empty()) return true;
  if (entryConversion == nullptr) return convert(*region.getFirstBlock());
  applySignatureConversion(region.getFirstBlock(), *entryConversion, &converter);
  return true;
}

}  // namespace pdlvm
