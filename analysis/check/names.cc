#include <fmt/core.h>

#include <set>
#include <string_view>

#include "pdlvm/analysis/check/checks.h"
#include "pdlvm/ir/op_builder.h"
#include "pdlvm/support/spelling.h"

namespace pdlvm::check {
namespace {

class AttributeNameChecker {
 public:
  AttributeNameChecker(const rule::Questions& questions,
                       std::span<const ir::OperationName> included, std::vector<Warning>& warnings)
      : questions_(questions), warnings_(warnings) {
    for (const ir::OperationName name : included) included_.insert(name.str());
  }

  void check(const Rule& rule) {
    checkTests(rule.match.tests);
    for (const rule::Action& action : rule.rewrite.actions) {
      const auto* create = action.as<rule::Create>();
      if (create == nullptr) continue;
      for (const ir::Attribute name : create->attributeNames.getValue()) {
        checkName(create->name, name, action.location);
      }
      // No test asks for an optional attribute.
      for (const rule::Term value : create->attributes) {
        if (const auto* matched = std::get_if<rule::PositionId>(&value)) {
          checkPosition(*matched, rule.match.tests);
        }
      }
    }
  }

 private:
  void checkTests(rule::Tests tests) {
    for (const rule::Test& test : tests) {
      const rule::Question& question = questions_[test.question];
      for (const rule::Tests body : questions_.bodiesOf(question)) checkTests(body);
      for (const rule::PositionId subject : question.subjects) checkPosition(subject, tests);
    }
  }

  void checkPosition(rule::PositionId id, rule::Tests tests) {
    const rule::Position& position = questions_[id];
    if (position.step != rule::Position::Step::kAttribute) return;
    const rule::Test* named =
        findTest(tests, rule::Question::Kind::kName, position.parent, questions_);
    if (named != nullptr) checkName(named->answer, position.attribute, named->location);
  }

  /// Without an include, only a name that is close to one of the definition's is taken for a
  /// mistake.
  void checkName(ir::Attribute opName, ir::Attribute attributeName, ir::Location location) {
    ir::Context& context = questions_.context();
    const ir::OperationName op = context.getOperationName(opName.cast<ir::StringAttr>().getValue());
    const auto name = attributeName.cast<ir::StringAttr>();
    // A name with a dialect's prefix may stand on any operation.
    const bool hasPrefix = name.getValue().find('.') != std::string_view::npos;
    if (op.getDefinition() == nullptr || hasPrefix || ir::getPropertyName(op, name)) return;
    Suggestion suggestion(name.getValue());
    for (const ir::AttributeDefinition& known : op.getDefinition()->attributes) {
      suggestion.consider(known.name.getValue());
    }
    if (!included_.contains(op.str()) && !suggestion.isFound()) return;
    const std::string message =
        fmt::format("`{}` has no attribute `{}`", op.str(), name.getValue());
    warnings_.push_back(
        {Kind::kUnknownAttribute, suggestion.addTo({location.getPosition(context), message})});
  }

  const rule::Questions& questions_;
  std::set<std::string_view> included_;
  std::vector<Warning>& warnings_;
};

}  // namespace

void checkAttributeNames(const rule::RuleSet& set, std::span<const ir::OperationName> included,
                         std::vector<Warning>& warnings) {
  AttributeNameChecker checker(set.questions, included, warnings);
  for (const Rule& rule : set.rules) checker.check(rule);
}

}  // namespace pdlvm::check
