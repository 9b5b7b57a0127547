#include "pdlvm/engine/hosts/ir/ir_host.h"

#include <fmt/format.h>

#include <algorithm>

#include "pdlvm/bytecode/group.h"
#include "pdlvm/ir/definition/groups.h"
#include "pdlvm/ir/definition/type_inference.h"
#include "pdlvm/ir/dialects/definition_text.h"
#include "pdlvm/ir/dialects/linalg_bodies.h"
#include "pdlvm/ir/text/parser.h"

namespace pdlvm {
namespace {

/// An operation that is unknown, or may be from another version, is taken at its word.
IrHost::Segments segmentsOf(const ir::Operation& op, ir::Trait trait, ir::StringAttr name) {
  if (!op.getName().mightHaveTrait(trait) && !op.getName().isAssumed()) return std::nullopt;
  const auto sizes = op.getAttr(name).dynCast<ir::DenseArrayAttr>();
  return sizes && sizes.isI32() ? IrHost::Segments(sizes.getValues<int32_t>()) : std::nullopt;
}

std::string describeMissingGroups(std::span<const ir::ValueGroup> groups) {
  std::vector<std::string_view> names;
  for (const ir::ValueGroup& group : groups) names.emplace_back(group.name);
  return fmt::format(
      "whose segment sizes need one entry for each of its groups: {}. Write `(a, b)` for a group "
      "of two, and `()` for an empty one",
      fmt::join(names, ", "));
}

}  // namespace

Result<ir::Attribute> IrHost::parseAttribute(Context& context, std::string_view text) {
  return ir::parseAttribute(context, text);
}

Result<ir::Type> IrHost::parseType(Context& context, std::string_view text) {
  return ir::parseType(context, text);
}

Status IrHost::addDefinition(Context& context, std::string_view text) {
  Result<ir::OpDefinition> definition = ir::decodeDefinition(context, text);
  PDLVM_TRY(definition);
  definition->origin = ir::Origin::kPatterns;
  // A definition that the context has already stays in force, unless it is only assumed.
  context.define(std::move(*definition));
  return {};
}

IrHost::Segments IrHost::operandSegments(Operation op) {
  return segmentsOf(*op, ir::Trait::kAttrSizedOperands,
                    op->getContext().common().operandSegmentSizes);
}

IrHost::Segments IrHost::resultSegments(Operation op) {
  return segmentsOf(*op, ir::Trait::kAttrSizedResults,
                    op->getContext().common().resultSegmentSizes);
}

ir::Location IrHost::location() {
  if (!location_) {
    locations_.clear();
    for (const ir::Operation* op : matched_) locations_.push_back(op->getLoc());
    location_ = ir::Location::fuse(rewriter_.getContext(), locations_);
  }
  return *location_;
}

bool IrHost::addSegmentSizes(ir::StringAttr name, std::span<const ir::ValueGroup> declared,
                             std::span<const int32_t> given) {
  if (std::ranges::count(attributes_, name, &ir::NamedAttribute::name) != 0) return true;
  const std::optional<std::vector<int32_t>> sizes =
      bytecode::computeSegmentSizes(given, ir::findSingles(declared));
  if (sizes)
    attributes_.push_back({name, ir::DenseArrayAttr::getI32(rewriter_.getContext(), *sizes)});
  return sizes.has_value();
}

bool IrHost::checkScope(Operation op) {
  const bool isScope = op->getNumOperands() + op->getNumResults() == 0 &&
                       (op->hasTrait(ir::Trait::kIsolatedFromAbove) || op->getBlock() == nullptr);
  if (isScope) rewriter_.fail(vm::describeErasedScope(op->getName().str()));
  return !isScope;
}

bool IrHost::findSuccessors(const vm::NewOperation<IrHost>& wanted) {
  successors_.clear();
  for (auto [source, index] : wanted.successors) {
    if (index >= source->getNumSuccessors()) return false;
    successors_.push_back(source->getSuccessor(index));
    if (successors_.back()->getParent() != rewriter_.getInsertionBlock()->getParent()) return false;
  }
  return true;
}

Result<ir::Operation*> IrHost::create(const vm::NewOperation<IrHost>& wanted) {
  const ir::OperationName name = wanted.name;
  const auto failure = [&](std::string_view reason) {
    return Diagnostic(fmt::format("creates '{}', {}", name.str(), reason));
  };
  const ir::Block* block = rewriter_.getInsertionBlock();
  if (block == nullptr || block->getParent() == nullptr) {
    return failure("but the block that it would go into is gone");
  }

  if (!findSuccessors(wanted)) return failure(vm::kForeignSuccessor);

  Context& context = rewriter_.getContext();
  attributes_.clear();
  for (const auto& [key, value] : wanted.attributes) attributes_.push_back({key, value});
  const auto lacksSizes = [&](ir::Trait trait, ir::StringAttr key, auto groups, auto given) {
    return name.hasTrait(trait) && !addSegmentSizes(key, name.getDefinition()->*groups, given);
  };
  if (lacksSizes(ir::Trait::kAttrSizedOperands, context.common().operandSegmentSizes,
                 &ir::OpDefinition::operands, wanted.operandGroups)) {
    return failure(describeMissingGroups(name.getDefinition()->operands));
  }
  if (lacksSizes(ir::Trait::kAttrSizedResults, context.common().resultSegmentSizes,
                 &ir::OpDefinition::results, wanted.typeGroups)) {
    return failure(describeMissingGroups(name.getDefinition()->results));
  }

  ir::OperationState state{name, location(), wanted.operands, wanted.types};
  state.successors = successors_;
  const bool needsBody = wanted.numRegions == 0 && ir::isNamedLinalgOp(name);
  state.numRegions = needsBody ? 1 : wanted.numRegions;
  if (!attributes_.empty()) state.attributes = ir::DictionaryAttr::get(context, attributes_);
  ir::applyDefinition(state);
  if (wanted.infersTypes) {
    const bool isInferred = ir::inferResultTypes(state, inferredTypes_);
    if (wanted.replacedTypes &&
        (!isInferred ||
         ir::admitsResultTypes(*name.getDefinition(), inferredTypes_, *wanted.replacedTypes))) {
      state.types = *wanted.replacedTypes;
    } else if (isInferred) {
      state.types = inferredTypes_;
    } else {
      return failure("whose result types cannot be inferred");
    }
  }
  ir::Operation* op = ir::Operation::create(state);
  rewriter_.insert(op);
  if (needsBody && !ir::buildNamedLinalgBody(rewriter_, *op)) {
    return failure(
        "whose body pdlvm cannot work out for these operands; give it one with `[^(...) {...}]`, "
        "or "
        "run the pattern inside MLIR");
  }
  return op;
}

}  // namespace pdlvm
