// Runs conversion scenarios on our driver.

#include <fmt/core.h>

#include <algorithm>
#include <functional>

#include "benchmarks/upstream/scenario_setup.h"
#include "pdlvm/compiler/compiler.h"
#include "pdlvm/engine/conversion/conversion.h"
#include "pdlvm/engine/conversion/signature_patterns.h"
#include "pdlvm/ir/dialects/standard.h"
#include "pdlvm/ir/text/parser.h"
#include "pdlvm/ir/text/printer.h"
#include "pdlvm/ir/walk.h"

namespace pdlvm::scenario {
namespace {

void require(const auto& outcome) {
  if (!outcome.ok()) reject(outcome.error().message);
}

template <class T>
std::vector<T> toVector(const auto& range) {
  return std::vector<T>(range.begin(), range.end());
}

struct Ours {
  using Block = ir::Block;
  using Builder = ir::OpBuilder;
  using Context = ir::Context;
  using Converter = TypeConverter;
  using Location = ir::Location;
  using Operation = ir::Operation;
  using PatternSet = ConversionPatternSet;
  using Region = ir::Region;
  using Rewriter = ConversionRewriter;
  using Signature = SignatureConversion;
  using Target = ConversionTarget;
  using Type = ir::Type;
  using Value = ir::Value;
  using ValueRange = Converter::Values;
  using Types = std::vector<Type>;
  using Values = std::vector<Value>;

  static std::string describe(Operation* op) {
    return fmt::format("{} {}", op->getName().str(), op->getPosition().line);
  }
  static std::string opName(Context& /*context*/, const std::string& name) { return name; }
  static Type parseType(Context& context, const std::string& text) {
    const Result<Type> type = ir::parseType(context, text);
    require(type);
    return *type;
  }
  static std::vector<Block*> blocksOf(Region& region) {
    std::vector<Block*> blocks;
    for (Block& block : region.getBlocks()) blocks.push_back(&block);
    return blocks;
  }
  static std::vector<Operation*> opsOf(Block* block) {
    std::vector<Operation*> ops;
    for (Operation& op : block->getOps()) ops.push_back(&op);
    return ops;
  }
  static void setFlag(Operation* op, const std::string& name, bool isSet) {
    const ir::Builder builder(op->getContext());
    op->setAttr(builder.getStringAttr(name), isSet ? builder.getUnitAttr() : ir::Attribute());
  }

  static Operation* create(Builder& builder, const std::string& name, Location location,
                           const Values& operands, const Types& types,
                           const std::vector<Block*>& successors) {
    return builder.create({.name = builder.getContext().getOperationName(name),
                           .location = location,
                           .operands = operands,
                           .types = types,
                           .successors = successors});
  }
  static Operation* createLike(Builder& builder, const std::string& name, Operation* model,
                               const Values& operands, const Types& types) {
    return builder.create({.name = builder.getContext().getOperationName(name),
                           .location = model->getLoc(),
                           .operands = operands,
                           .types = types,
                           .attributes = model->getDiscardableAttrs(),
                           .successors = toVector<Block*>(model->getSuccessors()),
                           .numRegions = model->getNumRegions()});
  }
  static Block* createBlock(Rewriter& rewriter, Region& region, Type type, Location location) {
    return rewriter.createBlock(&region, {&type, 1}, {&location, 1});
  }
  static Block* splitBefore(Rewriter& rewriter, Operation* op) {
    return rewriter.splitBlock(op->getBlock(), op);
  }
  static void replace(Rewriter& rewriter, Operation* op, const std::vector<Values>& groups) {
    rewriter.replaceOpWithMultiple(op, toVector<ValueRange>(groups));
  }
  static void moveRegion(Rewriter& rewriter, Region& from, Region& to) {
    rewriter.inlineRegionBefore(from, {&to});
  }
  static void cloneRegion(Rewriter& rewriter, Region& from, Region& to) {
    rewriter.cloneRegionBefore(from, {&to});
  }
  static bool convertRegionTypes(Rewriter& rewriter, Region& region, const Converter& converter) {
    return rewriter.convertRegionTypes(region, converter);
  }

