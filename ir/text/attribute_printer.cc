#include "pdlvm/ir/text/attribute_printer.h"

#include <algorithm>
#include <utility>

#include "pdlvm/ir/builtin/affine_attributes.h"
#include "pdlvm/ir/builtin/location_attributes.h"
#include "pdlvm/ir/spelling/characters.h"
#include "pdlvm/ir/text/affine_printer.h"
#include "pdlvm/ir/text/aliases.h"
#include "pdlvm/ir/text/elements_printer.h"
#include "pdlvm/ir/text/float_literal.h"

namespace pdlvm::ir {
namespace {

constexpr size_t kMaxCachedSpelling = 256;
constexpr size_t kMaxCacheSize = size_t{16} << 20U;

bool isKeyword(std::string_view text) {
  return !text.empty() && isIdentifierStart(text.front()) &&
         std::ranges::all_of(text, isIdentifierPart);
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
  if (!printAlias(handle)) spell(handle);
  const std::string_view text = out_.view().substr(start);
  if (!isCaching_ || text.size() > kMaxCachedSpelling || spellingText_.size() > kMaxCacheSize)
    return;
  const size_t id = handle.node()->id();
  if (id >= spellings_.size()) spellings_.resize(id + 1);
  spellings_[id] = {static_cast<uint32_t>(spellingText_.size()),
                    static_cast<uint32_t>(text.size())};
  spellingText_ += text;
}

bool AttributePrinter::printAlias(Handle handle) {
  const std::string_view name = aliases_ != nullptr ? aliases_->find(handle) : std::string_view();
  write(name);
  return !name.empty();
}

void AttributePrinter::printAliasDefinition(Handle value) {
  printAlias(value);
  write(" = ");
  spell(value);
}

void AttributePrinter::spell(Handle handle) {
  if (handle.isa<Type>()) {
    spellType(handle.cast<Type>());
  } else {
    spellAttribute(handle.cast<Attribute>());
  }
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
    case NodeKind::kOpaqueAttr:
      printDialectSymbol(attribute);
      break;
    default:
      if (const auto elements = attribute.dynCast<ElementsAttr>()) {
        printElements(*this, elements);
      } else {
        write("loc(");
        spellLocation(attribute.cast<LocationAttr>());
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

void AttributePrinter::printLocation(LocationAttr location) {
  if (!printAlias(location)) spellLocation(location);
}

void AttributePrinter::spellLocation(LocationAttr location) {
  if (const auto file = location.dynCast<FileLineColLoc>()) {
    const FileLineColLoc::Range& range = file.getRange();
    printString(file.getFilename().getValue());
    write(':', range.line, ':', range.column);
    if (range.endLine != range.line) {
      write(" to ", range.endLine, ':', range.endColumn);
    } else if (range.endColumn != range.column) {
      write(" to :", range.endColumn);
    }
  } else if (const auto name = location.dynCast<NameLoc>()) {
    printString(name.getName().getValue());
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
