#pragma once

#include <deque>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "pdlvm/ir/context.h"
#include "pdlvm/ir/definition/op_definition.h"

namespace pdlvm::ir {

struct CustomDirective;

/// Fills in one definition, a part at a time. Groups keep the order in which they are added.
class OpRow {
 public:
  OpRow(Context& context, OpDefinition& definition) : context_(context), definition_(definition) {}

  OpRow& operand(std::string_view name, const TypeConstraint& type = {},
                 Arity arity = Arity::kSingle);
  OpRow& result(std::string_view name, const TypeConstraint& type = {},
                Arity arity = Arity::kSingle);
  OpRow& attribute(std::string_view name, const AttributeConstraint& constraint = {},
                   Attribute defaultValue = {});
  OpRow& optionalAttribute(std::string_view name, const AttributeConstraint& constraint = {});
  /// An optional unit attribute.
  OpRow& flag(std::string_view name);
  OpRow& region(std::string_view name, uint32_t minBlocks = 0);
  OpRow& successor(std::string_view name, Arity arity = Arity::kSingle);

  /// `target` and `source` name parts that have been added.
  OpRow& typeRule(std::string_view target, TypeRule::Kind kind, std::string_view source);
  OpRow& parent(std::string_view name);
  OpRow& implicitTerminator(std::string_view name);
  OpRow& defaultDialect(std::string_view name);

  /// `directives` must outlive the context.
  OpRow& format(std::string_view text, std::span<const CustomDirective> directives);
  OpRow& format(std::string_view text);
  OpRow& syntax(std::shared_ptr<const OpSyntax> syntax);
  /// Gives the syntax, which has been set, its `OpSyntax::getResultName`.
  OpRow& resultName(std::string (*name)(const Operation& op));

  OpRow& verify(decltype(OpDefinition::verify) check);
  OpRow& verifyRegions(decltype(OpDefinition::verifyRegions) check);
  OpRow& verifySymbolUses(decltype(OpDefinition::verifySymbolUses) check);
  OpRow& fold(FoldHook hook);
  /// For a constant-like operation: it folds to its attribute `value`.
  OpRow& foldToValue();

 private:
  Context& context_;
  OpDefinition& definition_;
};

/// Definitions that are written out in code, on their way into a context.
class OpTable {
 public:
  explicit OpTable(Context& context) : context_(context) {}

  Context& getContext() const { return context_; }
  OpRow add(std::string_view name, Traits traits = {});
  std::deque<OpDefinition>& getDefinitions() { return definitions_; }

 private:
  Context& context_;
  std::deque<OpDefinition> definitions_;
};

/// A signless integer of `width` bits.
AttributeConstraint integerAttribute(Context& context, uint32_t width);

AttributeConstraint arrayOf(AttributeKind kind, uint8_t depth = 1);

}  // namespace pdlvm::ir
