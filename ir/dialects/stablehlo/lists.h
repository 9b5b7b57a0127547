#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "pdlvm/ir/text/op_printer.h"
#include "pdlvm/ir/text/scanner.h"

/// `[1, 2]`, as most of StableHLO's syntax has it.

namespace pdlvm::ir::stablehlo {

inline std::vector<int64_t> parseIntegers(Scanner& scanner) {
  std::vector<int64_t> list;
  scanner.parseDelimitedList('[', ']', [&] { list.push_back(scanner.parseInteger()); });
  return list;
}

inline void printIntegers(OpPrinter& printer, std::span<const int64_t> list) {
  printer << '[';
  printer.interleaveComma(list, [&](int64_t each) { printer << each; });
  printer << ']';
}

/// `list` is an `array<i64>`.
inline std::span<const int64_t> integersOf(Attribute list) {
  return list.cast<DenseArrayAttr>().getValues<int64_t>();
}

}  // namespace pdlvm::ir::stablehlo
