#include "pdlvm/frontend/drr/literals.h"

#include <fmt/core.h>

#include <algorithm>

#include "pdlvm/frontend/ods/attributes.h"
#include "pdlvm/frontend/ods/ods.h"
#include "pdlvm/ir/spelling/characters.h"
#include "pdlvm/support/escape.h"

namespace pdlvm::drr {

std::string spellOp(File& file, const Op& op) {
  file.usedRecords.insert(op.record);
  return fmt::format("op<{}>", op.definition.name);
}

std::string spellAttributeName(const std::string& name) {
  const bool isWord =
      std::ranges::all_of(name, [](char c) { return ir::isIdentifierStart(c) || ir::isDigit(c); });
  return isWord && name != "_" ? name : quote(name);
}

std::string spellConstant(File& file, const Op& op, const Argument& argument, ir::Attribute value) {
  // PDLL looks a case up in the definition that is in force, which may be a built-in one.
  for (const ir::AttributeDefinition& each :
       file.context.getOperationName(op.definition.name).getDefinition()->attributes) {
    if (each.name.getValue() != argument.name || !each.constraint.enumeration) continue;
    for (const ir::EnumDefinition::Case& choice : each.constraint.enumeration->cases) {
      if (!choice.keyword.empty() &&
          ods::getEnumAttribute(file.context, each.constraint, choice.value) == value) {
        return "." + spellAttributeName(choice.keyword);
      }
    }
  }
  return spell(value);
}

std::optional<ir::Attribute> readConstant(const File& file, const Node& leaf,
                                          const Argument* argument) {
  if (leaf.isa("ConstantAttr")) {
    return file.constants.build(leaf.record->getRecord("attr"), leaf.record->getText("value"));
  }
  if (leaf.isa("ConstantProp")) {
    const bool isProperty = argument != nullptr && argument->kind == Argument::Kind::kProperty;
    if (!isProperty) return std::nullopt;
    return file.constants.buildProperty(*argument->constraint, leaf.record->getText("value"));
  }
  if (!leaf.isa("EnumCase")) return std::nullopt;
  const ir::Attribute wrapped =
      argument != nullptr
          ? ods::readEnumConstant(file.context, file.predicates, *argument->constraint,
                                  leaf.record->getText("symbol"))
          : ir::Attribute();
  return wrapped ? wrapped : file.constants.readAttribute(spellConstantInCpp(leaf));
}

std::string spellConstantInCpp(const Node& leaf) {
  const ods::Record& record = *leaf.record;
  if (leaf.isa("ConstantProp")) return record.getText("value");
  const bool isCase = leaf.isa("EnumCase");
  std::string code =
      isCase ? spellBuilderCall(record, std::to_string(record.get("value").number.value_or(0)))
             : spellBuilderCall(record.getRecord("attr"), record.getText("value"));
  if (code.empty()) throw Refusal{describe(leaf) + " has no constBuilderCall to build it with"};
  return code;
}

}  // namespace pdlvm::drr
