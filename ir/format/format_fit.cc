#include <algorithm>

#include "pdlvm/ir/definition/type_inference.h"
#include "pdlvm/ir/format/format.h"
#include "pdlvm/ir/format/op_view.h"
#include "pdlvm/ir/format/printable.h"
#include "pdlvm/ir/format/type_syntax.h"

namespace pdlvm::ir::format {
namespace {

using Kind = Element::Kind;

/// Plays the printer against the parser, with no text. Each method says whether the parser would
/// get back all that its element is to spell, and would take nothing for something else.
class Rehearsal {
 public:
  Rehearsal(const Format& format, const Operation& op)
      : format_(format), op_(op), definition_(*op.getName().getDefinition()), view_(format, op) {}

  std::optional<Lookahead> run() {
    const auto holds = [&](const TypeRule& rule) { return isDerivable(rule); };
    if (!std::ranges::all_of(format_.derivedTypes, holds) || !fitAll(format_.elements)) {
      return std::nullopt;
    }
    return wanted_;
  }

 private:
  bool isDerivable(const TypeRule& rule) const {
    const Extent target = view_.getExtent(rule.target);
    const DerivedTypes derived =
        deriveTypes(op_.getContext(), rule.kind, getSourceType(op_, rule.source));
    if (derived.isList && derived.list.size() != target.size) return false;
    for (uint32_t i = 0; i < target.size; ++i) {
      if (getValue(op_, rule.target.kind, target.start + i).getType() != derived[i]) return false;
    }
    return true;
  }

  /// Text that starts with one of `tokens` is printed.
  bool spell(const FirstTokens& tokens) {
    const bool isClear = !wanted_.overlaps(tokens);
    wanted_.clear();
    return isClear;
  }

  /// The parser looks for one of `tokens` here, in vain.
  bool omit(const FirstTokens& tokens) {
    wanted_.add(tokens);
    return true;
  }

  FirstTokens firstTokensOf(const Element& element) const {
    if (element.is(Kind::kLiteral)) return FirstTokens::ofLiteral(element.text);
    if (element.is(Kind::kCustom)) return FirstTokens::ofLiteral(element.directive->opener);
    if (element.is(Kind::kAttrDict)) return {{TokenClass::kBrace}};
    if (element.is(Kind::kAttrDictWithKeyword)) return {.literal = "attributes"};
    if (element.is(Kind::kPropDict)) return {{TokenClass::kAngle}};
    if (!element.is(Kind::kVariable)) return {{TokenClass::kType}};
    if (element.part.kind == Part::Kind::kAttribute)
      return view_.getSyntax(element).getFirstTokens();
    if (element.part.kind == Part::Kind::kRegion) return {{TokenClass::kBrace}};
    return {{element.part.kind == Part::Kind::kOperand ? TokenClass::kOperand
                                                       : TokenClass::kSuccessor}};
  }

  bool spellOrOmit(bool isSpelt, const Element& element) {
    return isSpelt ? spell(firstTokensOf(element)) : omit(firstTokensOf(element));
  }

  bool fitAll(const std::vector<Element>& elements) {
    return std::ranges::all_of(elements, [&](const Element& each) { return fit(each); });
  }

  bool fit(const Element& element) {
    switch (element.kind) {
      case Kind::kLiteral:
      case Kind::kFunctionalType:
        return spell(firstTokensOf(element));
      case Kind::kVariable:
        return element.part.kind == Part::Kind::kAttribute ? fitAttribute(element)
                                                           : fitGroup(element);
      case Kind::kTypes:
        return fitGroup(element);
      case Kind::kAttrDict:
      case Kind::kAttrDictWithKeyword:
      case Kind::kPropDict:
        return spellOrOmit(!view_.getDictionary(element).empty(), element);
      case Kind::kSequence:
        return fitAll(element.children);
      case Kind::kOptional:
        return fitOptional(element);
      case Kind::kOiList:
        return fitOiList(element);
      case Kind::kCustom:
        return fitCustom(element);
      case Kind::kWhitespace:
      case Kind::kString:
        break;
    }
    return true;
  }

  bool isOmitted(const Element& element) const {
    if (element.is(Kind::kLiteral)) return false;
    if (element.isVariable(Part::Kind::kAttribute)) return !view_.getAttribute(element);
    if (!element.is(Kind::kCustom)) return view_.getExtent(element.part).size == 0;
    return element.directive->isOmitted != nullptr &&
           element.directive->isOmitted(view_.getArguments(element));
  }

  bool fitCustom(const Element& element) {
    const auto canPrint = element.directive->canPrint;
    if (canPrint != nullptr && !canPrint(op_, view_.getArguments(element))) return false;
    return spellOrOmit(!isOmitted(element), element);
  }

  bool fitAttribute(const Element& element) {
    const Attribute attribute = view_.getAttribute(element);
    if (!attribute) return element.isOptional && omit(firstTokensOf(element));
    if (element.isImplied) return true;
    const AttributeSyntax syntax = view_.getSyntax(element);
    if (!syntax.canPrint(attribute) || !spell(syntax.getFirstTokens(attribute))) return false;
    if (syntax.takesComma()) return omit({{TokenClass::kComma}});
    return !syntax.takesType(attribute) || omit({{TokenClass::kColon}});
  }

  bool fitGroup(const Element& element) {
    const Extent extent = view_.getExtent(element.part);
    const bool isList =
        element.part.index == kAllGroups || getArity(definition_, element.part) == Arity::kVariadic;
    if (extent.size == 0) {
      // A list of types is never empty.
      return !(isList && element.is(Kind::kTypes)) && omit(firstTokensOf(element));
    }
    if (!isList && extent.size != 1) return false;
    if (element.is(Kind::kTypes)) {
      const Type type = getValue(op_, element.part.kind, extent.start).getType();
      if (!findStrippedMnemonic(definition_, element, type).empty())
        return spell({{TokenClass::kAngle}});
    }
    if (element.isVariable(Part::Kind::kRegion) &&
        (op_.hasTrait(Trait::kSingleBlock) || !definition_.implicitTerminator.empty())) {
      // The parser would give it a block.
      const auto regions = op_.getRegions().subspan(extent.start, extent.size);
      if (std::ranges::any_of(regions, &Region::empty)) return false;
    }
    return spell(firstTokensOf(element)) && (!isList || omit({{TokenClass::kComma}}));
  }

  bool fitOptional(const Element& group) {
    const size_t branch = view_.chooseBranch(group);
    if (view_.isPresent(group.children[1 - branch])) return false;
    const Element& first = *findFirstSpelt(group.children[0]);
    return (branch == 0 ? !isOmitted(first) : omit(firstTokensOf(first))) &&
           fit(group.children[branch]);
  }

  bool fitOiList(const Element& list) {
    for (const Element& clause : list.children) {
      if (view_.isPresent(clause) && !fit(clause)) return false;
    }
    for (const Element& clause : list.children) omit(firstTokensOf(clause.children.front()));
    return true;
  }

  const Format& format_;
  const Operation& op_;
  const OpDefinition& definition_;
  OpView view_;
  Lookahead wanted_;
};

}  // namespace

std::optional<Lookahead> findLookaheadAfter(const Format& format, const Operation& op) {
  if (!isPrintableAsDefined(op)) return std::nullopt;
  return Rehearsal(format, op).run();
}

}  // namespace pdlvm::ir::format
