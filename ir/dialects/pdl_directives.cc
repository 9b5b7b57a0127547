#include <array>
#include <vector>

#include "pdlvm/ir/dialects/pdl_common.h"
#include "pdlvm/ir/dialects/pdl_types.h"
#include "pdlvm/ir/format/custom_directive.h"

namespace pdlvm::ir::pdl {
namespace {

using Parameter = CustomDirective::Parameter;
using Parsed = CustomDirective::ParsedParts;
using Printed = CustomDirective::PrintedParts;

Operation::OperandRange operandsOf(const Operation& op, const PrintedPart& part) {
  return op.getOperands().slice(part.extent.start, part.extent.size);
}

bool hasNoValues(Printed parts) { return parts[0].extent.size == 0; }

PdlType parsePdlType(OpParser& parser) {
  const SourceLoc at = parser.getCurrentLocation();
  const std::optional<PdlType> type = asPdlType(parser.parseType());
  if (!type) parser.fail(at, "expected a type of the pdl dialect");
  return *type;
}

void printResultType(OpPrinter& printer, const Operation& op, Printed /*parts*/) {
  printer << op.getResult(0).getType();
}

// Benefit(benefit): a bare number.

void parseBenefit(OpParser& parser, Parsed parts) {
  const SourceLoc at = parser.getCurrentLocation();
  const int64_t value = parser.parseInteger();
  if (value < 0 || value > UINT32_MAX) parser.fail(at, "expected a benefit from 0 to 4294967295");
  Context& context = parser.getContext();
  parts[0]->attribute =
      IntegerAttr::get(context, IntegerType::get(context, value <= INT16_MAX ? 16 : 64), value);
}

void printBenefit(OpPrinter& printer, const Operation& /*op*/, Printed parts) {
  printer.printAttributeWithoutType(parts[0].attribute);
}

// NamedOperands(values, names): `{"name" = %value, ...}`, or nothing.

void parseNamedOperands(OpParser& parser, Parsed parts) {
  std::vector<Attribute> names;
  if (parser.consumeIf('{')) {
    parser.parseCommaSeparatedList([&] {
      const SourceLoc at = parser.getCurrentLocation();
      if (parser.peek() == '"' || parser.peek() == '#') names.push_back(parser.parseAttribute());
      if (names.size() == parts[0]->operands.size() || !names.back().isa<StringAttr>()) {
        parser.fail(at, "expected the name of an attribute, in quotes");
      }
      parser.expect('=');
      parts[0]->operands.push_back(parser.parseOperand());
    });
    parser.expect('}');
  }
  parts[1]->attribute = ArrayAttr::get(parser.getContext(), names);
}

void printNamedOperands(OpPrinter& printer, const Operation& op, Printed parts) {
  const Attribute* name = parts[1].attribute.cast<ArrayAttr>().getValue().data();
  printer << '{';
  printer.interleaveComma(operandsOf(op, parts[0]),
                          [&](Value value) { printer << *name++ << " = " << value; });
  printer << '}';
}

// RangeType(operand types, result type): `: type`, only if no operand implies it.

void parseRangeType(OpParser& parser, Parsed parts) {
  if (parts[0]->types.empty()) {
    parts[1]->types = {parser.parseColonType()};
    return;
  }
  // The verifier reports an operand of another dialect.
  const PdlType first = asPdlType(parts[0]->types.front()).value_or(PdlType::kValue);
  parts[1]->types = {getPdlType(parser.getContext(), getRangeOf(first))};
}

void printRangeType(OpPrinter& printer, const Operation& op, Printed /*parts*/) {
  printer << ": " << op.getResult(0).getType();
}

// ResultsType(index, result type): `-> type`, only with an index.

void parseResultsType(OpParser& parser, Parsed parts) {
  if (parts[0]->attribute) parser.expect("->");
  parts[1]->types = {parts[0]->attribute ? parser.parseType()
                                         : getPdlType(parser.getContext(), PdlType::kValueRange)};
}

void printResultsType(OpPrinter& printer, const Operation& op, Printed /*parts*/) {
  printer << "-> " << op.getResult(0).getType();
}

// CreatedTypes(values, their types, inferred): `-> (%t : type)`, `-> <inferred>`, or nothing.

void parseCreatedTypes(OpParser& parser, Parsed parts) {
  if (!parser.consumeIf("->")) return;
  if (parser.consumeIf('<')) {
    parser.expectKeyword("inferred");
    parser.expect('>');
    parts[2]->attribute = UnitAttr::get(parser.getContext());
    return;
  }
  parser.expect('(');
  parser.parseOperandList(parts[0]->operands);
  parser.expect(':');
  parser.parseTypeList(parts[1]->types);
  parser.expect(')');
}

void printCreatedTypes(OpPrinter& printer, const Operation& op, Printed parts) {
  if (parts[2].attribute) {
    printer << "-> <inferred>";
    return;
  }
  printer << "-> (";
  printer.printOperands(operandsOf(op, parts[0]));
  printer << " : ";
  printer.printTypesOf(operandsOf(op, parts[1]));
  printer << ')';
}

// ElementType(range type, result type) and TypeOfValue(value type, result type): the result's type,
// which implies the operand's.

void parseElementType(OpParser& parser, Parsed parts) {
  const PdlType element = parsePdlType(parser);
  parts[0]->types = {getPdlType(parser.getContext(), getRangeOf(element))};
  parts[1]->types = {getPdlType(parser.getContext(), element)};
}

void parseTypeOfValue(OpParser& parser, Parsed parts) {
  const PdlType result = parsePdlType(parser);
  const PdlType value = result == getRangeOf(result) ? PdlType::kValueRange : PdlType::kValue;
  parts[0]->types = {getPdlType(parser.getContext(), value)};
  parts[1]->types = {getPdlType(parser.getContext(), result)};
}

constexpr std::array kOneAttribute = {Parameter::kAttribute};
constexpr std::array kValuesAndNames = {Parameter::kOperands, Parameter::kAttribute};
constexpr std::array kBothTypes = {Parameter::kOperandTypes, Parameter::kResultTypes};
constexpr std::array kIndexAndType = {Parameter::kAttribute, Parameter::kResultTypes};
constexpr std::array kValuesTypesAndFlag = {Parameter::kOperands, Parameter::kOperandTypes,
                                            Parameter::kAttribute};

constexpr CustomDirective kDirectives[] = {
    {"Benefit", kOneAttribute, parseBenefit, printBenefit},
    {"NamedOperands", kValuesAndNames, parseNamedOperands, printNamedOperands, "{", hasNoValues},
    {"RangeType", kBothTypes, parseRangeType, printRangeType, "",
     [](Printed parts) { return !hasNoValues(parts); }},
    {"ResultsType", kIndexAndType, parseResultsType, printResultsType, "",
     [](Printed parts) { return !parts[0].attribute; }},
    {"CreatedTypes", kValuesTypesAndFlag, parseCreatedTypes, printCreatedTypes, "->",
     [](Printed parts) { return hasNoValues(parts) && !parts[2].attribute; }},
    {"ElementType", kBothTypes, parseElementType, printResultType},
    {"TypeOfValue", kBothTypes, parseTypeOfValue, printResultType},
};

}  // namespace

std::span<const CustomDirective> getDirectives() { return kDirectives; }

}  // namespace pdlvm::ir::pdl
