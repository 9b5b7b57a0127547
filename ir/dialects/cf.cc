#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <vector>

#include "pdlvm/ir/block.h"
#include "pdlvm/ir/builtin/elements_attributes.h"
#include "pdlvm/ir/definition/groups.h"
#include "pdlvm/ir/dialects/passed_values.h"
#include "pdlvm/ir/dialects/tables.h"
#include "pdlvm/ir/format/printable.h"
#include "pdlvm/ir/text/op_parser.h"
#include "pdlvm/ir/text/op_printer.h"
#include "pdlvm/ir/text/op_syntax.h"

namespace pdlvm::ir {
namespace {

Status verifySuccessor(const Operation& op, uint32_t index, Operation::OperandRange operands) {
  const Block* successor = op.getSuccessor(index);
  if (successor == nullptr) return op.error("has a null successor");
  return verifyPassedValues(op, operands, successor->getArguments(),
                            [&] { return fmt::format("to successor #{}", index); });
}

Status verifyBranch(const Operation& op) { return verifySuccessor(op, 0, op.getOperands()); }

Status verifyConditionalBranch(const Operation& op) {
  PDLVM_TRY(verifySuccessor(op, 0, getOperandGroup(op, 1)));
  PDLVM_TRY(verifySuccessor(op, 1, getOperandGroup(op, 2)));
  const auto attribute = op.getAttrOfType<DenseArrayAttr>("branch_weights");
  if (!attribute || attribute.size() == 0) return {};
  const std::span<const int32_t> weights = attribute.getValues<int32_t>();
  if (weights.size() != 2) {
    return op.error(fmt::format("expects 2 branch weights, but has {}", weights.size()));
  }
  if (weights[0] == 0 && weights[1] == 0) return op.error("expects a branch weight that is not 0");
  return {};
}

/// The parts of a `cf.switch` that agrees with the data of its definition.
struct Switch {
  explicit Switch(const Operation& op)
      : flagType(op.getOperand(0).getType()),
        numCases(op.getNumSuccessors() - 1),
        values(op.getAttrOfType<DenseElementsAttr>("case_values")),
        segments(op.getAttrOfType<DenseArrayAttr>("case_operand_segments").getValues<int32_t>()),
        caseOperands(getExtent(op, {Part::Kind::kOperand, 2})) {}

  Type flagType;
  uint32_t numCases;
  /// May be null.
  DenseElementsAttr values;
  /// How many of `caseOperands` each case takes.
  std::span<const int32_t> segments;
  Extent caseOperands;
};

Status verifySwitch(const Operation& op) {
  const Switch parts(op);
  if (parts.segments.size() < parts.numCases ||
      std::ranges::any_of(parts.segments, [](int32_t size) { return size < 0; }) ||
      std::accumulate(parts.segments.begin(), parts.segments.end(), int64_t{0}) !=
          parts.caseOperands.size) {
    return op.error(fmt::format("requires 'case_operand_segments' to be {} sizes that add up to {}",
                                parts.numCases, parts.caseOperands.size));
  }
  if (parts.values && parts.values.getElementType() != parts.flagType) {
    return op.error(
        fmt::format("expects case values of its flag's type, '{}'", toString(parts.flagType)));
  }
  const int64_t numValues =
      parts.values ? parts.values.getShapedType().getNumElements().value_or(0) : 0;
  if (numValues != parts.numCases) {
    return op.error(
        fmt::format("has {} case value(s) for {} case destination(s)", numValues, parts.numCases));
  }

  PDLVM_TRY(verifySuccessor(op, 0, getOperandGroup(op, 1)));
  uint32_t start = parts.caseOperands.start;
  for (uint32_t i = 0; i < parts.numCases; ++i) {
    const auto size = static_cast<uint32_t>(parts.segments[i]);
    PDLVM_TRY(verifySuccessor(op, i + 1, {&op, start, size}));
    start += size;
  }
  return {};
}

/// `%flag : type, [default: ^a(%x : type), 1: ^b, ...] {attributes}`.
class SwitchSyntax final : public OpSyntax {
 public:
  void parse(OpParser& parser, ParsedOp& op) const override {
    Context& context = parser.getContext();
    const UnresolvedOperand flag = parser.parseOperand();
    const Type type = parser.parseColonType();
    if (!type.isa<IntegerType>()) parser.fail(flag.getLoc(), "the flag must be an integer");
    op.operands.push_back(parser.resolveOperand(flag, type));
    parser.expect(',');
    parser.expect('[');
    parser.expectKeyword("default");
    const int32_t numDefaultOperands = parseDestination(parser, op);

    std::vector<Attribute> values;
    std::vector<int32_t> segments;
    while (parser.consumeIf(',')) {
      values.push_back(parseCaseValue(parser, type));
      segments.push_back(parseDestination(parser, op));
    }
    parser.expect(']');
    parser.parseOptionalAttrDict(op.attributes);

    if (!values.empty()) {
      const ShapedType list = getListType(context, values.size(), type);
      op.addAttribute("case_values", DenseElementsAttr::get(context, list, values));
    }
    op.addAttribute("case_operand_segments", DenseArrayAttr::getI32(context, segments));
    const std::array sizes = {1, numDefaultOperands,
                              std::accumulate(segments.begin(), segments.end(), 0)};
    op.addAttribute("operandSegmentSizes", DenseArrayAttr::getI32(context, sizes));
  }

