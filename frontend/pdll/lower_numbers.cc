// The part of PatternLowering that keeps number literals exact until they meet a type.
#include <fmt/core.h>

#include <optional>
#include <string>

#include "pdlvm/frontend/pdll/pattern_lowering.h"

namespace pdlvm::pdll {

ir::Value PatternLowering::number(Position at, ExactNumber exact) {
  const ir::Attribute attribute = exact.inDefaultType(context_);
  // With no value, it is a placeholder, which `settleNumbers` removes or refuses.
  const ir::Value value = constant(at, attribute ? attribute : ir::UnitAttr::get(context_));
  numberIndices_[value] = numbers_.size();
  numbers_.push_back({value, std::move(exact), at, static_cast<bool>(attribute)});
  return value;
}

const ExactNumber* PatternLowering::findNumber(ir::Value value) const {
  const auto found = numberIndices_.find(value);
  return found != numberIndices_.end() ? &numbers_[found->second].exact : nullptr;
}

ir::Value PatternLowering::typedNumber(Position at, ir::Attribute value) {
  if (!value) fail(at, "this number is beyond the range of every float type");
  return constant(at, value);
}

ir::Value PatternLowering::foldNumbers(const Function& function, const Values& arguments,
                                       Position at) {
  std::vector<ExactNumber> numbers;
  for (const ir::Value argument : arguments) {
    const ExactNumber* exact = findNumber(argument);
    if (exact == nullptr) return {};
    numbers.push_back(*exact);
  }
  std::optional<ExactNumber> result = ExactNumber::evaluate(function.name.text, numbers, at);
  return result ? number(at, std::move(*result)) : ir::Value();
}

void PatternLowering::giveOneType(const Function& adapter, ir::Value& lhs, ir::Value& rhs,
                                  Position at) {
  const ExactNumber* left = findNumber(lhs);
  const ExactNumber* right = findNumber(rhs);
  if (left != nullptr && right != nullptr) {
    const auto [first, second] = ExactNumber::inCommonType(*left, *right, context_);
    lhs = typedNumber(at, first);
    rhs = typedNumber(at, second);
  } else if (left != nullptr) {
    lhs = call(adapter, {lhs, rhs}, at, false).front();
  } else if (right != nullptr) {
    rhs = call(adapter, {rhs, lhs}, at, false).front();
  }
}

/// The library stores its `value` and its `default` as they are, and gives a `number` another type.
/// Any other float may end up in an array, or be compared with an `f64`.
ir::Value PatternLowering::passToLibrary(ir::Value argument, const Variable& parameter,
                                         Position at) {
  const ExactNumber* exact = findNumber(argument);
  const std::string& name = parameter.name.text;
  if (exact == nullptr || name == "value" || name == "default" ||
      (exact->isFloat() && name != "number")) {
    return argument;
  }
  return typedNumber(at, exact->inOwnType(context_));
}

void PatternLowering::settleNumbers() {
  for (const Number& each : numbers_) {
    if (each.value.useEmpty()) {
      each.value.getDefiningOp()->erase();
    } else if (!each.hasDefaultType) {
      fail(each.at, fmt::format("this number meets no type, and `{}` cannot hold it; give it one "
                                "with `SplatLike(number, type)`",
                                each.exact.isFloat() ? "f64" : "i64"));
    }
  }
}

}  // namespace pdlvm::pdll
