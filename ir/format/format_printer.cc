#include <vector>

#include "pdlvm/ir/format/format.h"
#include "pdlvm/ir/format/op_view.h"
#include "pdlvm/ir/format/type_syntax.h"

namespace pdlvm::ir::format {
namespace {

using Kind = Element::Kind;

template <char... Characters>
bool isOneOf(std::string_view literal) {
  return literal.size() == 1 && ((literal.front() == Characters) || ...);
}

class Printer {
 public:
  Printer(const Format& format, OpPrinter& printer, const Operation& op)
      : printer_(printer), op_(op), view_(format, op) {}

  void print(const Element& element) {
    switch (element.kind) {
      case Kind::kLiteral:
        printLiteral(element.text);
        break;
      case Kind::kWhitespace:
        printWhitespace(element.text);
        break;
      case Kind::kVariable:
      case Kind::kTypes:
        if (element.isVariable(Part::Kind::kAttribute)) {
          printAttribute(element);
        } else {
          printGroup(element);
        }
        break;
      case Kind::kFunctionalType:
        printFunctionalType(element);
        break;
      case Kind::kAttrDict:
      case Kind::kAttrDictWithKeyword:
      case Kind::kPropDict:
        printDictionary(element);
        break;
      case Kind::kSequence:
        for (const Element& child : element.children) print(child);
        break;
      case Kind::kOptional:
        for (const Element& child : element.children[view_.chooseBranch(element)].children) {
          print(child);
        }
        break;
      case Kind::kOiList:
        for (const Element& clause : element.children) {
          if (view_.isPresent(clause)) print(clause);
        }
        break;
      case Kind::kCustom:
        printCustom(element);
        break;
      case Kind::kString:
        break;
    }
  }

 private:
  /// What was printed last, which decides where spaces go.
  enum class Last : uint8_t {
    kWord,
    kPunctuation,
    /// An opening bracket or explicit whitespace: no space follows.
    kGlue,
    /// The empty literal after a word: no space follows, unless another word would run into it.
    kGlueAfterWord,
  };

  bool isGlued() const { return last_ == Last::kGlue || last_ == Last::kGlueAfterWord; }

  void startWord(bool isKeyword = false) {
    if (isKeyword ? last_ != Last::kGlue : !isGlued()) printer_ << ' ';
    last_ = Last::kWord;
  }

  void printLiteral(std::string_view literal) {
    const bool opens = isOneOf<'<', '(', '{', '['>(literal);
    const bool clings = opens ? last_ == Last::kWord : isOneOf<'>', ')', '}', ']', ','>(literal);
    if (isIdentifierStart(literal.front())) {
      startWord(true);
    } else if (!isGlued() && !clings) {
      printer_ << ' ';
    }
    printer_ << literal;
    if (opens) {
      last_ = Last::kGlue;
    } else {
      last_ = isIdentifierStart(literal.front()) ? Last::kWord : Last::kPunctuation;
    }
  }

  void printWhitespace(std::string_view text) {
    if (text == "\n") {
      printer_.printNewline();
    } else {
      printer_ << text;
    }
    last_ = text.empty() && last_ == Last::kWord ? Last::kGlueAfterWord : Last::kGlue;
  }

  void printAttribute(const Element& element) {
    const Attribute attribute = view_.getAttribute(element);
    if (!attribute || element.isImplied) return;
    const AttributeSyntax& syntax = view_.getSyntax(element);
    startWord(syntax.isKeyword());
    syntax.print(printer_, attribute);
  }

  void printGroup(const Element& element) {
    const Extent extent = view_.getExtent(element.part);
    if (extent.size != 0) startWord();
    for (uint32_t at = extent.start; at < extent.start + extent.size; ++at) {
      if (at != extent.start) printer_ << ", ";
      if (element.is(Kind::kTypes)) {
        printType(element, getValue(op_, element.part.kind, at).getType());
      } else if (element.part.kind == Part::Kind::kOperand) {
        printer_ << op_.getOperand(at);
      } else if (element.part.kind == Part::Kind::kSuccessor) {
        printer_ << op_.getSuccessor(at);
      } else {
        printRegion(op_.getRegion(at), element.isOptional);
      }
    }
  }

  void printType(const Element& element, Type type) {
    const std::string_view mnemonic =
        findStrippedMnemonic(*op_.getName().getDefinition(), element, type);
    if (mnemonic.empty()) {
      printer_ << type;
    } else {
      printer_.printStripped(type, mnemonic);
    }
  }

  void printRegion(const Region& region, bool isOptional) {
    printer_.printRegion(region, {.terminators = isOptional || !hasImplicitTerminator(region),
                                  .emptyBlock = isOptional || !op_.hasTrait(Trait::kSingleBlock)});
  }

  /// Whether the parser would put the terminator back, just as it is.
  bool hasImplicitTerminator(const Region& region) const {
    if (op_.getName().getDefinition()->implicitTerminator.empty() || !region.hasOneBlock()) {
      return false;
    }
    const Operation& last = *region.getFirstBlock()->getLastOp();
    return last.getNumOperands() + last.getNumResults() + last.getNumRegions() == 0 &&
           last.getNumSuccessors() == 0 && last.getDiscardableAttrs().getValue().empty() &&
           last.getProperties() == last.getName().getDefaultProperties();
  }

  std::vector<Type> getTypes(Part part) const {
    const Extent extent = view_.getExtent(part);
    std::vector<Type> types(extent.size);
    for (uint32_t i = 0; i < extent.size; ++i) {
      types[i] = getValue(op_, part.kind, extent.start + i).getType();
    }
    return types;
  }

  void printFunctionalType(const Element& element) {
    startWord();
    printer_.printFunctionalType(getTypes(element.children[0].part),
                                 getTypes(element.children[1].part));
  }

  void printDictionary(const Element& element) {
    const std::vector<NamedAttribute> entries = view_.getDictionary(element);
    if (entries.empty()) return;
    if (element.is(Kind::kAttrDict)) {
      printer_.printOptionalAttrDict(entries);
    } else if (element.is(Kind::kAttrDictWithKeyword)) {
      printer_.printOptionalAttrDictWithKeyword(entries);
    } else {
      printer_ << " <" << DictionaryAttr::get(op_.getContext(), entries) << '>';
    }
    last_ = Last::kWord;
  }

  void printCustom(const Element& element) {
    const CustomDirective& directive = *element.directive;
    const std::vector<PrintedPart> arguments = view_.getArguments(element);
    if (directive.isOmitted != nullptr && directive.isOmitted(arguments)) return;
    startWord();
    directive.print(printer_, op_, arguments);
  }

  OpPrinter& printer_;
  const Operation& op_;
  OpView view_;
  Last last_ = Last::kWord;
};

}  // namespace

void printOp(const Format& format, OpPrinter& printer, const Operation& op) {
  Printer elements(format, printer, op);
  for (const Element& element : format.elements) elements.print(element);
}

}  // namespace pdlvm::ir::format
