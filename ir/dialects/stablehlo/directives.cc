#include "pdlvm/ir/dialects/stablehlo/directives.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "pdlvm/ir/dialects/stablehlo/lists.h"
#include "pdlvm/support/number.h"
#include "pdlvm/support/words.h"

namespace pdlvm::ir::stablehlo {
namespace {

using Parameter = CustomDirective::Parameter;
using Parsed = CustomDirective::ParsedParts;
using Printed = CustomDirective::PrintedParts;

// OperandsAndComma(operands): `%a, %b,`.

void parseOperandsAndComma(OpParser& parser, Parsed parts) {
  while (parser.atOperand()) {
    parts[0]->operands.push_back(parser.parseOperand());
    parser.expect(',');
  }
  // JAX prints a second comma for a `dynamic_slice` with no indices.
  parser.consumeIf(',');
}

void printOperandsAndComma(OpPrinter& printer, const Operation& op, Printed parts) {
  printer.printOperands(op.getOperands().slice(parts[0].extent.start, parts[0].extent.size));
  printer << ',';
}

// Ranges(starts, limits, strides): `[0:4, 1:9:2]`.

void parseRanges(OpParser& parser, Parsed parts) {
  std::array<std::vector<int64_t>, 3> lists;
  parser.parseDelimitedList('[', ']', [&] {
    lists[0].push_back(parser.parseInteger());
    parser.expect(':');
    lists[1].push_back(parser.parseInteger());
    lists[2].push_back(parser.consumeIf(':') ? parser.parseInteger() : 1);
  });
  for (size_t i = 0; i < lists.size(); ++i) {
    parts[i]->attribute = DenseArrayAttr::getI64(parser.getContext(), lists[i]);
  }
}

bool canPrintRanges(const Operation& /*op*/, Printed parts) {
  return std::ranges::all_of(parts, [&](const PrintedPart& part) {
    return integersOf(part.attribute).size() == integersOf(parts[0].attribute).size();
  });
}

void printRanges(OpPrinter& printer, const Operation& /*op*/, Printed parts) {
  printer << '[';
  for (size_t i = 0; i < integersOf(parts[0].attribute).size(); ++i) {
    if (i != 0) printer << ", ";
    printer << integersOf(parts[0].attribute)[i] << ':' << integersOf(parts[1].attribute)[i];
    if (const int64_t stride = integersOf(parts[2].attribute)[i]; stride != 1)
      printer << ':' << stride;
  }
  printer << ']';
}

// FloatFormat(exponent bits, mantissa bits): `e5m10`.

void parseFloatFormat(OpParser& parser, Parsed parts) {
  const SourceLoc at = parser.getCurrentLocation();
  std::string_view word = parser.parseKeyword();
  const std::optional<int32_t> exponent =
      word.starts_with('e') ? parseNumber<int32_t>(takeUntil(word, 'm').substr(1)) : std::nullopt;
  const std::optional<int32_t> mantissa = parseNumber<int32_t>(word);
  if (!exponent || !mantissa) parser.fail(at, "expected a format such as 'e5m10'");
  const Type i32 = IntegerType::get(parser.getContext(), 32);
  parts[0]->attribute = IntegerAttr::get(parser.getContext(), i32, *exponent);
  parts[1]->attribute = IntegerAttr::get(parser.getContext(), i32, *mantissa);
}

int64_t bitsOf(const PrintedPart& part) { return part.attribute.cast<IntegerAttr>().getInt(); }

bool canPrintFloatFormat(const Operation& /*op*/, Printed parts) {
  return bitsOf(parts[0]) >= 0 && bitsOf(parts[1]) >= 0;
}

void printFloatFormat(OpPrinter& printer, const Operation& /*op*/, Printed parts) {
  printer << 'e' << bitsOf(parts[0]) << 'm' << bitsOf(parts[1]);
}

// CallTarget(name): `@name`, which was once a string.

void parseCallTarget(OpParser& parser, Parsed parts) {
  parts[0]->attribute = parser.peek() == '"'
                            ? StringAttr::get(parser.getContext(), parser.parseString())
                            : parser.parseSymbolName();
}

bool canPrintCallTarget(const Operation& /*op*/, Printed parts) {
  return parts[0].attribute.getType().isa<NoneType>();
}

void printCallTarget(OpPrinter& printer, const Operation& /*op*/, Printed parts) {
  printer.printSymbolName(parts[0].attribute.cast<StringAttr>().getValue());
}

constexpr std::array kOperands = {Parameter::kOperands};
constexpr std::array kAttributes = {Parameter::kAttribute, Parameter::kAttribute,
                                    Parameter::kAttribute};

constexpr CustomDirective kOtherDirectives[] = {
    {"OperandsAndComma", kOperands, parseOperandsAndComma, printOperandsAndComma},
    {"Ranges", kAttributes, parseRanges, printRanges, "[", nullptr, canPrintRanges},
    {"FloatFormat",
     std::span(kAttributes).first(2),
     parseFloatFormat,
     printFloatFormat,
     {},
     nullptr,
     canPrintFloatFormat},
    {"CallTarget",
     std::span(kAttributes).first(1),
     parseCallTarget,
     printCallTarget,
     {},
     nullptr,
     canPrintCallTarget},
};

}  // namespace

std::span<const CustomDirective> getDirectives() {
  static const std::vector<CustomDirective> kAll = [] {
    std::vector<CustomDirective> all(std::begin(kOtherDirectives), std::end(kOtherDirectives));
    for (const auto more : {getTypeDirectives(), getContractionDirectives()}) {
      all.insert(all.end(), more.begin(), more.end());
    }
    return all;
  }();
  return kAll;
}

}  // namespace pdlvm::ir::stablehlo
