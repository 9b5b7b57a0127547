#pragma once

#include <llvm/Config/llvm-config.h>
#include <mlir/Transforms/DialectConversion.h>
#include <mlir/Transforms/GreedyPatternRewriteDriver.h>

#include <cstdint>
#include <utility>

/// All that differs between the versions of MLIR. No other file asks for the version.

#if LLVM_VERSION_MAJOR < 20
#error "pdlvm needs MLIR 20 or later"
#endif

#if LLVM_VERSION_MAJOR >= 22
/// For the members of a rewriter that replace uses, which have not always been virtual.
#define PDLVM_OVERRIDE_SINCE_22 override
#else
#define PDLVM_OVERRIDE_SINCE_22
#endif

namespace pdlvm::mlir_versions {

inline constexpr unsigned kMajor = LLVM_VERSION_MAJOR;

/// Whether MLIR's greedy and walk drivers keep patterns away from unreachable blocks.
inline constexpr bool kAvoidsUnreachableBlocks = kMajor >= 21;

/// The content of a `mlir::GreedyRewriteConfig`, with its defaults.
struct GreedySettings {
  bool topDown = false;
  bool fold = true;
  bool cseConstants = true;
  mlir::GreedySimplifyRegionLevel simplification = mlir::GreedySimplifyRegionLevel::Aggressive;
  int64_t maxIterations = 10;
  int64_t maxNumRewrites = mlir::GreedyRewriteConfig::kNoLimit;
  mlir::Region* scope = nullptr;
  mlir::GreedyRewriteStrictness strictness = mlir::GreedyRewriteStrictness::AnyOp;
  mlir::RewriterBase::Listener* listener = nullptr;
};

/// The replacements of each result of an operation.
using Parts = llvm::SmallVector<llvm::SmallVector<mlir::Value>>;

#if LLVM_VERSION_MAJOR >= 21

inline GreedySettings read(const mlir::GreedyRewriteConfig& config) {
  return {config.getUseTopDownTraversal(),
          config.isFoldingEnabled(),
          config.isConstantCSEEnabled(),
          config.getRegionSimplificationLevel(),
          config.getMaxIterations(),
          config.getMaxNumRewrites(),
          config.getScope(),
          config.getStrictness(),
          config.getListener()};
}

inline mlir::GreedyRewriteConfig makeConfig(const GreedySettings& settings) {
  return mlir::GreedyRewriteConfig()
      .setUseTopDownTraversal(settings.topDown)
      .enableFolding(settings.fold)
      .enableConstantCSE(settings.cseConstants)
      .setRegionSimplificationLevel(settings.simplification)
      .setMaxIterations(settings.maxIterations)
      .setMaxNumRewrites(settings.maxNumRewrites)
      .setScope(settings.scope)
      .setStrictness(settings.strictness)
      .setListener(settings.listener);
}

inline void replaceWithParts(mlir::ConversionPatternRewriter& rewriter, mlir::Operation* op,
                             Parts parts) {
  rewriter.replaceOpWithMultiple(op, std::move(parts));
}

#else

inline GreedySettings read(const mlir::GreedyRewriteConfig& config) {
  return {config.useTopDownTraversal,
          config.fold,
          config.cseConstants,
          config.enableRegionSimplification,
          config.maxIterations,
          config.maxNumRewrites,
          config.scope,
          config.strictMode,
          config.listener};
}

inline mlir::GreedyRewriteConfig makeConfig(const GreedySettings& settings) {
  return {.useTopDownTraversal = settings.topDown,
          .enableRegionSimplification = settings.simplification,
          .maxIterations = settings.maxIterations,
          .maxNumRewrites = settings.maxNumRewrites,
          .scope = settings.scope,
          .strictMode = settings.strictness,
          .listener = settings.listener,
          .fold = settings.fold,
          .cseConstants = settings.cseConstants};
}

inline void replaceWithParts(mlir::ConversionPatternRewriter& rewriter, mlir::Operation* op,
                             Parts parts) {
  rewriter.replaceOpWithMultiple(op, llvm::to_vector_of<mlir::ValueRange>(parts));
}

#endif

/// When a conversion tries to fold an operation.
enum class Folding : uint8_t { kBefore, kAfter, kNever };

#if LLVM_VERSION_MAJOR >= 22

template <class Op, class... Arguments>
Op create(mlir::OpBuilder& builder, mlir::Location location, Arguments&&... arguments) {
  return Op::create(builder, location, std::forward<Arguments>(arguments)...);
}

inline mlir::LogicalResult convertTypeOf(const mlir::TypeConverter& converter, mlir::Value value,
                                         llvm::SmallVectorImpl<mlir::Type>& types) {
  return converter.convertType(value, types);
}

inline bool canRollBack(const mlir::ConversionPatternRewriter& rewriter) {
  return rewriter.getConfig().allowPatternRollback;
}

/// Only for a conversion that cannot roll back.
inline bool legalize(mlir::ConversionPatternRewriter& rewriter, mlir::Operation* op) {
  return rewriter.legalize(op).succeeded();
}

/// These two say whether this version has the choice.
inline bool setRollback(mlir::ConversionConfig& config, bool isAllowed) {
  config.allowPatternRollback = isAllowed;
  return true;
}
inline bool setFolding(mlir::ConversionConfig& config, Folding folding) {
  using Mode = mlir::DialectConversionFoldingMode;
  if (folding == Folding::kAfter) config.foldingMode = Mode::AfterPatterns;
  if (folding == Folding::kNever) config.foldingMode = Mode::Never;
  return true;
}

#else

template <class Op, class... Arguments>
Op create(mlir::OpBuilder& builder, mlir::Location location, Arguments&&... arguments) {
  return builder.create<Op>(location, std::forward<Arguments>(arguments)...);
}

inline mlir::LogicalResult convertTypeOf(const mlir::TypeConverter& converter, mlir::Value value,
                                         llvm::SmallVectorImpl<mlir::Type>& types) {
  return converter.convertType(value.getType(), types);
}

inline bool canRollBack(const mlir::ConversionPatternRewriter& /*rewriter*/) { return true; }

inline bool legalize(mlir::ConversionPatternRewriter& /*rewriter*/, mlir::Operation* /*op*/) {
  llvm_unreachable("every conversion can roll back");
}

inline bool setRollback(mlir::ConversionConfig& /*config*/, bool isAllowed) { return isAllowed; }
inline bool setFolding(mlir::ConversionConfig& /*config*/, Folding folding) {
  return folding == Folding::kBefore;
}

#endif

}  // namespace pdlvm::mlir_versions
