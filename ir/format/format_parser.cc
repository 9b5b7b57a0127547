#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <vector>

#include "pdlvm/ir/definition/type_inference.h"
#include "pdlvm/ir/format/attribute_syntax.h"
#include "pdlvm/ir/format/format.h"
#include "pdlvm/ir/format/type_syntax.h"
#include "pdlvm/ir/op_builder.h"

namespace pdlvm::ir::format {
namespace {

using Kind = Element::Kind;

/// Reads one operation: first its elements, into a `ParsedPart` for each part, and then the types
/// that the format leaves out.
class Parser {
 public:
  Parser(const Format& format, OpParser& parser, ParsedOp& op)
      : format_(format),
        definition_(*op.name.getDefinition()),
        parser_(parser),
        op_(op),
        start_(parser.getCurrentLocation()) {
    // Each kind has one more part than it has groups, for the whole list.
    const std::array sizes = {definition_.operands.size(), definition_.results.size(),
                              definition_.attributes.size(), definition_.regions.size(),
                              definition_.successors.size()};
    size_t total = 0;
    for (size_t kind = 0; kind < sizes.size(); ++kind) {
      wholeLists_[kind] = total;
      total += 1 + sizes[kind];
    }
    if (op.scratch.size() < total) op.scratch.resize(total);
    parts_ = std::span(op.scratch).first(total);
    for (ParsedPart& each : parts_) each.clear();
  }

  void run() {
    if (!format_.wholeLists.has(Part::Kind::kRegion)) {
      for (uint32_t i = 0; i < definition_.regions.size(); ++i) {
        if (definition_.regions[i].arity != Arity::kSingle) continue;
        part({Part::Kind::kRegion, i}).region = &op_.addRegion();
      }
    }
    for (const Element& element : format_.elements) parse(element);
    addAttributes();
    splitWholeLists();
    findUnspeltTypes();
    addValues();
    for (const ParsedPart& each : parts_) {
      op_.successors.insert(op_.successors.end(), each.successors.begin(), each.successors.end());
    }
  }

 private:
  ParsedPart& part(Part which) {
    const size_t wholeList = wholeLists_[static_cast<size_t>(which.kind)];
    return parts_[which.index == kAllGroups ? wholeList : wholeList + 1 + which.index];
  }

  Arity arityOf(Part which) const {
    return which.index == kAllGroups ? Arity::kVariadic : getArity(definition_, which);
  }

  AttributeSyntax syntaxOf(const Element& element) const {
    return {definition_.attributes[element.part.index].constraint, element.isQualified};
  }

  bool consumeLiteralIf(std::string_view literal) {
    return isIdentifierStart(literal.front()) ? parser_.consumeKeywordIf(literal)
                                              : parser_.consumeIf(literal);
  }

  bool isLiteralNext(std::string_view literal) {
    const SourceLoc at = parser_.getCurrentLocation();
    const bool isNext = consumeLiteralIf(literal);
    parser_.resetTo(at);
    return isNext;
  }

  /// `element` is one that may open an optional group.
  bool isNext(const Element& element) {
    if (element.is(Kind::kLiteral)) return isLiteralNext(element.text);
    if (element.is(Kind::kCustom)) return isLiteralNext(element.directive->opener);
    if (element.is(Kind::kTypes)) return parser_.atType();
    if (element.part.kind == Part::Kind::kAttribute) return syntaxOf(element).isNext(parser_);
    if (element.part.kind == Part::Kind::kRegion) return parser_.atRegion();
    return element.part.kind == Part::Kind::kOperand ? parser_.atOperand() : parser_.atSuccessor();
  }

  void parse(const Element& element) {
    switch (element.kind) {
      case Kind::kLiteral:
        if (!consumeLiteralIf(element.text)) failMissing(element.text);
        break;
      case Kind::kVariable:
        parseVariable(element);
        break;
      case Kind::kTypes:
        parseTypes(element);
        break;
      case Kind::kFunctionalType:
        parseFunctionalType(element);
        break;
      case Kind::kAttrDict:
        parser_.parseOptionalAttrDict(op_.attributes);
        break;
      case Kind::kAttrDictWithKeyword:
        parser_.parseOptionalAttrDictWithKeyword(op_.attributes);
        break;
      case Kind::kPropDict:
        if (!parser_.consumeIf('<')) break;
        op_.properties = parser_.parseDictionary();
        parser_.expect('>');
        break;
      case Kind::kSequence:
        for (const Element& child : element.children) parse(child);
        break;
      case Kind::kOptional: {
        const Element& branch =
            element.children[isNext(*findFirstSpelt(element.children[0])) ? 0 : 1];
        for (const Element& child : branch.children) parse(child);
        break;
      }
      case Kind::kOiList:
        parseOiList(element);
        break;
      case Kind::kCustom:
        parseCustom(element);
        break;
      case Kind::kWhitespace:
      case Kind::kString:
        break;
    }
  }

  /// Apart from `parse`, whose stack frame is paid for at each depth of regions.
  [[noreturn]] void failMissing(std::string_view literal) {
    parser_.failExpected(fmt::format("'{}'", literal));
  }

