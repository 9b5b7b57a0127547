#include "pdlvm/analysis/check/rule_facts.h"

#include <fmt/core.h>

#include <algorithm>

#include "pdlvm/ir/context.h"

namespace pdlvm::check {

std::string describe(const Rule& rule, std::string_view ifUnnamed) {
  return rule.name ? fmt::format("`{}`", rule.name.getValue()) : std::string(ifUnnamed);
}

const rule::Test* findTest(rule::Tests tests, rule::Question::Kind kind, rule::PositionId subject,
                           const rule::Questions& questions) {
  const auto found = std::ranges::find_if(tests, [&](const rule::Test& test) {
    const rule::Question& question = questions[test.question];
    return question.kind == kind && question.subjects.front() == subject;
  });
  return found != tests.end() ? &*found : nullptr;
}

const rule::Create* findCreation(const Rule& rule, rule::Term op) {
  const rule::Action* definer = rule.rewrite.definerOf(op);
  return definer != nullptr ? definer->as<rule::Create>() : nullptr;
}

ir::OperationName nameOf(const Rule& rule, rule::Term op, const rule::Questions& questions) {
  ir::StringAttr name;
  if (const rule::Create* create = findCreation(rule, op)) name = create->name;
  if (const auto* position = std::get_if<rule::PositionId>(&op)) {
    const rule::Test* test =
        findTest(rule.match.tests, rule::Question::Kind::kName, *position, questions);
    if (test != nullptr) name = test->answer.cast<ir::StringAttr>();
  }
  return name ? rule.context->getOperationName(name.getValue()) : ir::OperationName();
}

bool mayDecline(const Rule& rule) {
  return std::ranges::any_of(rule.rewrite.actions, &rule::Action::as<rule::Call>);
}

bool isCallOf(const rule::Call& call, Functions functions) {
  const std::string_view hook = call.hook.getValue();
  return rule::isLibraryHook(call.hook) &&
         std::ranges::count(functions, hook.substr(hook.find('.') + 1)) != 0;
}

bool reachesHook(const Rule& rule, rule::Term op, Functions functions) {
  return std::ranges::any_of(rule.rewrite.actions, [&](const rule::Action& action) {
    const auto* call = action.as<rule::Call>();
    return call != nullptr && std::ranges::count(call->arguments, op) != 0 &&
           (!rule::isLibraryHook(call->hook) || isCallOf(*call, functions));
  });
}

}  // namespace pdlvm::check
