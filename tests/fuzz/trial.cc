#include "tests/fuzz/trial.h"

#include <algorithm>
#include <random>
#include <string_view>
#include <vector>

#include "pdlvm/analysis/explain/ir_report.h"
#include "pdlvm/engine/conversion/conversion.h"
#include "pdlvm/engine/hosts/ir/ir_builtins.h"
#include "pdlvm/engine/rewrite/blame.h"
#include "pdlvm/engine/rewrite/drivers.h"
#include "pdlvm/ir/dialects/standard.h"
#include "pdlvm/ir/text/parser.h"
#include "pdlvm/ir/text/printer.h"
#include "tests/fuzz/promise.h"

namespace pdlvm::fuzz {
namespace {

constexpr std::string_view kSample = R"(
  func.func @f(%a: i32, %c: i1, %x: f32, %t: tensor<2x4xi8>, %n: index) -> i32 {
    %zero = arith.constant 0 : i32
    %eight = arith.constant 8 : i32
    %half = arith.constant 0.5 : f32
    %ones = arith.constant dense<-1> : tensor<2x4xi8>
    %product = arith.muli %a, %eight overflow<nsw> : i32
    %sum = arith.addi %product, %zero : i32
    %less = arith.cmpi slt, %sum, %eight : i32
    %masked = arith.andi %t, %ones : tensor<2x4xi8>
    %scaled = arith.mulf %x, %half : f32
    %last = scf.for %i = %n to %n step %n iter_args(%each = %sum) -> i32 {
      %next = arith.subi %each, %a : i32
      scf.yield %next : i32
    }
    "t.use"(%masked, %scaled) ({
    ^bb0(%inner: i32):
      "t.use"(%inner, %last) : (i32, i32) -> ()
    }) : (tensor<2x4xi8>, f32) -> ()
    cf.cond_br %less, ^done(%last : i32), ^done(%a : i32)
  ^done(%result: i32):
    return %result : i32
  }
  "t.graph"() ({
  ^bb0(%x: i32):
  }) : () -> ()
)";

/// Fills the sample's last region with those of a unit's operations that have no definition.
class SampleFiller {
 public:
  // NOLINTNEXTLINE(bugprone-random-generator-seed): findings must repeat.
  SampleFiller(ir::Context& context, const bytecode::Unit& unit) {
    for (const std::string& text : unit.opNames) {
      const ir::OperationName name = context.getOperationName(text);
      if (name.getDefinition() == nullptr) names_.push_back(name);
    }
    for (const std::string& text : unit.types) types_.push_back(*ir::parseType(context, text));
    for (const std::string& text : unit.attributes) {
      attributes_.push_back(*ir::parseAttribute(context, text));
    }
    for (const std::string& text : unit.attributeNames) {
      keys_.push_back(ir::StringAttr::get(context, text));
    }
    attributes_.push_back(*ir::parseAttribute(context, "2 : i32"));
    types_.push_back(*ir::parseType(context, "i32"));
  }

  void fill(ir::Block& block) {
    constexpr int kNumOps = 40;
    std::vector<ir::Value> values = {block.getArguments().front()};
    for (int i = 0; i < kNumOps && !names_.empty(); ++i) {
      const std::span<const ir::Value> recent =
          std::span(values).last(std::min<size_t>(values.size(), 3));
      std::vector<ir::Value> operands(random_() % 4);
      for (ir::Value& operand : operands) operand = pick(recent);
      const std::vector<ir::Type> types(i % 2 == 0 ? 1 : random_() % 3, pick(std::span(types_)));
      ir::Operation* op = ir::Operation::create(
          {.name = pick(std::span(names_)), .operands = operands, .types = types});
      for (size_t left = keys_.empty() ? 0 : random_() % 3; left != 0; --left) {
        op->setAttr(pick(std::span(keys_)), pick(std::span(attributes_)));
      }
      block.pushBack(op);
      for (const ir::Value result : op->getResults()) values.push_back(result);
    }
  }

 private:
  template <class T>
  T pick(std::span<T> choices) {
    return choices[random_() % choices.size()];
  }

  std::minstd_rand random_;
  std::vector<ir::OperationName> names_;
  std::vector<ir::Type> types_;
  std::vector<ir::Attribute> attributes_;
  std::vector<ir::StringAttr> keys_;
};

/// A stand-in gives arguments back as its results, and fails if none has the right kind.
Hooks makeStandIns(const bytecode::Program& program) {
  Hooks hooks = addBuiltinHooks(program, {}).value_or(Hooks());
  for (const bytecode::Unit& unit : program.units) {
    for (const bytecode::Import& import : unit.imports) {
      if (vm::findHook(hooks.table(), import) != nullptr) continue;
      const auto echo = [import](const vm::HookCall& call) {
        for (size_t i = 0; i < import.results.size(); ++i) {
          const auto found = std::ranges::find(import.arguments, import.results[i]);
          if (found == import.arguments.end()) return false;
          call.results[i] = call.arguments[found - import.arguments.begin()];
        }
        return true;
      };
      hooks.addAdapted(import.role, import.name, {import.arguments, import.results, echo});
    }
  }
  return hooks;
}

void runOnSample(const bytecode::Program& program, const PatternSet& patterns,
                 FunctionRef<Status(ir::Operation&)> drive) {
  ir::Context& context = patterns.getContext();
  const Result<ir::Operation*> parsed = ir::parseModule(context, kSample, "sample");
  promiseSuccess(parsed, "the sample can be parsed");
  ir::Operation& module = **parsed;
  const ir::Operation* graph = module.getRegion(0).getFirstBlock()->getLastOp();
  if (!program.units.empty()) {
    SampleFiller(context, program.units.front()).fill(*graph->getRegion(0).getFirstBlock());
  }
  // The program may have brought a definition that the sample does not meet.
  if (!ir::verify(module) && drive(module).ok()) {
    if (std::optional<ir::VerifyError> error = ir::verify(module)) {
      blamePatterns(std::move(*error), patterns);
    } else {
      ir::toString(module, {.debugInfo = true});
    }
  }
  module.erase();
}

}  // namespace

void tryOut(const bytecode::Program& program) {
  constexpr uint64_t kBudget = 12;
  ir::Context context;
  ir::registerStandardDialects(context);
  const Hooks hooks = makeStandIns(program);
  ConversionPatternSet set(context);
  if (!set.add(program, nullptr, hooks).ok()) return;
  PatternSet patterns(context);
  promiseSuccess(patterns.add(program, hooks), "a program links for any driver");

  runOnSample(program, patterns, [&](ir::Operation& module) {
    return applyPatternsGreedily(module, patterns,
                                 {.maxRewrites = kBudget, .fold = true, .onLimit = OnLimit::kStop});
  });
  runOnSample(program, patterns, [&](ir::Operation& module) {
    return walkAndApplyPatterns(module, patterns,
                                {.maxRewrites = kBudget, .onLimit = OnLimit::kStop});
  });
  runOnSample(program, patterns, [&](ir::Operation& module) -> Status {
    SourceFiles sources;
    explain::IrReport report(context, sources, {.showsAll = true});
    PDLVM_TRY(report.load(program, hooks));
    return report.add(module, {"sample", kSample});
  });
  runOnSample(program, set.getPatterns(), [&](ir::Operation& module) {
    ConversionTarget target(context);
    target.markUnknownOpDynamicallyLegal([&](ir::Operation* op) -> std::optional<bool> {
      return patterns.hasPatternFor(op->getName()) ? std::nullopt : std::optional(true);
    });
    return applyPartialConversion(module, target, set);
  });
}

}  // namespace pdlvm::fuzz