  /// Calls `parseOne` as often as the arity and the text say.
  template <class ParseOne>
  void parseGroup(const Element& element, ParseOne parseOne) {
    const Arity arity = arityOf(element.part);
    if (arity != Arity::kSingle && !isNext(element)) return;
    do {
      parseOne();
    } while (arity == Arity::kVariadic && parser_.consumeIf(','));
  }

  void parseVariable(const Element& element) {
    ParsedPart& into = part(element.part);
    switch (element.part.kind) {
      case Part::Kind::kOperand:
        parseGroup(element, [&] { into.operands.push_back(parser_.parseOperand()); });
        break;
      case Part::Kind::kSuccessor:
        parseGroup(element, [&] { into.successors.push_back(parser_.parseSuccessor()); });
        break;
      case Part::Kind::kRegion:
        parseGroup(element, [&] {
          Region& region = into.region != nullptr ? *into.region : op_.addRegion();
          parser_.parseRegion(region);
          if (!element.isOptional || !region.empty()) completeRegion(region);
        });
        break;
      case Part::Kind::kAttribute:
        if (element.isImplied) {
          into.attribute = UnitAttr::get(parser_.getContext());
        } else if (!element.isOptional || isNext(element)) {
          into.attribute = syntaxOf(element).parse(parser_);
        }
        break;
      case Part::Kind::kResult:
        break;
    }
  }

  /// Adds the block and the terminator that the definition implies.
  void completeRegion(Region& region) {
    const std::string& terminator = definition_.implicitTerminator;
    if (terminator.empty() && !op_.name.hasTrait(Trait::kSingleBlock)) return;
    OpBuilder builder(parser_.getContext());
    if (region.empty()) builder.createBlock(&region);
    const Operation* last = region.getLastBlock()->getLastOp();
    if (terminator.empty() || (last != nullptr && (last->hasTrait(Trait::kTerminator) ||
                                                   last->getName().str() == terminator))) {
      return;
    }
    builder.setInsertionPointToEnd(region.getLastBlock());
    builder.create({parser_.getContext().getOperationName(terminator), op_.location});
  }

  void parseTypes(const Element& element) {
    std::vector<Type>& types = part(element.part).types;
    const Arity arity = arityOf(element.part);
    if (arity == Arity::kVariadic) {
      parser_.parseTypeList(types);
    } else if (arity == Arity::kSingle || parser_.atType()) {
      types.push_back(parseTypeOf(parser_, definition_, element));
    }
  }

  void parseFunctionalType(const Element& element) {
    const FunctionType type = parser_.parseSignature();
    part(element.children[0].part).types.assign(type.getInputs().begin(), type.getInputs().end());
    part(element.children[1].part).types.assign(type.getResults().begin(), type.getResults().end());
  }

  void parseOiList(const Element& list) {
    std::vector<const Element*> seen;
    while (true) {
      const auto clause = std::ranges::find_if(
          list.children, [&](const Element& each) { return isNext(each.children.front()); });
      if (clause == list.children.end()) return;
      if (std::ranges::count(seen, &*clause) != 0) {
        parser_.fail(fmt::format("'{}' may appear only once", clause->children.front().text));
      }
      seen.push_back(&*clause);
      parse(*clause);
    }
  }

  void parseCustom(const Element& custom) {
    // A string or `attr-dict` belongs to no part.
    std::vector<ParsedPart> others;
    std::vector<ParsedPart*> arguments;
    arguments.reserve(custom.children.size());
    for (const Element& argument : custom.children) {
      if (argument.is(Kind::kVariable) || argument.is(Kind::kTypes)) {
        arguments.push_back(&part(argument.part));
        continue;
      }
      others.reserve(custom.children.size());
      arguments.push_back(&others.emplace_back());
      if (argument.is(Kind::kString)) {
        others.back().attribute = StringAttr::get(parser_.getContext(), argument.text);
      } else if (argument.isRef) {
        others.back().attribute = DictionaryAttr::get(parser_.getContext(), op_.attributes);
      }
    }
    custom.directive->parse(parser_, arguments);
    for (size_t i = 0; i < arguments.size(); ++i) {
      if (!custom.children[i].is(Kind::kAttrDict) || custom.children[i].isRef) continue;
      const auto entries = arguments[i]->attribute.dynCast<DictionaryAttr>().getValue();
      op_.attributes.insert(op_.attributes.end(), entries.begin(), entries.end());
    }
  }

  void addAttributes() {
    for (uint32_t i = 0; i < definition_.attributes.size(); ++i) {
      if (const Attribute value = part({Part::Kind::kAttribute, i}).attribute) {
        op_.attributes.push_back({definition_.attributes[i].name, value});
      }
    }
  }

