#include "pdlvm/analysis/ide/description.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "pdlvm/frontend/ods/cpp_text.h"
#include "pdlvm/ir/text/printer.h"
#include "pdlvm/support/overloaded.h"
#include "pdlvm/support/words.h"

namespace pdlvm::ide {
namespace {

constexpr auto kTraitNames = std::to_array<std::pair<ir::Trait, std::string_view>>({
    {ir::Trait::kPure, "dead if unused"},
    {ir::Trait::kCommutative, "commutative"},
    {ir::Trait::kConstantLike, "a constant"},
    {ir::Trait::kTerminator, "a terminator"},
    {ir::Trait::kSymbol, "a symbol"},
    {ir::Trait::kIsolatedFromAbove, "isolated from above"},
    {ir::Trait::kInfersResultTypes, "infers its result types"},
});

/// Appends `spell(item)` for each item to `label`, between commas, and gives their places.
std::vector<Range> appendList(std::string& label, const auto& items, const auto& spell) {
  std::vector<Range> ranges;
  for (const auto& item : items) {
    if (!ranges.empty()) label += ", ";
    const size_t begin = label.size();
    label += spell(item);
    ranges.push_back({begin, label.size()});
  }
  return ranges;
}

std::string declare(const pdll::Variable& variable) {
  const bool isNamedConstraint =
      variable.constraints.size() == 1 && !variable.constraints[0].name.empty();
  const std::string type = isNamedConstraint ? variable.constraints[0].name : variable.type.str();
  return variable.name.text.empty() ? type : fmt::format("{}: {}", variable.name.text, type);
}

/// Appends a paragraph, unless it is empty.
void addParagraph(std::string& markdown, std::string_view paragraph) {
  if (!paragraph.empty()) markdown.append(markdown.empty() ? "" : "\n\n").append(paragraph);
}

std::string asCode(std::string_view pdll) { return fmt::format("```pdll\n{}\n```", pdll); }

/// The lines of comment that stand directly above a definition which starts its line.
std::string readCommentAbove(const Snapshot& snapshot, const pdll::Position& at) {
  const TextPtr text = snapshot.findSource(at.file);
  if (!text) return {};
  const size_t offset = text->toOffset(at.line, at.column);
  const std::string_view keyword = ods::trimmed((*text)[{text->lineAround(offset).begin, offset}]);
  if (keyword != "Pattern" && keyword != "Constraint" && keyword != "Rewrite" && keyword != "let")
    return {};

  std::vector<std::string_view> lines;
  for (size_t number = text->toPoint(offset).line; number-- != 0;) {
    std::string_view line = ods::trimmed((*text)[text->lineAround(text->toOffset({number, 0}))]);
    if (!line.starts_with("//")) break;
    line.remove_prefix(std::min(line.find_first_not_of('/'), line.size()));
    lines.push_back(line.substr(line.starts_with(' ') ? 1 : 0));
  }
  return fmt::format("{}", fmt::join(lines.rbegin(), lines.rend(), "\n"));
}

/// Markdown would take the indented lines of a description for code.
std::string withoutIndent(std::string_view text) {
  size_t indent = std::string_view::npos;
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const std::string_view line = lines.emplace_back(takeUntil(text, '\n'));
    // The first follows the bracket.
    if (lines.size() > 1) indent = std::min(indent, line.find_first_not_of(' '));
  }
  for (std::string_view& line : lines)
    line.remove_prefix(std::min({indent, line.find_first_not_of(' '), line.size()}));
  return std::string(ods::trimmed(fmt::format("{}", fmt::join(lines, "\n"))));
}

std::string describeGroup(const ir::ValueGroup& group) {
  const char* absence = group.arity == ir::Arity::kOptional ? "; optional" : "";
  return fmt::format("{}{}", group.type.describe(),
                     group.arity == ir::Arity::kVariadic ? "; any number" : absence);
}

std::string listParts(const ir::OpDefinition& op) {
  std::string list;
  const auto add = [&](std::string_view kind, std::string_view name, const std::string& what) {
    list += fmt::format("{}- {} `{}`: {}", list.empty() ? "" : "\n", kind, name, what);
  };
  for (const ir::ValueGroup& group : op.operands) add("Operand", group.name, describeGroup(group));
  for (const ir::AttributeDefinition& each : op.attributes)
    add("Attribute", each.name.getValue(), describeAttribute(each));
  for (const ir::ValueGroup& group : op.results) add("Result", group.name, describeGroup(group));

  std::vector<std::string_view> traits;
  for (const auto& [trait, name] : kTraitNames) {
    if (op.traits.has(trait)) traits.push_back(name);
  }
  if (!traits.empty()) addParagraph(list, fmt::format("Traits: {}.", fmt::join(traits, ", ")));
  return list;
}

std::string describePart(const ir::OpDefinition& op, const std::string& name) {
  for (const ir::AttributeDefinition& each : op.attributes) {
    if (each.name.getValue() == name)
      return fmt::format("An attribute of `{}`: {}", op.name, describeAttribute(each));
  }
  const auto group = std::ranges::find(op.results, name, &ir::ValueGroup::name);
  return group == op.results.end()
             ? ""
             : fmt::format("A result of `{}`: {}", op.name, describeGroup(*group));
}

}  // namespace

