#include "pdlvm/ir/format/type_syntax.h"

#include "pdlvm/ir/text/attribute_printer.h"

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

std::string_view findStrippedMnemonic(const OpDefinition& definition, const Element& element,
                                      Type type) {
  const auto opaque = type.dynCast<OpaqueType>();
  const TypeConstraint* prefix = opaque ? findPrefix(definition, element) : nullptr;
  if (prefix == nullptr || opaque.getDialect() != prefix->dialect) return {};
  return AttributePrinter::canStrip(type, prefix->mnemonic) ? prefix->mnemonic : std::string_view();
}

Type parseTypeOf(OpParser& parser, const OpDefinition& definition, const Element& element) {
  const TypeConstraint* prefix = parser.peek() == '<' ? findPrefix(definition, element) : nullptr;
  return prefix != nullptr ? parser.parseStrippedType(prefix->dialect, prefix->mnemonic)
                           : parser.parseType();
}

}  // namespace pdlvm::ir::format
