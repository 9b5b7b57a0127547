#include "pdlvm/engine/conversion/signature_rewrite.h"

#include <algorithm>
#include <ranges>

#include "pdlvm/engine/conversion/refusal.h"
#include "pdlvm/ir/definition/groups.h"

namespace pdlvm {
namespace {

template <class Values>
auto typesOf(const Values& values) {
  return std::views::iota(uint32_t{0}, static_cast<uint32_t>(values.size())) |
         std::views::transform([values](uint32_t i) { return values[i].getType(); });
}

}  // namespace

SignatureRewrite::SignatureRewrite(ir::Operation* op, const RemappedOperands& operands,
                                   ConversionRewriter& rewriter, uint32_t numControls,
                                   uint32_t numKeptArguments)
    : op_(op),
      operands_(operands),
      rewriter_(rewriter),
      converter_(*rewriter.getTypeConverter()),
      numControls_(std::min(numControls, op->getNumOperands())),
      numKeptArguments_(numKeptArguments) {
  const auto isLegal = [&](uint32_t i) { return converter_.isLegal(op->getOperand(i).getType()); };
  if (std::ranges::all_of(std::views::iota(uint32_t{0}, numControls_), isLegal)) return;

  // If such a value is replaced, the commit casts the replacement back to this type.
  for (uint32_t i = 0; i < numControls_; ++i) copy_.push_back(op->getOperand(i));
  const Rewriter::Values passed = operands.flatten(numControls_, operands.size() - numControls_);
  copy_.insert(copy_.end(), passed.begin(), passed.end());
}

bool SignatureRewrite::refuse(ir::Type type) { return refuseType(rewriter_, op_->getLoc(), type); }

ir::FunctionType SignatureRewrite::convertFunctionType(ir::FunctionType type) {
  std::vector<ir::Type> types;
  types.reserve(2 * (type.getInputs().size() + type.getResults().size()));
  const auto add = [&](ir::Type part) { return append(part, types); };
  if (!std::ranges::all_of(type.getInputs(), add)) return {};
  const size_t numInputs = types.size();
  if (!std::ranges::all_of(type.getResults(), add)) return {};
  return rewriter_.getFunctionType(Types(types).first(numInputs), Types(types).subspan(numInputs));
}

bool SignatureRewrite::convertBlock(ir::Block* block, uint32_t numKept) {
  const auto stays = [&](ir::Value argument) {
    return argument.getIndex() < numKept || converter_.isLegal(argument.getType());
  };
  if (std::ranges::all_of(block->getArguments(), stays)) return true;

  SignatureConversion conversion(block->getNumArguments());
  for (const ir::Value argument : block->getArguments()) {
    const ir::Type type = argument.getType();
    const std::optional<Types> types = stays(argument) ? Types(&type, 1) : converter_.lookup(type);
    if (!types) return refuse(type);
    conversion.addInputs(argument.getIndex(), *types);
  }
  rewriter_.applySignatureConversion(block, conversion, &converter_);
  return true;
}

bool SignatureRewrite::convertEntryBlocks() {
  return std::ranges::all_of(op_->getRegions(), [&](const ir::Region& region) {
    return region.empty() || convertBlock(region.getFirstBlock(), numKeptArguments_);
  });
}

void SignatureRewrite::resizeSegments(std::string_view name, uint32_t first) {
  const auto old = op_->getAttrOfType<ir::DenseArrayAttr>(name);
  if (!old || !old.isI32()) return;
  std::vector<int32_t> sizes(old.getValues<int32_t>().begin(), old.getValues<int32_t>().end());
  for (int32_t& size : sizes) {
    const auto count = static_cast<uint32_t>(size);
    // Another pattern may have made this operation, and the verifier has not seen it.
    if (uint64_t{first} + count > operands_.size()) return;
    if (first >= numControls_) size = static_cast<int32_t>(operands_.flatten(first, count).size());
    first += count;
  }
  op_->setAttr(rewriter_.getStringAttr(name), rewriter_.getDenseI32ArrayAttr(std::span(sizes)));
}

template <class TypeRange>
void SignatureRewrite::spreadAttributes(ir::Operation* op, std::string_view name,
                                        const TypeRange& oldTypes) {
  const auto old = op->getAttrOfType<ir::ArrayAttr>(name);
  if (!old || old.getValue().size() != oldTypes.size()) return;
  const ir::Attribute none = rewriter_.getDictionaryAttr({});
  std::vector<ir::Attribute> spread;
  for (uint32_t i = 0; i < oldTypes.size(); ++i) {
    const size_t numParts = countParts(oldTypes[i]);
    for (size_t part = 0; part < numParts; ++part) {
      spread.push_back(part == 0 ? old.getValue()[i] : none);
    }
  }
  if (std::ranges::equal(spread, old.getValue())) return;
  const bool isBlank = std::ranges::count(spread, none) == std::ssize(spread);
  op->setAttr(rewriter_.getStringAttr(name),
              isBlank ? ir::ArrayAttr() : rewriter_.getArrayAttr(std::span(spread)));
}

bool SignatureRewrite::updateTerminator() {
  // A block that an earlier branch has converted is legal by now, and so is left alone.
  for (uint32_t i = 0; i < op_->getNumSuccessors(); ++i) {
    if (!convertBlock(op_->getSuccessor(i), /*numKept=*/0)) return false;
  }
  rewriter_.modifyOpInPlace(op_, [&] {
    if (op_->hasTrait(ir::Trait::kAttrSizedOperands)) {
      resizeSegments("case_operand_segments",
                     ir::getExtent(*op_, {ir::Part::Kind::kOperand, 2}).start);
      resizeSegments("operandSegmentSizes", 0);
    }
    op_->setOperands(getOperands());
  });
  return true;
}

ir::Operation* SignatureRewrite::createLike(Types resultTypes) {
  return rewriter_.create({.name = op_->getName(),
                           .location = op_->getLoc(),
                           .operands = getOperands(),
                           .types = resultTypes,
                           .properties = op_->getProperties(),
                           .attributes = op_->getDiscardableAttrs(),
                           .numRegions = op_->getNumRegions()});
}

ir::Operation* SignatureRewrite::recreate() {
  std::vector<ir::Type> resultTypes;
  resultTypes.reserve(size_t{2} * op_->getNumResults());
  for (const ir::Value result : op_->getResults()) {
    if (!append(result.getType(), resultTypes)) return nullptr;
  }
  if (!convertEntryBlocks()) return nullptr;

  ir::Operation* created = createLike(resultTypes);
  for (uint32_t i = 0; i < op_->getNumRegions(); ++i) {
    rewriter_.inlineRegionBefore(op_->getRegion(i), {&created->getRegion(i), nullptr});
  }
  rewriter_.replaceOp(op_, created);
  return created;
}

bool SignatureRewrite::recreateCall(bool isIndirect) {
  ir::Operation* call = recreate();
  if (call == nullptr) return false;
  if (isIndirect) {
    const Rewriter::Values operands = getOperands();
    const auto callee = operands_.size() != 0 && operands_[0].size() == 1
                            ? operands.front().getType().dynCast<ir::FunctionType>()
                            : ir::FunctionType();
    if (!callee || !std::ranges::equal(callee.getInputs(), typesOf(operands.subspan(1))) ||
        !std::ranges::equal(callee.getResults(), typesOf(call->getResults()))) {
      return rewriter_.notifyMatchFailure(
          op_, "the callee's type does not convert as its inputs and results do");
    }
  }
  spreadAttributes(call, "arg_attrs", typesOf(ir::getOperandGroup(*op_, isIndirect ? 1 : 0)));
  spreadAttributes(call, "res_attrs", typesOf(op_->getResults()));
  return true;
}

bool SignatureRewrite::updateFunction(ir::FunctionType type) {
  const ir::FunctionType converted = convertFunctionType(type);
  if (!converted || !convertEntryBlocks()) return false;
  rewriter_.modifyOpInPlace(op_, [&] {
    op_->setAttr(rewriter_.getStringAttr("function_type"), rewriter_.getTypeAttr(converted));
    spreadAttributes(op_, "arg_attrs", type.getInputs());
    spreadAttributes(op_, "res_attrs", type.getResults());
  });
  return true;
}

bool SignatureRewrite::recreateFunctionConstant(ir::FunctionType type) {
  const ir::Type converted = convertFunctionType(type);
  if (!converted) return false;
  rewriter_.replaceOp(op_, createLike({&converted, 1}));
  return true;
}

}  // namespace pdlvm
