#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

namespace pdlvm {

/// An operation that only passes values on, and so follows the type rules of a conversion.
struct SignatureOp {
  /// How an operation passes values on.
  enum class Kind : uint8_t {
    kFunction,
    kFunctionConstant,
    kCall,
    kIndirectCall,
    /// To its successors, or to what holds it.
    kTerminator,
    /// A terminator that also serves operations which are not converted here.
    kYield,
    /// Through its regions to its results.
    kRegions,
    /// The same, and its controls have the type of its first block argument.
    kCountedLoop,
  };

  using enum Kind;

  std::string_view name;
  Kind kind;
  /// The leading operands that steer it.
  uint32_t numControls = 0;
};

inline constexpr SignatureOp kSignatureOps[] = {
    {"func.func", SignatureOp::kFunction},
    {"func.constant", SignatureOp::kFunctionConstant},
    {"func.call", SignatureOp::kCall},
    {"func.call_indirect", SignatureOp::kIndirectCall},
    {"func.return", SignatureOp::kTerminator},
    {"cf.br", SignatureOp::kTerminator},
    {"cf.cond_br", SignatureOp::kTerminator, 1},
    {"cf.switch", SignatureOp::kTerminator, 1},
    {"scf.execute_region", SignatureOp::kRegions},
    {"scf.for", SignatureOp::kCountedLoop, 3},
    {"scf.if", SignatureOp::kRegions, 1},
    {"scf.index_switch", SignatureOp::kRegions, 1},
    {"scf.while", SignatureOp::kRegions},
    {"scf.condition", SignatureOp::kTerminator, 1},
    {"scf.yield", SignatureOp::kYield},
};

inline bool isSignatureOp(std::string_view name) {
  return std::ranges::count(kSignatureOps, name, &SignatureOp::name) != 0;
}

}  // namespace pdlvm
