#pragma once

#include <string_view>

#include "pdlvm/ir/block.h"

/// The operations that patterns are written in.

namespace pdlvm::ir::pdl_op {

inline constexpr std::string_view kApplyNativeConstraint = "pdl.apply_native_constraint";
inline constexpr std::string_view kApplyNativeRewrite = "pdl.apply_native_rewrite";
inline constexpr std::string_view kAttribute = "pdl.attribute";
inline constexpr std::string_view kErase = "pdl.erase";
inline constexpr std::string_view kOperand = "pdl.operand";
inline constexpr std::string_view kOperands = "pdl.operands";
inline constexpr std::string_view kOperation = "pdl.operation";
inline constexpr std::string_view kPattern = "pdl.pattern";
inline constexpr std::string_view kRange = "pdl.range";
inline constexpr std::string_view kReplace = "pdl.replace";
inline constexpr std::string_view kResult = "pdl.result";
inline constexpr std::string_view kResults = "pdl.results";
inline constexpr std::string_view kRewrite = "pdl.rewrite";
inline constexpr std::string_view kType = "pdl.type";
inline constexpr std::string_view kTypes = "pdl.types";

// pdlvm's extensions.
inline constexpr std::string_view kAny = "pdlvm.any";
inline constexpr std::string_view kBlock = "pdlvm.block";
inline constexpr std::string_view kCase = "pdlvm.case";
inline constexpr std::string_view kCommutative = "pdlvm.commutative";
inline constexpr std::string_view kElement = "pdlvm.element";
inline constexpr std::string_view kFilter = "pdlvm.filter";
inline constexpr std::string_view kList = "pdlvm.list";
inline constexpr std::string_view kMap = "pdlvm.map";
inline constexpr std::string_view kMatch = "pdlvm.match";
inline constexpr std::string_view kNames = "pdlvm.names";
inline constexpr std::string_view kNot = "pdlvm.not";
inline constexpr std::string_view kOptional = "pdlvm.optional";
inline constexpr std::string_view kRegion = "pdlvm.region";
inline constexpr std::string_view kRegions = "pdlvm.regions";
inline constexpr std::string_view kSuccessors = "pdlvm.successors";
inline constexpr std::string_view kYield = "pdlvm.yield";

/// Whether `op` is in a `pdl.rewrite`, directly or in its loops.
inline bool isInRewrite(const Operation& op) {
  const Operation* parent = op.getParentOp();
  while (parent != nullptr && parent->getName().str() == kMap) parent = parent->getParentOp();
  return parent != nullptr && parent->getName().str() == kRewrite;
}

/// Whether a match finds something through a call or as an element of a list, and not only through
/// operands and users.
inline bool hasSubpatterns(const Block& match) {
  for (const Operation& op : match.getOps()) {
    const std::string_view name = op.getName().str();
    if (name == kMatch || name == kList || name == kElement) return true;
  }
  return false;
}

/// The `Diagnostic::code`s of two errors of the verifier.
inline constexpr std::string_view kUnboundVariable = "unbound-variable";
inline constexpr std::string_view kUnknownResultTypes = "unknown-result-types";

/// A unit attribute of a pattern, which then ties and fuses locations as a DRR rule does.
inline constexpr std::string_view kTablegenOrder = "pdlvm.tablegen_order";

/// The block that a pattern, a rewrite, a `not`, a loop or a module of them holds.
inline Block& bodyOf(const Operation& op) { return *op.getRegion(0).getFirstBlock(); }

}  // namespace pdlvm::ir::pdl_op
