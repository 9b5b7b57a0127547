#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <typeinfo>
#include <vector>

#include "pdlvm/engine/conversion/type_converter.h"
#include "pdlvm/engine/rewrite/rewriter.h"

namespace pdlvm {

/// The values that stand for each operand of an operation: any number, as its type converts.
class RemappedOperands {
 public:
  /// `ends[i]` is where the values for operand `i` end.
  RemappedOperands(Rewriter::Values values, std::span<const uint32_t> ends)
      : values_(values), ends_(ends) {}

  size_t size() const { return ends_.size(); }
  Rewriter::Values operator[](size_t operand) const { return flatten(operand, 1); }

  /// The values for all operands, or for a run of them, in order.
  Rewriter::Values flatten() const { return values_; }
  Rewriter::Values flatten(size_t first, size_t count) const {
    return values_.subspan(start(first), start(first + count) - start(first));
  }

 private:
  size_t start(size_t operand) const { return operand == 0 ? 0 : ends_[operand - 1]; }

  Rewriter::Values values_;
  std::span<const uint32_t> ends_;
};

/// A rewriter whose changes can be taken back, and whose replacements may change types.
///
/// Insertions, moves and changes in place show at once. Replacements and erasures wait for
/// `commit`; until then `getRemappedValue` tells what stands for a value. What is neither committed
/// nor reset is taken back when the rewriter goes. All changes must be made through it.
class ConversionRewriter final : public Rewriter {
 public:
  /// A point in the log of changes. The default one is the start.
  struct State {
    size_t numChanges = 0;
  };

  /// `listener` hears of changes only when they are committed.
  explicit ConversionRewriter(ir::Context& context, Listener* listener = nullptr);
  ~ConversionRewriter() override;

  /// For hooks. Null outside a conversion.
  static ConversionRewriter* from(Rewriter& rewriter) {
    // The class is final, so this says as much as a dynamic_cast, at a fraction of the cost.
    const bool isOne = typeid(rewriter) == typeid(ConversionRewriter);
    return isOne ? static_cast<ConversionRewriter*>(&rewriter) : nullptr;
  }

  /// The running pattern's. Null if it has none.
  const TypeConverter* getTypeConverter() const { return converter_; }
  void setTypeConverter(const TypeConverter* converter) { converter_ = converter; }

  /// Appends the values that stand for `value`, cast if need be to the types that the converter
  /// gives. Without a converter they are its latest replacements. Returns false, with a match
  /// failure, if its type cannot be converted.
  bool getRemappedValues(ir::Value value, std::vector<ir::Value>& results);
  /// Null unless exactly one value stands for `value`.
  ir::Value getRemappedValue(ir::Value value);
  /// Valid until the next call.
  std::optional<RemappedOperands> getRemappedOperands(const ir::Operation& op);

  using Rewriter::replaceAllUsesWith;
  using Rewriter::replaceOp;

  /// Values of other types will do. If the converter turns a result into several values or none,
  /// `replacements` may also list as many for each result.
  void replaceOp(ir::Operation* op, Values replacements) override;
  /// With any number of values for each result.
  void replaceOpWithMultiple(ir::Operation* op, std::span<const Values> replacements);
  /// These also replace the uses that are yet to be made, but none that comes before the
  /// replacement in its block. A value can be replaced once.
  void replaceAllUsesWith(ir::Value from, ir::Value to) override;
  void replaceAllUsesWith(ir::Value from, Values to);

  /// `op` may have uses until the commit. Does nothing if it is replaced or erased already.
  void eraseOp(ir::Operation* op) override;
  bool isRemoved(ir::Operation* op) const override { return wasOpReplaced(op); }
  /// The blocks leave their regions at once.
  void eraseBlocks(std::span<ir::Block* const> blocks) override;

  void startOpModification(ir::Operation* op) override;
  void finalizeOpModification(ir::Operation* op) override;
  /// Also takes back what was changed since the start.
  void cancelOpModification(ir::Operation* op) override;

  /// Gives a new block in place of `block`, with its operations, its predecessors and the converted
  /// arguments; or `block` itself, if no type changes. `converter` materializes old arguments.
  ir::Block* applySignatureConversion(ir::Block* block, const SignatureConversion& conversion,
                                      const TypeConverter* converter = nullptr);
  /// Does that for each block of `region`. Returns false if a type cannot be converted.
  bool convertRegionTypes(ir::Region& region, const TypeConverter& converter,
                          const SignatureConversion* entryConversion = nullptr);

  /// Whether `op`, or something around it, is to be erased at the commit.
  bool wasOpReplaced(ir::Operation* op) const;

  // The rest is for drivers, between patterns: no modification may be under way.

  State getCurrentState() const;
  /// Takes back all changes since `state`. The IR is then as it was, down to the order of uses.
  void resetState(State state);

  /// Carries out the replacements and erasures. Where types then differ between a value and a use,
  /// a `builtin.unrealized_conversion_cast` bridges them, and those that cancel are removed. With
  /// `buildMaterializations` the converters' callbacks replace the others, and it is an error if
  /// one remains. A commit cannot be taken back, even if it fails. But if a branch still passes a
  /// converted block its old arguments, it takes all changes back instead, and fails.
  Status commit(bool buildMaterializations = true);

 protected:
  void setUse(ir::OpOperand& use, ir::Value value) override;

 private:
  friend class Legalizer;
  struct Impl;

  bool remap(ir::Value value, ir::Location location, std::vector<ir::Value>& results);
  /// Returns false if the converter does not divide `replacements` among the results.
  bool replaceOpAsConverted(ir::Operation* op, Values replacements);
  bool checkNotReplaced(ir::Operation* op);
  /// Records that `to` will replace `from`. Returns false, with an error, if it cannot.
  bool mapReplacement(ir::Value from, Values to, bool isWithOp);
  void markReplaced(ir::Operation* op);
  void noteIfStale(ir::Operation& branch, const ir::Block& old, ir::Block* converted);
  /// An error if no pattern has adapted a branch to its block's new signature.
  Status checkBranches() const;
  void commitReplacements();
  void commitErasures();

  Listener* userListener_;
  const TypeConverter* converter_ = nullptr;
  std::unique_ptr<Impl> impl_;
};

}  // namespace pdlvm
