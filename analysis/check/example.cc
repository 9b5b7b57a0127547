#include "pdlvm/analysis/check/example.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>
#include <vector>

#include "pdlvm/analysis/check/filling.h"
#include "pdlvm/analysis/check/invariants.h"
#include "pdlvm/ir/block.h"
#include "pdlvm/ir/text/parser.h"
#include "pdlvm/ir/text/printer.h"
#include "pdlvm/ir/verifier.h"

namespace pdlvm::check {
namespace {

ir::Operation* firstOpIn(const ir::Operation& op) {
  return op.getRegion(0).getFirstBlock()->getFirstOp();
}

using Terms = std::vector<Term>;

/// Writes a sketch as a function in generic form, so that the parser and the verifier judge it.
class ExampleWriter {
 public:
  ExampleWriter(Sketch& sketch, ir::Context& context, uint32_t attempt)
      : sketch_(sketch), context_(context), filling_(sketch, context, attempt) {}

  std::string write() {
    Terms ops = sketch_.terms();
    std::erase_if(ops, [&](Term term) { return sketch_.formOf(term) != Sketch::Form::kOperation; });
    for (const Term op : ops) closeResults(op);
    linkResults(sketch_);
    for (const Term op : ops) schedule(sketch_.find(op));
    for (const Line& line : lines_) constrainTypes(line);

    std::string body;
    for (const Line& line : lines_) body += writeLine(line);
    const Terms returned = findReturned();
    std::vector<std::string> parameters;
    for (const Term value : used_) {
      if (defined_.contains(value)) continue;
      parameters.push_back(fmt::format("{}: {}", namesOf({value}), typesOf({value})));
    }
    return fmt::format(
        R"(func.func @example({0}) -> ({1}) {{ {2} "func.return"({3}) : ({1}) -> () }})",
        fmt::join(parameters, ", "), typesOf(returned), body, namesOf(returned));
  }

  /// Its place among the function's operations.
  size_t indexOfRoot() const {
    return std::ranges::find(lines_, Term::kRoot, &Line::op) - lines_.begin();
  }

 private:
  struct Line {
    Term op{};
    const ir::OpDefinition* definition = nullptr;
    Terms operands;
    Terms results;
    /// Empty if it needs no segment sizes.
    std::vector<size_t> segments;
  };

  Terms elementsOf(Term op, const Field& field) {
    return sketch_.prefixOf(sketch_.get(op, field)).elements;
  }

  /// Every list ends where what is known of it ends, but an unknown operation gets a result.
  void closeResults(Term op) {
    const Term results = sketch_.get(op, {Field::Kind::kResults});
    if (sketch_.formOf(results) == Sketch::Form::kOpen &&
        definitionOf(sketch_, context_, op) == nullptr) {
      sketch_.setLength(results, 1);
    }
  }

  /// Adds the line of `op` after those of its operands.
  void schedule(Term op) {
    if (!scheduled_.insert(op).second) return;
    Line line{op, definitionOf(sketch_, context_, op), elementsOf(op, {Field::Kind::kOperands}),
              elementsOf(op, {Field::Kind::kResults})};
    joinSegments(line);
    for (const Term operand : line.operands) {
      used_.insert(operand);
      const std::optional<Term> definer = sketch_.lookup(operand, {Field::Kind::kDefiner});
      if (definer && sketch_.formOf(*definer) == Sketch::Form::kOperation) schedule(*definer);
    }
    defined_.insert(line.results.begin(), line.results.end());
    lines_.push_back(std::move(line));
  }

  /// A group that the patterns do not name takes the operand at its place in the flat list.
  void joinSegments(Line& line) {
    const bool isSized =
        line.definition != nullptr && line.definition->traits.has(ir::Trait::kAttrSizedOperands);
    size_t numGroups = isSized ? line.definition->operands.size() : 0;
    for (const auto& [field, list] : sketch_.fieldsOf(line.op)) {
      if (field.kind != Field::Kind::kOperandGroup) continue;
      numGroups = std::max<size_t>(numGroups, field.index + 1);
    }
    if (numGroups == 0) return;
    const Terms flat = std::exchange(line.operands, {});
    for (uint32_t i = 0; i < numGroups; ++i) {
      const Field field{Field::Kind::kOperandGroup, i};
      const bool isFlat = i < flat.size() && !sketch_.lookup(line.op, field);
      const Terms group = isFlat ? Terms{flat[i]} : elementsOf(line.op, field);
      line.operands.insert(line.operands.end(), group.begin(), group.end());
      line.segments.push_back(group.size());
    }
  }

