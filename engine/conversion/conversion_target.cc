#include "pdlvm/engine/conversion/conversion_target.h"

#include <ranges>
#include <span>
#include <utility>

namespace pdlvm {
namespace {

std::optional<bool> ask(std::span<const ConversionTarget::Callback> callbacks, ir::Operation* op) {
  for (const ConversionTarget::Callback& callback : std::views::reverse(callbacks)) {
    if (const std::optional<bool> answer = callback(op)) return answer;
  }
  return std::nullopt;
}

}  // namespace

void ConversionTarget::Rule::addCallback(Callback callback) {
  action = Action::kDynamic;
  if (callback) callbacks.push_back(std::move(callback));
}

void ConversionTarget::Rule::makeRecursive(Callback callback) {
  isRecursive = true;
  if (callback) {
    recursionCallbacks.push_back(std::move(callback));
  } else {
    recursionCallbacks.clear();
  }
}

ConversionTarget::Rule& ConversionTarget::forOp(std::string_view name) {
  const uint32_t id = context_->getOperationName(name).id();
  if (id >= ops_.size()) ops_.resize(id + 1);
  return ops_[id];
}

const ConversionTarget::Rule& ConversionTarget::findRule(ir::OperationName name) const {
  if (name.id() < ops_.size() && ops_[name.id()].action != Action::kNone) return ops_[name.id()];
  const auto dialect = dialects_.find(name.getDialect());
  return dialect != dialects_.end() && dialect->second.action != Action::kNone ? dialect->second
                                                                               : unknown_;
}

Legality ConversionTarget::judge(ir::Operation* op, const Rule& rule) const {
  if (rule.action == Action::kNone) return Legality::kUnknown;
  if (rule.action == Action::kIllegal) return Legality::kIllegal;
  if (rule.action == Action::kDynamic) {
    const std::optional<bool> isLegal = ask(rule.callbacks, op);
    if (!isLegal) return Legality::kUnknown;
    if (!*isLegal) return Legality::kIllegal;
  }
  if (op->getNumRegions() == 0) return Legality::kLegal;

  // An operation may be marked recursive by name, and yet be legal by its dialect.
  const uint32_t id = op->getName().id();
  const Rule& recursion = id < ops_.size() && ops_[id].isRecursive ? ops_[id] : rule;
  return recursion.isRecursive && ask(recursion.recursionCallbacks, op).value_or(true)
             ? Legality::kRecursivelyLegal
             : Legality::kLegal;
}

}  // namespace pdlvm
