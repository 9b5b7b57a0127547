#include "pdlvm/ir/dialects/pdl_common.h"
#include "pdlvm/ir/dialects/pdl_ops.h"
#include "pdlvm/ir/dialects/pdl_rules.h"
#include "pdlvm/ir/dialects/tables.h"
#include "pdlvm/ir/format/custom_directive.h"

namespace pdlvm::ir {
namespace {

using enum Arity;
using enum Trait;

/// The operations that stand for a piece of IR, whether it is matched or created.
void addVariables(OpTable& table, const pdl::Constraints& is) {
  table.add(pdl_op::kAttribute)
      .operand("valueType", is.type, kOptional)
      .optionalAttribute("value")
      .result("attr", is.attribute)
      .format("(`:` $valueType^)? (`=` $value^)? attr-dict-with-keyword")
      .verify(pdl::verifyAttribute);
  table.add(pdl_op::kType)
      .optionalAttribute("constantType", {AttributeKind::kType})
      .result("result", is.type)
      .format("attr-dict (`:` $constantType^)?")
      .verify(pdl::verifyVariable);
  table.add(pdl_op::kTypes)
      .optionalAttribute("constantTypes", arrayOf(AttributeKind::kType))
      .result("result", is.typeRange)
      .format("attr-dict (`:` $constantTypes^)?")
      .verify(pdl::verifyVariable);
  for (const bool isRange : {false, true}) {
    pdl::inMatch(table.add(isRange ? pdl_op::kOperands : pdl_op::kOperand))
        .operand("valueType", isRange ? is.typeRange : is.type, kOptional)
        .result("value", isRange ? is.valueRange : is.value)
        .format("(`:` $valueType^)? attr-dict")
        .verify(pdl::verifyVariable);
  }
  table.add(pdl_op::kOperation, {kAttrSizedOperands})
      .optionalAttribute("opName", is.string)
      .operand("operandValues", is.valueOrRange, kVariadic)
      .operand("attributeValues", is.attribute, kVariadic)
      .attribute("attributeValueNames", arrayOf(AttributeKind::kString))
      .operand("typeValues", is.typeOrRange, kVariadic)
      .result("op", is.operation)
      .format(
          "($opName^)? (`(` $operandValues^ `:` type($operandValues) `)`)? "
          "custom<NamedOperands>($attributeValues, $attributeValueNames) "
          "(`->` `(` $typeValues^ `:` type($typeValues) `)`)? attr-dict",
          pdl::getDirectives())
      .verify(pdl::verifyOperation);
  table.add(pdl_op::kResult, {kPure})
      .operand("parent", is.operation)
      .attribute("index", is.index)
      .result("val", is.value)
      .format("$index `of` $parent attr-dict");
  table.add(pdl_op::kResults, {kPure})
      .operand("parent", is.operation)
      .optionalAttribute("index", is.index)
      .result("val", is.valueOrRange)
      .format("($index^)? `of` $parent custom<ResultsType>(ref($index), type($val)) attr-dict",
              pdl::getDirectives())
      .verify(pdl::verifyResults);
}

void addMatcherOps(OpTable& table, const pdl::Constraints& is) {
  table.add(pdl_op::kPattern, {kIsolatedFromAbove, kSingleBlock, kNoRegionArguments, kSymbol})
      .attribute("benefit", is.benefit)
      .optionalAttribute("sym_name", {AttributeKind::kSymbolName})
      .region("bodyRegion", 1)
      .defaultDialect("pdl")
      .format(
          "($sym_name^)? `:` `benefit` `(` custom<Benefit>($benefit) `)` "
          "attr-dict-with-keyword $bodyRegion",
          pdl::getDirectives())
      .verify(pdl::verifyBenefit)
      .verifyRegions(pdl::verifyPatternBody);
  pdl::inMatch(table.add(pdl_op::kApplyNativeConstraint))
      .attribute("name", is.string)
      .operand("args", is.any, kVariadic)
      .attribute("isNegated", is.boolean, IntegerAttr::getBool(table.getContext(), false))
      .result("results", is.any, kVariadic)
      .format("$name `(` $args `:` type($args) `)` (`:` type($results)^)? attr-dict")
      .verify(pdl::verifyNativeConstraint);
}

void addRewriteOps(OpTable& table, const pdl::Constraints& is) {
  table
      .add(pdl_op::kRewrite,
           {kTerminator, kSingleBlock, kNoTerminator, kNoRegionArguments, kAttrSizedOperands})
      .operand("root", is.operation, kOptional)
      .optionalAttribute("name", is.string)
      .operand("externalArgs", is.any, kVariadic)
      .region("bodyRegion")
      .parent(pdl_op::kPattern)
      .defaultDialect("pdl")
      .format(
          "($root^)? (`with` $name^ (`(` $externalArgs^ `:` type($externalArgs) `)`)?)? "
          "($bodyRegion^)? attr-dict-with-keyword")
      .verifyRegions(pdl::verifyRewriteBody);
  pdl::inRewrite(table.add(pdl_op::kApplyNativeRewrite))
      .attribute("name", is.string)
      .operand("args", is.any, kVariadic)
      .result("results", is.any, kVariadic)
      .format("$name (`(` $args^ `:` type($args) `)`)? (`:` type($results)^)? attr-dict")
      .verify(pdl::verifyNativeRewrite);
  pdl::inRewrite(table.add(pdl_op::kRange, {kPure}))
      .operand("arguments", is.any, kVariadic)
      .result("result", is.typeOrValueRange)
      .format(pdl::kRangeFormat, pdl::getDirectives())
      .verify(pdl::verifyRange);
  pdl::inRewrite(table.add(pdl_op::kErase))
      .operand("opValue", is.operation)
      .format("$opValue attr-dict");
  pdl::inRewrite(table.add(pdl_op::kReplace, {kAttrSizedOperands}))
      .operand("opValue", is.operation)
      .operand("replOperation", is.operation, kOptional)
      .operand("replValues", is.valueOrRange, kVariadic)
      .format(
          "$opValue `with` (`(` $replValues^ `:` type($replValues) `)`)? ($replOperation^)? "
          "attr-dict")
      .verify(pdl::verifyReplace);
}

}  // namespace

void addPdlOps(OpTable& table) {
  const pdl::Constraints constraints(table.getContext());
  addVariables(table, constraints);
  addMatcherOps(table, constraints);
  addRewriteOps(table, constraints);
}

}  // namespace pdlvm::ir
