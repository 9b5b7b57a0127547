#include <fmt/core.h>

#include <string>

#include "pdlvm/ir/builtin/elements_attributes.h"
#include "pdlvm/ir/definition/type_inference.h"
#include "pdlvm/ir/dialects/function_like.h"
#include "pdlvm/ir/dialects/pdl_common.h"
#include "pdlvm/ir/dialects/pdl_types.h"
#include "pdlvm/ir/dialects/tables.h"
#include "pdlvm/ir/format/custom_directive.h"
#include "pdlvm/ir/format/printable.h"
#include "pdlvm/ir/text/op_syntax.h"
#include "pdlvm/support/escape.h"

namespace pdlvm::ir {
namespace {

using enum Arity;
using enum Trait;

PdlType typeOf(Value value) { return *asPdlType(value.getType()); }

/// No branch of this dialect passes values, so such an argument would never have one.
Status verifyNoInnerArguments(const Operation& op) {
  for (const Block& block : op.getRegion(0).getBlocks()) {
    if (!block.isEntryBlock() && block.getNumArguments() != 0) {
      return op.error("can only have arguments in its entry block");
    }
  }
  return {};
}

Status verifyCases(const Operation& op) {
  const Attribute values = op.getAttr("caseValues");
  const int64_t numValues =
      values.isa<ArrayAttr>()
          ? std::ssize(values.cast<ArrayAttr>().getValue())
          : values.cast<ElementsAttr>().getShapedType().getNumElements().value_or(-1);
  const int64_t numCases = op.getNumSuccessors() - 1;
  if (numValues == numCases) return {};
  return op.error(fmt::format("has {} case value(s), but {} case(s)", numValues, numCases));
}

Status verifyForEach(const Operation& op) {
  const Block& body = *op.getRegion(0).getFirstBlock();
  if (body.getNumArguments() != 1) return op.error("requires exactly one loop variable");
  if (asPdlType(body.getArgument(0).getType()) == getElementOf(typeOf(op.getOperand(0)))) return {};
  return op.error("operand must be a range of the loop variable's type");
}

Status verifyExtract(const Operation& op) {
  if (typeOf(op.getResult(0)) == getElementOf(typeOf(op.getOperand(0)))) return {};
  return op.error("result must have the range's element type");
}

Status verifyGetValueType(const Operation& op) {
  const bool takesOne = typeOf(op.getOperand(0)) == PdlType::kValue;
  if (takesOne == (typeOf(op.getResult(0)) == PdlType::kType)) return {};
  return op.error("result must be a range exactly if the operand is");
}

Status verifyCreateOperation(const Operation& op) {
  PDLVM_TRY(pdl::verifyAttributeNames(op, "inputAttributeNames", "inputAttributes"));
  if (!op.getAttr("inferredResultTypes")) return {};
  if (!getOperandGroup(op, "inputResultTypes").empty()) {
    return op.error("cannot have both inferred and explicit result types");
  }
  const std::string_view name = op.getAttrOfType<StringAttr>("name").getValue();
  if (canInferResultTypes(op.getContext().getOperationName(name))) return {};
  return op.error(
      fmt::format("has inferred results, but {} is not known to infer them", quote(name)));
}

/// `%element : type in %range {...} {attributes} -> ^next`.
class ForEachSyntax final : public OpSyntax {
 public:
  void parse(OpParser& parser, ParsedOp& op) const override {
    const SourceLoc at = parser.getCurrentLocation();
    const OpParser::Argument variable = parser.parseArgument(OpParser::ArgumentForm::kTyped);
    const std::optional<PdlType> element = asPdlType(variable.type);
    if (!element) parser.fail(at, "expected a loop variable with a type of the pdl dialect");
    parser.expectKeyword("in", "after the loop variable");
    const Type range = getPdlType(parser.getContext(), getRangeOf(*element));
    op.operands.push_back(parser.resolveOperand(parser.parseOperand(), range));
    parser.parseRegion(op.addRegion(), {&variable, 1});
    parser.parseOptionalAttrDict(op.attributes);
    parser.expect("->");
    op.successors.push_back(parser.parseSuccessor());
  }

  bool canPrint(const Operation& op) const override {
    return isPrintableAsDefined(op) && op.getRegion(0).getFirstBlock()->hasNoPredecessors();
  }

  void print(OpPrinter& printer, const Operation& op) const override {
    const Value variable = op.getRegion(0).getFirstBlock()->getArgument(0);
    printer << ' ' << variable << " : " << variable.getType();
    printer.printOptionalLocation(op.getContext(), variable.getLoc());
    printer << " in " << op.getOperand(0) << ' ';
    printer.printRegion(op.getRegion(0), {.entryArguments = false});
    printer.printOptionalAttrDict(op.getDiscardableAttrs().getValue());
    printer << " -> " << op.getSuccessor(0);
  }
};

class InterpTable {
 public:
  explicit InterpTable(OpTable& table) : table_(table), is_(table.getContext()) {}

