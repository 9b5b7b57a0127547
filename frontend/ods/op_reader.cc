#include "pdlvm/frontend/ods/op_reader.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <set>
#include <utility>
#include <vector>

#include "pdlvm/frontend/ods/approximation.h"
#include "pdlvm/frontend/ods/attributes.h"
#include "pdlvm/frontend/ods/cpp_text.h"
#include "pdlvm/frontend/ods/effects.h"
#include "pdlvm/frontend/ods/type_rules.h"
#include "pdlvm/ir/definition/type_inference.h"
#include "pdlvm/support/escape.h"

namespace pdlvm::ods {
namespace {

using ir::Arity;
using ir::OpDefinition;
using ir::Trait;

constexpr auto kTraits = std::to_array<std::pair<std::string_view, Trait>>({
    {"IsCommutative", Trait::kCommutative},
    {"IsTerminator", Trait::kTerminator},
    {"IsIsolatedFromAbove", Trait::kIsolatedFromAbove},
    {"RegionKindInterface::Trait", Trait::kGraphRegions},
    {"NoTerminator", Trait::kNoTerminator},
    {"SingleBlock", Trait::kSingleBlock},
    {"SymbolOpInterface::Trait", Trait::kSymbol},
    {"SymbolTable", Trait::kSymbolTable},
    {"AttrSizedOperandSegments", Trait::kAttrSizedOperands},
    {"AttrSizedResultSegments", Trait::kAttrSizedResults},
    {"NoRegionArguments", Trait::kNoRegionArguments},
    {"ConstantLike", Trait::kConstantLike},
    {"InferTypeOpInterface::Trait", Trait::kInfersResultTypes},
});

std::string getOpName(const Record& op) {
  const std::string& dialect = op.getRecord("opDialect").getText("name");
  return dialect.empty() ? op.getText("opName") : dialect + "." + op.getText("opName");
}

/// As ODS has it, the record `Toy_AddOp` makes the class `AddOp`.
std::string getClassName(const Record& op) {
  const size_t underscore = op.name.find('_');
  return underscore != std::string::npos && underscore != 0 ? op.name.substr(underscore + 1)
                                                            : op.name;
}

ir::RegionGroup readRegion(const Value& argument) {
  const Record& region = argument.record();
  ir::RegionGroup group{argument.label,
                        region.isa("VariadicRegion") ? Arity::kVariadic : Arity::kSingle};
  const std::string test = normalize(region.getRecord("predicate").getText("predExpr"));
  const auto readBound = [&](const char* pattern, uint32_t& bound) {
    if (const auto call = match(test, pattern)) {
      const char* digits = call->others[0].data();
      std::from_chars(digits, digits + call->others[0].size(), bound);
    }
  };
  readBound("(hasNItems($_self,#))", group.minBlocks);
  readBound("(hasNItems($_self,#))", group.maxBlocks);
  readBound("(hasNItemsOrMore($_self,#))", group.minBlocks);
  readBound("(hasNItemsOrLess($_self,#))", group.maxBlocks);
  return group;
}

std::string readDefaultDialect(const Record& op) {
  constexpr std::string_view kLead = "getDefaultDialect(){return\"";
  const std::string code = normalize(op.getText("extraClassDeclaration"));
  const size_t lead = code.find(kLead);
  if (lead == std::string::npos) return {};
  const size_t start = lead + kLead.size();
  return code.substr(start, code.find('"', start) - start);
}

}  // namespace

const Record& getConstraint(const Value& argument) {
  const Record& record = argument.record();
  return record.isa("OpVariable") ? record.getRecord("constraint") : record;
}

std::vector<const Record*> getTraits(const Record& op) {
  std::vector<const Record*> traits = {&op};
  std::set<const Record*> seen;
  for (size_t i = 0; i < traits.size(); ++i) {
    for (const char* field : {"traits", "baseInterfaces"}) {
      for (const Value& each : traits[i]->getItems(field)) {
        if (seen.insert(&each.record()).second) traits.push_back(&each.record());
      }
    }
  }
  traits.erase(traits.begin());
  return traits;
}

OpReader::OpReader(ir::Context& context, const RecordSet& records, Predicates& predicates)
    : context_(context), predicates_(predicates) {
  for (const Record* op : records.getAll("Op")) ops_.emplace(getClassName(*op), op);
}

Result<OpDefinition> OpReader::read(const Record& op) {
  OpDefinition definition{.name = getOpName(op),
                          .defaultDialect = readDefaultDialect(op),
                          .format = op.getText("assemblyFormat")};
  for (const Value& argument : op.getItems("arguments")) {
    PDLVM_TRY(readArgument(argument, definition));
  }
  for (const Value& result : op.getItems("results")) {
    if (!getConstraint(result).isa("TypeConstraint")) {
      return Diagnostic(fmt::format("the result '{}' is not a type", oneLine(result.label)));
    }
    definition.results.push_back(readGroup(result.label, getConstraint(result)));
  }
  for (const Value& region : op.getItems("regions")) {
    definition.regions.push_back(readRegion(region));
  }
  for (const Value& successor : op.getItems("successors")) {
    const bool isVariadic = successor.record().isa("VariadicSuccessor");
    definition.successors.push_back(
        {successor.label, isVariadic ? Arity::kVariadic : Arity::kSingle});
  }

  const std::vector<const Record*> traits = getTraits(op);
  definition.traits = readEffects(op, traits);
  for (const Record* trait : traits) {
    readTrait(op, *trait, definition);
    addTypeRules(*trait, definition);
  }
  if (ir::determinesResultTypes(definition)) definition.traits.add(Trait::kInfersResultTypes);
  return definition;
}

Status OpReader::readArgument(const Value& argument, OpDefinition& definition) {
  const Record& constraint = getConstraint(argument);
  const std::string& name = argument.label;
  if (constraint.isa("TypeConstraint")) {
    definition.operands.push_back(readGroup(name, constraint));
    if (constraint.isa("VariadicOfVariadic")) definition.format.clear();
  } else if (constraint.isa("Attr")) {
    InherentAttribute attribute = readAttribute(context_, predicates_, name, constraint);
    definition.attributes.push_back(std::move(attribute.definition));
    if (!attribute.hasKnownSyntax && definition.format.find("$" + name) != std::string::npos) {
      definition.format.clear();
    }
  } else if (constraint.isa("Property")) {
    // The generic form shows it as an attribute. Its own parser and printer are C++.
    definition.attributes.push_back(
        {.name = ir::StringAttr::get(context_, name), .optional = true, .isNativeProperty = true});
    if (definition.format.find("prop-dict") == std::string::npos ||
        definition.format.find("$" + name) != std::string::npos) {
      definition.format.clear();
    }
  } else {
    return Diagnostic(
        fmt::format("the argument '{}' is not a type, an attribute or a property", oneLine(name)));
  }
  return {};
}

ir::ValueGroup OpReader::readGroup(const std::string& name, const Record& constraint) {
  ir::ValueGroup group{.name = name, .type = approximateType(predicates_.translate(constraint))};
  if (constraint.isa("Variadic")) group.arity = Arity::kVariadic;
  if (constraint.isa("Optional")) group.arity = Arity::kOptional;
  if (const Record* type = predicates_.findDefinition(constraint.getText("cppType"))) {
    group.type.dialect = type->getRecord("dialect").getText("name");
    group.type.mnemonic = type->getText("mnemonic");
  }
  return group;
}

void OpReader::readTrait(const Record& op, const Record& trait, OpDefinition& definition) const {
  const std::string name = normalize(trait.getText("trait"));
  for (const auto& [cppName, known] : kTraits) {
    if (name == cppName) definition.traits.add(known);
  }
  if (name == "HasOnlyGraphRegion") {
    for (ir::RegionGroup& group : definition.regions)
      group.maxBlocks = std::min(group.maxBlocks, 1U);
  }
  if (const auto terminator = match(name, "SingleBlockImplicitTerminator<^>::Impl")) {
    definition.implicitTerminator = findOp(op, terminator->subject);
    if (definition.implicitTerminator.empty()) definition.format.clear();
  }
  if (const auto parents = match(name, "HasParent<^>::Impl")) {
    definition.parents.clear();
    for (const std::string_view parent : split(parents->subject, ",")) {
      definition.parents.push_back(findOp(op, parent));
    }
    if (std::ranges::count(definition.parents, "") != 0) definition.parents.clear();
  }
}

std::string OpReader::findOp(const Record& user, std::string_view cppClass) const {
  const bool isQualified = cppClass.find("::") != std::string_view::npos;
  const auto [first, last] = ops_.equal_range(split(cppClass, "::").back());
  for (auto candidate = first; candidate != last; ++candidate) {
    const std::string scope = normalize(candidate->second->getText("cppNamespace"));
    if (isQualified ? mayReferTo(cppClass, scope + "::" + candidate->first)
                    : scope == normalize(user.getText("cppNamespace"))) {
      return getOpName(*candidate->second);
    }
  }
  return {};
}

}  // namespace pdlvm::ods
