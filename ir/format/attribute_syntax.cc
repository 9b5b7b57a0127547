#include "pdlvm/ir/format/attribute_syntax.h"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "pdlvm/ir/context.h"
#include "pdlvm/ir/text/printer.h"
#include "pdlvm/support/escape.h"

namespace pdlvm::ir::format {
namespace {

/// The element types for which upstream has a class of dense arrays.
bool isListElement(Type type) {
  if (!type || !(type.isSignlessInteger() || type.isa<FloatType>())) return false;
  const uint32_t width = type.getBitWidth();
  return width == 32 || width == 64 ||
         (type.isSignlessInteger() && (width == 1 || width == 8 || width == 16));
}

}  // namespace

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
    case AttributeKind::kDenseArray:
      return isListElement(type) && !isQualified ? Style::kNumberList : Style::kFull;
    case AttributeKind::kDialect:
      if (isQualified) return Style::kFull;
      return constraint.isBare && constraint.enumeration ? Style::kBareKeyword : Style::kStripped;
    default:
      return Style::kFull;
  }
}

FirstTokens AttributeSyntax::getFirstTokens() const {
  using enum TokenClass;
  if (constraint_.arrayDepth != 0 || style_ == Style::kNumberList) return {{kBracket}};
  if (isKeyword()) return {{kString, kOtherAttribute}};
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
  if (style_ == Style::kBareKeyword && next == '#') return true;
  if (isKeyword()) return next == '"' || (!word.empty() && constraint_.enumeration->parse(word));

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
    case Style::kNumberList:
      return parser.peek() == '[' ? parseNumberList(parser) : parser.parseAttribute();
    case Style::kStripped:
      return parser.peek() != '#' ? parseStripped(parser) : parser.parseAttribute();
    case Style::kBareKeyword:
      return parser.peek() != '#' ? constraint_.getDialectEnum(context, parseEnum(parser))
                                  : parser.parseAttribute();
    case Style::kFull:
      break;
  }
  return parser.parseAttribute();
}

uint64_t AttributeSyntax::parseEnum(OpParser& parser) const {
  const EnumDefinition& enumeration = *constraint_.enumeration;
  // Outside brackets, a comma belongs to the format, unless it is what goes between the flags.
  const bool readsCommas = style_ == Style::kStripped || takesComma();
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

Attribute AttributeSyntax::parseNumberList(OpParser& parser) const {
  const Type type = constraint_.type.getFixedType();
  std::vector<std::byte> data;
  parser.parseDelimitedList('[', ']', [&] {
    const SourceLoc at = parser.getCurrentLocation();
    const Attribute number = parser.parseAttribute(type);
    if (!(number.isa<IntegerAttr>() || number.isa<FloatAttr>()) || number.getType() != type) {
      parser.fail(at, fmt::format("expected a number of type {}", toString(type)));
    }
    uint64_t bits = number.isa<IntegerAttr>() ? number.cast<IntegerAttr>().getUInt()
                                              : number.cast<FloatAttr>().getBits().front();
    for (size_t i = 0; i < storageSize(type); ++i, bits >>= 8U) {
      data.push_back(static_cast<std::byte>(bits));
    }
  });
  return DenseArrayAttr::get(parser.getContext(), type, data);
}

Attribute AttributeSyntax::parseStripped(OpParser& parser) const {
  if (parser.peek() != '<') parser.failExpected("'<'");
  if (!constraint_.enumeration) {
    return parser.parseStrippedAttribute(constraint_.dialect, constraint_.mnemonic);
  }
  // Respelt, so that equal sets of flags are the same attribute.
  parser.expect('<');
  const uint64_t value = parseEnum(parser);
  parser.expect('>');
  return constraint_.getDialectEnum(parser.getContext(), value);
}

bool AttributeSyntax::canPrint(Attribute attribute) const {
  if (style_ == Style::kFull) return true;
  if (style_ == Style::kKeyword) return !spellEnum(attribute).empty();
  if (constraint_.hasOwnPrinter && !constraint_.readDialectEnum(attribute)) return false;
  if (!attribute.isa<StringAttr>() && !attribute.isa<OpaqueAttr>()) return true;
  // The short forms have no place for a type.
  if (!attribute.getType().isa<NoneType>()) return false;
  if (constraint_.kind != AttributeKind::kDialect) return true;
  return constraint_.enumeration ? !spellEnum(attribute).empty()
                                 : OpPrinter::canStrip(attribute, constraint_.mnemonic);
}

std::string AttributeSyntax::spellEnum(Attribute attribute) const {
  return constraint_.enumeration->spell(style_ == Style::kKeyword
                                            ? attribute.cast<IntegerAttr>().getUInt()
                                            : *constraint_.readDialectEnum(attribute));
}

bool AttributeSyntax::takesComma() const {
  return style_ == Style::kBareKeyword &&
         constraint_.enumeration->separator.find(',') != std::string::npos;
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
      printer.printKeywordOrString(spellEnum(attribute));
      break;
    case Style::kBareKeyword:
      printer << std::string_view(spellEnum(attribute));
      break;
    case Style::kSymbolName:
      printer.printSymbolName(attribute.cast<StringAttr>().getValue());
      break;
    case Style::kNumberList: {
      // What follows the colon in `array<i32: 1, 2>`.
      const std::string full = toString(attribute);
      const size_t start = std::min(full.find(": "), full.size() - 3) + 2;
      printer << '[' << std::string_view(full).substr(start, full.size() - 1 - start) << ']';
      break;
    }
    case Style::kStripped:
      if (constraint_.enumeration) {
        printer << '<' << std::string_view(spellEnum(attribute)) << '>';
      } else {
        printer.printStripped(attribute, constraint_.mnemonic);
      }
      break;
  }
}

}  // namespace pdlvm::ir::format