  /// Hands each group its share of a whole list. The first takes all of one that cannot be split
  /// here, and the verifier judges that.
  template <class Item>
  void split(Part::Kind kind, const std::vector<ValueGroup>& groups,
             std::vector<Item> ParsedPart::* list) {
    const std::vector<Item>& all = part({kind, kAllGroups}).*list;
    const auto count = static_cast<uint32_t>(all.size());
    if (groups.empty() && count != 0) parser_.fail(start_, "the operation takes no such values");
    for (uint32_t i = 0; i < groups.size(); ++i) {
      const Extent extent = splitEvenly(groups, count, i).value_or(Extent{0, i == 0 ? count : 0});
      const auto first = all.begin() + extent.start;
      (part({kind, i}).*list).assign(first, first + extent.size);
    }
  }

  void splitWholeLists() {
    if (format_.wholeLists.has(Part::Kind::kOperand)) {
      split(Part::Kind::kOperand, definition_.operands, &ParsedPart::operands);
    }
    if (format_.wholeTypeLists.has(Part::Kind::kResult)) {
      split(Part::Kind::kResult, definition_.results, &ParsedPart::types);
    }
    if (!format_.wholeTypeLists.has(Part::Kind::kOperand)) return;
    std::span<const Type> types = part({Part::Kind::kOperand, kAllGroups}).types;
    for (uint32_t i = 0; i < definition_.operands.size(); ++i) {
      ParsedPart& group = part({Part::Kind::kOperand, i});
      const std::span<const Type> share =
          types.first(std::min(group.operands.size(), types.size()));
      group.types.assign(share.begin(), share.end());
      types = types.subspan(share.size());
    }
    if (!types.empty()) parser_.fail(start_, "there are more types than operands");
  }

  size_t sizeOf(Part group) {
    return group.kind == Part::Kind::kOperand ? part(group).operands.size() : 1;
  }

  Type typeOf(Part source) {
    if (source.kind != Part::Kind::kAttribute) {
      return part(source).types.empty() ? Type() : part(source).types.front();
    }
    const AttributeDefinition& attribute = definition_.attributes[source.index];
    const auto entry = std::ranges::find(op_.attributes, attribute.name, &NamedAttribute::name);
    if (entry != op_.attributes.end()) return getTypeOfAttribute(entry->value);
    const Attribute property = op_.properties.dynCast<DictionaryAttr>().lookup(attribute.name);
    return getTypeOfAttribute(property ? property : attribute.defaultValue);
  }

  void findUnspeltTypes() {
    for (const Part group : format_.fixedTypes) {
      const auto& groups =
          group.kind == Part::Kind::kOperand ? definition_.operands : definition_.results;
      part(group).types.assign(sizeOf(group), groups[group.index].type.getFixedType());
    }
    for (const TypeRule& rule : format_.derivedTypes) {
      const DerivedTypes derived =
          deriveTypes(parser_.getContext(), rule.kind, typeOf(rule.source));
      std::vector<Type>& types = part(rule.target).types;
      if (derived.isList) {
        types.assign(derived.list.begin(), derived.list.end());
      } else if (derived || sizeOf(rule.target) == 0) {
        types.assign(sizeOf(rule.target), derived.each);
      } else {
        parser_.fail(start_, fmt::format("cannot tell the type of '{}' from that of '{}'",
                                         getName(definition_, rule.target),
                                         getName(definition_, rule.source)));
      }
    }
  }

  void addValues() {
    for (uint32_t i = 0; i < definition_.operands.size(); ++i) {
      const ParsedPart& group = part({Part::Kind::kOperand, i});
      const SourceLoc at = group.operands.empty() ? start_ : group.operands.front().getLoc();
      parser_.resolveOperands(group.operands, group.types, at, op_.operands);
    }
    for (uint32_t i = 0; i < definition_.results.size(); ++i) {
      const std::vector<Type>& types = part({Part::Kind::kResult, i}).types;
      op_.types.insert(op_.types.end(), types.begin(), types.end());
    }
    const Context::Common& common = parser_.getContext().common();
    if (op_.name.hasTrait(Trait::kAttrSizedOperands) &&
        !format_.wholeLists.has(Part::Kind::kOperand)) {
      addSizes(common.operandSegmentSizes, Part::Kind::kOperand, definition_.operands.size());
    }
    if (op_.name.hasTrait(Trait::kAttrSizedResults) &&
        !format_.wholeTypeLists.has(Part::Kind::kResult)) {
      addSizes(common.resultSegmentSizes, Part::Kind::kResult, definition_.results.size());
    }
  }

  void addSizes(StringAttr name, Part::Kind kind, size_t numGroups) {
    std::vector<int32_t> sizes(numGroups);
    for (uint32_t i = 0; i < numGroups; ++i) {
      sizes[i] = static_cast<int32_t>(part({kind, i}).types.size());
    }
    op_.attributes.push_back({name, DenseArrayAttr::getI32(parser_.getContext(), sizes)});
  }

  const Format& format_;
  const OpDefinition& definition_;
  OpParser& parser_;
  ParsedOp& op_;
  SourceLoc start_;
  std::span<ParsedPart> parts_;
  /// Where each kind starts in `parts_`.
  std::array<size_t, 5> wholeLists_{};
};

}  // namespace

void parseOp(const Format& format, OpParser& parser, ParsedOp& op) {
  Parser(format, parser, op).run();
}

}  // namespace pdlvm::ir::format
