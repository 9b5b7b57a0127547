#include "pdlvm/ir/definition/definition_check.h"

#include <fmt/format.h>

#include <algorithm>

#include "pdlvm/ir/analysis/symbol_table.h"
#include "pdlvm/ir/block.h"
#include "pdlvm/ir/builtin/shaped_types.h"
#include "pdlvm/ir/definition/groups.h"
#include "pdlvm/ir/definition/type_inference.h"

namespace pdlvm::ir {
namespace {

/// Keeps the making of messages out of the code that runs for every operation.
template <class... Args>
[[gnu::cold, gnu::noinline]] Status fail(const Operation& op, fmt::format_string<Args...> format,
                                         Args&&... args) {
  return op.error(fmt::format(format, std::forward<Args>(args)...));
}

template <class Group>
Status checkCount(const Operation& op, const std::vector<Group>& groups, uint32_t count,
                  std::string_view noun) {
  if (count == groups.size() || splitEvenly(groups, count, 0)) [[likely]] {
    return {};
  }
  const auto singles = std::ranges::count(groups, Arity::kSingle, &Group::arity);
  const auto flexible = std::ssize(groups) - singles;
  if (flexible != 0 && count > singles) {
    return fail(op, "has {} {}s, which its {} variadic groups cannot share equally", count, noun,
                flexible);
  }
  return fail(op, "expects {}{} {}{}, but has {}", flexible != 0 ? "at least " : "", singles, noun,
              singles == 1 ? "" : "s", count);
}

Status checkValues(const Operation& op, Part::Kind kind, const std::vector<ValueGroup>& groups) {
  const bool isOperand = kind == Part::Kind::kOperand;
  const std::string_view noun = isOperand ? "operand" : "result";
  const uint32_t count = isOperand ? op.getNumOperands() : op.getNumResults();
  const bool hasSizes =
      op.getName().hasTrait(isOperand ? Trait::kAttrSizedOperands : Trait::kAttrSizedResults);
  if (!hasSizes || groups.empty()) {
    PDLVM_TRY(checkCount(op, groups, count, noun));
  } else if (!findGroup(op, {kind, 0})) {
    return fail(op, "requires '{}SegmentSizes' to be an array<i32> of {} sizes that add up to {}",
                noun, groups.size(), count);
  }

  for (uint32_t i = 0; i < groups.size(); ++i) {
    const ValueGroup& group = groups[i];
    const Extent extent = getExtent(op, {kind, i});
    if (extent.size != 1 && group.arity != Arity::kVariadic &&
        (extent.size != 0 || group.arity == Arity::kSingle)) {
      return fail(op, "expects {} value in the {} group '{}', but has {}",
                  group.arity == Arity::kSingle ? "one" : "at most one", noun, group.name,
                  extent.size);
    }
    for (uint32_t at = extent.start; at < extent.start + extent.size; ++at) {
      if (!group.type.admits(getValue(op, kind, at).getType())) {
        return fail(op, "{} #{} must be {}", noun, at, group.type.describe());
      }
    }
  }
  return {};
}

Status checkAttributes(const Operation& op, const OpDefinition& definition) {
  const auto properties = op.getInherentAttrs().dynCast<DictionaryAttr>();
  if (op.getProperties() && !properties) return fail(op, "expects a dictionary of properties");
  for (const AttributeDefinition& attribute : definition.attributes) {
    const Attribute value = properties.lookup(attribute.name);
    if (!value) {
      if (attribute.optional || attribute.defaultValue) continue;
      return fail(op, "requires attribute '{}'", attribute.name.getValue());
    }
    if (value != attribute.defaultValue && !attribute.constraint.admits(value)) {
      return fail(op, "attribute '{}' must be {}", attribute.name.getValue(),
                  attribute.constraint.describe());
    }
  }
  return {};
}

std::string_view describe(TypeRule::Kind kind) {
  switch (kind) {
    case TypeRule::Kind::kSame:
    case TypeRule::Kind::kCompatible:
    case TypeRule::Kind::kCompatibleOrQuantized:
      break;
    case TypeRule::Kind::kBoolOfSameShape:
    case TypeRule::Kind::kBoolOfCompatibleShape:
      return "the type i1 in the shape of";
    case TypeRule::Kind::kElementType:
    case TypeRule::Kind::kComplexElementType:
      return "the element type of";
    case TypeRule::Kind::kFunctionInputs:
      return "the input types of";
    case TypeRule::Kind::kFunctionResults:
      return "the result types of";
  }
  return "the same type as";
}

Status checkRule(const Operation& op, const OpDefinition& definition, const TypeRule& rule) {
  const Type source = getSourceType(op, rule.source);
  if (!source) return {};
  const DerivedTypes derived = deriveTypes(op.getContext(), rule.kind, source);
  const Extent target = getExtent(op, rule.target);
  bool holds = derived && (!derived.isList || derived.list.size() == target.size);
  for (uint32_t i = 0; holds && i < target.size; ++i) {
    holds =
        agrees(rule.kind, getValue(op, rule.target.kind, target.start + i).getType(), derived[i]);
  }
  if (holds) return {};

  return fail(op, "requires '{}' to have {} '{}'", getName(definition, rule.target),
              describe(rule.kind), getName(definition, rule.source));
}

Status checkRegion(const Operation& op, const RegionGroup& group, uint32_t index) {
  const Region& region = op.getRegion(index);
  const bool isSingleBlock = op.getName().hasTrait(Trait::kSingleBlock);
  const uint32_t maxBlocks = isSingleBlock ? std::min(group.maxBlocks, 1U) : group.maxBlocks;
  // Counts no further than the bounds ask, since a region may have very many blocks.
  const uint32_t enough = maxBlocks != RegionGroup::kUnlimited ? maxBlocks + 1 : group.minBlocks;
  uint32_t numBlocks = 0;
  for (const Block* block = region.getFirstBlock(); block != nullptr && numBlocks < enough;
       block = block->getNextNode()) {
    ++numBlocks;
  }
  if (numBlocks < group.minBlocks) {
    return fail(op, "expects at least {} block(s) in region #{}", group.minBlocks, index);
  }
  if (numBlocks > maxBlocks) {
    return fail(op, "expects at most {} block(s) in region #{}", maxBlocks, index);
  }
  if (region.empty()) return {};

  const Block& entry = *region.getFirstBlock();
  if (op.getName().hasTrait(Trait::kNoRegionArguments) && entry.getNumArguments() != 0) {
    return fail(op, "expects no arguments in region #{}", index);
  }
  const std::string& terminator = op.getName().getDefinition()->implicitTerminator;
  if (!terminator.empty() && (entry.empty() || entry.getLastOp()->getName().str() != terminator)) {
    return fail(op, "expects region #{} to end with '{}'", index, terminator);
  }
  return {};
}

Status checkRegions(const Operation& op, const std::vector<RegionGroup>& groups) {
  PDLVM_TRY(checkCount(op, groups, op.getNumRegions(), "region"));
  for (uint32_t i = 0; i < groups.size(); ++i) {
    const Extent extent = *splitEvenly(groups, op.getNumRegions(), i);
    for (uint32_t at = extent.start; at < extent.start + extent.size; ++at) {
      PDLVM_TRY(checkRegion(op, groups[i], at));
    }
  }
  return {};
}

Status checkPlace(const Operation& op, const OpDefinition& definition) {
  if (op.getName().hasTrait(Trait::kTerminator) && op.getNextNode() != nullptr) {
    return fail(op, "must be the last operation in the parent block");
  }
  if (definition.parents.empty()) return {};
  const Operation* parent = op.getParentOp();
  if (parent != nullptr && std::ranges::count(definition.parents, parent->getName().str()) != 0) {
    return {};
  }
  return fail(op, "expects parent op '{}'", fmt::join(definition.parents, "' or '"));
}

Status checkSymbol(const Operation& op) {
  if (!getSymbolName(op)) return {};
  if (const Attribute visibility = op.getAttr("sym_visibility")) {
    const auto text = visibility.dynCast<StringAttr>();
    const std::string_view word = text ? text.getValue() : "";
    if (word != "public" && word != "private" && word != "nested") {
      return fail(op, R"(expects 'sym_visibility' to be "public", "private" or "nested")");
    }
  }
  const Operation* parent = op.getParentOp();
  if (parent != nullptr && !parent->mightHaveTrait(Trait::kSymbolTable)) {
    return fail(op, "is a symbol, so its parent must be a symbol table");
  }
  return {};
}

/// All that depends only on the operation's name, properties and types.
Status checkSignature(const Operation& op, const OpDefinition& definition) {
  PDLVM_TRY(checkAttributes(op, definition));
  PDLVM_TRY(checkValues(op, Part::Kind::kOperand, definition.operands));
  PDLVM_TRY(checkValues(op, Part::Kind::kResult, definition.results));
  for (const TypeRule& rule : definition.typeRules) PDLVM_TRY(checkRule(op, definition, rule));
  return {};
}

Status checkControl(const Operation& op, const OpDefinition& definition) {
  PDLVM_TRY(checkRegions(op, definition.regions));
  PDLVM_TRY(checkCount(op, definition.successors, op.getNumSuccessors(), "successor"));
  PDLVM_TRY(checkPlace(op, definition));
  return op.getName().hasTrait(Trait::kSymbol) ? checkSymbol(op) : Status();
}

/// Whether `checkControl` has nothing to look at.
bool isPlain(const Operation& op, const OpDefinition& definition) {
  return op.getNumRegions() == 0 && op.getNumSuccessors() == 0 && definition.regions.empty() &&
         definition.successors.empty() && definition.parents.empty() &&
         !definition.traits.hasAnyOf({Trait::kTerminator, Trait::kSymbol});
}

}  // namespace

Status checkDefinition(const Operation& op) {
  const OpDefinition& definition = *op.getName().getDefinition();
  if (!isPlain(op, definition)) PDLVM_TRY(checkControl(op, definition));
  PDLVM_TRY(checkSignature(op, definition));
  return definition.verify != nullptr ? definition.verify(op) : Status();
}

Status DefinitionChecker::checkAndRemember(const Operation& op, Signature& slot) {
  PDLVM_TRY(checkDefinition(op));
  if (size_t{op.getNumOperands()} + op.getNumResults() > Signature::kMaxValues) return {};
  const OpDefinition& definition = *op.getName().getDefinition();
  slot = {op.getName(), op.getProperties(), op.getNumOperands(), op.getNumResults(),
          isPlain(op, definition) && definition.verify == nullptr};
  Type* type = slot.types.data();
  for (const Value operand : op.getOperands()) *type++ = operand.getType();
  for (const Value result : op.getResults()) *type++ = result.getType();
  return {};
}

Status DefinitionChecker::checkBeyondSignature(const Operation& op) {
  const OpDefinition& definition = *op.getName().getDefinition();
  if (!isPlain(op, definition)) PDLVM_TRY(checkControl(op, definition));
  return definition.verify != nullptr ? definition.verify(op) : Status();
}

}  // namespace pdlvm::ir
