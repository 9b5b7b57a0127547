#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "pdlvm/engine/conversion/conversion_pattern_set.h"

namespace pdlvm {

/// Converts the types of one operation that only passes values on. Each step gives false or null,
/// with a match failure, if a type cannot be converted.
class SignatureRewrite {
 public:
  /// The first `numControls` operands steer the operation, as a condition does, and keep their
  /// types. So do the first `numKeptArguments` of each entry block.
  SignatureRewrite(ir::Operation* op, const RemappedOperands& operands,
                   ConversionRewriter& rewriter, uint32_t numControls, uint32_t numKeptArguments);

  /// For an operation with no results: converts its operands and its successors, in place.
  bool updateTerminator();
  /// Gives the operation that replaces this one, with converted operands, results and entry blocks.
  ir::Operation* recreate();
  /// Also fails if the new callee of an indirect call does not suit the new operands and results.
  bool recreateCall(bool isIndirect);
  /// Converts a function's type and its entry block, in place.
  bool updateFunction(ir::FunctionType type);
  /// Replaces a `func.constant` by one with the type that its function gets.
  bool recreateFunctionConstant(ir::FunctionType type);

 private:
  using Types = TypeConverter::Types;

  Rewriter::Values getOperands() const { return copy_.empty() ? operands_.flatten() : copy_; }
  size_t countParts(ir::Type type) const {
    return converter_.lookup(type).value_or(Types()).size();
  }
  bool refuse(ir::Type type);
  bool append(ir::Type type, std::vector<ir::Type>& types) {
    return converter_.convertTypes({&type, 1}, types) || refuse(type);
  }
  ir::FunctionType convertFunctionType(ir::FunctionType type);
  bool convertBlock(ir::Block* block, uint32_t numKept);
  bool convertEntryBlocks();

  ir::Operation* createLike(Types resultTypes);
  /// Recounts the list of sizes called `name`, which divides the operands from `first` on.
  void resizeSegments(std::string_view name, uint32_t first);
  /// Keeps the list of dictionaries called `name` in step with what `oldTypes` become.
  template <class TypeRange>
  void spreadAttributes(ir::Operation* op, std::string_view name, const TypeRange& oldTypes);

  ir::Operation* op_;
  const RemappedOperands& operands_;
  ConversionRewriter& rewriter_;
  const TypeConverter& converter_;
  uint32_t numControls_;
  uint32_t numKeptArguments_;
  /// The new operands, only where they are not just the remapped ones.
  std::vector<ir::Value> copy_;
};

}  // namespace pdlvm
