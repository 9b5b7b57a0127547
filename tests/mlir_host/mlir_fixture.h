#pragma once

#include <doctest/doctest.h>
#include <fmt/core.h>
#include <mlir/Dialect/Arith/IR/Arith.h>
#include <mlir/Dialect/MemRef/IR/MemRef.h>
#include <mlir/IR/Verifier.h>
#include <mlir/Parser/Parser.h>
#include <mlir/Transforms/DialectConversion.h>
#include <mlir/Transforms/GreedyPatternRewriteDriver.h>
#include <mlir/Transforms/WalkPatternRewriteDriver.h>

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "pdlvm/engine/hosts/mlir/versions.h"
#include "pdlvm/engine/mlir/patterns.h"
#include "tests/fixture/fixture.h"

namespace pdlvm::test {

inline constexpr std::string_view kLeaf = R"("a.x"() : () -> ())";
inline constexpr std::string_view kChain = R"(
  %0 = "b.def"() : () -> i32 loc("def")
  %1 = "a.x"(%0) {name = "n", size = 3 : i32} : (i32) -> i32 loc("root")
  "b.use"(%1) : (i32) -> ())";

inline std::string renaming(std::string_view from, std::string_view to, uint32_t benefit) {
  return fmt::format("Pattern with benefit({}) => replace op<{}> with op<{}>;\n", benefit, from,
                     to);
}

class CppPattern final : public mlir::RewritePattern {
 public:
  using Body = std::function<mlir::LogicalResult(mlir::Operation*, mlir::PatternRewriter&)>;

  CppPattern(mlir::MLIRContext* context, llvm::StringRef root, unsigned benefit, Body body)
      : RewritePattern(root, benefit, context), body_(std::move(body)) {}

  mlir::LogicalResult matchAndRewrite(mlir::Operation* op,
                                      mlir::PatternRewriter& rewriter) const override {
    return body_(op, rewriter);
  }

 private:
  Body body_;
};

inline mlir::Operation* createOp(mlir::OpBuilder& builder, llvm::StringRef name,
                                 mlir::ValueRange operands = {}, mlir::TypeRange types = {}) {
  return builder.create(builder.getUnknownLoc(), builder.getStringAttr(name), operands, types);
}

/// A context in which `arith` and `memref` are registered but not loaded, a pattern set, and a
/// module. The dialects `a` and `b` are unknown.
class MlirFixture {
 public:
  MlirFixture() {
    mlir::DialectRegistry registry;
    registry.insert<mlir::arith::ArithDialect, mlir::memref::MemRefDialect>();
    context.appendDialectRegistry(registry);
    context.allowUnregisteredDialects();
    context.getDiagEngine().registerHandler(
        [this](mlir::Diagnostic& diagnostic) { errors += diagnostic.str() + "\n"; });
    target.addLegalDialect("b");
    target.addIllegalDialect("a");
    target.addLegalOp<mlir::ModuleOp, mlir::UnrealizedConversionCastOp>();
  }

  void load(std::string_view text, const MlirPatternOptions& options = {}) {
    Result<MlirPatterns> result = addPatterns(set, compile(text), hooks, options);
    REQUIRE_EQ(errorOf(result), "");
    added = *result;
  }

  void addCpp(llvm::StringRef root, unsigned benefit, CppPattern::Body body) {
    set.add<CppPattern>(&context, root, benefit, std::move(body));
  }

  /// A C++ pattern that gives an operation another name.
  void addRenaming(llvm::StringRef from, llvm::StringRef to, unsigned benefit) {
    addCpp(from, benefit, [to](mlir::Operation* op, mlir::PatternRewriter& rewriter) {
      rewriter.replaceOp(op, createOp(rewriter, to, op->getOperands(), op->getResultTypes()));
      return mlir::success();
    });
  }

  void parse(std::string_view text) {
    module = mlir::parseSourceString<mlir::ModuleOp>(text, &context);
    REQUIRE_EQ(errors, "");
  }

  const mlir::FrozenRewritePatternSet& frozen() {
    if (!frozen_) frozen_.emplace(std::move(set));
    return *frozen_;
  }

  // These three run a driver and give `names()`.
  std::string greedy() {
    const auto config = mlir_versions::makeConfig({.fold = false, .cseConstants = false});
    CHECK(mlir::applyPatternsGreedily(*module, frozen(), config).succeeded());
    return names();
  }
  std::string walk() {
    mlir::walkAndApplyPatterns(*module, frozen());
    return names();
  }
  std::string convert(const mlir::ConversionConfig& config = {}) {
    const bool converted = mlir::applyFullConversion(*module, target, frozen(), config).succeeded();
    return (converted ? "" : "failed: ") + names();
  }

  /// The names of the module's operations, once it has been verified.
  std::string names() {
    CHECK(mlir::verify(*module).succeeded());
    std::string all;
    module->getBody()->walk<mlir::WalkOrder::PreOrder>([&](mlir::Operation* op) {
      all += (all.empty() ? "" : " ") + op->getName().getStringRef().str();
    });
    return all;
  }

  /// In generic form, with locations.
  doctest::String text() {
    std::string all;
    llvm::raw_string_ostream stream(all);
    module->print(stream,
                  mlir::OpPrintingFlags().printGenericOpForm().enableDebugInfo().useLocalScope());
    return all.c_str();
  }

  mlir::MLIRContext context{mlir::MLIRContext::Threading::DISABLED};
  std::string errors;
  MlirHooks hooks;
  mlir::RewritePatternSet set{&context};
  std::optional<MlirPatterns> added;
  mlir::ConversionTarget target{context};
  mlir::OwningOpRef<mlir::ModuleOp> module;

 private:
  std::optional<mlir::FrozenRewritePatternSet> frozen_;
};

}  // namespace pdlvm::test
