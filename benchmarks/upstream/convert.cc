// Runs conversion scenarios on upstream's driver.

#include <mlir/AsmParser/AsmParser.h>
#include <mlir/Dialect/Arith/IR/Arith.h>
#include <mlir/Dialect/ControlFlow/IR/ControlFlow.h>
#include <mlir/Dialect/ControlFlow/Transforms/StructuralTypeConversions.h>
#include <mlir/Dialect/Func/IR/FuncOps.h>
#include <mlir/Dialect/Func/Transforms/FuncConversions.h>
#include <mlir/Dialect/PDL/IR/PDL.h>
#include <mlir/Dialect/PDLInterp/IR/PDLInterp.h>
#include <mlir/Dialect/SCF/IR/SCF.h>
#include <mlir/Dialect/SCF/Transforms/Patterns.h>
#include <mlir/IR/Verifier.h>
#include <mlir/Parser/Parser.h>
#include <mlir/Transforms/DialectConversion.h>

#include <chrono>
#include <iostream>

#include "benchmarks/upstream/scenario_setup.h"

namespace pdlvm::scenario {
namespace {

std::string describePosition(mlir::Location location) {
  const auto position = location->findInstanceOf<mlir::FileLineColLoc>();
  return std::to_string(position ? position.getLine() : 0);
}

template <class T>
std::vector<T> toVector(const auto& range) {
  return {range.begin(), range.end()};
}

using Body = std::function<bool(mlir::Operation*, std::vector<std::vector<mlir::Value>>,
                                mlir::ConversionPatternRewriter&)>;

class ScriptedPattern : public mlir::ConversionPattern {
 public:
  using ConversionPattern::MatchAnyOpTypeTag;

  template <class... Args>
  ScriptedPattern(const scenario::Pattern& pattern, const mlir::TypeConverter* converter, Body body,
                  Args... args)
      : ConversionPattern(args...), body_(std::move(body)) {
    typeConverter = converter;
    setHasBoundedRewriteRecursion(pattern.hasBoundedRecursion);
  }

  using ConversionPattern::matchAndRewrite;
  mlir::LogicalResult matchAndRewrite(mlir::Operation* op, OneToNOpAdaptor operands,
                                      mlir::ConversionPatternRewriter& rewriter) const override {
    std::vector<std::vector<mlir::Value>> groups;
    for (const mlir::ValueRange group : operands) groups.push_back(toVector<mlir::Value>(group));
    return mlir::success(body_(op, std::move(groups), rewriter));
  }

 private:
  Body body_;
};

class PlainPattern : public mlir::RewritePattern {
 public:
  template <class... Args>
  explicit PlainPattern(Body body, Args... args)
      : RewritePattern(args...), body_(std::move(body)) {}

  mlir::LogicalResult matchAndRewrite(mlir::Operation* op,
                                      mlir::PatternRewriter& rewriter) const override {
    std::vector<std::vector<mlir::Value>> groups;
    for (const mlir::Value operand : op->getOperands()) groups.push_back({operand});
    auto& converting = static_cast<mlir::ConversionPatternRewriter&>(rewriter);
    return mlir::success(body_(op, std::move(groups), converting));
  }

 private:
  Body body_;
};

struct Upstream {
  using Block = mlir::Block;
  using Builder = mlir::OpBuilder;
  using Context = mlir::MLIRContext;
  using Converter = mlir::TypeConverter;
  using Location = mlir::Location;
  using Operation = mlir::Operation;
  using PatternSet = mlir::RewritePatternSet;
  using Region = mlir::Region;
  using Rewriter = mlir::ConversionPatternRewriter;
  using Signature = Converter::SignatureConversion;
  using Target = mlir::ConversionTarget;
  using Type = mlir::Type;
  using Value = mlir::Value;
  using ValueRange = mlir::ValueRange;
  using Types = std::vector<Type>;
  using Values = std::vector<Value>;

  static std::string describe(Operation* op) {
    return op->getName().getStringRef().str() + " " + describePosition(op->getLoc());
  }
  static mlir::OperationName opName(Context& context, const std::string& name) {
    return {name, &context};
  }
  static Type parseType(Context& context, const std::string& text) {
    const Type type = mlir::parseType(text, &context);
    if (!type) reject("bad type " + text);
    return type;
  }
  static std::vector<Block*> blocksOf(Region& region) {
    return toVector<Block*>(llvm::make_pointer_range(region));
  }
  static std::vector<Operation*> opsOf(Block* block) {
    return toVector<Operation*>(llvm::make_pointer_range(*block));
  }
  static void setFlag(Operation* op, const std::string& name, bool isSet) {
    op->removeAttr(name);
    if (isSet) op->setAttr(name, mlir::UnitAttr::get(op->getContext()));
  }

