#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <string>

#include "pdlvm/frontend/pdll/includes.h"
#include "pdlvm/frontend/pdll/pattern_lowering.h"
#include "pdlvm/ir/dialects/pdl_ops.h"
#include "pdlvm/ir/walk.h"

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
  addNested(at, {ir::pdl_op::kNot}, [&] { call(function, arguments, at, false); });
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
  std::string hook = function.hook;
  frontend::OpWriter::Spec spec;
  for (size_t i = 0; i < arguments.size(); ++i) {
    if (!function.parameters[i].type.isRegionOrBlock()) {
      spec.operands.push_back(fitToParameter(arguments[i], function, i, at));
      continue;
    }
    // A copy comes to be only where it is put, so until then its original stands for it.
    const ir::Value original = parts_.at(arguments[i]).original;
    const ir::Value part = original ? original : arguments[i];
    if (function.name.text == "Clone")
      return {addPart(ir::pdl_op::kRegion, {.at = at, .original = part})};
    if (original && function.name.text == "Inline") hook += "Copy";
    std::ranges::copy(placeOf(part, at), std::back_inserter(spec.operands));
  }
  spec.properties = {{"name", string(hook)}};
  if (function.hookConstant) spec.operands.push_back(constant(at, function.hookConstant));
  if (isNegated) spec.properties.push_back({"isNegated", ir::IntegerAttr::getBool(context_, true)});
  for (const Variable& result : function.results) spec.results.push_back(pdlTypeOf(result.type));
  return addCall(std::move(spec), function.isRewrite ? Effect::kChanges : Effect::kNone, at);
}

Values PatternLowering::addCall(frontend::OpWriter::Spec spec, Effect effect, Position at) {
  // What can be worked out while matching is, so that a failure comes before any change. A loop
  // goes there as a whole, or not at all.
  const bool isPure = effect == Effect::kNone;
  const bool joinsMatch =
      !isMatching() && isPure && loopDepth_ == 0 &&
      std::ranges::all_of(spec.operands, [&](ir::Value each) { return canJoinMatch(each); });
  spec.name = isMatching() || joinsMatch || (isPure && loopDepth_ != 0)
                  ? ir::pdl_op::kApplyNativeConstraint
                  : ir::pdl_op::kApplyNativeRewrite;
  ir::Operation* op = add(at, spec);
  if (joinsMatch) moveToMatch(*op);
  if (!isPure) ++numEffects_;
  hasChangedIr_ = hasChangedIr_ || effect == Effect::kChanges;
  return {op->getResults().begin(), op->getResults().end()};
}

ir::Value PatternLowering::compute(std::string_view function, Values arguments, PdlType result,
                                   Position at, Effect effect) {
  const ir::StringAttr hook = string(std::string(kHookPrefix).append(function));
  return addCall({{}, std::move(arguments), {{"name", hook}}, {result}}, effect, at).front();
}

void PatternLowering::perform(std::string_view function, Values arguments, Effect effect,
                              Position at) {
  const ir::StringAttr hook = string(std::string(kHookPrefix).append(function));
  addCall({{}, std::move(arguments), {{"name", hook}}}, effect, at);
}

/// Unlike an operation, a hook tells a range from its element. Upstream gives a user's constraint
/// the element as it is.
ir::Value PatternLowering::fitToParameter(ir::Value argument, const Function& function,
                                          size_t index, Position at) {
  const Variable& parameter = function.parameters[index];
  if (function.isBuiltin) argument = passToLibrary(argument, parameter, at);
  const PdlType wanted = pdlTypeOf(parameter.type);
  if (argument.getType() == writer_.type(wanted)) return argument;
  const bool wantsRange = wanted == ir::getRangeOf(wanted);
  if (wantsRange && (!isMatching() || function.isBuiltin)) return range(at, {argument}, wanted);
  if (!function.isBuiltin) return argument;
  fail(at, fmt::format("`{}` takes a `{}` for `{}`, but is given a range", function.name.text,
                       parameter.type.str(), parameter.name.text));
}

bool PatternLowering::canJoinMatch(ir::Value value) const {
  if (hasChangedIr_ && !isImmutable(value)) return false;
  const ir::Operation& op = *value.getDefiningOp();
  if (op.getParentOp() != rewrite_) return true;
  if (selectsResults(op) || op.getName().str() == ir::pdl_op::kList) {
    return std::ranges::all_of(op.getOperands(),
                               [&](ir::Value each) { return canJoinMatch(each); });
  }
  return op.getName().str() == ir::pdl_op::kAttribute
             ? static_cast<bool>(op.getAttr("value"))
             : static_cast<bool>(op.getAttr("constantType"));
}

void PatternLowering::moveToMatch(ir::Operation& op) {
  if (op.getParentOp() != rewrite_) return;
  const auto moveInputs = [&](const ir::Operation& user) {
    for (const ir::Value input : user.getOperands()) moveToMatch(*input.getDefiningOp());
  };
  moveInputs(op);
  ir::walkPreOrder(op, moveInputs);
  op.getBlock()->remove(&op);
  rewrite_->getBlock()->insertBefore(rewrite_, &op);
}

}  // namespace pdlvm::pdll
