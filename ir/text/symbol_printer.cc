// The part of AttributePrinter that writes the types and attributes of dialects.
#include <algorithm>

#include "pdlvm/ir/definition/constraints.h"
#include "pdlvm/ir/spelling/characters.h"
#include "pdlvm/ir/spelling/symbol_body.h"
#include "pdlvm/ir/text/aliases.h"
#include "pdlvm/ir/text/attribute_printer.h"
#include "pdlvm/ir/text/limits.h"

namespace pdlvm::ir {
namespace {

bool isOneAngledGroup(std::string_view text) { return text.starts_with('<') && isOneGroup(text); }

/// Whether a dialect's type or attribute can be written `dialect.body`.
bool hasPrettyForm(std::string_view body) {
  if (body.empty() || !isLetter(body.front())) return false;
  const std::string_view rest(std::ranges::find_if_not(body, isIdentifierPart), body.end());
  return rest.empty() || isOneAngledGroup(rest);
}

bool isMnemonicAndGroup(std::string_view body, std::string_view mnemonic) {
  return isOneAngledGroup(stripMnemonic(body, mnemonic).value_or(""));
}

}  // namespace

void AttributePrinter::printDialectSymbol(Handle symbol) {
  const auto [text, parts, sharesParts] = getPrintedBody(symbol, metadata_);
  write(symbol.isa<Type>() ? '!' : '#', getSymbolDialect(symbol));
  const bool isPretty = hasPrettyForm(text);
  write(isPretty ? '.' : '<');
  printBody(text, parts);
  // `->` would not close the bracket.
  if (!isPretty) write(std::string_view(text.ends_with('-') ? " >" : ">"));
}

bool AttributePrinter::canStrip(Handle symbol, std::string_view mnemonic) {
  const bool hasType =
      symbol.isa<Attribute>() && !symbol.cast<Attribute>().getType().isa<NoneType>();
  return !hasType && isMnemonicAndGroup(symbol.node()->text(), mnemonic);
}

void AttributePrinter::printStripped(Handle symbol, std::string_view mnemonic) {
  PrintedBody body = getPrintedBody(symbol, metadata_);
  if (!isMnemonicAndGroup(body.text, mnemonic)) body = getPrintedBody(symbol, nullptr);
  printBody(body.text.substr(mnemonic.size()), body.parts);
}

void AttributePrinter::printBody(std::string_view text, std::span<const Handle> parts) {
  if (partDepth_ == 0 && !writtenParts_.empty()) {
    writtenParts_ = {};
    repeatedBytes_ = 0;
  }
  for (const Handle part : parts) {
    const size_t at = findPartIn(text);
    if (at == text.size()) break;
    write(text.substr(0, at));
    const char sigil = text[at];
    text.remove_prefix(at + 2);
    // The type of an attribute cannot follow an alias.
    const bool mayHaveType = part.isa<OpaqueAttr>() && text.starts_with(" : ");
    if (mayHaveType || !printAlias(part)) printPart(part, sigil);
  }
  write(text);
}

void AttributePrinter::printPart(Handle part, char sigil) {
  if (!writtenParts_.insert(part).second) repeatedBytes_ += 1 + part.node()->text().size();
  if (repeatedBytes_ > kRepetitionAllowance || partDepth_ == kMaxAttributeDepth) {
    // The open bracket keeps it from being read as a value.
    write("(...");
    hasElided_ = true;
    return;
  }
  ++partDepth_;
  if (sigil == kBareLocationSigil) {
    spellLocation(part.cast<LocationAttr>());
  } else {
    spell(part);
  }
  --partDepth_;
}

}  // namespace pdlvm::ir
