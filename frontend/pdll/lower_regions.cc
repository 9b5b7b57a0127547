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
  Values regions = {op};
  Values successors = {op};
  for (size_t i = 0; i < parts.size(); ++i) {
    const bool isBlock = form.parts.items[i].type == Type::Kind::kBlock;
    Values& kept = isBlock ? successors : regions;
    const auto index = static_cast<uint32_t>(kept.size() - 1);
    kept.push_back(parts[i]);
    if (!isMatching()) {
      // Before the moves, which would leave nothing to copy.
      fillRegion(parts[i], op, index);
    } else if (isBlock) {
      kept.back() = bindSuccessor(parts[i], op, index, at);
    } else {
      parts_.at(parts[i]).owner = op;
      parts_.at(parts[i]).index = index;
    }
  }
  if (successors.size() > 1) add(at, {ir::pdl_op::kSuccessors, successors});
  if (regions.size() > 1 || parts.empty()) add(at, {ir::pdl_op::kRegions, regions});
  if (!isMatching()) return;
  for (const ir::Value region : spanOf(regions).subspan(1)) matchBlock(region);
}

/// In the pdl dialect a block is bound once, so a second use gets a variable of its own.
ir::Value PatternLowering::bindSuccessor(ir::Value block, ir::Value op, uint32_t index,
                                         Position at) {
  Part& part = parts_.at(block);
  if (!part.owner) {
    part.owner = op;
    part.index = index;
    return block;
  }
  perform("SameSuccessor", {part.owner, count(at, part.index), op, count(at, index)}, Effect::kNone,
          at);
  return addPart(ir::pdl_op::kBlock, {.owner = op, .index = index, .at = at});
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