Signature getSignature(const pdll::Function& function) {
  Signature signature{
      fmt::format("{} {}(", function.isRewrite ? "Rewrite" : "Constraint", function.name.text)};
  std::string& label = signature.label;
  signature.parameters = appendList(label, function.parameters, declare);
  label += ')';
  if (isKnown(function.resultType)) label += " -> " + function.resultType.str();
  return signature;
}

std::string declareGroup(const ir::ValueGroup& group, bool isType) {
  return fmt::format("{}: {}{}", group.name.empty() ? "_" : group.name, isType ? "Type" : "Value",
                     group.arity == ir::Arity::kVariadic ? "Range" : "");
}

Signature getSignature(const ir::OpDefinition& op) {
  Signature signature{fmt::format("op<{}>(", op.name)};
  std::string& label = signature.label;
  signature.parameters = appendList(
      label, op.operands, [](const ir::ValueGroup& each) { return declareGroup(each, false); });
  label += ')';
  if (!op.regions.empty() || !op.successors.empty()) {
    label += " [";
    appendList(label, op.regions,
               [](const ir::RegionGroup& each) { return each.name + ": Region"; });
    if (!op.regions.empty() && !op.successors.empty()) label += ", ";
    appendList(label, op.successors,
               [](const ir::SuccessorGroup& each) { return each.name + ": Block"; });
    label += ']';
  }
  if (!op.attributes.empty()) {
    label += " {";
    appendList(label, op.attributes, [](const ir::AttributeDefinition& each) {
      return fmt::format("{}{}", each.name.getValue(), each.optional ? "?" : "");
    });
    label += '}';
  }
  label += " -> (";
  signature.results = appendList(
      label, op.results, [](const ir::ValueGroup& each) { return declareGroup(each, true); });
  label += ')';
  return signature;
}

std::string describeAttribute(const ir::AttributeDefinition& attribute) {
  const std::string what = attribute.constraint.describe();
  if (attribute.defaultValue)
    return fmt::format("{}; by default `{}`", what, ir::toString(attribute.defaultValue));
  return attribute.optional ? what + "; optional" : what;
}

std::string getDocumentation(const Snapshot& snapshot, const Symbol& symbol) {
  std::string markdown;
  if (const pdll::Name* name = findName(symbol)) markdown = readCommentAbove(snapshot, name->at);
  if (const auto* function = std::get_if<const pdll::Function*>(&symbol))
    addParagraph(markdown, (*function)->summary);
  if (const auto* op = std::get_if<OperationSymbol>(&symbol)) {
    const auto& included = snapshot.analysis().operations;
    if (const auto found = included.find(op->name); found != included.end()) {
      addParagraph(markdown, ods::trimmed(found->second->summary));
      addParagraph(markdown, withoutIndent(found->second->description));
    }
    if (const ir::OpDefinition* definition = snapshot.findOperation(op->name))
      addParagraph(markdown, listParts(*definition));
  }
  if (const auto* part = std::get_if<PartSymbol>(&symbol)) {
    if (const ir::OpDefinition* definition = snapshot.findOperation(part->op))
      markdown = describePart(*definition, part->name);
  }
  return markdown;
}

std::string describe(const Snapshot& snapshot, const Symbol& symbol) {
  std::string markdown = std::visit(
      Overloaded{
          [](const pdll::Variable* variable) {
            return asCode(variable->name.text +
                          (isKnown(variable->type) ? ": " + variable->type.str() : ""));
          },
          [](const pdll::Function* function) { return asCode(getSignature(*function).label); },
          [](const pdll::Pattern* pattern) {
            return asCode(fmt::format("Pattern {} with benefit({}){}", pattern->name.text,
                                      pattern->benefit, pattern->isRecursive ? ", recursion" : ""));
          },
          [&](const OperationSymbol& op) {
            const ir::OpDefinition* definition = snapshot.findOperation(op.name);
            return definition != nullptr ? asCode(getSignature(*definition).label) : "";
          },
          [](const PartSymbol&) { return std::string(); },
      },
      symbol);
  addParagraph(markdown, getDocumentation(snapshot, symbol));
  return markdown;
}

}  // namespace pdlvm::ide
