#include <fmt/core.h>

#include <array>
#include <string>

#include "pdlvm/ir/builtin/shaped_types.h"
#include "pdlvm/ir/dialects/arith_constraints.h"
#include "pdlvm/ir/dialects/arith_folding.h"
#include "pdlvm/ir/dialects/arith_rules.h"
#include "pdlvm/ir/dialects/tables.h"
#include "pdlvm/ir/format/custom_directive.h"
#include "pdlvm/support/wide_int.h"

namespace pdlvm::ir {
namespace {

using arith::Elements;
using arith::typesOf;
using enum Trait;
using enum TypeRule::Kind;

/// An attribute that an operation spells after its operands.
enum class Modifier : uint8_t { kOverflow, kExact, kRounding, kFastMath, kOptionalFastMath };
using Modifiers = EnumSet<Modifier>;

struct BinaryOp {
  std::string_view name;
  Elements elements;
  bool isCommutative = false;
  Modifiers modifiers;
};

struct CastOp {
  std::string_view name;
  Elements from;
  Elements to;
  Status (*verify)(const Operation&);
  Modifiers modifiers;
  bool hasScale = false;
};

using enum Modifier;
using enum Elements;

constexpr BinaryOp kBinaryOps[] = {
    {"arith.addi", kIntegerOrIndex, true, {kOverflow}},
    {"arith.subi", kIntegerOrIndex, false, {kOverflow}},
    {"arith.muli", kIntegerOrIndex, true, {kOverflow}},
    {"arith.divsi", kIntegerOrIndex, false, {kExact}},
    {"arith.divui", kIntegerOrIndex, false, {kExact}},
    {"arith.ceildivsi", kIntegerOrIndex},
    {"arith.ceildivui", kIntegerOrIndex},
    {"arith.floordivsi", kIntegerOrIndex},
    {"arith.remsi", kIntegerOrIndex},
    {"arith.remui", kIntegerOrIndex},
    {"arith.andi", kIntegerOrIndex, true},
    {"arith.ori", kIntegerOrIndex, true},
    {"arith.xori", kIntegerOrIndex, true},
    {"arith.shli", kIntegerOrIndex, false, {kOverflow}},
    {"arith.shrsi", kIntegerOrIndex, false, {kExact}},
    {"arith.shrui", kIntegerOrIndex, false, {kExact}},
    {"arith.maxsi", kIntegerOrIndex, true},
    {"arith.maxui", kIntegerOrIndex, true},
    {"arith.minsi", kIntegerOrIndex, true},
    {"arith.minui", kIntegerOrIndex, true},
    {"arith.addf", kFloat, true, {kFastMath}},
    {"arith.subf", kFloat, false, {kFastMath}},
    {"arith.mulf", kFloat, true, {kFastMath}},
    {"arith.divf", kFloat, false, {kFastMath}},
    {"arith.remf", kFloat, false, {kFastMath}},
    {"arith.maximumf", kFloat, true, {kFastMath}},
    {"arith.minimumf", kFloat, true, {kFastMath}},
    {"arith.maxnumf", kFloat, true, {kFastMath}},
    {"arith.minnumf", kFloat, true, {kFastMath}},
};

constexpr CastOp kCastOps[] = {
    {"arith.extsi", kInteger, kInteger, arith::verifyExtension},
    {"arith.extui", kInteger, kInteger, arith::verifyExtension},
    {"arith.trunci", kInteger, kInteger, arith::verifyTruncation, {kOverflow}},
    {"arith.extf", kFloat, kFloat, arith::verifyExtension, {kOptionalFastMath}},
    {"arith.truncf", kFloat, kFloat, arith::verifyTruncation, {kRounding, kOptionalFastMath}},
    {"arith.scaling_extf", kFloat, kFloat, arith::verifyExtension, {kOptionalFastMath}, true},
    {"arith.scaling_truncf",
     kFloat,
     kFloat,
     arith::verifyTruncation,
     {kRounding, kOptionalFastMath},
     true},
    {"arith.sitofp", kInteger, kFloat, arith::verifyCast},
    {"arith.uitofp", kInteger, kFloat, arith::verifyCast},
    {"arith.fptosi", kFloat, kInteger, arith::verifyCast},
    {"arith.fptoui", kFloat, kInteger, arith::verifyCast},
    {"arith.index_cast", kCastToIndex, kCastToIndex, arith::verifyIndexCast},
    {"arith.index_castui", kCastToIndex, kCastToIndex, arith::verifyIndexCast},
    {"arith.bitcast", kCastAsBits, kCastAsBits, arith::verifyBitcast},
};

/// An integer whose values, from 0, have these keywords.
AttributeConstraint enumAttribute(Context& context, uint32_t width,
                                  std::initializer_list<std::string_view> keywords) {
  auto enumeration = std::make_shared<EnumDefinition>();
  for (const std::string_view keyword : keywords) {
    enumeration->cases.push_back({std::string(keyword), enumeration->cases.size()});
  }
  AttributeConstraint constraint = integerAttribute(context, width);
  constraint.enumeration = std::move(enumeration);
  return constraint;
}

/// `true`, `c4` for an index, `c4_i32` for another integer, and `cst` for the rest.
std::string nameConstant(const Operation& op) {
  const auto value = op.getAttrOfType<IntegerAttr>("value");
  if (!value) return "cst";
  const Type type = value.getType();
  if (type.isSignlessInteger(1)) return value.getInt() != 0 ? "true" : "false";
  const std::span<const uint64_t> words = value.getWords();
  const std::string digits =
      words.size() == 1 ? std::to_string(value.getInt()) : WideInt(words).toString();
  if (type.isa<IndexType>()) return "c" + digits;
  return fmt::format("c{}_i{}", digits, type.getBitWidth());
}

/// `type` if the condition is one bit, or else `condition-type, type`.
void parseSelectTypes(OpParser& parser, CustomDirective::ParsedParts parts) {
  const Type first = parser.parseType();
  const bool hasBoth = parser.consumeIf(',');
  parts[0]->types = {hasBoth ? first : IntegerType::get(parser.getContext(), 1)};
  parts[1]->types = {hasBoth ? parser.parseType() : first};
}

void printSelectTypes(OpPrinter& printer, const Operation& op,
                      CustomDirective::PrintedParts parts) {
  const Type condition = op.getOperand(parts[0].extent.start).getType();
  if (condition.isa<ShapedType>()) printer << condition << ", ";
  printer << op.getResult(parts[1].extent.start).getType();
}

constexpr std::array kSelectParameters = {CustomDirective::Parameter::kOperandTypes,
                                          CustomDirective::Parameter::kResultTypes};
constexpr CustomDirective kArithDirectives[] = {
    {"SelectTypes", kSelectParameters, parseSelectTypes, printSelectTypes}};

class ArithTable {
 public:
  explicit ArithTable(OpTable& table) : table_(table), context_(table.getContext()) {}

