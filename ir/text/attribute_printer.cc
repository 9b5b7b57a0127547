#include "ir/text/attribute_printer.h"

#include <algorithm>
#include <utility>

#include "ir/affine_attributes.h"
#include "ir/characters.h"
#include "ir/location_attributes.h"
#include "ir/text/affine_printer.h"
#include "ir/text/elements_printer.h"
#include "ir/text/float_literal.h"

namespace pdlvm::ir {
namespace {

constexpr size_t kMaxCachedSpelling = 256;
constexpr size_t kMaxCacheSize = size_t{16} << 20U;

bool isKeyword(std::string_view text) {
  return !text.empty() && isIdentifierStart(text.front()) &&
         std::ranges::all_of(text, isIdentifierPart);
}

/// Whether the `<` that starts `text` is closed by its last character.
bool isOneBracketedGroup(std::string_view text) {
  if (!text.starts_with('<')) return false;
  size_t open = 0;
  bool isInString = false;
  for (size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '"') {
      isInString = !isInString;
    } else if (isInString) {
      if (text[i] == '\\') ++i;
    } else if (text[i] == '<') {
      ++open;
    } else if (text[i] == '>' && text[i - 1] != '-' && --open == 0) {
      return i + 1 == text.size();
    }
  }
  return false;
}

/// Whether a dialect's type or attribute can be written `dialect.body`.
bool hasPrettyForm(std::string_view body) {
  if (body.empty() || !isLetter(body.front())) return false;
  const std::string_view rest(std::ranges::find_if_not(body, isIdentifierPart), body.end());
  return rest.empty() || isOneBracketedGroup(rest);
}

/// Whether ` : type` follows the attribute's value.
bool showsType(Attribute attribute) {
  const Type type = attribute.getType();
  return type && !type.isa<NoneType>() &&
         !(attribute.isa<IntegerAttr>() && type.isSignlessInteger(1));
}

}  // namespace

void AttributePrinter::printAndRemember(Handle handle) {
  if (!handle) {
    write("<<NULL>>");
    return;
  }
  const size_t start = out_.size();
  if (handle.isa<Type>()) {
    spellType(handle.cast<Type>());
  } else {
    spellAttribute(handle.cast<Attribute>());
  }
  const std::string_view text = out_.view().substr(start);
  if (!isCaching_ || text.size() > kMaxCachedSpelling || spellingText_.size() > kMaxCacheSize)
    return;
  const size_t id = handle.node()->id();
  if (id >= spellings_.size()) spellings_.resize(id + 1);
  spellings_[id] = {static_cast<uint32_t>(spellingText_.size()),
                    static_cast<uint32_t>(text.size())};
  spellingText_ += text;
}

void AttributePrinter::spellAttribute(Attribute attribute) {
  printAttributeWithoutType(attribute);
  if (showsType(attribute)) write(" : ", attribute.getType());
}

void AttributePrinter::printAttributeBriefly(Attribute attribute) {
  if (!attribute.isa<IntegerAttr>() && !attribute.isa<FloatAttr>()) {
    printAttribute(attribute);
  } else if (!printNumber(attribute)) {
    write(" : ", attribute.getType());
  }
}

bool AttributePrinter::printNumber(Attribute number) {
  if (const auto real = number.dynCast<FloatAttr>()) {
    const FloatFormat& format = real.getType().cast<FloatType>().getFormat();
    return writeFloatLiteral(out_, format, real.getBits()) && format.kind == FloatKind::kF64;
  }
  const Type type = number.getType();
  printInteger(*this, type, number.cast<IntegerAttr>().getWords());
  return type.isSignlessInteger(1) || type.isSignlessInteger(64);
}

