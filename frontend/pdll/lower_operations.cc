#include <algorithm>
#include <unordered_set>
#include <utility>

#include <fmt/core.h>

#include "pdlvm/frontend/pdll/pattern_lowering.h"
#include "pdlvm/ir/definition/type_inference.h"
#include "pdlvm/ir/dialects/pdl_ops.h"

namespace pdlvm::pdll {

Values PatternLowering::lowerForm(const OpExpr& op, const Expr& expr) {
  if (op.model) return {remake(op, expr.at)};
  const ir::Value value = lowerOp(op, expr.at, isMatching());
  if (!isMatching() && !op.types.isWritten) untyped_.emplace_back(value, op.name.text);
  return {value};
}

void PatternLowering::appendList(Values& values, const OpExpr::List& list, PdlType type,
                                 Position at, bool isMatched) {
  append(values, list.items);
  for (uint32_t i = 0; i < list.emptyGroups; ++i) values.push_back(range(at, {}, type));
  if (isMatched && !list.isWritten) {
    values.push_back(addValue(
        at, type == PdlType::kTypeRange ? ir::pdl_op::kTypes : ir::pdl_op::kOperands, type));
  }
}

ir::Value PatternLowering::lowerOp(const OpExpr& op, Position at, bool isMatched) {
  Values operands;
  appendList(operands, op.operands, PdlType::kValueRange, at, isMatched);
  const size_t numOperands = operands.size();
  Values parts;
  append(parts, op.parts.items);
  std::vector<ir::Attribute> names;
  names.reserve(op.attributeNames.size());
  for (size_t i = 0; i < op.attributeNames.size(); ++i) {
    names.emplace_back(string(op.attributeNames[i].text));
    operands.push_back(lower(op.attributeValues[i]).front());
    if (!isMatched) continue;
    if (pdlTypeOf(operands.back()) != PdlType::kAttribute) {
      const ir::Value holder = addValue(at, ir::pdl_op::kAttribute, PdlType::kAttribute);
      addMatch(holder, std::exchange(operands.back(), holder), op.attributeValues[i].at);
    }
    notePresence(operands.back(), op.attributeNames[i].isOptional, op.attributeValues[i].at);
  }
  const size_t typesStart = operands.size();
  appendList(operands, op.types, PdlType::kTypeRange, at, isMatched);

  const std::string& name = op.name.text;
  const ir::ArrayAttr given = ir::ArrayAttr::get(context_, names);
  const ir::Value value =
      add(at, {ir::pdl_op::kOperation,
               operands,
               {{"opName", name.empty() ? ir::StringAttr() : string(name)},
                {"attributeValueNames", given},
                writer_.segments({numOperands, names.size(), operands.size() - typesStart})},
               {PdlType::kOperation}})
          ->getResult(0);
  if (op.isCommutative) add(at, {ir::pdl_op::kCommutative, {value}});
  if (!op.alternatives.empty()) {
    std::vector<ir::Attribute> choices;
    std::unordered_set<ir::Attribute, ir::HandleHash> seen;
    for (const Name& each : op.alternatives) {
      const ir::Attribute choice = string(each.text);
      if (seen.insert(choice).second) choices.push_back(choice);
    }
    add(at, {ir::pdl_op::kNames, {value}, {{"names", ir::ArrayAttr::get(context_, choices)}}});
  }
  if (isMatched) {
    operations_.push_back(value);
  } else {
    ++numEffects_;
    keepAttributes(value, given, at);
  }
  if (op.parts.isWritten) attachParts(value, op, parts, at);
  return value;
}

void PatternLowering::keepAttributes(ir::Value op, ir::ArrayAttr given, Position at) {
  if (kept_) perform("KeepAttrs", {op, kept_, constant(at, given)}, Effect::kBuilds, at);
}

/// Whatever is left out is as in the model.
ir::Value PatternLowering::remake(const OpExpr& op, Position at) {
  const ir::Value model = lower(*op.model).front();
  const auto lowerList = [&](const OpExpr::List& written, PdlType type) {
    Values items;
    append(items, written.items);
    return list(at, std::move(items), type);
  };
  const ir::Value operands = op.operands.isWritten
                                 ? lowerList(op.operands, PdlType::kValueRange)
                                 : compute("Operands", {model}, PdlType::kValueRange, at);
  Values regions;
  append(regions, op.parts.items);
  Values attributes;
  append(attributes, op.attributeValues);
  const ir::Value types =
      op.types.isWritten
          ? lowerList(op.types, PdlType::kTypeRange)
          : compute("TypesOf", {addValue(at, ir::pdl_op::kResults, PdlType::kValueRange, model)},
                    PdlType::kTypeRange, at);

  const ir::Value made =
      compute("Remake", {model, operands, types}, PdlType::kOperation, at, Effect::kBuilds);
  keepAttributes(made, ir::ArrayAttr::get(context_, {}), at);
  for (size_t i = 0; i < attributes.size(); ++i) {
    perform("SetAttr", {made, constant(at, string(op.attributeNames[i].text)), attributes[i]},
            Effect::kBuilds, at);
  }
  if (!op.parts.isWritten) perform("CloneRegions", {model, made}, Effect::kBuilds, at);
  for (uint32_t i = 0; i < regions.size(); ++i) {
    if (!parts_.at(regions[i]).owner) {
      fillRegion(regions[i], made, i);
      continue;
    }
    Values arguments = placeOf(regions[i], at);
    arguments.insert(arguments.end(), {made, count(at, i)});
    perform("MoveRegion", std::move(arguments), Effect::kChanges, at);
  }
  return made;
}

/// In the pdl dialect it is the variable that is optional, and not one place where it stands.
void PatternLowering::notePresence(ir::Value attribute, bool isOptional, Position at) {
  const auto [known, isNew] = isOptional_.try_emplace(attribute, isOptional);
  if (known->second != isOptional) {
    fail(at, "this attribute is matched both with and without `?`; use one or the other");
  }
  if (!isNew || !isOptional) return;
  // The variable may come from outside a `not`.
  ir::Block* block = writer_.block();
  ir::Operation* marker = add(at, {ir::pdl_op::kOptional, {attribute}});
  ir::Operation* variable = attribute.getDefiningOp();
  block->remove(marker);
  variable->getBlock()->insertBefore(variable->getNextNode(), marker);
}

/// As in upstream, an operation of which nothing is known is created with no results.
std::vector<Diagnostic> PatternLowering::warnOfMissingResults(
    const HostInference& hostInfers) const {
  std::vector<Diagnostic> warnings;
  for (const auto& [op, name] : untyped_) {
    bool isRead = false;
    bool takesOverTypes = false;
    for (const ir::OpOperand& use : op.getUses()) {
      const std::string_view user = use.getOwner()->getName().str();
      isRead = isRead || user.starts_with(ir::pdl_op::kResult);
      takesOverTypes =
          takesOverTypes || (user == ir::pdl_op::kReplace && use.getOperandNumber() != 0);
    }
    const ir::OperationName created = context_.getOperationName(name);
    const bool isUnknown = created.getDefinition() == nullptr;
    const bool lacksTypes = isUnknown || (created.isAssumed() && !ir::canInferResultTypes(created));
    if (!isRead || takesOverTypes || !lacksTypes || (hostInfers && hostInfers(name))) continue;
    warnings.emplace_back(
        op.getDefiningOp()->getPosition(),
        isUnknown ? fmt::format("`{}` is unknown, so it is created with no results; include "
                                "its .td file, or give its types with `-> (...)`",
                                name)
                  : fmt::format("`{}` does not infer its result types, so it is created with no "
                                "results; give its types with `-> (...)`",
                                name));
  }
  return warnings;
}

}  // namespace pdlvm::pdll
