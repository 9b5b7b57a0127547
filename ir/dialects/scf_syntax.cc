#include "pdlvm/ir/dialects/scf_syntax.h"

#include <fmt/core.h>

#include <vector>

#include "pdlvm/ir/format/printable.h"
#include "pdlvm/ir/op_builder.h"
#include "pdlvm/ir/text/op_parser.h"
#include "pdlvm/ir/text/op_printer.h"
#include "pdlvm/ir/text/op_syntax.h"

namespace pdlvm::ir::scf {
namespace {

/// `(%argument = %value, ...)`: arguments of a region, and the values that they start with.
struct Assignments {
  void parse(OpParser& parser) {
    parser.parseDelimitedList('(', ')', [&] {
      arguments.push_back(parser.parseArgument(OpParser::ArgumentForm::kNameOnly));
      parser.expect('=');
      values.push_back(parser.parseOperand());
    });
  }

  /// Gives each pair one of `types`, which were spelt at `at`, and adds the values to `op`.
  void resolve(OpParser& parser, ParsedOp& op, std::span<const Type> types, SourceLoc at) {
    if (types.size() != values.size()) {
      parser.fail(at, fmt::format("expected a type for each of {} loop-carried value(s), but "
                                  "found {}",
                                  values.size(), types.size()));
    }
    parser.resolveOperands(values, types, at, op.operands);
    for (size_t i = 0; i < types.size(); ++i) arguments[i].type = types[i];
  }

  std::vector<OpParser::Argument> arguments;
  std::vector<UnresolvedOperand> values;
};

/// Pairs the last operands of `op` with `arguments`.
void printAssignments(OpPrinter& printer, const Operation& op, std::span<const Value> arguments) {
  auto operand = static_cast<uint32_t>(op.getNumOperands() - arguments.size());
  printer << '(';
  printer.interleaveComma(
      arguments, [&](Value argument) { printer << argument << " = " << op.getOperand(operand++); });
  printer << ')';
}

void parseFlag(OpParser& parser, ParsedOp& op, std::string_view keyword, std::string_view name) {
  if (parser.consumeKeywordIf(keyword)) op.addAttribute(name, UnitAttr::get(parser.getContext()));
}

/// A region that may leave out its `scf.yield`.
void parseBody(OpParser& parser, const ParsedOp& op, Region& region,
               std::span<const OpParser::Argument> arguments = {}) {
  parser.parseRegion(region, arguments);
  OpBuilder builder(parser.getContext());
  if (region.empty()) builder.createBlock(&region);
  const Operation* last = region.getLastBlock()->getLastOp();
  if (last != nullptr && last->hasTrait(Trait::kTerminator)) return;
  builder.setInsertionPointToEnd(region.getLastBlock());
  builder.create({parser.getContext().getOperationName("scf.yield"), op.location});
}

/// Leaves out the `scf.yield` if `parseBody` would put it back.
void printBody(OpPrinter& printer, const Region& region) {
  const Operation& yield = *region.getFirstBlock()->getLastOp();
  const bool isImplied = yield.getNumOperands() == 0 &&
                         yield.getDiscardableAttrs().getValue().empty() &&
                         isPrintableAsDefined(yield);
  printer << ' ';
  printer.printRegion(region, {.entryArguments = false, .terminators = !isImplied});
}

void printParenthesizedResults(OpPrinter& printer, const Operation& op) {
  if (op.getNumResults() == 0) return;
  printer << " -> (";
  printer.printTypesOf(op.getResults());
  printer << ')';
}

/// Each of these syntaxes can spell any operation that agrees with its definition.
class CompleteSyntax : public OpSyntax {
 public:
  bool canPrint(const Operation& op) const final { return isPrintableAsDefined(op); }
};

/// `-> types no_inline {...} {attributes}`.
class ExecuteRegionSyntax final : public CompleteSyntax {
 public:
  void parse(OpParser& parser, ParsedOp& op) const override {
    parser.parseOptionalArrowTypeList(op.types);
    parseFlag(parser, op, "no_inline", "no_inline");
    parser.parseRegion(op.addRegion());
    parser.parseOptionalAttrDict(op.attributes);
  }

  void print(OpPrinter& printer, const Operation& op) const override {
    if (op.getNumResults() != 0) {
      std::vector<Type> types;
      for (const Value result : op.getResults()) types.push_back(result.getType());
      printer << " -> ";
      printer.printResultTypes(types);
    }
    if (op.getAttr("no_inline")) printer << " no_inline";
    printer << ' ';
    printer.printRegion(op.getRegion(0), {.emptyBlock = true});
    printer.printOptionalAttrDict(op.getDiscardableAttrs().getValue());
  }
};

/// `unsigned %i = %a to %b step %c iter_args(%x = %y) -> (types) : type {...} {attributes}`.
class ForSyntax final : public CompleteSyntax {
 public:
  void parse(OpParser& parser, ParsedOp& op) const override {
    const std::vector<OpParser::Argument> arguments = parseHeader(parser, op);
    parseBody(parser, op, op.addRegion(), arguments);
    parser.parseOptionalAttrDict(op.attributes);
  }

