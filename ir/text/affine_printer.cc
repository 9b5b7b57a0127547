#include "pdlvm/ir/text/affine_printer.h"

#include <cstdint>
#include <limits>
#include <string_view>

#include "pdlvm/ir/builtin/shaped_types.h"

namespace pdlvm::ir {
namespace {

using enum AffineExprKind;

constexpr int64_t kSmallest = std::numeric_limits<int64_t>::min();

/// Whether `expr` is a negative constant whose magnitude is a constant too.
bool isNegated(AffineExpr expr) {
  return expr.isConstant() && expr.getValue() < 0 && expr.getValue() != kSmallest;
}

std::string_view operatorOf(AffineExprKind kind) {
  switch (kind) {
    case kMul:
      return " * ";
    case kMod:
      return " mod ";
    case kFloorDiv:
      return " floordiv ";
    default:
      return " ceildiv ";
  }
}

void printExpr(AttributePrinter& printer, AffineExpr expr);

void printParenthesizedIf(bool condition, AttributePrinter& printer, AffineExpr expr) {
  if (condition) printer.write('(');
  printExpr(printer, expr);
  if (condition) printer.write(')');
}

void printOperand(AttributePrinter& printer, AffineExpr expr) {
  printParenthesizedIf(expr.isBinary(), printer, expr);
}

void printSum(AttributePrinter& printer, AffineExpr lhs, AffineExpr rhs) {
  printExpr(printer, lhs);
  if (isNegated(rhs)) {
    printer.write(" - ", -rhs.getValue());
  } else if (!rhs.is(kMul) || !isNegated(rhs.getRHS())) {
    printer.write(" + ");
    printParenthesizedIf(rhs.is(kAdd), printer, rhs);
  } else if (rhs.getRHS().isConstant(-1)) {
    printer.write(" - ");
    printParenthesizedIf(rhs.getLHS().is(kAdd), printer, rhs.getLHS());
  } else {
    printer.write(" - ");
    printOperand(printer, rhs.getLHS());
    printer.write(" * ", -rhs.getRHS().getValue());
  }
}

void printExpr(AttributePrinter& printer, AffineExpr expr) {
  if (expr.isConstant(kSmallest)) {
    printer.write('(', kSmallest + 1, " - 1)");
  } else if (expr.isConstant()) {
    printer.write(expr.getValue());
  } else if (!expr.isBinary()) {
    printer.write(expr.is(kDim) ? 'd' : 's', expr.getValue());
  } else if (expr.is(kAdd)) {
    printSum(printer, expr.getLHS(), expr.getRHS());
  } else if (expr.is(kMul) && expr.getRHS().isConstant(-1)) {
    printer.write('-');
    printOperand(printer, expr.getLHS());
  } else {
    printOperand(printer, expr.getLHS());
    printer.write(operatorOf(expr.getExprKind()));
    printOperand(printer, expr.getRHS());
  }
}

void printVariables(AttributePrinter& printer, uint32_t numDims, uint32_t numSymbols) {
  const auto printNames = [&](char letter, uint32_t count) {
    for (uint32_t i = 0; i < count; ++i) {
      printer.write(std::string_view(i == 0 ? "" : ", "), letter, i);
    }
  };
  printer.write('(');
  printNames('d', numDims);
  printer.write(')');
  if (numSymbols == 0) return;
  printer.write('[');
  printNames('s', numSymbols);
  printer.write(']');
}

}  // namespace

void printAffineMap(AttributePrinter& printer, AffineMapAttr map) {
  printer.write("affine_map<");
  printVariables(printer, map.getNumDims(), map.getNumSymbols());
  printer.write(" -> (");
  printer.interleaveComma(map.getResults(), [&](AffineExpr expr) { printExpr(printer, expr); });
  printer.write(")>");
}

void printIntegerSet(AttributePrinter& printer, IntegerSetAttr set) {
  printer.write("affine_set<");
  printVariables(printer, set.getNumDims(), set.getNumSymbols());
  printer.write(" : (");
  for (size_t i = 0; i < set.getNumConstraints(); ++i) {
    if (i != 0) printer.write(", ");
    const auto [expr, isEquality] = set.getConstraint(i);
    printExpr(printer, expr);
    printer.write(std::string_view(isEquality ? " == 0" : " >= 0"));
  }
  printer.write(")>");
}

void printStridedLayout(AttributePrinter& printer, StridedLayoutAttr layout) {
  const auto printNumber = [&](int64_t number) {
    if (number == kDynamic) {
      printer.write('?');
    } else {
      printer.write(number);
    }
  };
  printer.write("strided<[");
  printer.interleaveComma(layout.getStrides(), printNumber);
  printer.write(']');
  if (layout.getOffset() != 0) {
    printer.write(", offset: ");
    printNumber(layout.getOffset());
  }
  printer.write('>');
}

}  // namespace pdlvm::ir
