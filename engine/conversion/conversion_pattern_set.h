#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "pdlvm/engine/conversion/conversion_rewriter.h"
#include "pdlvm/engine/conversion/type_converter.h"
#include "pdlvm/engine/rewrite/pattern_set.h"

namespace pdlvm {

/// A conversion pattern written in C++. The fields that it shares with `RewritePattern` mean the
/// same.
struct ConversionPattern {
  std::string name;
  std::string root;
  uint32_t benefit = 0;
  /// Gives the types of the remapped operands, and materializes the results. May be null.
  const TypeConverter* converter = nullptr;
  /// Returns whether it matched. If not, all that it did is taken back.
  std::function<bool(ir::Operation*, const RemappedOperands&, ConversionRewriter&)> matchAndRewrite;
  std::vector<std::string> generatedOps;
  bool hasBoundedRecursion = false;
};

/// Adds `convertValue`, `convertValues`, `convertType` and `convertTypes`, where `hooks` lacks
/// them.
Hooks withConversionHooks(Hooks hooks);

/// The patterns of a conversion, each with its type converter. The converters must outlive the set.
/// Once filled, it may be shared between threads.
class ConversionPatternSet {
 public:
  explicit ConversionPatternSet(ir::Context& context) : patterns_(context) {}

  /// Also supplies the hooks of `withConversionHooks`.
  Status add(const bytecode::Program& program, const TypeConverter* converter = nullptr,
             const Hooks& hooks = {});
  void add(ConversionPattern pattern);
  /// It sees the operands as they were.
  void add(RewritePattern pattern);

  ir::Context& getContext() const { return patterns_.getContext(); }
  /// For their names, and for `blamePatterns`.
  const PatternSet& getPatterns() const { return patterns_; }
  const TypeConverter* getTypeConverter(PatternId id) const { return converters_[id]; }

 private:
  PatternSet patterns_;
  std::vector<const TypeConverter*> converters_;
  size_t numInBytecode_ = 0;
};

}  // namespace pdlvm