  static Operation* create(Builder& builder, const std::string& name, Location location,
                           const Values& operands, const Types& types,
                           const std::vector<Block*>& successors) {
    return builder.create(location, builder.getStringAttr(name), operands, types, {}, successors);
  }
  static Operation* createLike(Builder& builder, const std::string& name, Operation* model,
                               const Values& operands, const Types& types) {
    mlir::OperationState state(model->getLoc(), name, operands, types,
                               model->getRawDictionaryAttrs().getValue(), model->getSuccessors());
    for (unsigned i = 0; i < model->getNumRegions(); ++i) state.addRegion();
    return builder.create(state);
  }
  static Block* createBlock(Rewriter& rewriter, Region& region, Type type, Location location) {
    return rewriter.createBlock(&region, region.end(), type, location);
  }
  static Block* splitBefore(Rewriter& rewriter, Operation* op) {
    return rewriter.splitBlock(op->getBlock(), op->getIterator());
  }
  static void replace(Rewriter& rewriter, Operation* op, const std::vector<Values>& groups) {
    rewriter.replaceOpWithMultiple(op, llvm::ArrayRef(toVector<ValueRange>(groups)));
  }
  static void moveRegion(Rewriter& rewriter, Region& from, Region& to) {
    rewriter.inlineRegionBefore(from, to, to.end());
  }
  static void cloneRegion(Rewriter& rewriter, Region& from, Region& to) {
    rewriter.cloneRegionBefore(from, to, to.end());
  }
  static bool convertRegionTypes(Rewriter& rewriter, Region& region, const Converter& converter) {
    return succeeded(rewriter.convertRegionTypes(&region, converter));
  }

  static bool isLegal(const Converter& converter, Operation* op) { return converter.isLegal(op); }
  static bool convertType(const Converter& converter, Type type, Types& results) {
    llvm::SmallVector<Type> types;
    if (failed(converter.convertType(type, types))) return false;
    llvm::append_range(results, types);
    return true;
  }
  static void addConversion(Converter& converter, Type from, const Types& to, bool accepts) {
    converter.addConversion([=](Type type, llvm::SmallVectorImpl<Type>& results) {
      if (type != from) return std::optional<mlir::LogicalResult>();
      llvm::append_range(results, to);
      return std::optional(mlir::success(accepts));
    });
  }
  static void addTargetMaterialization(Converter& converter, const auto& build) {
    converter.addTargetMaterialization([build](Builder& builder, mlir::TypeRange types,
                                               ValueRange inputs, Location location,
                                               Type original) {
      return llvm::to_vector(
          build(builder, toVector<Type>(types), toVector<Value>(inputs), location, original));
    });
  }
  static void addDynamicallyLegalDialect(Target& target, const std::string& name,
                                         const Target::DynamicLegalityCallbackFn& callback) {
    target.addDynamicallyLegalDialect(callback, name);
  }

