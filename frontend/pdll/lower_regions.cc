// The part of PatternLowering for the regions and successors of an operation.
#include <algorithm>
#include <iterator>
#include <utility>

#include "pdlvm/frontend/pdll/pattern_lowering.h"
#include "pdlvm/ir/dialects/pdl_ops.h"

namespace pdlvm::pdll {

ir::Value PatternLowering::addPart(std::string_view name, Part part) {
  locate(part.at);
  const ir::Value value = writer_.addOpaqueVariable(name);
  parts_.emplace(value, std::move(part));
  return value;
}

Values PatternLowering::placeOf(ir::Value part, Position at) {
  const Part& known = parts_.at(part);
  if (!known.owner)
    fail(at, "this needs a region or a block of an operation that is matched before it");
  return {known.owner, count(at, known.index)};
}

Values PatternLowering::lowerForm(const BlockExpr& block, const Expr& expr) {
  Part part{.block = &block, .at = expr.at};
  if (!isMatching()) {
    part.variables = variables_;
    return {addPart(ir::pdl_op::kRegion, std::move(part))};
  }
  if (block.arguments.isWritten) {
    Values arguments;
    append(arguments, block.arguments.items);
    part.arguments = list(expr.at, std::move(arguments), PdlType::kValueRange);
  }
  Values last;
  for (const Statement& statement : block.body.statements) last = lower(statement.subject);
  part.terminator = last.front();
  return {addPart(ir::pdl_op::kRegion, std::move(part))};
}

void PatternLowering::attachParts(ir::Value op, const OpExpr& form, const Values& parts,
                                  Position at) {
  Values regions;
  Values successors;
  for (size_t i = 0; i < parts.size(); ++i) {
    (form.parts.items[i].type == Type::Kind::kBlock ? successors : regions).push_back(parts[i]);
  }
  if (!successors.empty()) attachSuccessors(op, successors, at);
  if (!regions.empty() || successors.empty()) attachRegions(op, regions, at);
}

void PatternLowering::addMarker(std::string_view name, ir::Value op, Values parts, Position at) {
  parts.insert(parts.begin(), op);
  add(at, {name, std::move(parts)});
}

void PatternLowering::attachRegions(ir::Value op, const Values& regions, Position at) {
  // Copies are made before the moves, which would leave nothing to copy.
  for (uint32_t i = 0; i < regions.size() && !isMatching(); ++i) fillRegion(regions[i], op, i);
  addMarker(ir::pdl_op::kRegions, op, regions, at);
  for (uint32_t i = 0; i < regions.size() && isMatching(); ++i) {
    Part& part = parts_.at(regions[i]);
    part.owner = op;
    part.index = i;
    matchBlock(regions[i]);
  }
}

void PatternLowering::attachSuccessors(ir::Value op, const Values& successors, Position at) {
  Values variables = successors;
  for (uint32_t i = 0; i < successors.size() && isMatching(); ++i) {
    // In the pdl dialect a block is bound once, so a second use gets a variable of its own.
    if (parts_.at(successors[i]).owner) variables[i] = addPart(ir::pdl_op::kBlock, {.at = at});
    parts_.at(variables[i]).owner = op;
    parts_.at(variables[i]).index = i;
  }
  addMarker(ir::pdl_op::kSuccessors, op, variables, at);
  for (uint32_t i = 0; i < successors.size(); ++i) {
    if (variables[i] == successors[i]) continue;
    Values both = placeOf(successors[i], at);
    both.insert(both.end(), {op, count(at, i)});
    perform("SameSuccessor", std::move(both), Effect::kNone, at);
  }
}

void PatternLowering::matchBlock(ir::Value region) {
  const Part& part = parts_.at(region);
  if (part.block == nullptr) return;
  Values place = placeOf(region, part.at);
  const ir::Value terminator = compute("Terminator", place, PdlType::kOperation, part.at);
  if (part.arguments) {
    addMatch(compute("Arguments", place, PdlType::kValueRange, part.at), part.arguments, part.at);
  }
  addMatch(terminator, part.terminator, part.at);
  if (part.block->allowsOthers) return;

  // Not those of a condition that has ended.
  Values known;
  std::ranges::copy_if(operations_, std::back_inserter(known), [&](ir::Value op) {
    return op.getParentBlock() == writer_.block() && op != part.owner;
  });
  place.push_back(list(part.at, std::move(known), PdlType::kOperationRange));
  perform("HasOnlyOps", std::move(place), Effect::kNone, part.at);
}

void PatternLowering::fillRegion(ir::Value region, ir::Value op, uint32_t index) {
  Part& part = parts_.at(region);
  if (part.original) {
    Values arguments = placeOf(part.original, part.at);
    arguments.insert(arguments.end(), {op, count(part.at, index)});
    perform("CloneRegion", std::move(arguments), Effect::kBuilds, part.at);
  } else if (part.block != nullptr && !part.terminator) {
    std::swap(variables_, part.variables);
    buildBlock(part, op, index);
    std::swap(variables_, part.variables);
  }
}

void PatternLowering::buildBlock(const Part& part, ir::Value op, uint32_t index) {
  const Position at = part.at;
  descend(at);
  const std::vector<Expr>& items = part.block->arguments.items;
  Values types;
  for (const Expr& item : items) {
    types.push_back(lower(*std::get<Variable>(item.form).constraints.front().typeOf).front());
  }
  const ir::Value arguments =
      compute("BeginBlock", {op, count(at, index), list(at, types, PdlType::kTypeRange)},
              PdlType::kValueRange, at, Effect::kBuilds);

  // After the one range, the places count from the end.
  int64_t place = 0;
  for (size_t i = 0; i < items.size(); ++i) {
    const auto& variable = std::get<Variable>(items[i].form);
    if (variable.type == Type::Kind::kValue) {
      variables_[&variable] = {elementAt(arguments, count(at, place++), at)};
      continue;
    }
    const ir::Value size = compute("NumTypes", {asList(types[i], at)}, PdlType::kAttribute, at);
    variables_[&variable] = {
        compute("SliceValues", {arguments, count(at, place), size}, PdlType::kValueRange, at)};
    place += 1 - std::ssize(items);
  }
  lower(part.block->body);
  perform("EndBlock", {op}, Effect::kBuilds, at);
  --depth_;
}

}  // namespace pdlvm::pdll
