#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "pdlvm/ir/definition/op_definition.h"
#include "pdlvm/ir/format/custom_directive.h"
#include "pdlvm/ir/format/tokens.h"
#include "pdlvm/support/result.h"

/// The compiled form of an assembly format, and the phases that make and interpret it.

namespace pdlvm::ir::format {

/// The index of `operands`, `results`, `regions` or `successors`: all the groups of one kind.
inline constexpr uint32_t kAllGroups = UINT32_MAX;

/// Optional groups and directives inside each other.
inline constexpr unsigned kMaxFormatDepth = 32;

struct Element {
  enum class Kind : uint8_t {
    /// A keyword or punctuation in `text`.
    kLiteral,
    /// `text` is empty, a space or a line break.
    kWhitespace,
    /// The operands, regions, successors or attribute of `part`.
    kVariable,
    /// The types of `part`.
    kTypes,
    /// Two `kTypes` as children.
    kFunctionalType,
    kAttrDict,
    kAttrDictWithKeyword,
    kPropDict,
    /// One branch of an optional group, or one clause of an `oilist`.
    kSequence,
    /// Two `kSequence`s as children. The parser picks the first if it sees its first element.
    kOptional,
    /// Any of its children, in any order. Each is a `kSequence` that starts with a literal.
    kOiList,
    /// `directive`, with its arguments as children.
    kCustom,
    /// A quoted argument of a directive, in `text`.
    kString,
  };

  bool is(Kind other) const { return kind == other; }
  bool isVariable(Part::Kind of) const { return kind == Kind::kVariable && part.kind == of; }

  Kind kind = Kind::kSequence;
  Part part;
  /// Marked with `^`: it decides which branch of its optional group is printed.
  bool isAnchor = false;
  /// In `ref(...)`: another element has read it.
  bool isRef = false;
  /// In `qualified(...)`: an attribute keeps its dialect's prefix.
  bool isQualified = false;
  /// An attribute that the parser reads only if it sees one, or a region that opens an optional
  /// group. Such a region gets no implied block or terminator if it is written `{}`.
  bool isOptional = false;
  /// A unit attribute that is not spelt, since its branch or clause shows that it is set.
  bool isImplied = false;
  std::string text;
  const CustomDirective* directive = nullptr;
  std::vector<Element> children;
};

struct Format {
  bool spellsAttribute(uint32_t index) const { return spelledAttributes[index]; }

  std::vector<Element> elements;
  /// The operand and result groups that have their constraint's only type.
  std::vector<Part> fixedTypes;
  /// How the other unspelt types are found. Each source is known by the time its rule runs.
  std::vector<TypeRule> derivedTypes;
  std::vector<bool> spelledAttributes;
  /// The kinds of parts that are spelt as one list, not group by group.
  EnumSet<Part::Kind> wholeLists;
  EnumSet<Part::Kind> wholeTypeLists;
  bool hasPropDict = false;
};

/// The first element of a sequence that is not whitespace, or null.
const Element* findFirstSpelt(const Element& sequence);

/// Reads the format language, and checks each element by itself.
Result<std::vector<Element>> readElements(const OpDefinition& definition,
                                          std::span<const CustomDirective> directives);

/// Also checks that the elements account for each part of the operation exactly once.
Result<Format> compile(const OpDefinition& definition, std::span<const CustomDirective> directives);

void parseOp(const Format& format, OpParser& parser, ParsedOp& op);

/// Nothing if the format would not read `op` back as it is. Otherwise, what must not follow it.
std::optional<Lookahead> findLookaheadAfter(const Format& format, const Operation& op);

/// `findLookaheadAfter` has accepted `op`.
void printOp(const Format& format, OpPrinter& printer, const Operation& op);

}  // namespace pdlvm::ir::format
