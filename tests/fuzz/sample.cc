#include "tests/fuzz/sample.h"

#include <algorithm>
#include <random>
#include <string>
#include <vector>

#include "pdlvm/ir/block.h"
#include "pdlvm/ir/context.h"
#include "pdlvm/ir/text/parser.h"
#include "tests/fuzz/promise.h"

namespace pdlvm::fuzz {
namespace {

/// Fills the sample's last region with those of a unit's operations that have no definition.
class SampleFiller {
 public:
  // NOLINTNEXTLINE(bugprone-random-generator-seed): findings must repeat.
  SampleFiller(ir::Context& context, const bytecode::Unit& unit) {
    for (const std::string& text : unit.opNames) {
      const ir::OperationName name = context.getOperationName(text);
      if (name.getDefinition() == nullptr) names_.push_back(name);
    }
    for (const std::string& text : unit.types) {
      if (const Result<ir::Type> type = ir::parseType(context, text); type.ok())
        types_.push_back(*type);
    }
    for (const std::string& text : unit.attributes) {
      if (const Result<ir::Attribute> attribute = ir::parseAttribute(context, text); attribute.ok())
        attributes_.push_back(*attribute);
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

}  // namespace

ir::Operation& makeSample(ir::Context& context, const bytecode::Program& program) {
  const Result<ir::Operation*> parsed = ir::parseModule(context, kSample, "sample");
  promiseSuccess(parsed, "the sample can be parsed");
  const ir::Operation* graph = (*parsed)->getRegion(0).getFirstBlock()->getLastOp();
  if (!program.units.empty())
    SampleFiller(context, program.units.front()).fill(*graph->getRegion(0).getFirstBlock());
  return **parsed;
}

}  // namespace pdlvm::fuzz
