#include "ir/format/type_syntax.h"

#include <string>

namespace pdlvm::ir::format {
namespace {

/// Null if the element has no short form.
const TypeConstraint* findPrefix(const OpDefinition& definition, const Element& element) {
  if (element.isQualified || element.part.index == kAllGroups) return nullptr;
  const bool isOperand = element.part.kind == Part::Kind::kOperand;
  const ValueGroup& group =
      (isOperand ? definition.operands : definition.results)[element.part.index];
  return group.arity == Arity::kSingle && !group.type.mnemonic.empty() ? &group.type : nullptr;
}

}  // namespace

bool isOneBody(std::string_view text) {
  if (!text.starts_with('<')) return false;
  size_t depth = 0;
  bool isInString = false;
  for (size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '"') isInString = !isInString;
    // An escaped character and the head of an arrow close nothing.
    if (isInString ? text[i] == '\\' : text.substr(i).starts_with("->")) {
      ++i;
    } else if (!isInString && text[i] == '<') {
      ++depth;
    } else if (!isInString && text[i] == '>' && --depth == 0) {
      return i + 1 == text.size();
    }
  }
  return false;
}

std::string_view abbreviate(const OpDefinition& definition, const Element& element, Type type) {
  const auto opaque = type.dynCast<OpaqueType>();
  const TypeConstraint* prefix = opaque ? findPrefix(definition, element) : nullptr;
  if (prefix == nullptr || opaque.getDialect() != prefix->dialect) return {};
  const std::string_view body = stripMnemonic(opaque.getBody(), prefix->mnemonic).value_or("");
  return isOneBody(body) ? body : std::string_view();
}

Type parseTypeOf(OpParser& parser, const OpDefinition& definition, const Element& element) {
  const TypeConstraint* prefix = parser.peek() == '<' ? findPrefix(definition, element) : nullptr;
  if (prefix == nullptr) return parser.parseType();
  return OpaqueType::get(parser.getContext(), prefix->dialect,
                         prefix->mnemonic + std::string(parser.parseRawBody()));
}

}  // namespace pdlvm::ir::format
