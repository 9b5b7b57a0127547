#include "pdlvm/frontend/drr/operations.h"

#include <algorithm>
#include <utility>

#include "pdlvm/frontend/ods/cpp_text.h"
#include "pdlvm/frontend/ods/reading.h"

namespace pdlvm::drr {
namespace {

bool mayTake(const ods::Value& parameter, const Argument& argument) {
  const std::string& type = parameter.isText ? parameter.text : parameter.record().getText("type");
  const auto mentions = [&](const char* word) { return type.find(word) != std::string::npos; };
  if (argument.kind == Argument::Kind::kOperand) return mentions("Value");
  return argument.kind == Argument::Kind::kProperty || mentions("Attr");
}

bool mayTakeAll(const ods::Value& builder, const std::vector<Argument>& arguments) {
  const std::vector<ods::Value>& parameters = builder.record().getItems("dagParams");
  for (size_t i = 0; i < parameters.size(); ++i) {
    const bool fits = i < arguments.size()
                          ? mayTake(parameters[i], arguments[i])
                          : !parameters[i].record().getText("defaultValue").empty();
    if (!fits) return false;
  }
  return parameters.size() >= arguments.size();
}

std::vector<Argument> readArguments(const ods::Record& record, const ir::OpDefinition& definition) {
  std::vector<Argument> arguments;
  uint32_t numOperands = 0;
  uint32_t numAttributes = 0;
  for (const ods::Value& each : record.getItems("arguments")) {
    Argument& argument = arguments.emplace_back(
        Argument{.name = each.label, .constraint = &ods::getConstraint(each)});
    if (argument.constraint->isa("TypeConstraint")) {
      argument.arity = definition.operands[numOperands].arity;
      argument.index = numOperands++;
    } else {
      argument.kind =
          argument.constraint->isa("Attr") ? Argument::Kind::kAttribute : Argument::Kind::kProperty;
      argument.index = numAttributes++;
    }
  }
  return arguments;
}

}  // namespace

const Op& Operations::get(const ods::Record& record) {
  const auto [entry, isNew] = known_.try_emplace(&record);
  Op& op = entry->second;
  if (!isNew) return op;
  op.record = &record;
  op.definition = std::move(*reader_.read(record));
  op.cppClass = ods::getCppClass(record);
  op.arguments = readArguments(record, op.definition);
  for (const ods::Record* trait : ods::getTraits(record)) {
    const std::string name = ods::normalize(trait->getText("trait"));
    if (name == "SameOperandsAndResultType" && !op.definition.operands.empty()) {
      op.typing = Op::Typing::kFirstOperand;
    } else if (name == "FirstAttrDerivedResultType" && !op.definition.attributes.empty()) {
      op.typing = Op::Typing::kFirstAttribute;
    }
  }
  op.hasOwnBuilder = record.getBit("skipDefaultBuilders") ||
                     std::ranges::any_of(record.getItems("builders"), [&](const ods::Value& each) {
                       return mayTakeAll(each, op.arguments);
                     });
  return op;
}

}  // namespace pdlvm::drr
