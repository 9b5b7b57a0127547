#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "pdlvm/ir/definition/groups.h"
#include "pdlvm/ir/format/format.h"
#include "pdlvm/ir/spelling/characters.h"
#include "pdlvm/support/escape.h"

namespace pdlvm::ir::format {
namespace {

using Kind = Element::Kind;
using Parameter = CustomDirective::Parameter;

bool isLiteral(std::string_view text) {
  if (text.size() == 1 &&
      std::string_view(":,=<>(){}[]?+-*|/").find(text[0]) != std::string::npos) {
    return true;
  }
  if (text == "->" || text == "...") return true;
  return !text.empty() && isIdentifierStart(text[0]) && std::ranges::all_of(text, isIdentifierPart);
}

std::optional<Parameter> asParameter(const Element& argument) {
  if (argument.is(Kind::kString)) return Parameter::kString;
  if (argument.is(Kind::kAttrDict)) return Parameter::kAttrDict;
  if (argument.is(Kind::kTypes)) {
    return argument.part.kind == Part::Kind::kOperand ? Parameter::kOperandTypes
                                                      : Parameter::kResultTypes;
  }
  if (argument.isVariable(Part::Kind::kOperand)) return Parameter::kOperands;
  if (argument.isVariable(Part::Kind::kAttribute)) return Parameter::kAttribute;
  if (argument.isVariable(Part::Kind::kRegion)) return Parameter::kRegion;
  if (argument.isVariable(Part::Kind::kSuccessor)) return Parameter::kSuccessors;
  return std::nullopt;
}

/// A recursive-descent reader. After the first error it reads nothing more, so that its methods
/// need only return some element.
class Reader {
 public:
  Reader(const OpDefinition& definition, std::span<const CustomDirective> directives)
      : definition_(definition), directives_(directives), rest_(definition.format) {}

  Result<std::vector<Element>> run() {
    Element all = readSequence();
    if (peek() != '\0' || !rest_.empty()) fail("expected an element");
    for (Element& element : all.children) {
      if (element.isAnchor) fail("'^' is only for an element of an optional group");
      element.isOptional = element.isVariable(Part::Kind::kAttribute) &&
                           definition_.attributes[element.part.index].optional;
    }
    if (!error_.empty()) return Diagnostic(std::move(error_));
    return std::move(all.children);
  }

 private:
  Element fail(std::string_view message) {
    if (error_.empty()) {
      error_ = rest_.empty() ? std::string(message)
                             : fmt::format("{}, before {}", message, quote(rest_.substr(0, 24)));
    }
    rest_ = {};
    return {};
  }

  char peek() {
    while (!rest_.empty() && isSpace(rest_.front())) rest_.remove_prefix(1);
    return rest_.empty() ? '\0' : rest_.front();
  }

  bool consumeIf(char c) {
    if (peek() != c) return false;
    rest_.remove_prefix(1);
    return true;
  }

  void expect(char c) {
    if (!consumeIf(c)) fail(fmt::format("expected '{}'", c));
  }