  void addAll() {
    for (const BinaryOp& op : kBinaryOps) addBinary(op);
    for (const CastOp& op : kCastOps) addCast(op);
    addComparison("arith.cmpi", kIntegerOrIndex, {},
                  {"eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"});
    addComparison("arith.cmpf", kFloat, {kFastMath},
                  {"false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord", "ueq", "ugt", "uge",
                   "ult", "ule", "une", "uno", "true"});
    addWideOps();

    OpRow negate = table_.add("arith.negf", {kPure, kInfersResultTypes});
    negate.operand("operand", typesOf(kFloat))
        .result("result", typesOf(kFloat))
        .typeRule("result", kSame, "operand");
    finish(negate, "$operand", {kFastMath}, "type($result)");

    table_.add("arith.constant", {kPure, kConstantLike, kInfersResultTypes})
        .attribute("value", {AttributeKind::kTyped})
        .result("result")
        .typeRule("result", kSame, "value")
        .format("attr-dict $value")
        .resultName(nameConstant)
        .verify(arith::verifyConstant)
        .foldToValue();
    table_.add("arith.select", {kPure, kInfersResultTypes})
        .operand("condition", booleans_)
        .operand("true_value")
        .operand("false_value")
        .result("result")
        .typeRule("false_value", kSame, "true_value")
        .typeRule("result", kSame, "true_value")
        .format("operands attr-dict `:` custom<SelectTypes>(type($condition), type($result))",
                kArithDirectives)
        .verify(arith::verifySelect);
  }

