#include "pdlvm/ir/dialects/op_table.h"

#include "pdlvm/ir/definition/groups.h"
#include "pdlvm/ir/fold.h"
#include "pdlvm/ir/format/format_syntax.h"

namespace pdlvm::ir {
namespace {

/// Another syntax, with a name for the result.
class NamingSyntax final : public OpSyntax {
 public:
  NamingSyntax(std::shared_ptr<const OpSyntax> syntax, std::string (*name)(const Operation&))
      : syntax_(std::move(syntax)), name_(name) {}

  void parse(OpParser& parser, ParsedOp& op) const override { syntax_->parse(parser, op); }
  bool canPrint(const Operation& op) const override { return syntax_->canPrint(op); }
  void print(OpPrinter& printer, const Operation& op) const override {
    syntax_->print(printer, op);
  }
  std::string getResultName(const Operation& op) const override { return name_(op); }

 private:
  std::shared_ptr<const OpSyntax> syntax_;
  std::string (*name_)(const Operation&);
};

}  // namespace

OpRow& OpRow::operand(std::string_view name, const TypeConstraint& type, Arity arity) {
  definition_.operands.push_back({std::string(name), arity, type});
  return *this;
}

OpRow& OpRow::result(std::string_view name, const TypeConstraint& type, Arity arity) {
  definition_.results.push_back({std::string(name), arity, type});
  return *this;
}

OpRow& OpRow::attribute(std::string_view name, const AttributeConstraint& constraint,
                        Attribute defaultValue) {
  definition_.attributes.push_back(
      {StringAttr::get(context_, name), /*optional=*/false, defaultValue, constraint});
  return *this;
}

OpRow& OpRow::optionalAttribute(std::string_view name, const AttributeConstraint& constraint) {
  attribute(name, constraint);
  definition_.attributes.back().optional = true;
  return *this;
}

OpRow& OpRow::flag(std::string_view name) {
  return optionalAttribute(name, {AttributeKind::kUnit});
}

OpRow& OpRow::region(std::string_view name, uint32_t minBlocks) {
  definition_.regions.push_back({.name = std::string(name), .minBlocks = minBlocks});
  return *this;
}

OpRow& OpRow::successor(std::string_view name, Arity arity) {
  definition_.successors.push_back({std::string(name), arity});
  return *this;
}

OpRow& OpRow::typeRule(std::string_view target, TypeRule::Kind kind, std::string_view source) {
  definition_.typeRules.push_back(
      {findPart(definition_, target).value(), kind, findPart(definition_, source).value()});
  return *this;
}

OpRow& OpRow::parent(std::string_view name) {
  definition_.parents.emplace_back(name);
  return *this;
}

OpRow& OpRow::implicitTerminator(std::string_view name) {
  definition_.implicitTerminator = name;
  return *this;
}

OpRow& OpRow::defaultDialect(std::string_view name) {
  definition_.defaultDialect = name;
  return *this;
}

OpRow& OpRow::format(std::string_view text, std::span<const CustomDirective> directives) {
  definition_.format = text;
  return syntax(makeLazySyntax(directives));
}

OpRow& OpRow::format(std::string_view text) { return format(text, {}); }

OpRow& OpRow::syntax(std::shared_ptr<const OpSyntax> syntax) {
  definition_.syntax = std::move(syntax);
  return *this;
}

OpRow& OpRow::resultName(std::string (*name)(const Operation&)) {
  return syntax(std::make_shared<NamingSyntax>(definition_.syntax, name));
}

OpRow& OpRow::verify(decltype(OpDefinition::verify) check) {
  definition_.verify = check;
  return *this;
}

OpRow& OpRow::verifyRegions(decltype(OpDefinition::verifyRegions) check) {
  definition_.verifyRegions = check;
  return *this;
}

OpRow& OpRow::verifySymbolUses(decltype(OpDefinition::verifySymbolUses) check) {
  definition_.verifySymbolUses = check;
  return *this;
}

OpRow& OpRow::fold(FoldHook hook) {
  definition_.fold = hook;
  return *this;
}

OpRow& OpRow::foldToValue() {
  return fold([](Operation& op, std::span<const Attribute>, std::vector<FoldResult>& results) {
    results.emplace_back(op.getAttr("value"));
    return true;
  });
}

OpRow OpTable::add(std::string_view name, Traits traits) {
  OpDefinition& definition = definitions_.emplace_back();
  definition.name = name;
  definition.traits = traits;
  return {context_, definition};
}

AttributeConstraint integerAttribute(Context& context, uint32_t width) {
  return {AttributeKind::kInteger, TypeConstraint::exactly(IntegerType::get(context, width))};
}

AttributeConstraint arrayOf(AttributeKind kind, uint8_t depth) {
  return {.kind = kind, .arrayDepth = depth};
}

}  // namespace pdlvm::ir