  std::string_view take(size_t length) {
    const std::string_view taken = rest_.substr(0, length);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  std::string_view readWord() {
    peek();
    const auto isWordPart = [](char c) {
      return isLetter(c) || isDigit(c) || c == '_' || c == '-';
    };
    return take(static_cast<size_t>(std::ranges::find_if_not(rest_, isWordPart) - rest_.begin()));
  }

  /// The opening `mark` has been read.
  std::string_view readQuoted(char mark) {
    size_t end = 0;
    while (end < rest_.size() && rest_[end] != mark) end += rest_[end] == '\\' ? 2 : 1;
    const std::string_view text = take(end);
    expect(mark);
    return text;
  }

  Element readSequence() {
    Element sequence;
    while (peek() != '\0' && peek() != ')' && peek() != '|') {
      Element& element = sequence.children.emplace_back(readElement());
      if (element.isVariable(Part::Kind::kResult)) fail("results can only be used in 'type(...)'");
      if (element.isRef || element.is(Kind::kString)) {
        fail("'ref' and strings are only for the arguments of 'custom'");
      }
      element.isAnchor = consumeIf('^');
    }
    return sequence;
  }

  Element readElement() {
    if (depth_ == kMaxFormatDepth) return fail("the format is nested too deeply");
    ++depth_;
    Element element;
    if (consumeIf('`')) {
      element = readLiteral();
    } else if (consumeIf('"')) {
      element = {.kind = Kind::kString, .text = std::string(readQuoted('"'))};
    } else if (consumeIf('$')) {
      element = readVariable();
    } else if (consumeIf('(')) {
      element = readOptionalGroup();
    } else {
      element = readDirective();
    }
    --depth_;
    return element;
  }

  Element readLiteral() {
    const std::string_view text = readQuoted('`');
    if (text == "\\n" || text == "\n") return {.kind = Kind::kWhitespace, .text = "\n"};
    if (text.empty() || text == " ") return {.kind = Kind::kWhitespace, .text = std::string(text)};
    if (!isLiteral(text)) return fail(fmt::format("{} is no keyword or punctuation", quote(text)));
    return {.kind = Kind::kLiteral, .text = std::string(text)};
  }

  Element readVariable() {
    const std::string_view name = readWord();
    const std::optional<Part> part = name.empty() ? std::nullopt : findPart(definition_, name);
    if (!part) return fail(fmt::format("the operation has nothing named '{}'", name));
    return {.kind = Kind::kVariable, .part = *part};
  }

  Element readDirective() {
    static constexpr std::array<std::pair<std::string_view, Part::Kind>, 4> kLists = {{
        {"operands", Part::Kind::kOperand},
        {"results", Part::Kind::kResult},
        {"regions", Part::Kind::kRegion},
        {"successors", Part::Kind::kSuccessor},
    }};
    const std::string_view word = readWord();
    for (const auto& [name, kind] : kLists) {
      if (word == name) return {.kind = Kind::kVariable, .part = {kind, kAllGroups}};
    }
    if (word == "attr-dict") return {.kind = Kind::kAttrDict};
    if (word == "attr-dict-with-keyword") return {.kind = Kind::kAttrDictWithKeyword};
    if (word == "prop-dict") return {.kind = Kind::kPropDict};
    if (word == "custom") return readCustom();
    if (word == "oilist") return readOiList();
    if (word == "type") return asTypes(readOnlyArgument());
    if (word == "functional-type") {
      std::vector<Element> sides = readArguments();
      if (sides.size() != 2) return fail("'functional-type' takes two arguments");
      return {.kind = Kind::kFunctionalType, .children = {asTypes(sides[0]), asTypes(sides[1])}};
    }
    if (word != "ref" && word != "qualified") {
      return fail(word.empty() ? "expected an element"
                               : fmt::format("unknown directive '{}'", word));
    }
    Element inner = readOnlyArgument();
    if (!asParameter(inner)) return fail(fmt::format("'{}' takes a variable or its type", word));
    (word == "ref" ? inner.isRef : inner.isQualified) = true;
    return inner;
  }

  std::vector<Element> readArguments() {
    std::vector<Element> arguments;
    expect('(');
    if (consumeIf(')')) return arguments;
    do {
      arguments.push_back(readElement());
    } while (consumeIf(','));
    expect(')');
    return arguments;
  }

  Element readOnlyArgument() {
    std::vector<Element> arguments = readArguments();
    return arguments.size() == 1 ? std::move(arguments.front()) : fail("expected one argument");
  }

  Element asTypes(const Element& values) {
    if (!values.isVariable(Part::Kind::kOperand) && !values.isVariable(Part::Kind::kResult)) {
      return fail("only operands and results have types");
    }
    return {.kind = Kind::kTypes, .part = values.part};
  }

  Element readCustom() {
    expect('<');
    const std::string_view name = readWord();
    expect('>');
    const auto found = std::ranges::find(directives_, name, &CustomDirective::name);
    if (found == directives_.end()) return fail(fmt::format("'custom<{}>' needs C++ code", name));
    Element custom{.kind = Kind::kCustom, .directive = &*found, .children = readArguments()};
    if (!std::ranges::equal(custom.children, found->parameters, {}, asParameter)) {
      return fail(fmt::format("'custom<{}>' takes other arguments", name));
    }
    return custom;
  }

  Element readOiList() {
    Element list{.kind = Kind::kOiList};
    expect('(');
    do {
      Element& clause = list.children.emplace_back(readSequence());
      if (clause.children.empty() || !clause.children.front().is(Kind::kLiteral)) {
        return fail("a clause of 'oilist' must start with a literal");
      }
      checkConditional(clause);
      if (clause.children.size() == 2) clause.children[1].isImplied = isUnit(clause.children[1]);
    } while (consumeIf('|'));
    expect(')');
    return list;
  }

  Element readOptionalGroup() {
    Element group{.kind = Kind::kOptional, .children = {readSequence(), {}}};
    expect(')');
    if (consumeIf(':')) {
      expect('(');
      group.children[1] = readSequence();
      expect(')');
    }
    expect('?');

    const Element* first = findFirstSpelt(group.children[0]);
    if (first == nullptr || !canOpenGroup(*first)) {
      return fail("an optional group must start with a literal, a variable or its type");
    }
    unsigned anchors = 0;
    for (Element& branch : group.children) {
      checkConditional(branch);
      for (Element& element : branch.children) {
        element.isOptional = &element == first && element.isVariable(Part::Kind::kRegion);
        if (!element.isAnchor) continue;
        ++anchors;
        if (!mayBeAbsent(element))
          return fail("the anchor of a group must be optional or variadic");
        element.isImplied = isUnit(element) && &element != first;
      }
    }
    return anchors == 1 ? std::move(group) : fail("an optional group needs exactly one anchor");
  }

  static bool canOpenGroup(const Element& element) {
    if (element.is(Kind::kCustom)) return !element.directive->opener.empty();
    return element.is(Kind::kLiteral) || element.is(Kind::kVariable) || element.is(Kind::kTypes);
  }

  /// A sequence that may be skipped cannot hold what every operation has.
  void checkConditional(const Element& sequence) {
    for (const Element& element : sequence.children) {
      if (element.is(Kind::kAttrDict) || element.is(Kind::kAttrDictWithKeyword) ||
          element.is(Kind::kPropDict)) {
        fail("'attr-dict' and 'prop-dict' cannot be optional");
      }
      if (element.isVariable(Part::Kind::kOperand) && !mayBeAbsent(element)) {
        fail("an operand in an optional group must be optional or variadic");
      }
    }
  }

  bool mayBeAbsent(const Element& element) const {
    if (!element.is(Kind::kVariable) && !element.is(Kind::kTypes)) {
      return std::ranges::any_of(element.children,
                                 [&](const Element& child) { return mayBeAbsent(child); });
    }
    // A region with no blocks counts as absent.
    return element.part.index == kAllGroups || element.part.kind == Part::Kind::kRegion ||
           getArity(definition_, element.part) != Arity::kSingle;
  }

  bool isUnit(const Element& element) const {
    if (!element.isVariable(Part::Kind::kAttribute)) return false;
    const AttributeConstraint& constraint = definition_.attributes[element.part.index].constraint;
    return constraint.kind == AttributeKind::kUnit && constraint.arrayDepth == 0;
  }

  const OpDefinition& definition_;
  std::span<const CustomDirective> directives_;
  std::string_view rest_;
  unsigned depth_ = 0;
  std::string error_;
};

}  // namespace

const Element* findFirstSpelt(const Element& sequence) {
  const auto found = std::ranges::find_if(
      sequence.children, [](const Element& each) { return !each.is(Kind::kWhitespace); });
  return found != sequence.children.end() ? &*found : nullptr;
}

Result<std::vector<Element>> readElements(const OpDefinition& definition,
                                          std::span<const CustomDirective> directives) {
  return Reader(definition, directives).run();
}

}  // namespace pdlvm::ir::format
