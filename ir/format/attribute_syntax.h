#pragma once

#include <cstdint>

#include "pdlvm/ir/definition/constraints.h"
#include "pdlvm/ir/format/tokens.h"
#include "pdlvm/ir/text/op_parser.h"
#include "pdlvm/ir/text/op_printer.h"

namespace pdlvm::ir::format {

/// How a format spells one attribute: without whatever its constraint already says.
class AttributeSyntax {
 public:
  AttributeSyntax(const AttributeConstraint& constraint, bool isQualified);

  bool isNext(OpParser& parser) const;
  /// Fails unless the constraint admits what it reads.
  Attribute parse(OpParser& parser) const;

  /// These take an attribute that the constraint admits.
  bool canPrint(Attribute attribute) const;
  void print(OpPrinter& printer, Attribute attribute) const;
  /// Whether the parser would take a colon after it for the start of its type.
  bool takesType(Attribute attribute) const;
  /// Whether the parser would take a comma after it for the start of another flag.
  bool takesComma() const;
  bool isKeyword() const { return style_ == Style::kKeyword || style_ == Style::kBareKeyword; }

  /// Of any attribute that the constraint admits, and of this one.
  FirstTokens getFirstTokens() const;
  FirstTokens getFirstTokens(Attribute attribute) const;

 private:
  enum class Style : uint8_t {
    kFull,
    /// A number or a string, without its type.
    kUntyped,
    kKeyword,
    kSymbolName,
    /// `[1, 2]` for `array<i64: 1, 2>`.
    kNumberList,
    /// `<nsw>` for `#arith.overflow<nsw>`.
    kStripped,
    /// An enum of a dialect, without its prefix and with no brackets.
    kBareKeyword,
  };

  static Style chooseStyle(const AttributeConstraint& constraint, bool isQualified);

  Attribute parseUnchecked(OpParser& parser) const;
  std::string spellEnum(Attribute attribute) const;

  uint64_t parseEnum(OpParser& parser) const;
  Attribute parseNumberList(OpParser& parser) const;
  Attribute parseStripped(OpParser& parser) const;

  const AttributeConstraint& constraint_;
  Style style_;
};

}  // namespace pdlvm::ir::format
