#pragma once

#include <string_view>

namespace pdlvm::pdll {

struct Operator {
  std::string_view spelling;
  /// A higher one binds more tightly.
  int precedence;
  /// The function of the standard library that it calls.
  std::string_view function;
};

inline constexpr int kComparison = 0;

/// As in C, except that comparisons bind most loosely, so that `a & b == 0` tests `a & b`.
inline constexpr Operator kInfixOperators[] = {
    {"==", kComparison, "Eq"}, {"!=", kComparison, "Ne"}, {"<", kComparison, "Lt"},
    {"<=", kComparison, "Le"}, {">", kComparison, "Gt"},  {">=", kComparison, "Ge"},
    {"|", 1, "BitOr"},         {"^", 2, "BitXor"},        {"&", 3, "BitAnd"},
    {"<<", 4, "Shl"},          {">>", 4, "Shr"},          {"+", 5, "Add"},
    {"-", 5, "Sub"},           {"*", 6, "Mul"},           {"/", 6, "Div"},
    {"%", 6, "Rem"},
};

inline constexpr Operator kMinus = {"-", 7, "Neg"};
inline constexpr Operator kComplement = {"~", 7, "BitNot"};

}  // namespace pdlvm::pdll