 private:
  /// Adds the modifiers, and the format: operands, modifiers, attributes and then types.
  void finish(OpRow& row, std::string format, Modifiers modifiers, std::string_view types) const {
    if (modifiers.has(kOverflow)) {
      row.attribute("overflowFlags", overflow_.constraint, overflow_.none);
      format += " (`overflow` `` $overflowFlags^)?";
    }
    if (modifiers.has(kExact)) {
      row.flag("isExact");
      format += " (`exact` $isExact^)?";
    }
    if (modifiers.has(kRounding)) {
      row.optionalAttribute("roundingmode", rounding_);
      format += " ($roundingmode^)?";
    }
    if (modifiers.has(kFastMath)) row.attribute("fastmath", fastMath_.constraint, fastMath_.none);
    if (modifiers.has(kOptionalFastMath)) row.optionalAttribute("fastmath", fastMath_.constraint);
    if (modifiers.hasAnyOf({kFastMath, kOptionalFastMath}))
      format += " (`fastmath` `` $fastmath^)?";
    row.format(format.append(" attr-dict `:` ").append(types));
  }

  OpRow addWithTwoOperands(std::string_view name, Traits traits, Elements elements) {
    return table_.add(name, traits | Traits{kPure})
        .operand("lhs", typesOf(elements))
        .operand("rhs", typesOf(elements));
  }

  void addBinary(const BinaryOp& op) {
    Traits traits = {kInfersResultTypes};
    if (op.isCommutative) traits.add(kCommutative);
    OpRow row = addWithTwoOperands(op.name, traits, op.elements);
    row.result("result", typesOf(op.elements))
        .typeRule("result", kSame, "lhs")
        .typeRule("rhs", kCompatible, "lhs");
    finish(row, "$lhs `,` $rhs", op.modifiers, "type($result)");
  }

  void addCast(const CastOp& op) {
    OpRow row = table_.add(op.name, {kPure});
    row.operand("in", typesOf(op.from)).result("out", typesOf(op.to)).verify(op.verify);
    if (op.hasScale) {
      row.operand("scale", typesOf(kFloat));
      finish(row, "$in `,` $scale", op.modifiers, "type($in) `,` type($scale) `to` type($out)");
    } else {
      finish(row, "$in", op.modifiers, "type($in) `to` type($out)");
    }
  }

  void addComparison(std::string_view name, Elements elements, Modifiers modifiers,
                     std::initializer_list<std::string_view> predicates) {
    OpRow row = addWithTwoOperands(name, {kInfersResultTypes}, elements);
    row.attribute("predicate", enumAttribute(context_, 64, predicates))
        .result("result", booleans_)
        .typeRule("rhs", kSame, "lhs")
        .typeRule("result", kBoolOfSameShape, "lhs");
    finish(row, "$predicate `,` $lhs `,` $rhs", modifiers, "type($lhs)");
  }

  /// The operations whose answer takes two results.
  void addWideOps() {
    for (const std::string_view name : {"arith.mulsi_extended", "arith.mului_extended"}) {
      addWithTwoOperands(name, {kCommutative, kInfersResultTypes}, kIntegerOrIndex)
          .result("low", typesOf(kIntegerOrIndex))
          .result("high", typesOf(kIntegerOrIndex))
          .typeRule("rhs", kSame, "lhs")
          .typeRule("low", kSame, "lhs")
          .typeRule("high", kSame, "lhs")
          .format("$lhs `,` $rhs attr-dict `:` type($lhs)");
    }
    addWithTwoOperands("arith.addui_extended", {kCommutative}, kIntegerOrIndex)
        .result("sum", typesOf(kIntegerOrIndex))
        .result("overflow", booleans_)
        .typeRule("rhs", kSame, "lhs")
        .typeRule("sum", kSame, "lhs")
        .format("$lhs `,` $rhs attr-dict `:` type($sum) `,` type($overflow)")
        .verify(arith::verifyElementwise);
  }

  OpTable& table_;
  Context& context_;
  TypeConstraint booleans_ = arith::booleans(context_);
  arith::Flags overflow_ = arith::overflowFlags(context_);
  arith::Flags fastMath_ = arith::fastMathFlags(context_);
  AttributeConstraint rounding_ = enumAttribute(
      context_, 32, {"to_nearest_even", "downward", "upward", "toward_zero", "to_nearest_away"});
};

}  // namespace

void addArithOps(OpTable& table) {
  ArithTable(table).addAll();
  for (OpDefinition& definition : table.getDefinitions()) arith::addFolder(definition);
}

}  // namespace pdlvm::ir
