#include <string>

#include "pdlvm/ir/dialects/arith_constraints.h"
#include "pdlvm/ir/dialects/tables.h"
#include "pdlvm/ir/operation.h"

namespace pdlvm::ir {
namespace {

using enum Trait;
using enum TypeRule::Kind;
using Names = std::initializer_list<std::string_view>;

constexpr std::string_view kUnaryFloatOps[] = {
    "math.absf",  "math.acos",  "math.acosh", "math.asin",  "math.asinh",     "math.atan",
    "math.atanh", "math.cbrt",  "math.ceil",  "math.cos",   "math.cosh",      "math.erf",
    "math.erfc",  "math.exp",   "math.exp2",  "math.expm1", "math.floor",     "math.log",
    "math.log10", "math.log1p", "math.log2",  "math.round", "math.roundeven", "math.rsqrt",
    "math.sin",   "math.sinh",  "math.sqrt",  "math.tan",   "math.tanh",      "math.trunc"};

Status verifyPowerShapes(const Operation& op) {
  const Type base = op.getOperand(0).getType();
  const Type power = op.getOperand(1).getType();
  if (getContainer(base) == getContainer(power) && haveCompatibleShapes(base, power)) return {};
  return op.error("requires its operands and results to have one shape");
}

class MathTable {
 public:
  explicit MathTable(OpTable& table) : table_(table) {}

  void addAll() {
    for (const std::string_view name : kUnaryFloatOps) addFloat(name, {"operand"}, "$operand");
    for (const std::string_view name : {"math.atan2", "math.copysign", "math.powf"}) {
      addFloat(name, {"lhs", "rhs"}, "$lhs `,` $rhs");
    }
    addFloat("math.fma", {"a", "b", "c"}, "$a `,` $b `,` $c");
    addFloat("math.clampf", {"value", "min", "max"}, "$value `to` ` ` `[` $min `,` $max `]`");

    for (const std::string_view name : {"math.absi", "math.ctlz", "math.ctpop", "math.cttz"}) {
      addUniform(name, integers_, {"operand"}).format("$operand attr-dict `:` type($result)");
    }
    addUniform("math.ipowi", integers_, {"lhs", "rhs"})
        .format("$lhs `,` $rhs attr-dict `:` type($result)");

    for (const std::string_view name :
         {"math.isfinite", "math.isinf", "math.isnan", "math.isnormal"}) {
      add(name)
          .operand("operand", floats_)
          .attribute("fastmath", fastMath_.constraint, fastMath_.none)
          .result("result", arith::booleans(table_.getContext()))
          .typeRule("result", kBoolOfSameShape, "operand")
          .format("$operand attr-dict `:` type($operand)");
    }

    finish(add("math.sincos")
               .operand("operand", floats_)
               .result("sin", floats_)
               .result("cos", floats_)
               .typeRule("sin", kSame, "operand")
               .typeRule("cos", kSame, "operand"),
           "$operand", "type($operand)");
    finish(add("math.fpowi")
               .operand("lhs", floats_)
               .operand("rhs", integers_)
               .result("result", floats_)
               .typeRule("result", kSame, "lhs")
               .verify(verifyPowerShapes),
           "$lhs `,` $rhs", "type($lhs) `,` type($rhs)");
  }

 private:
  OpRow add(std::string_view name) { return table_.add(name, {kPure, kInfersResultTypes}); }

  /// An operation whose operands and result have one type.
  OpRow addUniform(std::string_view name, const TypeConstraint& type, Names operands) {
    const std::string_view first = *operands.begin();
    OpRow row = add(name);
    for (const std::string_view operand : operands) row.operand(operand, type);
    row.result("result", type).typeRule("result", kSame, first);
    for (const std::string_view operand : operands) {
      if (operand != first) row.typeRule(operand, kCompatible, first);
    }
    return row;
  }

  void addFloat(std::string_view name, Names operands, std::string_view format) {
    finish(addUniform(name, floats_, operands), format, "type($result)");
  }

  /// Adds the fast-math flags, and the format: operands, flags, attributes and then types.
  void finish(OpRow row, std::string_view operands, std::string_view types) const {
    row.attribute("fastmath", fastMath_.constraint, fastMath_.none)
        .format(std::string(operands)
                    .append(" (`fastmath` `` $fastmath^)? attr-dict `:` ")
                    .append(types));
  }

  OpTable& table_;
  TypeConstraint floats_ = arith::typesOf(arith::Elements::kFloat);
  TypeConstraint integers_ = arith::typesOf(arith::Elements::kIntegerOrIndex);
  arith::Flags fastMath_ = arith::fastMathFlags(table_.getContext());
};

}  // namespace

void addMathOps(OpTable& table) { MathTable(table).addAll(); }

}  // namespace pdlvm::ir
