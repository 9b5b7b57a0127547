#include "pdlvm/bytecode/instruction_text.h"

#include <fmt/format.h>

#include <vector>

#include "pdlvm/bytecode/decode.h"
#include "pdlvm/bytecode/group.h"
#include "pdlvm/support/escape.h"

namespace pdlvm::bytecode {
namespace {

std::vector<std::string> describeEntries(const Unit& unit, const Operand& operand,
                                         std::span<const uint32_t> entries) {
  std::vector<std::string> texts;
  for (size_t i = 0; i < entries.size(); i += operand.entryWords()) {
    texts.push_back(describeWord(unit, operand.first.role, entries[i]));
    if (operand.entryWords() == 2) {
      texts.back() += operand.second.role == Role::kTarget ? " -> " : " = ";
      texts.back() += describeWord(unit, operand.second.role, entries[i + 1]);
    }
  }
  return texts;
}

std::string describeLayout(GroupRef group) {
  std::vector<char> sizes;
  sizes.reserve(group.count());
  for (uint32_t i = 0; i < group.count(); ++i) sizes.push_back(group.isVariadic(i) ? '*' : '1');
  return fmt::format("group {} of ({})", group.index(), fmt::join(sizes, ", "));
}

}  // namespace

std::string describeWord(const Unit& unit, Role role, uint32_t word) {
  switch (role) {
    case Role::kIn:
    case Role::kOut:
      return fmt::format("r{}", word);
    case Role::kTarget:
      return fmt::format("@{}", word);
    case Role::kOpName:
      return quote(unit.opNames[word]);
    case Role::kAttributeName:
      return quote(unit.attributeNames[word]);
    case Role::kAttribute:
      return oneLine(unit.attributes[word]);
    case Role::kType:
      return oneLine(unit.types[word]);
    case Role::kTypeList: {
      std::vector<std::string> types;
      for (const uint32_t type : unit.typeLists[word]) types.push_back(oneLine(unit.types[type]));
      return fmt::format("[{}]", fmt::join(types, ", "));
    }
    case Role::kImport:
      return quote(unit.imports[word].name);
    case Role::kPattern: {
      const std::string& name = unit.patterns[word].name;
      return name.empty() ? fmt::format("#{}", word) : fmt::format("#{} {}", word, quote(name));
    }
    case Role::kNone:
    case Role::kNumber:
      break;
  }
  return word == UINT32_MAX ? "*" : fmt::format("{}", word);
}

std::string describeInstruction(const Unit& unit, const uint32_t* words, Targets targets) {
  std::string results;
  std::vector<std::string> operands;
  std::string cases;
  forEachOperand(words, [&](const Operand& operand, std::span<const uint32_t> entries) {
    const bool isTarget = operand.first.role == Role::kTarget;
    const bool isCases = operand.second.role == Role::kTarget;
    if (targets == Targets::kLeftOut && (isTarget || isCases)) return;
    const std::vector<std::string> texts = describeEntries(unit, operand, entries);
    if (operand.first.role == Role::kOut) {
      if (!texts.empty()) results = fmt::format("{} = ", fmt::join(texts, ", "));
    } else if (isCases) {
      for (const std::string& text : texts) cases += fmt::format("\n{:10}case {}", "", text);
    } else if (operand.name == "group" && GroupRef(entries.front()).hasLayout()) {
      operands.push_back(describeLayout(GroupRef(entries.front())));
    } else if (operand.isList) {
      operands.push_back(fmt::format("{} [{}]", operand.name, fmt::join(texts, ", ")));
    } else if (operand.first.role == Role::kNumber || isTarget) {
      operands.push_back(fmt::format("{} {}", operand.name, texts.front()));
    } else {
      operands.push_back(texts.front());
    }
  });
  return fmt::format("{}{}{}{}{}", results, infoOf(opcodeOf(words)).mnemonic,
                     operands.empty() ? "" : " ", fmt::join(operands, ", "), cases);
}

}  // namespace pdlvm::bytecode