  void constrainTypes(const Line& line) {
    if (line.definition == nullptr) return;
    const auto constrain = [&](const Terms& values, const std::vector<ir::ValueGroup>& groups) {
      for (size_t i = 0; i < values.size() && i < groups.size(); ++i) {
        filling_.constrainTypeOf(values[i], groups[i].type);
      }
    };
    constrain(line.operands, line.definition->operands);
    constrain(line.results, line.definition->results);
    for (const ir::AttributeDefinition& attribute : line.definition->attributes) {
      filling_.constrainTypeOf(sketch_.get(line.op, {Field::Kind::kAttribute, 0, attribute.name}),
                               attribute.constraint.type);
    }
  }

  std::string writeLine(const Line& line) {
    const ir::Attribute name = sketch_.valueOf(sketch_.get(line.op, {Field::Kind::kName}));
    return fmt::format("{}{}{}({}) {} {{{}}} : ({}) -> ({})\n", namesOf(line.results),
                       line.results.empty() ? "" : " = ", name ? ir::toString(name) : "\"any.op\"",
                       namesOf(line.operands), writeRegions(line.op), writeAttributes(line),
                       typesOf(line.operands), typesOf(line.results));
  }

  std::string writeRegions(Term op) {
    const ir::Attribute count = sketch_.valueOf(sketch_.get(op, {Field::Kind::kRegionCount}));
    const std::vector<std::string_view> regions(count ? count.cast<ir::IntegerAttr>().getUInt() : 0,
                                                "{}");
    return regions.empty() ? "" : fmt::format("({})", fmt::join(regions, ", "));
  }

  std::string writeAttributes(const Line& line) {
    std::vector<std::string> entries;
    for (const auto& [field, term] : sketch_.fieldsOf(line.op)) {
      const bool isPresent = sketch_.formOf(term) == Sketch::Form::kPresent;
      if (field.kind != Field::Kind::kAttribute || !isPresent) continue;
      const ir::AttributeDefinition* known = findAttribute(line.definition, field.name);
      const ir::Attribute value = filling_.attribute(
          term, known != nullptr ? known->constraint : ir::AttributeConstraint());
      entries.push_back(fmt::format("{} = {}", ir::toString(field.name), ir::toString(value)));
    }
    if (!line.segments.empty()) {
      entries.push_back(
          fmt::format("operandSegmentSizes = array<i32: {}>", fmt::join(line.segments, ", ")));
    }
    return fmt::format("{}", fmt::join(entries, ", "));
  }

  /// The results that a driver might otherwise find dead. It never does an unknown operation's.
  Terms findReturned() const {
    Terms returned;
    for (const Line& line : lines_) {
      for (const Term result : line.results) {
        if (line.definition != nullptr && !used_.contains(result)) returned.push_back(result);
      }
    }
    return returned;
  }

  static std::string namesOf(const Terms& values) {
    std::string text;
    for (const Term value : values) {
      text += fmt::format("{}%v{}", text.empty() ? "" : ", ", static_cast<uint32_t>(value));
    }
    return text;
  }

  std::string typesOf(const Terms& values) {
    std::string text;
    for (const Term value : values) {
      text += fmt::format("{}{}", text.empty() ? "" : ", ", ir::toString(filling_.typeOf(value)));
    }
    return text;
  }

  Sketch& sketch_;
  ir::Context& context_;
  Filling filling_;
  std::vector<Line> lines_;
  std::set<Term> scheduled_;
  std::set<Term> used_;
  std::set<Term> defined_;
};

}  // namespace

std::string Example::text() const { return ir::toString(*firstOpIn(*module)); }

void supplyConstants(Sketch& sketch, ir::Context& context) {
  using enum Field::Kind;
  const auto string = [&](std::string_view text) { return ir::StringAttr::get(context, text); };
  for (const Sketch::Call& call : sketch.calls()) {
    const bool asksForConstant = call.hook == string("pdlvm.ConstantValue") && !call.isNegated;
    if (!asksForConstant || call.arguments.size() != 1) continue;
    const Term definer = sketch.get(call.arguments.front(), {kDefiner});
    if (sketch.formOf(definer) == Sketch::Form::kOpen) {
      setName(sketch, context, definer, string("arith.constant"));
    }
  }
  linkResults(sketch);
}

std::optional<Example> makeExample(Sketch sketch, ir::Context& context, uint32_t attempt) {
  if (sketch.conflict()) return std::nullopt;
  unifyCompatibleTypes(sketch, context, Compatible::kAll);
  ExampleWriter writer(sketch, context, attempt);
  const Result<ir::Operation*> module = ir::parseModule(context, writer.write(), "example");
  if (!module.ok()) return std::nullopt;
  Example example;
  example.module.reset(*module);
  if (ir::verify(**module)) return std::nullopt;

  example.root = firstOpIn(*firstOpIn(**module));
  for (size_t i = writer.indexOfRoot(); i > 0; --i) example.root = example.root->getNextNode();
  return example;
}

}  // namespace pdlvm::check