  static PatternSet makePatternSet(Context& context) {
    PatternSet patterns(&context);
    mlir::registerConversionPDLFunctions(patterns);
    return patterns;
  }
  static void addPattern(PatternSet& patterns, const Pattern& pattern, const Converter* converter,
                         const Body& body) {
    const auto generated = toVector<llvm::StringRef>(pattern.generatedOps);
    const auto add = [&](auto... args) {
      if (pattern.isPlain) {
        patterns.add<PlainPattern>(body, args..., patterns.getContext());
      } else {
        patterns.add<ScriptedPattern>(pattern, converter, body, args..., patterns.getContext(),
                                      llvm::ArrayRef(generated));
      }
    };
    if (pattern.root.empty()) {
      add(ScriptedPattern::MatchAnyOpTypeTag(), pattern.benefit);
    } else {
      add(llvm::StringRef(pattern.root), pattern.benefit);
    }
  }
  static void addProgram(PatternSet& patterns, const std::string& text,
                         const Converter* converter) {
    auto module = mlir::parseSourceString<mlir::ModuleOp>(text, patterns.getContext());
    if (!module) reject("bad patterns");
    patterns.add(mlir::PDLPatternModule(std::move(module), mlir::PDLConversionConfig(converter)));
  }
  static void addSignaturePatterns(const std::string& dialect, const Converter& converter,
                                   PatternSet& patterns, Target& target) {
    using mlir::func::FuncOp;
    if (dialect == "cf") {
      mlir::cf::populateCFStructuralTypeConversionsAndLegality(converter, patterns, target);
    } else if (dialect == "scf") {
      mlir::scf::populateSCFStructuralTypeConversionsAndLegality(converter, patterns, target);
    } else {
      mlir::populateFunctionOpInterfaceTypeConversionPattern<FuncOp>(patterns, converter);
      mlir::populateCallOpTypeConversionPattern(patterns, converter);
      mlir::populateReturnOpTypeConversionPattern(patterns, converter);
      target.addDynamicallyLegalOp<FuncOp>(
          [&converter](FuncOp op) { return converter.isSignatureLegal(op.getFunctionType()); });
      target.addDynamicallyLegalOp<mlir::func::CallOp, mlir::func::ReturnOp>(
          [&converter](Operation* op) { return converter.isLegal(op); });
    }
  }
};

/// Gives the operations that the mode lists.
llvm::DenseSet<mlir::Operation*> convert(mlir::ModuleOp module, const Scenario& scenario,
                                         std::ostream& report) {
  using Folding = mlir::DialectConversionFoldingMode;
  Setup<Upstream> setup(*module.getContext(), scenario, report);
  const mlir::FrozenRewritePatternSet patterns(std::move(setup.patterns));
  llvm::DenseSet<mlir::Operation*> listed;
  mlir::ConversionConfig config{.buildMaterializations = scenario.buildMaterializations};
  if (scenario.folding == "never") config.foldingMode = Folding::Never;
  if (scenario.folding == "after") config.foldingMode = Folding::AfterPatterns;

  // A failure shows as a diagnostic.
  const auto start = std::chrono::steady_clock::now();
  if (scenario.mode == "analysis") {
    config.legalizableOps = &listed;
    (void)applyAnalysisConversion(module, setup.target, patterns, config);
  } else if (scenario.mode == "full") {
    (void)applyFullConversion(module, setup.target, patterns, config);
  } else {
    if (!scenario.timing) config.unlegalizedOps = &listed;
    (void)applyPartialConversion(module, setup.target, patterns, config);
  }
  const std::chrono::duration<double> seconds = std::chrono::steady_clock::now() - start;
  if (scenario.timing) std::cerr << R"({"convert": )" << seconds.count() << "}\n";
  return listed;
}

void run(mlir::MLIRContext& context, const Scenario& scenario, std::ostream& report) {
  std::string errors;
  context.getDiagEngine().registerHandler([&](mlir::Diagnostic& diagnostic) {
    const std::string message = diagnostic.str();
    errors += "error " + describePosition(diagnostic.getLocation()) + " " +
              message.substr(0, message.find('\n')) + "\n";
  });
  const mlir::ParserConfig config(&context, /*verifyAfterParse=*/scenario.mode != "print");
  auto module = mlir::parseSourceString<mlir::ModuleOp>(scenario.ir, config, "input").release();
  if (!module) reject(errors);

  if (scenario.mode != "print") {
    const llvm::DenseSet<mlir::Operation*> listed = convert(module, scenario, report);
    module.getBody()->walk<mlir::WalkOrder::PreOrder>([&](mlir::Operation* op) {
      if (listed.contains(op)) report << "listed " << Upstream::describe(op) << '\n';
    });
    report << errors;
    if (failed(mlir::verify(module))) report << "invalid\n";
  }

  std::string text;
  llvm::raw_string_ostream stream(text);
  mlir::OpPrintingFlags flags;
  flags.printGenericOpForm().assumeVerified().useLocalScope().enableDebugInfo(!scenario.timing);
  module->print(stream, flags);
  report << (scenario.timing ? "" : "ir\n") << text << '\n';
}

}  // namespace
}  // namespace pdlvm::scenario

int main(int argc, char** argv) {
  mlir::MLIRContext context(mlir::MLIRContext::Threading::DISABLED);
  context.allowUnregisteredDialects();
  context.loadDialect<mlir::arith::ArithDialect, mlir::cf::ControlFlowDialect,
                      mlir::func::FuncDialect, mlir::scf::SCFDialect, mlir::pdl::PDLDialect,
                      mlir::pdl_interp::PDLInterpDialect>();
  return pdlvm::scenario::runFile(argc, argv,
                                  std::bind_front(pdlvm::scenario::run, std::ref(context)));
}
