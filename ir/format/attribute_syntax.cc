#include "ir/format/attribute_syntax.h"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "ir/context.h"
#include "support/escape.h"

namespace pdlvm::ir::format {

AttributeSyntax::AttributeSyntax(const AttributeConstraint& constraint, bool isQualified)
    : constraint_(constraint), style_(chooseStyle(constraint, isQualified)) {}

AttributeSyntax::Style AttributeSyntax::chooseStyle(const AttributeConstraint& constraint,
                                                    bool isQualified) {
  if (constraint.arrayDepth != 0) return Style::kFull;
  const Type type = constraint.type.getFixedType();
  switch (constraint.kind) {
    case AttributeKind::kInteger:
      if (!type || !type.isIntOrIndex()) return Style::kFull;
      return constraint.enumeration ? Style::kKeyword : Style::kUntyped;
    case AttributeKind::kFloat:
      return type ? Style::kUntyped : Style::kFull;
    case AttributeKind::kString:
      return Style::kUntyped;
    case AttributeKind::kSymbolName:
      return Style::kSymbolName;
    case AttributeKind::kDenseArray: {
      const bool isWords = type && (type.isSignlessInteger(32) || type.isSignlessInteger(64));
      return isWords && !isQualified ? Style::kIntegerList : Style::kFull;
    }
    case AttributeKind::kDialect:
      return isQualified ? Style::kFull : Style::kStripped;
    default:
      return Style::kFull;
  }
}

FirstTokens AttributeSyntax::getFirstTokens() const {
  using enum TokenClass;
  if (constraint_.arrayDepth != 0 || style_ == Style::kIntegerList) return {{kBracket}};
  if (style_ == Style::kKeyword) return {{kString, kOtherAttribute}};
  if (style_ == Style::kStripped) return {{kAngle, kOtherAttribute}};
  switch (constraint_.kind) {
    case AttributeKind::kInteger:
    case AttributeKind::kFloat:
      return {{kNumber}};
    case AttributeKind::kString:
      return {{kString}};
    case AttributeKind::kSymbolName:
    case AttributeKind::kSymbolRef:
    case AttributeKind::kFlatSymbolRef:
      return {{kSymbol}};
    case AttributeKind::kType:
      return {{kType}};
    case AttributeKind::kDictionary:
      return {{kBrace}};
    case AttributeKind::kAny:
    case AttributeKind::kTyped:
      return {{kSymbol, kString, kNumber, kType, kBrace, kBracket, kOtherAttribute}};
    default:
      return {{kOtherAttribute}};
  }
}

FirstTokens AttributeSyntax::getFirstTokens(Attribute attribute) const {
  using enum TokenClass;
  if (style_ != Style::kFull) return getFirstTokens();
  switch (attribute.kind()) {
    case NodeKind::kIntegerAttr:
    case NodeKind::kFloatAttr:
      return {{kNumber}};
    case NodeKind::kStringAttr:
      return {{kString}};
    case NodeKind::kSymbolRefAttr:
      return {{kSymbol}};
    case NodeKind::kTypeAttr:
      return {{kType}};
    case NodeKind::kArrayAttr:
      return {{kBracket}};
    case NodeKind::kDictionaryAttr:
      return {{kBrace}};
    default:
      return {{kOtherAttribute}};
  }
}

bool AttributeSyntax::isNext(OpParser& parser) const {
  const char next = parser.peek();
  const std::string_view word = parser.peekKeyword();
  if (style_ == Style::kKeyword) return next == '"' || constraint_.enumeration->parse(word);

  using enum TokenClass;
  const EnumSet<TokenClass> first = getFirstTokens().classes;
  if (next == '#') return style_ != Style::kSymbolName;
  if (next == '@') return first.has(kSymbol);
  if (next == '"') return first.has(kString);
  if (next == '{') return first.has(kBrace);
  if (next == '[') return first.has(kBracket);
  if (next == '<') return first.has(kAngle);
  if (parser.atNumber() || word == "true" || word == "false") return first.has(kNumber);
  if (parser.atType()) return first.has(kType);
  return first.has(kOtherAttribute) && parser.atAttribute();
}

Attribute AttributeSyntax::parse(OpParser& parser) const {
  const SourceLoc at = parser.getCurrentLocation();
  const Attribute attribute = parseUnchecked(parser);
  if (!constraint_.admits(attribute)) parser.fail(at, "expected " + constraint_.describe());
  return attribute;
}

Attribute AttributeSyntax::parseUnchecked(OpParser& parser) const {
  Context& context = parser.getContext();
  const Type type = constraint_.type.getFixedType();
  switch (style_) {
    case Style::kUntyped:
      return parser.parseAttribute(type ? type : context.common().noneType);
    case Style::kKeyword:
      return IntegerAttr::get(context, type, static_cast<int64_t>(parseEnum(parser)));
    case Style::kSymbolName:
      return parser.parseSymbolName();
    case Style::kIntegerList:
      return parser.peek() == '[' ? parseIntegerList(parser) : parser.parseAttribute();
    case Style::kStripped:
      return parser.peek() != '#' ? parseStripped(parser) : parser.parseAttribute();
    case Style::kFull:
      break;
  }
  return parser.parseAttribute();
}

uint64_t AttributeSyntax::parseEnum(OpParser& parser) const {
  const EnumDefinition& enumeration = *constraint_.enumeration;
  // Outside brackets, a comma would belong to the format.
  const bool readsCommas = style_ == Style::kStripped;
  uint64_t value = 0;
  do {
    const SourceLoc at = parser.getCurrentLocation();
    const std::string_view word = parser.parseKeywordOrString();
    const std::optional<uint64_t> next = enumeration.parse(word);
    if (!next) {
      parser.fail(at, fmt::format("expected {}, but got {}", enumeration.describe(), quote(word)));
    }
    value |= *next;
  } while (enumeration.isFlags() &&
           (parser.consumeIf('|') || (readsCommas && parser.consumeIf(','))));
  return value;
}

Attribute AttributeSyntax::parseIntegerList(OpParser& parser) const {
  const bool isNarrow = constraint_.type.getFixedType().isSignlessInteger(32);
  std::vector<int64_t> values;
  parser.parseDelimitedList('[', ']', [&] {
    const SourceLoc at = parser.getCurrentLocation();
    values.push_back(parser.parseInteger());
    if (isNarrow && !std::in_range<int32_t>(values.back())) {
      parser.fail(at, "the integer does not fit in i32");
    }
  });
  if (!isNarrow) return DenseArrayAttr::getI64(parser.getContext(), values);
  const std::vector<int32_t> narrow(values.begin(), values.end());
  return DenseArrayAttr::getI32(parser.getContext(), narrow);
}

Attribute AttributeSyntax::parseStripped(OpParser& parser) const {
  std::string body = constraint_.mnemonic;
  if (parser.peek() != '<') parser.failExpected("'<'");
  if (constraint_.enumeration) {
    // Respelt, so that equal sets of flags are the same attribute.
    parser.expect('<');
    body += fmt::format("<{}>", constraint_.enumeration->spell(parseEnum(parser)));
    parser.expect('>');
  } else {
    body += parser.parseRawBody();
  }
  return OpaqueAttr::get(parser.getContext(), constraint_.dialect, body);
}

bool AttributeSyntax::canPrint(Attribute attribute) const {
  if (style_ == Style::kFull || !(attribute.isa<StringAttr>() || attribute.isa<OpaqueAttr>())) {
    return true;
  }
  // The short forms have no place for a type.
  return attribute.getType().isa<NoneType>() &&
         (style_ != Style::kStripped || !constraint_.stripPrefix(attribute)->empty());
}

bool AttributeSyntax::takesType(Attribute attribute) const {
  return style_ == Style::kFull && attribute.getType().isa<NoneType>();
}

void AttributeSyntax::print(OpPrinter& printer, Attribute attribute) const {
  switch (style_) {
    case Style::kFull:
      printer.printAttribute(attribute);
      break;
    case Style::kUntyped:
      printer.printAttributeWithoutType(attribute);
      break;
    case Style::kKeyword:
      printer.printKeywordOrString(
          constraint_.enumeration->spell(attribute.cast<IntegerAttr>().getUInt()));
      break;
    case Style::kSymbolName:
      printer.printSymbolName(attribute.cast<StringAttr>().getValue());
      break;
    case Style::kIntegerList: {
      const auto array = attribute.cast<DenseArrayAttr>();
      const auto printValue = [&](int64_t value) { printer << value; };
      printer << '[';
      if (array.isI32()) {
        printer.interleaveComma(array.getValues<int32_t>(), printValue);
      } else {
        printer.interleaveComma(array.getValues<int64_t>(), printValue);
      }
      printer << ']';
      break;
    }
    case Style::kStripped: {
      const std::string_view body = *constraint_.stripPrefix(attribute);
      if (const EnumDefinition* enumeration = constraint_.enumeration.get()) {
        const uint64_t value = *enumeration->parse(body.substr(1, body.size() - 2));
        printer << '<' << std::string_view(enumeration->spell(value)) << '>';
      } else {
        printer << body;
      }
      break;
    }
  }
}

}  // namespace pdlvm::ir::format