  void addAll() {
    addControlFlow();
    addPredicates();
    addSwitches();
    addGetters();
    addCreators();
    addActions();
  }

 private:
  /// `syntax` is the format up to `attr-dict`, and `rest` what follows that.
  OpRow add(std::string_view name, Traits traits, std::string_view syntax,
            std::string_view rest = "") {
    return table_.add(std::string("pdl_interp.").append(name), traits)
        .format(std::string(syntax).append(" attr-dict").append(rest), pdl::getDirectives());
  }

  OpRow addPure(std::string_view name, std::string_view syntax) {
    return add(name, {kPure}, syntax);
  }

  OpRow addPredicate(std::string_view name, std::string_view syntax, Traits traits = {kPure}) {
    return add(name, traits | Traits{kTerminator}, syntax, " `->` successors")
        .successor("trueDest")
        .successor("falseDest");
  }

  void addSwitch(std::string_view name, std::string_view operand, const TypeConstraint& type,
                 const AttributeConstraint& values) {
    const std::string syntax = fmt::format("{}${} `to` $caseValues `(` $cases `)`",
                                           operand == "inputOp" ? "`of` " : "", operand);
    add(name, {kPure, kTerminator}, syntax, " `->` $defaultDest")
        .operand(operand, type)
        .attribute("caseValues", values)
        .successor("defaultDest")
        .successor("cases", kVariadic)
        .verify(verifyCases);
  }

  void addControlFlow() {
    addFunctionLike(table_, "pdl_interp.func")
        .region("body", 1)
        .verifyRegions(verifyNoInnerArguments);
    add("branch", {kPure, kTerminator}, "$dest").successor("dest");
    add("finalize", {kPure, kTerminator}, "");
    add("continue", {kPure, kTerminator}, "").parent("pdl_interp.foreach");
    table_.add("pdl_interp.foreach", {kTerminator})
        .operand("values", is_.anyRange)
        .region("region", 1)
        .successor("successor")
        .syntax(std::make_shared<ForEachSyntax>())
        .verify(verifyForEach)
        .verifyRegions(verifyNoInnerArguments);
  }

  void addPredicates() {
    addPredicate("apply_constraint", "$name `(` $args `:` type($args) `)` (`:` type($results)^)?",
                 {})
        .attribute("name", is_.string)
        .operand("args", is_.any, kVariadic)
        .attribute("isNegated", is_.boolean, IntegerAttr::getBool(table_.getContext(), false))
        .result("results", is_.any, kVariadic);
    addPredicate("are_equal", "operands `:` type($lhs)")
        .operand("lhs", is_.any)
        .operand("rhs", is_.any)
        .typeRule("rhs", TypeRule::Kind::kSame, "lhs");
    addPredicate("is_not_null", "$value `:` type($value)").operand("value", is_.any);
    addPredicate("check_attribute", "$attribute `is` $constantValue")
        .operand("attribute", is_.attribute)
        .attribute("constantValue");
    addPredicate("check_operation_name", "`of` $inputOp `is` $name")
        .operand("inputOp", is_.operation)
        .attribute("name", is_.string);
    for (const std::string_view name : {"check_operand_count", "check_result_count"}) {
      addPredicate(name, "`of` $inputOp `is` (`at_least` $compareAtLeast^)? $count")
          .operand("inputOp", is_.operation)
          .attribute("count", is_.index)
          .flag("compareAtLeast");
    }
    addPredicate("check_type", "$value `is` $type")
        .operand("value", is_.type)
        .attribute("type", {AttributeKind::kType});
    addPredicate("check_types", "$value `are` $types")
        .operand("value", is_.typeRange)
        .attribute("types", arrayOf(AttributeKind::kType));
  }

  void addSwitches() {
    const AttributeConstraint counts = {AttributeKind::kDenseElements, is_.index.type};
    addSwitch("switch_attribute", "attribute", is_.attribute, arrayOf(AttributeKind::kAny));
    addSwitch("switch_operation_name", "inputOp", is_.operation, arrayOf(AttributeKind::kString));
    addSwitch("switch_operand_count", "inputOp", is_.operation, counts);
    addSwitch("switch_result_count", "inputOp", is_.operation, counts);
    addSwitch("switch_type", "value", is_.type, arrayOf(AttributeKind::kType));
    addSwitch("switch_types", "value", is_.typeRange, arrayOf(AttributeKind::kType, 2));
  }