  bool canPrint(const Operation& op) const override {
    if (!isPrintableAsDefined(op)) return false;
    const Switch parts(op);
    if (parts.segments.size() != parts.numCases) return false;
    if (parts.numCases == 0) return !parts.values;
    if (parts.values.getType() != getListType(op.getContext(), parts.numCases, parts.flagType)) {
      return false;
    }
    // MLIR reads a case as a 64-bit integer.
    for (uint32_t i = 0; i < parts.numCases; ++i) {
      if (getCaseValue(op, parts, i).getWords().size() != 1) return false;
    }
    return true;
  }

  void print(OpPrinter& printer, const Operation& op) const override {
    const Switch parts(op);
    printer << ' ' << op.getOperand(0) << " : " << parts.flagType << ", [";
    printer.printNewline();
    printer << "  default";
    printDestination(printer, op.getSuccessor(0), getOperandGroup(op, 1));

    uint32_t start = parts.caseOperands.start;
    for (uint32_t i = 0; i < parts.numCases; ++i) {
      printer << ',';
      printer.printNewline();
      // MLIR prints all of them unsigned, but cannot read back one of 2^63 or more.
      const IntegerAttr value = getCaseValue(op, parts, i);
      printer << "  " << static_cast<int64_t>(value.getUInt());
      const auto size = static_cast<uint32_t>(parts.segments[i]);
      printDestination(printer, op.getSuccessor(i + 1), {&op, start, size});
      start += size;
    }
    if (parts.numCases != 0) printer.printNewline();
    printer << ']';
    printer.printOptionalAttrDict(op.getDiscardableAttrs().getValue());
  }

 private:
  static ShapedType getListType(Context& context, size_t size, Type element) {
    return VectorType::get(context, std::array{static_cast<int64_t>(size)}, element);
  }

  static IntegerAttr getCaseValue(const Operation& op, const Switch& parts, uint32_t index) {
    return parts.values.getValue(op.getContext(), index).cast<IntegerAttr>();
  }

  /// The literal may be signed or unsigned, whatever `type` is.
  static Attribute parseCaseValue(OpParser& parser, Type type) {
    const SourceLoc at = parser.getCurrentLocation();
    const Scanner::Number number = parser.scanNumber();
    if (number.digits.empty() || number.isFloat) parser.fail(at, "expected integer value");
    const Type signless = IntegerType::get(parser.getContext(), type.getBitWidth());
    return IntegerAttr::get(parser.getContext(), type, parser.toInteger(number, signless));
  }

  /// `: ^block(operands : types)`. Returns the number of operands.
  static int32_t parseDestination(OpParser& parser, ParsedOp& op) {
    parser.expect(':');
    op.successors.push_back(parser.parseSuccessor());
    if (!parser.consumeIf('(')) return 0;
    const SourceLoc at = parser.getCurrentLocation();
    std::vector<UnresolvedOperand> operands;
    std::vector<Type> types;
    parser.parseOperandList(operands);
    parser.expect(':');
    parser.parseTypeList(types);
    parser.expect(')');
    parser.resolveOperands(operands, types, at, op.operands);
    return static_cast<int32_t>(operands.size());
  }

  static void printDestination(OpPrinter& printer, const Block* block,
                               Operation::OperandRange operands) {
    printer << ": " << block;
    if (operands.empty()) return;
    printer << '(';
    printer.printOperands(operands);
    printer << " : ";
    printer.printTypesOf(operands);
    printer << ')';
  }
};

}  // namespace

void addCfOps(OpTable& table) {
  using enum Trait;
  using enum Arity;
  Context& context = table.getContext();
  const auto i1 = TypeConstraint::exactly(IntegerType::get(context, 1));
  const AttributeConstraint i32Array = {AttributeKind::kDenseArray,
                                        TypeConstraint::exactly(IntegerType::get(context, 32))};
  const TypeConstraint anyInteger = {
      {Container::kNone},
      {TypeClass::kSignlessInteger, TypeClass::kSignedInteger, TypeClass::kUnsignedInteger}};

  // It may end the program, so it is never dead.
  table.add("cf.assert")
      .operand("arg", i1)
      .attribute("msg", {AttributeKind::kString})
      .format("$arg `,` $msg attr-dict");
  table.add("cf.br", {kPure, kTerminator})
      .operand("destOperands", {}, kVariadic)
      .successor("dest")
      .format("$dest (`(` $destOperands^ `:` type($destOperands) `)`)? attr-dict")
      .verify(verifyBranch);
  table.add("cf.cond_br", {kPure, kTerminator, kAttrSizedOperands})
      .operand("condition", i1)
      .operand("trueDestOperands", {}, kVariadic)
      .operand("falseDestOperands", {}, kVariadic)
      .optionalAttribute("branch_weights", i32Array)
      .successor("trueDest")
      .successor("falseDest")
      .format(
          "$condition (`weights` `(` $branch_weights^ `)`)? `,` "
          "$trueDest (`(` $trueDestOperands^ `:` type($trueDestOperands) `)`)? `,` "
          "$falseDest (`(` $falseDestOperands^ `:` type($falseDestOperands) `)`)? attr-dict")
      .verify(verifyConditionalBranch);
  table.add("cf.switch", {kPure, kTerminator, kAttrSizedOperands})
      .operand("flag", anyInteger)
      .operand("defaultOperands", {}, kVariadic)
      .operand("caseOperands", {}, kVariadic)
      .optionalAttribute("case_values", {AttributeKind::kDenseElements, anyInteger})
      .attribute("case_operand_segments", i32Array)
      .successor("defaultDestination")
      .successor("caseDestinations", kVariadic)
      .syntax(std::make_shared<SwitchSyntax>())
      .verify(verifySwitch);
}

}  // namespace pdlvm::ir
