// The syntax of dot products and convolutions. Their dimension numbers are attributes of the
// dialect, and so are held as text, which printing has to read again.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "pdlvm/ir/builtin/elements_attributes.h"
#include "pdlvm/ir/dialects/stablehlo/directives.h"
#include "pdlvm/ir/dialects/stablehlo/lists.h"

namespace pdlvm::ir::stablehlo {
namespace {

using Parameter = CustomDirective::Parameter;
using Parsed = CustomDirective::ParsedParts;
using Printed = CustomDirective::PrintedParts;

constexpr std::string_view kDialect = "stablehlo";

/// What `read` makes of the text between the brackets of `#stablehlo.mnemonic<...>`. Nothing if it
/// fails, or leaves any of it.
template <class Read>
auto readBody(Attribute attribute, Read read)
    -> std::optional<decltype(read(std::declval<Scanner&>()))> {
  if (!attribute.getType().isa<NoneType>()) return std::nullopt;
  try {
    Scanner scanner(attribute.cast<OpaqueAttr>().getBody(), {}, 1);
    scanner.parseKeyword();
    scanner.expect('<');
    auto value = read(scanner);
    scanner.expect('>');
    if (scanner.atEnd()) return value;
    return std::nullopt;
  } catch (const SyntaxError&) {
    return std::nullopt;
  }
}

bool consumeFieldIf(Scanner& scanner, std::string_view name) {
  if (!scanner.consumeKeywordIf(name)) return false;
  scanner.expect('=');
  return true;
}

// DotDimensions(dimension numbers): `batching_dims = [0] x [0], contracting_dims = [2] x [1]`.

constexpr auto kDotFields =
    std::to_array<std::string_view>({"lhs_batching_dimensions", "rhs_batching_dimensions",
                                     "lhs_contracting_dimensions", "rhs_contracting_dimensions"});
using DotDimensions = std::array<std::vector<int64_t>, kDotFields.size()>;

DotDimensions readDotFields(Scanner& scanner) {
  DotDimensions dims;
  while (scanner.peek() != '>') {
    const auto* field = std::ranges::find(kDotFields, scanner.parseKeyword());
    if (field == kDotFields.end()) scanner.fail("unknown field");
    scanner.expect('=');
    dims[static_cast<size_t>(field - kDotFields.begin())] = parseIntegers(scanner);
    scanner.consumeIf(',');
  }
  return dims;
}

void parseDotDimensions(OpParser& parser, Parsed parts) {
  DotDimensions dims;
  const auto parsePair = [&](size_t first) {
    dims[first] = parseIntegers(parser);
    parser.expectKeyword("x");
    dims[first + 1] = parseIntegers(parser);
  };
  if (consumeFieldIf(parser, "batching_dims")) {
    parsePair(0);
    parser.expect(',');
  }
  if (!consumeFieldIf(parser, "contracting_dims")) parser.failExpected("'contracting_dims'");
  parsePair(2);

  std::vector<std::string> fields;
  for (size_t i = 0; i < dims.size(); ++i) {
    if (!dims[i].empty())
      fields.push_back(fmt::format("{} = [{}]", kDotFields[i], fmt::join(dims[i], ", ")));
  }
  parts[0]->attribute = OpaqueAttr::get(parser.getContext(), kDialect,
                                        fmt::format("dot<{}>", fmt::join(fields, ", ")));
}

bool canPrintDotDimensions(const Operation& /*op*/, Printed parts) {
  return readBody(parts[0].attribute, readDotFields).has_value();
}

void printDotDimensions(OpPrinter& printer, const Operation& /*op*/, Printed parts) {
  const DotDimensions dims = readBody(parts[0].attribute, readDotFields).value_or(DotDimensions());
  const auto printPair = [&](std::string_view name, size_t first) {
    printer << name << " = ";
    printIntegers(printer, dims[first]);
    printer << " x ";
    printIntegers(printer, dims[first + 1]);
  };
  if (!dims[0].empty() || !dims[1].empty()) {
    printPair("batching_dims", 0);
    printer << ", ";
  }
  printPair("contracting_dims", 2);
}

// Precisions(array of enums): `[DEFAULT, HIGH]`.

constexpr std::string_view kPrecisionPrefix = "precision ";

void parsePrecisions(OpParser& parser, Parsed parts) {
  std::vector<Attribute> list;
  parser.parseDelimitedList('[', ']', [&] {
    list.push_back(OpaqueAttr::get(parser.getContext(), kDialect,
                                   fmt::format("{}{}", kPrecisionPrefix, parser.parseKeyword())));
  });
  parts[0]->attribute = ArrayAttr::get(parser.getContext(), list);
}

bool canPrintPrecisions(const Operation& /*op*/, Printed parts) {
  return !parts[0].attribute ||
         std::ranges::all_of(parts[0].attribute.cast<ArrayAttr>().getValue(),
                             [](Attribute each) { return each.getType().isa<NoneType>(); });
}

void printPrecisions(OpPrinter& printer, const Operation& /*op*/, Printed parts) {
  printer << '[';
  printer.interleaveComma(parts[0].attribute.cast<ArrayAttr>().getValue(), [&](Attribute each) {
    printer << each.cast<OpaqueAttr>().getBody().substr(kPrecisionPrefix.size());
  });
  printer << ']';
}

// DotOptions(precisions, algorithm): `precision = [...], algorithm = <...>`, or either alone.

constexpr std::string_view kAlgorithm = "dot_algorithm";

void parseDotOptions(OpParser& parser, Parsed parts) {
  if (consumeFieldIf(parser, "precision")) {
    parsePrecisions(parser, parts);
    if (!parser.consumeIf(',')) return;
  }
  if (!consumeFieldIf(parser, "algorithm")) parser.failExpected("'precision' or 'algorithm'");
  parts[1]->attribute = parser.parseStrippedAttribute(kDialect, kAlgorithm);
}

bool canPrintDotOptions(const Operation& op, Printed parts) {
  return canPrintPrecisions(op, parts) &&
         (!parts[1].attribute || OpPrinter::canStrip(parts[1].attribute, kAlgorithm));
}

void printDotOptions(OpPrinter& printer, const Operation& op, Printed parts) {
  if (parts[0].attribute) {
    printer << "precision = ";
    printPrecisions(printer, op, parts);
    if (parts[1].attribute) printer << ", ";
  }
  if (!parts[1].attribute) return;
  printer << "algorithm = ";
  printer.printStripped(parts[1].attribute, kAlgorithm);
}

// ConvDimensions(dimension numbers): `[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]`.

std::string readLayout(Scanner& scanner) {
  std::vector<std::string> dims;
  scanner.parseDelimitedList('[', ']', [&] {
    if (scanner.consumeIf('?')) {
      dims.emplace_back("?");
    } else {
      dims.push_back(scanner.atNumber() ? std::to_string(scanner.parseInteger())
                                        : std::string(scanner.parseKeyword()));
    }
  });
  return fmt::format("[{}]", fmt::join(dims, ", "));
}

std::string readLayouts(Scanner& scanner) {
  std::string text = readLayout(scanner);
  scanner.expectKeyword("x");
  text += "x" + readLayout(scanner);
  scanner.expect("->");
  return text + "->" + readLayout(scanner);
}

void parseConvDimensions(OpParser& parser, Parsed parts) {
  parts[0]->attribute =
      OpaqueAttr::get(parser.getContext(), kDialect, fmt::format("conv<{}>", readLayouts(parser)));
}

bool canPrintConvDimensions(const Operation& /*op*/, Printed parts) {
  return readBody(parts[0].attribute, readLayouts).has_value();
}

void printConvDimensions(OpPrinter& printer, const Operation& /*op*/, Printed parts) {
  printer << std::string_view(readBody(parts[0].attribute, readLayouts).value_or(""));
}

// Window(strides, padding, dilations of both sides, reversal): `stride = [1], pad = [[0, 1]]`.

constexpr auto kWindowFields =
    std::to_array<std::string_view>({"stride", "pad", "lhs_dilate", "rhs_dilate", "reverse"});
constexpr size_t kPadding = 1;
constexpr size_t kReversal = 4;

ShapedType getPaddingType(Context& context, int64_t numDimensions) {
  return RankedTensorType::get(context, std::array<int64_t, 2>{numDimensions, 2},
                               IntegerType::get(context, 64));
}

Attribute parsePadding(OpParser& parser) {
  std::vector<int64_t> all;
  parser.parseDelimitedList('[', ']', [&] {
    const SourceLoc at = parser.getCurrentLocation();
    const std::vector<int64_t> pair = parseIntegers(parser);
    if (pair.size() != 2) parser.fail(at, "expected a low and a high padding");
    all.insert(all.end(), pair.begin(), pair.end());
  });
  Context& context = parser.getContext();
  return DenseElementsAttr::get(context, getPaddingType(context, std::ssize(all) / 2),
                                std::as_bytes(std::span(all)));
}

/// Older versions wrote 0 and 1.
Attribute parseReversal(OpParser& parser) {
  std::vector<std::byte> flags;
  parser.parseDelimitedList('[', ']', [&] {
    const bool isSet = parser.consumeKeywordIf("true") ||
                       (!parser.consumeKeywordIf("false") && parser.parseInteger() != 0);
    flags.push_back(isSet ? std::byte{1} : std::byte{0});
  });
  return DenseArrayAttr::get(parser.getContext(), IntegerType::get(parser.getContext(), 1), flags);
}

void parseWindow(OpParser& parser, Parsed parts) {
  while (parser.peek() != '}') {
    const SourceLoc at = parser.getCurrentLocation();
    const auto index = static_cast<size_t>(std::ranges::find(kWindowFields, parser.parseKeyword()) -
                                           kWindowFields.begin());
    if (index == kWindowFields.size() || parts[index]->attribute) {
      parser.fail(at,
                  fmt::format("expected each of {} at most once", fmt::join(kWindowFields, ", ")));
    }
    parser.expect('=');
    Attribute& value = parts[index]->attribute;
    if (index == kPadding) {
      value = parsePadding(parser);
    } else if (index == kReversal) {
      value = parseReversal(parser);
    } else {
      value = DenseArrayAttr::getI64(parser.getContext(), parseIntegers(parser));
    }
    if (!parser.consumeIf(',')) break;
  }
}

bool canPrintWindow(const Operation& op, Printed parts) {
  // A splat could stand for any number of them, which this syntax would write out.
  constexpr int64_t kMostDimensions = 1024;
  if (!parts[kPadding].attribute) return true;
  const auto padding = parts[kPadding].attribute.dynCast<DenseElementsAttr>();
  const std::span<const int64_t> shape =
      padding ? padding.getShapedType().getShape() : std::span<const int64_t>();
  return !shape.empty() && shape[0] <= kMostDimensions &&
         padding.getType() == getPaddingType(op.getContext(), shape[0]);
}

void printPadding(OpPrinter& printer, Context& context, DenseElementsAttr padding) {
  const auto at = [&](size_t index) {
    return padding.getValue(context, index).cast<IntegerAttr>().getInt();
  };
  printer << '[';
  for (size_t i = 0; std::cmp_less(i, padding.getShapedType().getShape()[0]); ++i) {
    if (i != 0) printer << ", ";
    printIntegers(printer, std::array{at(2 * i), at((2 * i) + 1)});
  }
  printer << ']';
}

void printReversal(OpPrinter& printer, DenseArrayAttr flags) {
  printer << '[';
  printer.interleaveComma(flags.getValues<std::byte>(), [&](std::byte flag) {
    printer << std::string_view(flag != std::byte{0} ? "true" : "false");
  });
  printer << ']';
}

void printWindow(OpPrinter& printer, const Operation& op, Printed parts) {
  std::string_view separator;
  for (size_t i = 0; i < kWindowFields.size(); ++i) {
    const Attribute value = parts[i].attribute;
    if (!value) continue;
    printer << std::exchange(separator, ", ") << kWindowFields[i] << " = ";
    if (i == kPadding) {
      printPadding(printer, op.getContext(), value.cast<DenseElementsAttr>());
    } else if (i == kReversal) {
      printReversal(printer, value.cast<DenseArrayAttr>());
    } else {
      printIntegers(printer, integersOf(value));
    }
  }
}

constexpr std::array kFiveAttributes = {Parameter::kAttribute, Parameter::kAttribute,
                                        Parameter::kAttribute, Parameter::kAttribute,
                                        Parameter::kAttribute};
constexpr std::span kOneAttribute = std::span(kFiveAttributes).first<1>();
constexpr std::span kTwoAttributes = std::span(kFiveAttributes).first<2>();

// clang-format off
constexpr CustomDirective kContractionDirectives[] = {
    {"DotDimensions", kOneAttribute, parseDotDimensions, printDotDimensions, {}, nullptr, canPrintDotDimensions},
    {"Precisions", kOneAttribute, parsePrecisions, printPrecisions, {}, nullptr, canPrintPrecisions},
    {"DotOptions", kTwoAttributes, parseDotOptions, printDotOptions, {}, nullptr, canPrintDotOptions},
    {"ConvDimensions", kOneAttribute, parseConvDimensions, printConvDimensions, {}, nullptr, canPrintConvDimensions},
    {"Window", kFiveAttributes, parseWindow, printWindow, {}, nullptr, canPrintWindow},
};
// clang-format on

}  // namespace

std::span<const CustomDirective> getContractionDirectives() { return kContractionDirectives; }

}  // namespace pdlvm::ir::stablehlo
