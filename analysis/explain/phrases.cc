#include "pdlvm/analysis/explain/phrases.h"

#include <fmt/core.h>

#include <algorithm>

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

std::string nameValue(Word value, const Inspector& inspector) {
  if (std::string name = inspector.valueName(value); !name.empty()) return name;
  const auto [kind, op, index] = inspector.origin(value);
  const std::string owner = nameOperation(op, inspector);
  if (kind != ValueOrigin::Kind::kResult) {
    return fmt::format("argument {} of {}{}", index,
                       kind == ValueOrigin::Kind::kEntryArgument ? "" : "a block in ", owner);
  }
  return inspector.count(op, List::kResults) == 1 ? "the result of " + owner
                                                  : fmt::format("result {} of {}", index, owner);
}

std::string nameRange(std::span<const vm::Word> elements, ir::PdlType type,
                      const Inspector& inspector) {
  std::string text;
  for (const vm::Word element : elements.first(std::min(elements.size(), kMaxShownElements))) {
    text += (text.empty() ? "" : ", ") + nameEntity({element, type}, inspector);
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

std::string nameOperation(Word op, const Inspector& inspector) {
  const uint32_t line = inspector.position(op).line;
  const std::string_view name = inspector.opName(op);
  return line == 0 ? std::string(name) : fmt::format("{} at line {}", name, line);
}

std::string nameEntity(Entity entity, const Inspector& inspector) {
  const auto [word, type] = entity;
  if (word == 0) return "nothing";
  switch (type) {
    case ir::PdlType::kAttribute:
      return shorten(inspector.printAttribute(word));
    case ir::PdlType::kType:
      return shorten(inspector.printType(word));
    case ir::PdlType::kOperation:
      return nameOperation(word, inspector);
    case ir::PdlType::kValue:
      return nameValue(word, inspector);
    case ir::PdlType::kAttributeRange:
    case ir::PdlType::kOperationRange:
    case ir::PdlType::kTypeRange:
    case ir::PdlType::kValueRange:
      break;
  }
  return nameRange(elementsOf(word), ir::getElementOf(type), inspector);
}

std::string namePredicate(ir::Attribute predicate) {
  return shorten(ir::isValidPredicate(predicate) ? spellPredicate(predicate)
                                                 : ir::toString(predicate));
}

std::string countOf(uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace pdlvm::explain
