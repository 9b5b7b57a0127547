#include "pdlvm/analysis/explain/phrases.h"

#include <fmt/core.h>

#include <algorithm>

#include "pdlvm/analysis/explain/evaluator.h"
#include "pdlvm/ir/block.h"
#include "pdlvm/ir/predicate/predicate.h"
#include "pdlvm/ir/text/printer.h"

namespace pdlvm::explain {
namespace {

constexpr size_t kMaxShownBytes = 120;
constexpr size_t kMaxShownElements = 6;

std::string shorten(std::string text) {
  if (text.size() > kMaxShownBytes) text.erase(kMaxShownBytes).append("...");
  return text;
}

std::string nameValue(ir::Value value, ValueNames names) {
  if (std::string name = names(value); !name.empty()) return name;
  if (const ir::Operation* op = value.getDefiningOp()) {
    return op->getNumResults() == 1
               ? "the result of " + nameOperation(*op)
               : fmt::format("result {} of {}", value.getIndex(), nameOperation(*op));
  }
  const ir::Block& block = *value.getParentBlock();
  return fmt::format("argument {} of {}{}", value.getIndex(),
                     block.isEntryBlock() ? "" : "a block in ",
                     nameOperation(*block.getParentOp()));
}

std::string nameRange(std::span<const vm::Word> elements, ir::PdlType type, ValueNames names) {
  std::string text;
  for (const vm::Word element : elements.first(std::min(elements.size(), kMaxShownElements))) {
    text += (text.empty() ? "" : ", ") + nameEntity({element, type}, names);
  }
  if (elements.size() > kMaxShownElements) {
    text += fmt::format(" and {} more", elements.size() - kMaxShownElements);
  }
  return fmt::format("[{}]", text);
}

/// The depth of a valid predicate is limited.
std::string spellPredicate(ir::Attribute part) {
  if (const auto text = part.dynCast<ir::StringAttr>()) return std::string(text.getValue());
  const ir::PredicateView view(part);
  if (view.word.empty()) return ir::toString(part);
  std::string arguments;
  for (const ir::Attribute argument : view.arguments) {
    const auto number = argument.dynCast<ir::IntegerAttr>();
    arguments += arguments.empty() ? "" : ", ";
    if (view.word == "is") {
      arguments += ir::toString(argument);
    } else {
      arguments += number ? std::to_string(number.getInt()) : spellPredicate(argument);
    }
  }
  return arguments.empty() ? std::string(view.word) : fmt::format("{}({})", view.word, arguments);
}

}  // namespace

std::string nameOperation(const ir::Operation& op) {
  const uint32_t line = op.getPosition().line;
  const std::string_view name = op.getName().str();
  return line == 0 ? std::string(name) : fmt::format("{} at line {}", name, line);
}

std::string nameEntity(Entity entity, ValueNames names) {
  const auto [word, type] = entity;
  if (word == 0) return "nothing";
  switch (type) {
    case ir::PdlType::kAttribute:
      return shorten(ir::toString(vm::fromWord<ir::Attribute>(word)));
    case ir::PdlType::kType:
      return shorten(ir::toString(vm::fromWord<ir::Type>(word)));
    case ir::PdlType::kOperation:
      return nameOperation(*vm::fromWord<const ir::Operation*>(word));
    case ir::PdlType::kValue:
      return nameValue(vm::fromWord<ir::Value>(word), names);
    default:
      return nameRange(elementsOf(word), ir::getElementOf(type), names);
  }
}

std::optional<std::string> nameEnumCase(const ir::Operation& op, std::string_view name,
                                        ir::Attribute value) {
  const ir::OpDefinition* definition = op.getName().getDefinition();
  if (definition == nullptr || !value.isa<ir::IntegerAttr>()) return std::nullopt;
  for (const ir::AttributeDefinition& attribute : definition->attributes) {
    const ir::AttributeConstraint& constraint = attribute.constraint;
    if (attribute.name.getValue() == name && constraint.enumeration && constraint.admits(value)) {
      return constraint.enumeration->spell(value.cast<ir::IntegerAttr>().getUInt());
    }
  }
  return std::nullopt;
}

std::string namePredicate(ir::Attribute predicate) {
  return shorten(ir::isValidPredicate(predicate) ? spellPredicate(predicate)
                                                 : ir::toString(predicate));
}

std::string countOf(uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace pdlvm::explain