  void addGetters() {
    addPure("get_attribute", "$name `of` $inputOp")
        .operand("inputOp", is_.operation)
        .attribute("name", is_.string)
        .result("attribute", is_.attribute);
    addPure("get_attribute_type", "`of` $value")
        .operand("value", is_.attribute)
        .result("result", is_.type);
    addPure("get_defining_op", "`of` $value `:` type($value)")
        .operand("value", is_.valueOrRange)
        .result("inputOp", is_.operation);
    addPure("get_users", "`of` $value `:` type($value)")
        .operand("value", is_.valueOrRange)
        .result("operations", is_.operationRange);
    addPure("get_value_type", "`of` $value `:` custom<TypeOfValue>(type($value), type($result))")
        .operand("value", is_.valueOrRange)
        .result("result", is_.typeOrRange)
        .verify(verifyGetValueType);
    for (const std::string_view name : {"get_operand", "get_result"}) {
      addPure(name, "$index `of` $inputOp")
          .operand("inputOp", is_.operation)
          .attribute("index", is_.index)
          .result("value", is_.value);
    }
    for (const std::string_view name : {"get_operands", "get_results"}) {
      addPure(name, "($index^)? `of` $inputOp `:` type($value)")
          .operand("inputOp", is_.operation)
          .optionalAttribute("index", is_.index)
          .result("value", is_.valueOrRange);
    }
    addPure("extract", "$index `of` $range `:` custom<ElementType>(type($range), type($result))")
        .operand("range", is_.anyRange)
        .attribute("index", is_.index)
        .result("result", is_.any)
        .verify(verifyExtract);
  }

  void addCreators() {
    table_.add("pdl_interp.create_attribute", {kPure})
        .format("$value attr-dict-with-keyword")
        .attribute("value")
        .result("attribute", is_.attribute);
    addPure("create_type", "$value")
        .attribute("value", {AttributeKind::kType})
        .result("result", is_.type);
    addPure("create_types", "$value")
        .attribute("value", arrayOf(AttributeKind::kType))
        .result("result", is_.typeRange);
    table_.add("pdl_interp.create_range", {kPure})
        .operand("arguments", is_.any, kVariadic)
        .result("result", is_.typeOrValueRange)
        .format(pdl::kRangeFormat, pdl::getDirectives())
        .verify(pdl::verifyRange);
    add("create_operation", {kAttrSizedOperands},
        "$name (`(` $inputOperands^ `:` type($inputOperands) `)`)? "
        "custom<NamedOperands>($inputAttributes, $inputAttributeNames) "
        "custom<CreatedTypes>($inputResultTypes, type($inputResultTypes), $inferredResultTypes)")
        .attribute("name", is_.string)
        .operand("inputOperands", is_.valueOrRange, kVariadic)
        .operand("inputAttributes", is_.attribute, kVariadic)
        .attribute("inputAttributeNames", arrayOf(AttributeKind::kString))
        .operand("inputResultTypes", is_.typeOrRange, kVariadic)
        .flag("inferredResultTypes")
        .result("resultOp", is_.operation)
        .verify(verifyCreateOperation);
  }

  void addActions() {
    add("apply_rewrite", {}, "$name (`(` $args^ `:` type($args) `)`)? (`:` type($results)^)?")
        .attribute("name", is_.string)
        .operand("args", is_.any, kVariadic)
        .result("results", is_.any, kVariadic);
    add("erase", {}, "$inputOp").operand("inputOp", is_.operation);
    add("replace", {}, "$inputOp `with` ` ` `(` ($replValues^ `:` type($replValues))? `)`")
        .operand("inputOp", is_.operation)
        .operand("replValues", is_.valueOrRange, kVariadic);
    add("record_match", {kTerminator, kAttrSizedOperands},
        "$rewriter (`(` $inputs^ `:` type($inputs) `)`)? "
        "`:` `benefit` `(` custom<Benefit>($benefit) `)` `,` "
        "(`generatedOps` `(` $generatedOps^ `)` `,`)? `loc` `(` `[` $matchedOps `]` `)` "
        "(`,` `root` `(` $rootKind^ `)`)?",
        " `->` $dest")
        .operand("inputs", is_.any, kVariadic)
        .operand("matchedOps", is_.operation, kVariadic)
        .attribute("rewriter", {AttributeKind::kSymbolRef})
        .optionalAttribute("rootKind", is_.string)
        .optionalAttribute("generatedOps", arrayOf(AttributeKind::kString))
        .attribute("benefit", is_.benefit)
        .successor("dest")
        .verify(pdl::verifyBenefit);
  }

  OpTable& table_;
  pdl::Constraints is_;
};

}  // namespace

void addPdlInterpOps(OpTable& table) { InterpTable(table).addAll(); }

}  // namespace pdlvm::ir