  void print(OpPrinter& printer, const Operation& op) const override {
    const std::span<const Value> arguments = op.getRegion(0).getFirstBlock()->getArguments();
    if (op.getAttr("unsignedCmp")) printer << " unsigned";
    printer << ' ' << arguments[0] << " = " << op.getOperand(0) << " to " << op.getOperand(1)
            << " step " << op.getOperand(2);
    if (op.getNumResults() != 0) {
      printer << " iter_args";
      printAssignments(printer, op, arguments.subspan(1));
      printParenthesizedResults(printer, op);
    }
    // MLIR writes two spaces here.
    if (!arguments[0].getType().isa<IndexType>()) printer << "  : " << arguments[0].getType();
    printBody(printer, op.getRegion(0));
    printer.printOptionalAttrDict(op.getDiscardableAttrs().getValue());
  }

 private:
  /// Returns the arguments of the body.
  static std::vector<OpParser::Argument> parseHeader(OpParser& parser, ParsedOp& op) {
    parseFlag(parser, op, "unsigned", "unsignedCmp");
    OpParser::Argument counter = parser.parseArgument(OpParser::ArgumentForm::kNameOnly);
    parser.expect('=');
    const UnresolvedOperand lowerBound = parser.parseOperand();
    parser.expectKeyword("to");
    const UnresolvedOperand upperBound = parser.parseOperand();
    parser.expectKeyword("step");
    const UnresolvedOperand step = parser.parseOperand();

    Assignments carried;
    const SourceLoc at = parser.getCurrentLocation();
    if (parser.consumeKeywordIf("iter_args")) {
      carried.parse(parser);
      parser.expect("->");
      parser.parseResultTypes(op.types);
    }
    counter.type = parser.consumeIf(':') ? parser.parseType() : IndexType::get(parser.getContext());

    for (const UnresolvedOperand& operand : {lowerBound, upperBound, step}) {
      op.operands.push_back(parser.resolveOperand(operand, counter.type));
    }
    carried.resolve(parser, op, op.types, at);
    carried.arguments.insert(carried.arguments.begin(), counter);
    return std::move(carried.arguments);
  }
};

/// `%condition -> (types) {...} else {...} {attributes}`.
class IfSyntax final : public CompleteSyntax {
 public:
  void parse(OpParser& parser, ParsedOp& op) const override {
    const Type i1 = IntegerType::get(parser.getContext(), 1);
    op.operands.push_back(parser.resolveOperand(parser.parseOperand(), i1));
    parser.parseOptionalArrowTypeList(op.types);
    parseBody(parser, op, op.addRegion());
    Region& otherwise = op.addRegion();
    if (parser.consumeKeywordIf("else")) parseBody(parser, op, otherwise);
    parser.parseOptionalAttrDict(op.attributes);
  }

  void print(OpPrinter& printer, const Operation& op) const override {
    printer << ' ' << op.getOperand(0);
    printParenthesizedResults(printer, op);
    printBody(printer, op.getRegion(0));
    if (!op.getRegion(1).empty()) {
      printer << " else";
      printBody(printer, op.getRegion(1));
    }
    printer.printOptionalAttrDict(op.getDiscardableAttrs().getValue());
  }
};

/// `(%x = %y) : (types) -> types {...} do {...} attributes {...}`.
class WhileSyntax final : public CompleteSyntax {
 public:
  void parse(OpParser& parser, ParsedOp& op) const override {
    Assignments carried;
    if (parser.peek() == '(') carried.parse(parser);
    parser.expect(':');
    const SourceLoc at = parser.getCurrentLocation();
    const FunctionType type = parser.parseSignature();
    op.types.assign(type.getResults().begin(), type.getResults().end());
    carried.resolve(parser, op, type.getInputs(), at);

    parser.parseRegion(op.addRegion(), carried.arguments);
    parser.expectKeyword("do");
    parser.parseRegion(op.addRegion());
    parser.parseOptionalAttrDictWithKeyword(op.attributes);
  }

  void print(OpPrinter& printer, const Operation& op) const override {
    if (op.getNumOperands() != 0) {
      printer << ' ';
      printAssignments(printer, op, op.getRegion(0).getFirstBlock()->getArguments());
    }
    printer << " : ";
    printer.printFunctionalType(op);
    printer << ' ';
    printer.printRegion(op.getRegion(0), {.entryArguments = false});
    printer << " do ";
    printer.printRegion(op.getRegion(1));
    printer.printOptionalAttrDictWithKeyword(op.getDiscardableAttrs().getValue());
  }
};

}  // namespace

std::shared_ptr<const OpSyntax> makeExecuteRegionSyntax() {
  return std::make_shared<ExecuteRegionSyntax>();
}
std::shared_ptr<const OpSyntax> makeForSyntax() { return std::make_shared<ForSyntax>(); }
std::shared_ptr<const OpSyntax> makeIfSyntax() { return std::make_shared<IfSyntax>(); }
std::shared_ptr<const OpSyntax> makeWhileSyntax() { return std::make_shared<WhileSyntax>(); }

}  // namespace pdlvm::ir::scf