  static bool isLegal(const Converter& converter, Operation* op) { return converter.isLegal(*op); }
  static bool convertType(const Converter& converter, Type type, Types& results) {
    return converter.convertTypes({&type, 1}, results);
  }
  static void addConversion(Converter& converter, Type from, const Types& to, bool accepts) {
    converter.addConversion([=](Type type, Types& results) -> std::optional<bool> {
      if (type != from) return std::nullopt;
      results.insert(results.end(), to.begin(), to.end());
      return accepts;
    });
  }
  static void addTargetMaterialization(Converter& converter, const auto& build) {
    converter.addTargetMaterialization([build](Builder& builder, Converter::Types types,
                                               ValueRange inputs, Location location,
                                               Type original) {
      return build(builder, toVector<Type>(types), toVector<Value>(inputs), location, original);
    });
  }
  static void addDynamicallyLegalDialect(Target& target, const std::string& name,
                                         const Target::Callback& callback) {
    target.addDynamicallyLegalDialect(name, callback);
  }

  static PatternSet makePatternSet(Context& context) { return PatternSet(context); }
  static void addPattern(PatternSet& patterns, const Pattern& pattern, const Converter* converter,
                         auto body) {
    const auto plain = [body](Operation* op, pdlvm::Rewriter& rewriter) {
      std::vector<Values> groups;
      for (const Value operand : op->getOperands()) groups.push_back({operand});
      return body(op, std::move(groups), *Rewriter::from(rewriter));
    };
    const auto remapping = [body](Operation* op, const RemappedOperands& operands,
                                  Rewriter& rewriter) {
      std::vector<Values> groups(operands.size());
      for (size_t i = 0; i < operands.size(); ++i) groups[i] = toVector<Value>(operands[i]);
      return body(op, std::move(groups), rewriter);
    };
    if (pattern.isPlain) {
      patterns.add(RewritePattern{
          .root = pattern.root, .benefit = pattern.benefit, .matchAndRewrite = plain});
    } else {
      patterns.add(ConversionPattern{.root = pattern.root,
                                     .benefit = pattern.benefit,
                                     .converter = converter,
                                     .matchAndRewrite = remapping,
                                     .generatedOps = pattern.generatedOps,
                                     .hasBoundedRecursion = pattern.hasBoundedRecursion});
    }
  }
  static void addProgram(PatternSet& patterns, const std::string& text,
                         const Converter* converter) {
    SourceFiles sources;
    Compiler compiler(patterns.getContext(), sources);
    require(compiler.add({"patterns.mlir", text}));
    const Result<bytecode::Program> program = compiler.takeProgram();
    require(program);
    require(patterns.add(*program, converter));
  }
  static void addSignaturePatterns(const std::string& dialect, const Converter& converter,
                                   PatternSet& patterns, Target& target) {
    if (dialect == "func") populateFuncTypeConversions(converter, patterns, target);
    if (dialect == "cf") populateCFTypeConversions(converter, patterns, target);
    if (dialect == "scf") populateSCFTypeConversions(converter, patterns, target);
  }
};

/// `listed` gets the operations that the mode lists.
Status convert(ir::Operation& module, const Scenario& scenario, std::ostream& report,
               std::vector<ir::Operation*>& listed) {
  const Setup<Ours> setup(module.getContext(), scenario, report);
  ConversionConfig config{.buildMaterializations = scenario.buildMaterializations};
  if (scenario.folding == "never") config.foldingMode = FoldingMode::kNever;
  if (scenario.folding == "after") config.foldingMode = FoldingMode::kAfterPatterns;

  if (scenario.mode == "full") {
    return applyFullConversion(module, setup.target, setup.patterns, config);
  }
  if (scenario.mode == "partial") {
    config.unlegalizedOps = &listed;
    return applyPartialConversion(module, setup.target, setup.patterns, config);
  }
  const auto legalizable = applyAnalysisConversion(module, setup.target, setup.patterns, config);
  PDLVM_TRY(legalizable);
  listed = *legalizable;
  return {};
}

void run(ir::Context& context, const Scenario& scenario, std::ostream& report) {
  const Result<ir::Operation*> module = ir::parseModule(context, scenario.ir, "input");
  require(module);
  std::vector<ir::Operation*> listed;
  const Status status = convert(**module, scenario, report, listed);
  ir::walkPreOrder(**module, [&](ir::Operation& op) {
    if (std::ranges::count(listed, &op) > 0) report << "listed " << Ours::describe(&op) << '\n';
  });
  if (!status.ok()) {
    report << "error " << status.error().position.line << ' ' << status.error().message << '\n';
  }
  report << "ir\n" << ir::toString(**module, {.generic = true, .debugInfo = true});
}

}  // namespace
}  // namespace pdlvm::scenario

int main(int argc, char** argv) {
  pdlvm::ir::Context context;
  pdlvm::ir::registerStandardDialects(context);
  return pdlvm::scenario::runFile(argc, argv,
                                  std::bind_front(pdlvm::scenario::run, std::ref(context)));
}
