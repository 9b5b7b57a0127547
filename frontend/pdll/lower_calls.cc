#include <fmt/core.h>

#include <algorithm>

#include "pdlvm/frontend/pdll/pattern_lowering.h"
#include "pdlvm/ir/dialects/pdl_ops.h"

namespace pdlvm::pdll {
namespace {

bool selectsResults(const ir::Operation& op) {
  return op.getName().str() == ir::pdl_op::kResult || op.getName().str() == ir::pdl_op::kResults;
}

/// Whether it is a type or an attribute, which no rewrite can change.
bool isImmutable(ir::Value value) {
  const PdlType element =
      ir::getElementOf(ir::asPdlType(value.getType()).value_or(PdlType::kValue));
  return element == PdlType::kAttribute || element == PdlType::kType;
}

}  // namespace

void PatternLowering::applyConstraints(const Variable& variable, const Values& values) {
  for (const ConstraintUse& use : variable.constraints) {
    if (use.function != nullptr) call(*use.function, values, use.at, false);
  }
}

Values PatternLowering::lowerForm(const Call& form, const Expr& expr) {
  Values arguments;
  append(arguments, form.arguments);
  const Function& function = *form.function;
  if (form.isNegated && function.body) return callNegated(function, arguments, expr.at);
  if (function.isBuiltin && !form.isNegated) {
    if (const ir::Value folded = foldNumbers(function, arguments, expr.at)) return {folded};
  }
  if (form.adapter != nullptr) {
    giveOneType(*form.adapter, arguments[arguments.size() - 2], arguments.back(), expr.at);
  }
  const Values results = call(function, arguments, expr.at, form.isNegated);
  return form.isNegated && function.isBuiltin ? Values() : results;
}

Values PatternLowering::callNegated(const Function& function, const Values& arguments,
                                    Position at) {
  ir::Block* outer = writer_.block();
  const ir::Operation* negation = add(at, {.name = ir::pdl_op::kNot, .numRegions = 1});
  writer_.appendTo(writer_.newBlock(negation->getRegion(0)));
  call(function, arguments, at, false);
  writer_.appendTo(outer);
  return {};
}

/// The constraints in a signature are applied by a `Constraint`. For a `Rewrite` they only give
/// the types.
Values PatternLowering::call(const Function& function, const Values& arguments, Position at,
                             bool isNegated) {
  descend(at);
  for (size_t i = 0; i < arguments.size() && !function.isRewrite; ++i) {
    applyConstraints(function.parameters[i], {arguments[i]});
  }
  for (size_t i = 0; i < arguments.size(); ++i)
    variables_[&function.parameters[i]] = {arguments[i]};
  Values results =
      function.body ? lower(*function.body) : callHook(function, arguments, at, isNegated);
  for (size_t i = 0; i < function.results.size() && !function.isRewrite; ++i) {
    applyConstraints(function.results[i], {results[i]});
  }
  --depth_;
  return results;
}

Values PatternLowering::callHook(const Function& function, const Values& arguments, Position at,
                                 bool isNegated) {
  frontend::OpWriter::Spec spec{.properties = {{"name", string(function.hook)}}};
  for (size_t i = 0; i < arguments.size(); ++i) {
    spec.operands.push_back(fitToParameter(arguments[i], function, i, at));
  }
  if (function.hookConstant) spec.operands.push_back(constant(at, function.hookConstant));
  if (isNegated) spec.properties.push_back({"isNegated", ir::IntegerAttr::getBool(context_, true)});
  for (const Variable& result : function.results) spec.results.push_back(pdlTypeOf(result.type));

  // What can be worked out while matching is, so that a failure comes before any change.
  const bool joinsMatch =
      !isMatching() && !function.isRewrite &&
      std::ranges::all_of(spec.operands, [&](ir::Value each) { return canJoinMatch(each); });
  spec.name = isMatching() || joinsMatch ? ir::pdl_op::kApplyNativeConstraint
                                         : ir::pdl_op::kApplyNativeRewrite;
  ir::Operation* op = add(at, spec);
  if (joinsMatch) moveToMatch(*op);
  hasChangedIr_ = hasChangedIr_ || function.isRewrite;
  return {op->getResults().begin(), op->getResults().end()};
}

/// Unlike an operation, a hook tells a range from its element. Only a rewrite can make a range.
ir::Value PatternLowering::fitToParameter(ir::Value argument, const Function& function,
                                          size_t index, Position at) {
  const Variable& parameter = function.parameters[index];
  if (function.isBuiltin) argument = passToLibrary(argument, parameter, at);
  const PdlType wanted = pdlTypeOf(parameter.type);
  if (argument.getType() == writer_.type(wanted)) return argument;
  const bool wantsRange = wanted == ir::getRangeOf(wanted);
  if (wantsRange && !isMatching()) return range(at, {argument}, wanted);
  if (!function.isBuiltin) return argument;
  fail(at, fmt::format("`{}` takes a `{}` for `{}`, but is given {}", function.name.text,
                       parameter.type.str(), parameter.name.text,
                       wantsRange ? "a single element" : "a range"));
}

bool PatternLowering::canJoinMatch(ir::Value value) const {
  if (hasChangedIr_ && !isImmutable(value)) return false;
  const ir::Operation& op = *value.getDefiningOp();
  if (op.getParentOp() != rewrite_) return true;
  if (selectsResults(op)) return canJoinMatch(op.getOperand(0));
  return op.getName().str() == ir::pdl_op::kAttribute
             ? static_cast<bool>(op.getAttr("value"))
             : static_cast<bool>(op.getAttr("constantType"));
}

void PatternLowering::moveToMatch(ir::Operation& op) {
  if (op.getParentOp() != rewrite_) return;
  for (const ir::Value operand : op.getOperands()) moveToMatch(*operand.getDefiningOp());
  op.getBlock()->remove(&op);
  rewrite_->getBlock()->insertBefore(rewrite_, &op);
}

}  // namespace pdlvm::pdll