void AttributePrinter::printAttributeWithoutType(Attribute attribute) {
  switch (attribute.kind()) {
    case NodeKind::kUnitAttr:
      write("unit");
      break;
    case NodeKind::kIntegerAttr:
    case NodeKind::kFloatAttr:
      printNumber(attribute);
      break;
    case NodeKind::kStringAttr:
      printString(attribute.cast<StringAttr>().getValue());
      break;
    case NodeKind::kTypeAttr:
      printType(attribute.cast<TypeAttr>().getValue());
      break;
    case NodeKind::kArrayAttr:
      write('[');
      interleaveComma(attribute.cast<ArrayAttr>().getValue(),
                      [&](Attribute element) { printAttributeBriefly(element); });
      write(']');
      break;
    case NodeKind::kDictionaryAttr:
      write('{');
      interleaveComma(attribute.cast<DictionaryAttr>().getValue(),
                      [&](const NamedAttribute& entry) { printNamedAttribute(entry); });
      write('}');
      break;
    case NodeKind::kSymbolRefAttr: {
      std::string_view separator;
      for (const StringAttr name : attribute.cast<SymbolRefAttr>().getPath()) {
        write(std::exchange(separator, "::"));
        printSymbolName(name.getValue());
      }
      break;
    }
    case NodeKind::kDenseArrayAttr:
      printDenseArray(*this, attribute.cast<DenseArrayAttr>());
      break;
    case NodeKind::kAffineMapAttr:
      printAffineMap(*this, attribute.cast<AffineMapAttr>());
      break;
    case NodeKind::kIntegerSetAttr:
      printIntegerSet(*this, attribute.cast<IntegerSetAttr>());
      break;
    case NodeKind::kStridedLayoutAttr:
      printStridedLayout(*this, attribute.cast<StridedLayoutAttr>());
      break;
    case NodeKind::kDistinctAttr: {
      const auto distinct = attribute.cast<DistinctAttr>();
      write("distinct[", distinct.getId(), "]<");
      if (!distinct.getReferencedAttr().isa<UnitAttr>()) write(distinct.getReferencedAttr());
      write('>');
      break;
    }
    case NodeKind::kOpaqueAttr: {
      const auto opaque = attribute.cast<OpaqueAttr>();
      printDialectSymbol(opaque, opaque.getDialect(), opaque.getBody());
      break;
    }
    default:
      if (const auto elements = attribute.dynCast<ElementsAttr>()) {
        printElements(*this, elements);
      } else {
        write("loc(");
        printLocation(attribute.cast<LocationAttr>());
        write(')');
      }
  }
}

void AttributePrinter::printNamedAttribute(const NamedAttribute& attribute) {
  printKeywordOrString(attribute.name.getValue());
  if (!attribute.value.isa<UnitAttr>()) write(" = ", attribute.value);
}

void AttributePrinter::printAttrDict(std::string_view opening,
                                     std::span<const NamedAttribute> attributes,
                                     std::span<const std::string_view> elided) {
  bool isOpen = false;
  for (const NamedAttribute& attribute : attributes) {
    if (std::ranges::count(elided, attribute.name.getValue()) != 0) continue;
    write(isOpen ? ", " : opening);
    isOpen = true;
    printNamedAttribute(attribute);
  }
  if (isOpen) write('}');
}

void AttributePrinter::printOptionalAttrDict(std::span<const NamedAttribute> attributes,
                                             std::span<const std::string_view> elided) {
  printAttrDict(" {", attributes, elided);
}

void AttributePrinter::printOptionalAttrDictWithKeyword(std::span<const NamedAttribute> attributes,
                                                        std::span<const std::string_view> elided) {
  printAttrDict(" attributes {", attributes, elided);
}

void AttributePrinter::printDialectSymbol(Handle symbol, std::string_view dialect,
                                          std::string_view body) {
  if (metadata_ != nullptr) {
    const auto found = metadata_->spellings.find(symbol);
    if (found != metadata_->spellings.end()) body = found->second;
  }
  write(symbol.isa<Type>() ? '!' : '#', dialect);
  if (hasPrettyForm(body)) {
    write('.', body);
  } else {
    // `->` would not close the bracket.
    write('<', body, std::string_view(body.ends_with('-') ? " >" : ">"));
  }
}

void AttributePrinter::printLocation(LocationAttr location) {
  if (const auto file = location.dynCast<FileLineColLoc>()) {
    const FileLineColLoc::Range& range = file.getRange();
    write(file.getFilename(), ':', range.line, ':', range.column);
    if (range.endLine != range.line) {
      write(" to ", range.endLine, ':', range.endColumn);
    } else if (range.endColumn != range.column) {
      write(" to :", range.endColumn);
    }
  } else if (const auto name = location.dynCast<NameLoc>()) {
    write(name.getName());
    if (name.getChildLoc().isa<UnknownLoc>()) return;
    write('(');
    printLocation(name.getChildLoc());
    write(')');
  } else if (const auto call = location.dynCast<CallSiteLoc>()) {
    write("callsite(");
    printLocation(call.getCallee());
    write(" at ");
    printLocation(call.getCaller());
    write(')');
  } else if (const auto fused = location.dynCast<FusedLoc>()) {
    write("fused");
    if (fused.getMetadata()) write('<', fused.getMetadata(), '>');
    write('[');
    interleaveComma(fused.getLocations(), [&](LocationAttr part) { printLocation(part); });
    write(']');
  } else {
    write("unknown");
  }
}

void AttributePrinter::printString(std::string_view text) {
  write('"');
  for (const char c : text) {
    if (c == '\\') {
      write("\\\\");
    } else if (c >= ' ' && c <= '~' && c != '"') {
      write(c);
    } else {
      write('\\');
      out_.appendHex(std::as_bytes(std::span(&c, 1)));
    }
  }
  write('"');
}

void AttributePrinter::printKeywordOrString(std::string_view text) {
  if (isKeyword(text)) {
    write(text);
  } else {
    printString(text);
  }
}

void AttributePrinter::printSymbolName(std::string_view name) {
  write('@');
  printKeywordOrString(name);
}

}  // namespace pdlvm::ir
