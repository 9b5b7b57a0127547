// The short ways to spell the types of an operation. Most fall back on a function type.
#include <algorithm>
#include <array>
#include <vector>

#include "pdlvm/ir/builtin/shaped_types.h"
#include "pdlvm/ir/dialects/stablehlo/directives.h"

namespace pdlvm::ir::stablehlo {
namespace {

using Parameter = CustomDirective::Parameter;
using Parsed = CustomDirective::ParsedParts;
using Printed = CustomDirective::PrintedParts;

/// Null if it is a function type, which then fills the last two of `parts`.
Type parseUnlessSignature(OpParser& parser, Parsed parts) {
  const Type type = parser.peek() == '(' ? parser.parseSignature() : parser.parseType();
  const auto signature = type.dynCast<FunctionType>();
  if (!signature) return type;
  parts[parts.size() - 2]->types.assign(signature.getInputs().begin(), signature.getInputs().end());
  parts.back()->types.assign(signature.getResults().begin(), signature.getResults().end());
  return {};
}

/// Whether `type` can stand alone for the operands from `first` on.
bool standsFor(Type type, const Operation& op, uint32_t first = 0) {
  return type && !type.isa<FunctionType>() &&
         std::ranges::all_of(op.getOperands().dropFront(first),
                             [&](Value operand) { return operand.getType() == type; });
}

void printResultOrAllTypes(OpPrinter& printer, const Operation& op, bool isResultEnough) {
  if (isResultEnough) {
    printer << op.getResult(0).getType();
  } else {
    printer.printFunctionalType(op);
  }
}

// OneType(operands, their types, result type): the type that they all have.

void parseOneType(OpParser& parser, Parsed parts) {
  const Type type = parseUnlessSignature(parser, parts);
  if (!type) return;
  parts[2]->types = {type};
  parts[1]->types.assign(parts[0]->operands.size(), type);
}

void printOneType(OpPrinter& printer, const Operation& op, Printed /*parts*/) {
  printResultOrAllTypes(printer, op, standsFor(op.getResult(0).getType(), op));
}

// ComplexTypes(operand types, result type): the result's, which implies those of its parts.

/// Null unless `type` is a tensor of complex numbers.
Type getPartType(Context& context, Type type) {
  const auto element = getElementTypeOrSelf(type).dynCast<ComplexType>();
  if (!element || !type.isa<ShapedType>()) return {};
  return type.cast<ShapedType>().clone(context, element.getElementType());
}

void parseComplexTypes(OpParser& parser, Parsed parts) {
  const SourceLoc at = parser.getCurrentLocation();
  const Type result = parseUnlessSignature(parser, parts);
  if (!result) return;
  parts[1]->types = {result};
  const Type part = getPartType(parser.getContext(), result);
  if (!part) parser.fail(at, "expected a tensor of complex numbers");
  parts[0]->types = {part, part};
}

void printComplexTypes(OpPrinter& printer, const Operation& op, Printed /*parts*/) {
  printResultOrAllTypes(printer, op,
                        standsFor(getPartType(op.getContext(), op.getResult(0).getType()), op));
}

// SelectTypes(operand types, result type): the predicate's, and the one that the others have.

void parseSelectTypes(OpParser& parser, Parsed parts) {
  const Type predicate = parseUnlessSignature(parser, parts);
  if (!predicate) return;
  parser.expect(',');
  const Type result = parser.parseType();
  parts[0]->types = {predicate, result, result};
  parts[1]->types = {result};
}

void printSelectTypes(OpPrinter& printer, const Operation& op, Printed /*parts*/) {
  const Type predicate = op.getOperand(0).getType();
  const bool isShort =
      standsFor(op.getResult(0).getType(), op, 1) && !predicate.isa<FunctionType>();
  if (isShort) printer << predicate << ", ";
  printResultOrAllTypes(printer, op, isShort);
}

// TupleTypes(operand types, result type): the tuple of the operands' types.

void parseTupleTypes(OpParser& parser, Parsed parts) {
  const SourceLoc at = parser.getCurrentLocation();
  const auto tuple = parser.parseType().dynCast<TupleType>();
  if (!tuple) parser.fail(at, "expected a tuple type");
  parts[0]->types.assign(tuple.getTypes().begin(), tuple.getTypes().end());
  parts[1]->types = {tuple};
}

bool canPrintTupleTypes(const Operation& op, Printed /*parts*/) {
  const auto tuple = op.getResult(0).getType().dynCast<TupleType>();
  return tuple && std::ranges::equal(tuple.getTypes(), op.getOperands(), {}, {}, &Value::getType);
}

void printTupleTypes(OpPrinter& printer, const Operation& op, Printed /*parts*/) {
  printer << op.getResult(0).getType();
}

// PairwiseTypes(operand types, result types): one list for both.

void parsePairwiseTypes(OpParser& parser, Parsed parts) {
  parser.parseTypeList(parts[0]->types);
  parts[1]->types = parts[0]->types;
}

bool canPrintPairwiseTypes(const Operation& op, Printed /*parts*/) {
  return std::ranges::equal(op.getOperands(), op.getResults(), {}, &Value::getType,
                            &Value::getType);
}

void printPairwiseTypes(OpPrinter& printer, const Operation& op, Printed /*parts*/) {
  printer.printTypesOf(op.getOperands());
}

constexpr std::array kOperandsAndTypes = {Parameter::kOperands, Parameter::kOperandTypes,
                                          Parameter::kResultTypes};
constexpr std::span kTypes = std::span(kOperandsAndTypes).last<2>();

constexpr CustomDirective kTypeDirectives[] = {
    {"OneType", kOperandsAndTypes, parseOneType, printOneType},
    {"ComplexTypes", kTypes, parseComplexTypes, printComplexTypes},
    {"SelectTypes", kTypes, parseSelectTypes, printSelectTypes},
    {"TupleTypes", kTypes, parseTupleTypes, printTupleTypes, {}, nullptr, canPrintTupleTypes},
    {"PairwiseTypes",
     kTypes,
     parsePairwiseTypes,
     printPairwiseTypes,
     {},
     nullptr,
     canPrintPairwiseTypes},
};

}  // namespace

std::span<const CustomDirective> getTypeDirectives() { return kTypeDirectives; }

}  // namespace pdlvm::ir::stablehlo
