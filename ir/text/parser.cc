#include "pdlvm/ir/text/parser.h"

#include <string>
#include <utility>

#include "pdlvm/ir/text/op_parser.h"
#include "pdlvm/support/encoding.h"

namespace pdlvm::ir {
namespace {

/// Why `text` is in a format that we do not read; empty if it may be MLIR text.
std::string_view describeForeignFormat(std::string_view text) {
  if (text.starts_with("ML\xEFR")) {
    return "this is MLIR's binary format; convert it to text with `mlir-opt "
           "--mlir-print-op-generic`";
  }
  return describeWideEncoding(text);
}

template <class T, class Parse>
Result<T> parseWhole(Context& context, std::string_view text, Parse parse) {
  try {
    AttributeParser parser(context, text);
    const T value = parse(parser);
    if (!parser.atEnd()) parser.fail("found trailing characters");
    return value;
  } catch (SyntaxError& error) {
    return std::move(error.diagnostic);
  }
}

}  // namespace

Result<Operation*> parseModule(Context& context, std::string_view text, std::string_view fileName,
                               const ParseOptions& options) {
  if (const std::string_view problem = describeForeignFormat(text); !problem.empty()) {
    return Diagnostic({.file = std::string(fileName)}, std::string(problem));
  }
  try {
    return OpParser(context, text, fileName, options).parseFile();
  } catch (SyntaxError& error) {
    return std::move(error.diagnostic);
  }
}

Result<Type> parseType(Context& context, std::string_view text) {
  return parseWhole<Type>(context, text,
                          [](AttributeParser& parser) { return parser.parseType(); });
}

Result<Attribute> parseAttribute(Context& context, std::string_view text) {
  return parseWhole<Attribute>(context, text,
                               [](AttributeParser& parser) { return parser.parseAttribute(); });
}

}  // namespace pdlvm::ir
