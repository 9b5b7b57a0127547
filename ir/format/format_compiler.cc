#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "pdlvm/ir/definition/groups.h"
#include "pdlvm/ir/format/format.h"
#include "pdlvm/support/escape.h"

namespace pdlvm::ir::format {
namespace {

using Kind = Element::Kind;

/// A flag for each part of a definition.
class PartSet {
 public:
  explicit PartSet(const OpDefinition& definition) {
    of(Part::Kind::kOperand).resize(definition.operands.size());
    of(Part::Kind::kResult).resize(definition.results.size());
    of(Part::Kind::kAttribute).resize(definition.attributes.size());
    of(Part::Kind::kRegion).resize(definition.regions.size());
    of(Part::Kind::kSuccessor).resize(definition.successors.size());
  }

  std::vector<bool>& of(Part::Kind kind) { return flags_[static_cast<size_t>(kind)]; }

  bool has(Part part) {
    return part.index != kAllGroups ? of(part.kind)[part.index] : !findMissing(part.kind);
  }

  /// False if any of it was there already.
  bool add(Part part) {
    std::vector<bool>& flags = of(part.kind);
    const auto first = flags.begin() + (part.index != kAllGroups ? part.index : 0);
    const auto last = part.index != kAllGroups ? first + 1 : flags.end();
    const bool isNew = std::find(first, last, true) == last;
    std::fill(first, last, true);
    return isNew;
  }

  std::optional<Part> findMissing(Part::Kind kind) {
    const std::vector<bool>& flags = of(kind);
    const auto missing = std::find(flags.begin(), flags.end(), false);
    if (missing == flags.end()) return std::nullopt;
    return Part{kind, static_cast<uint32_t>(missing - flags.begin())};
  }

 private:
  std::array<std::vector<bool>, 5> flags_;
};

/// Works out what the elements spell, and where the rest of the operation comes from.
class Binder {
 public:
  Binder(const OpDefinition& definition, Format& format)
      : definition_(definition), format_(format), spelt_(definition), typed_(definition) {}

  Status run() {
    for (const Element& element : format_.elements) PDLVM_TRY(bind(element));
    if (numAttrDicts_ != 1) return Diagnostic("it needs exactly one 'attr-dict'");
    for (const auto kind : {Part::Kind::kOperand, Part::Kind::kRegion, Part::Kind::kSuccessor}) {
      if (const auto missing = spelt_.findMissing(kind)) return error("{} is left out", *missing);
    }
    for (size_t i = 0; i + 1 < definition_.regions.size(); ++i) {
      if (definition_.regions[i].arity != Arity::kSingle) {
        return Diagnostic("only the last region may be variadic");
      }
    }
    format_.spelledAttributes = spelt_.of(Part::Kind::kAttribute);
    return planTypes();
  }

 private:
  Diagnostic error(fmt::format_string<std::string> message, Part part) const {
    return Diagnostic(fmt::format(message, part.index != kAllGroups
                                               ? quote(getName(definition_, part))
                                               : std::string("a whole list")));
  }

  Status bind(const Element& element) {
    for (const Element& child : element.children) PDLVM_TRY(bind(child));
    if (element.is(Kind::kPropDict)) format_.hasPropDict = true;
    if (element.is(Kind::kAttrDict) || element.is(Kind::kAttrDictWithKeyword)) {
      if (!element.isRef) ++numAttrDicts_;
    }
    if (!element.is(Kind::kVariable) && !element.is(Kind::kTypes)) return {};

    const bool isTypes = element.is(Kind::kTypes);
    PartSet& bound = isTypes ? typed_ : spelt_;
    if (element.isRef) {
      return bound.has(element.part) ? Status() : error("'ref' comes before {}", element.part);
    }
    if (!bound.add(element.part)) {
      return isTypes ? error("the type of {} is spelt twice", element.part)
                     : error("{} is spelt twice", element.part);
    }
    if (element.part.index == kAllGroups) {
      (isTypes ? format_.wholeTypeLists : format_.wholeLists).add(element.part.kind);
    }
    return {};
  }

  Status planTypes() {
    // An attribute's type is known if the parser can see the attribute, wherever that is spelt.
    typed_.add({Part::Kind::kAttribute, kAllGroups});
    planFixedTypes(Part::Kind::kOperand, definition_.operands);
    planFixedTypes(Part::Kind::kResult, definition_.results);
    for (bool progressed = true; progressed;) {
      progressed = false;
      for (const TypeRule& rule : definition_.typeRules) {
        const bool isSymmetric = rule.kind == TypeRule::Kind::kSame ||
                                 rule.kind == TypeRule::Kind::kCompatible ||
                                 rule.kind == TypeRule::Kind::kCompatibleOrQuantized;
        if (plan(rule) || (isSymmetric && plan({rule.source, rule.kind, rule.target}))) {
          progressed = true;
        }
      }
    }
    for (const Part::Kind kind : {Part::Kind::kOperand, Part::Kind::kResult}) {
      if (const auto missing = typed_.findMissing(kind)) {
        return error("the type of {} is neither spelt nor implied", *missing);
      }
    }
    return {};
  }

  /// Operands are counted as they are read, but results only by their types.
  bool hasKnownSize(Part part) const {
    return part.kind == Part::Kind::kOperand || getArity(definition_, part) == Arity::kSingle;
  }

  void planFixedTypes(Part::Kind kind, const std::vector<ValueGroup>& groups) {
    for (uint32_t i = 0; i < groups.size(); ++i) {
      if (groups[i].type.getFixedType() && hasKnownSize({kind, i}) && typed_.add({kind, i})) {
        format_.fixedTypes.push_back({kind, i});
      }
    }
  }

  bool plan(const TypeRule& rule) {
    const bool givesList = rule.kind == TypeRule::Kind::kFunctionInputs ||
                           rule.kind == TypeRule::Kind::kFunctionResults;
    if (!typed_.has(rule.source) || !(givesList || hasKnownSize(rule.target))) return false;
    if (!typed_.add(rule.target)) return false;
    format_.derivedTypes.push_back(rule);
    return true;
  }

  const OpDefinition& definition_;
  Format& format_;
  PartSet spelt_;
  PartSet typed_;
  unsigned numAttrDicts_ = 0;
};

Result<Format> readAndBind(const OpDefinition& definition,
                           std::span<const CustomDirective> directives) {
  Result<std::vector<Element>> elements = readElements(definition, directives);
  PDLVM_TRY(elements);
  Format format{.elements = std::move(*elements)};
  PDLVM_TRY(Binder(definition, format).run());
  return format;
}

}  // namespace

Result<Format> compile(const OpDefinition& definition,
                       std::span<const CustomDirective> directives) {
  Result<Format> format = readAndBind(definition, directives);
  if (format.ok()) return format;
  return Diagnostic(fmt::format("cannot use the assembly format of '{}': {}",
                                oneLine(definition.name), format.error().message));
}

}  // namespace pdlvm::ir::format
