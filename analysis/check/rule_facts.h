#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

#include "pdlvm/frontend/rule/rule.h"
#include "pdlvm/ir/operation_name.h"

/// What several checks ask of a rule.

namespace pdlvm::check {

using rule::Rule;

/// Its name in quotes, or `ifUnnamed`.
std::string describe(const Rule& rule, std::string_view ifUnnamed = "this pattern");

/// The first of `tests` that asks `kind` of `subject`. May be null.
const rule::Test* findTest(rule::Tests tests, rule::Question::Kind kind, rule::PositionId subject,
                           const rule::Questions& questions);

/// The action that creates the operation `op`. Null for any other term.
const rule::Create* findCreation(const Rule& rule, rule::Term op);

/// The name that the rule gives an operation which it matches or creates. Null if it gives none.
ir::OperationName nameOf(const Rule& rule, rule::Term op, const rule::Questions& questions);

/// Whether the rewrite calls a hook. If that fails, the next rule gets its turn.
bool mayDecline(const Rule& rule);

/// Names of functions of the standard library.
using Functions = std::initializer_list<std::string_view>;

bool isCallOf(const rule::Call& call, Functions functions);

/// Whether `op` is given to a hook of the user's, or to one of the library's `functions`.
bool reachesHook(const Rule& rule, rule::Term op, Functions functions);

}  // namespace pdlvm::check
