#pragma once

#include <array>
#include <functional>
#include <optional>
#include <ostream>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "benchmarks/upstream/scenario.h"
#include "benchmarks/upstream/scenario_script.h"

namespace pdlvm::scenario {

/// The target, the converters and the patterns of a scenario, for one side.
template <class Side>
class Setup {
 public:
  using Op = Side::Operation;

  /// Each attempt of a scripted pattern goes into `report`.
  Setup(Side::Context& context, const Scenario& scenario, std::ostream& report)
      : target(context), patterns(Side::makePatternSet(context)), context_(context) {
    for (auto& converter : converters_) {
      converter.addConversion([](Type type) -> std::optional<Type> { return type; });
    }
    for (const Words& rule : scenario.rules) addRule(rule);
    for (const Pattern& pattern : scenario.patterns) {
      const auto* converter = find(pattern.converter);
      const size_t index = &pattern - scenario.patterns.data();
      Side::addPattern(
          patterns, pattern, converter,
          [&pattern, &report, converter, index](Op* op, Script<Side>::Groups operands,
                                                Side::Rewriter& rewriter) {
            report << "tried " << index << " on " << Side::describe(op) << '\n';
            return Script<Side>(op, std::move(operands), converter, rewriter).run(pattern.steps);
          });
    }
    for (const Program& program : scenario.programs) {
      Side::addProgram(patterns, program.text, find(program.converter));
    }
  }

  Side::Target target;
  Side::PatternSet patterns;

 private:
  using Type = Side::Type;
  using Types = std::vector<Type>;
  using Values = std::vector<typename Side::Value>;
  using Callback = std::function<std::optional<bool>(Op*)>;

  const Side::Converter* find(std::optional<size_t> index) const {
    return index ? &converters_.at(*index) : nullptr;
  }
  Side::Converter& converterAt(const std::string& word) { return converters_.at(std::stoul(word)); }

  Types parseTypes(std::span<const std::string> words) const {
    Types types;
    for (const std::string& word : words) types.push_back(Side::parseType(context_, word));
    return types;
  }

  /// `types C` asks the converter, `has ATTRIBUTE` and `lacks ATTRIBUTE` always answer, and
  /// `yes-if ATTRIBUTE` and `no-if ATTRIBUTE` answer only for an operation that has it.
  Callback makeCallback(const std::string& test, const std::string& argument) {
    if (test == "types") {
      return [&converter = converterAt(argument)](Op* op) { return Side::isLegal(converter, op); };
    }
    return [test, argument](Op* op) -> std::optional<bool> {
      if (op->getAttr(argument)) return test == "has" || test == "yes-if";
      return test.ends_with("-if") ? std::nullopt : std::optional(test == "lacks");
    };
  }

  void addRule(const Words& rule) {
    const std::string& kind = rule[0];
    if (kind == "type" || kind == "refuse") {
      Side::addConversion(converterAt(rule.at(1)), Side::parseType(context_, rule.at(2)),
                          parseTypes(std::span(rule).subspan(3)), kind == "type");
    } else if (kind == "source" || kind == "target") {
      addMaterialization(rule);
    } else if (kind == "signatures") {
      for (const std::string& dialect : std::span(rule).subspan(2)) {
        Side::addSignaturePatterns(dialect, converterAt(rule[1]), patterns, target);
      }
    } else if (rule.at(1).find('.') != std::string::npos) {
      addOpRule(rule);
    } else if (kind == "legal") {
      target.addLegalDialect(rule[1]);
    } else if (kind == "illegal") {
      target.addIllegalDialect(rule[1]);
    } else if (kind != "dynamic") {
      reject("no directive for dialects is called " + kind);
    } else if (rule[1] == "*") {
      target.markUnknownOpDynamicallyLegal(makeCallback(rule.at(2), rule.at(3)));
    } else {
      Side::addDynamicallyLegalDialect(target, rule[1], makeCallback(rule.at(2), rule.at(3)));
    }
  }

  void addOpRule(const Words& rule) {
    const auto name = Side::opName(context_, rule[1]);
    const Callback callback = rule.size() > 2 ? makeCallback(rule[2], rule.at(3)) : nullptr;
    if (rule[0] == "legal") {
      target.addLegalOp(name);
    } else if (rule[0] == "illegal") {
      target.addIllegalOp(name);
    } else if (rule[0] == "dynamic") {
      target.addDynamicallyLegalOp(name, callback);
    } else if (rule[0] == "recursive") {
      target.markOpRecursivelyLegal(name, callback);
    } else {
      reject("no directive for operations is called " + rule[0]);
    }
  }

  /// A target materialization shows the original type, if it is told one, on a second operation.
  void addMaterialization(const Words& rule) {
    const auto build = [name = rule.at(2), only = parseTypes(std::span(rule).subspan(3))](
                           Side::Builder& builder, const Types& types, const Values& inputs,
                           Side::Location location, Type original) {
      Values results;
      if (!only.empty() && types != only) return results;
      if (original) Side::create(builder, name + "_of", location, {}, {original}, {});
      for (auto result : Side::create(builder, name, location, inputs, types, {})->getResults()) {
        results.push_back(result);
      }
      return results;
    };
    if (rule[0] == "target") {
      Side::addTargetMaterialization(converterAt(rule[1]), build);
      return;
    }
    converterAt(rule[1]).addSourceMaterialization([build](Side::Builder& builder, Type type,
                                                          Side::ValueRange inputs,
                                                          Side::Location location) {
      const Values results =
          build(builder, {type}, Values(inputs.begin(), inputs.end()), location, {});
      return results.empty() ? typename Side::Value() : results[0];
    });
  }

  Side::Context& context_;
  std::array<typename Side::Converter, kNumConverters> converters_;
};

}  // namespace pdlvm::scenario
