#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "pdlvm/frontend/pdll/checker.h"
#include "pdlvm/frontend/pdll/lexer.h"

namespace pdlvm::pdll {
namespace {

bool isReturn(const Statement& statement) { return statement.kind == Statement::Kind::kReturn; }

[[noreturn]] void failOnStrayReturn(const Statement& statement) {
  fail(statement.at, "`return` belongs in a `Constraint` or a `Rewrite`");
}

Type resultTypeOf(const std::vector<Variable>& results) {
  if (results.size() == 1) return results.front().type;
  Type tuple;
  for (const Variable& result : results) {
    tuple.elements.push_back(result.type);
    tuple.labels.push_back(result.name.text);
  }
  return tuple;
}

}  // namespace

void Checker::check(Pattern& pattern) {
  section_ = Section::kMatch;
  const bool isSound = checkBlock(pattern.body);
  try {
    if (isSound) checkEnding(pattern);
  } catch (Failure& failure) {
    failures_.add(std::move(failure));
  }
  try {
    scopes_.define(pattern);
  } catch (Failure& failure) {
    failures_.add(std::move(failure));
  }
}

void Checker::checkEnding(const Pattern& pattern) {
  const std::vector<Statement>& statements = pattern.body.statements;
  const auto last = std::ranges::find_if(
      statements, [](const Statement& each) { return each.isRewriting() || isReturn(each); });
  if (last == statements.end()) {
    fail(pattern.at, "a pattern must end with `erase`, `replace` or `rewrite`");
  }
  if (isReturn(*last)) failOnStrayReturn(*last);
  if (last + 1 != statements.end()) {
    fail(last[1].at, "nothing may follow the statement that rewrites", last->at,
         "to do more, put it all in `rewrite ... with { ... }`");
  }
}

void Checker::check(Function& function) {
  section_ = Section::kMatch;
  try {
    define(function);
  } catch (Failure& failure) {
    failures_.add(std::move(failure));
    check(Broken{function.span});
  }
}

void Checker::check(const Broken& broken) {
  // The first word may be a misspelt keyword.
  Lexer lexer({}, broken.span);
  const Token keyword = lexer.next();
  const Token name = lexer.next();
  if (keyword.kind == Token::Kind::kDirective || name.kind == Token::Kind::kString) {
    noteMissingFile();
  } else if (name.isName() && !keyword.is("Pattern")) {
    scopes_.spoil(name.text);
  }
}

void Checker::define(Function& function) {
  const Section outer =
      std::exchange(section_, function.isRewrite ? Section::kRewrite : Section::kConstraint);
  checkSignature(function);
  if (function.body) checkBody(function);
  section_ = outer;

  // Only now, so that no function can call itself.
  scopes_.define(function);
  const uint32_t serial = function.name.text.empty() ? numAnonymous_++ : 0;
  if (function.body) return;
  nativeFunctions_.push_back(&function);
  if (function.hook.empty()) function.hook = function.name.text;
  if (function.hook.empty()) {
    function.hook =
        fmt::format("<anonymous_{}_{}>", function.isRewrite ? "rewrite" : "constraint", serial);
  }
}

void Checker::checkSignature(Function& function) {
  for (std::vector<Variable>* list : {&function.parameters, &function.results}) {
    const Scopes::Guard guard(scopes_);
    for (Variable& variable : *list) {
      checkVariable(variable);
      if (!variable.type.opName.empty() && !variable.constraints.empty()) {
        operationsInSignatures_.push_back({variable.type.opName, variable.constraints.front().at});
      }
      if (!function.body && !function.isBuiltin && variable.type.isRegionOrBlock()) {
        fail(variable.name.at,
             fmt::format("a native function cannot take or return a `{}`; use its `Op`",
                         variable.type.str()));
      }
    }
  }
  function.resultType = resultTypeOf(function.results);
}

void Checker::checkBody(Function& function) {
  {
    const Scopes::Guard guard(scopes_);
    for (const Variable& parameter : function.parameters) scopes_.define(parameter);
    function.isBroken = !checkBlock(*function.body);
  }
  if (function.isBroken) return;
  std::vector<Statement>& statements = function.body->statements;
  const auto returns = std::ranges::find_if(statements, isReturn);
  if (returns == statements.end()) {
    if (function.results.empty()) return;
    fail(function.body->end,
         fmt::format("this function must return `{}`", function.resultType.str()));
  }
  if (returns + 1 != statements.end()) fail(returns[1].at, "nothing may follow `return`");
  if (function.results.empty()) {
    function.resultType = returns->subject.type;
  } else {
    convert(returns->subject, function.resultType);
  }
}

bool Checker::checkBlock(Block& block) {
  const Scopes::Guard guard(scopes_);
  bool isSound = true;
  for (Statement& statement : block.statements) isSound &= tryStatement(statement);
  return isSound;
}

bool Checker::tryStatement(Statement& statement) {
  const Section section = section_;
  const size_t numFailures = failures_.count();
  try {
    checkStatement(statement);
  } catch (Failure& failure) {
    failures_.add(std::move(failure));
    section_ = section;
    for (const Token& name : findDefinedNames(statement.span)) scopes_.spoil(name.text);
  }
  return failures_.count() == numFailures;
}

void Checker::checkStatement(Statement& statement) {
  if (statement.kind == Statement::Kind::kBroken || failures_.list().isFull()) failAsConsequence();
  if (statement.isRewriting() && section_ == Section::kConstraint) {
    fail(statement.at, "a `Constraint` cannot `erase`, `replace` or `rewrite`");
  }
  try {
    checkExpr(statement.subject);
  } catch (Failure& failure) {
    if (statement.body.statements.empty()) throw;
    failures_.add(std::move(failure));
    for (const Token& name : findDefinedNames(statement.subject.span)) scopes_.spoil(name.text);
    section_ = Section::kRewrite;
    checkBlock(statement.body);
    failAsConsequence();
  }
  if (!statement.isRewriting()) return;
  const Section outer = std::exchange(section_, Section::kRewrite);
  checkRewriting(statement);
  section_ = outer;
}

void Checker::checkRewriting(Statement& statement) {
  for (Expr& replacement : statement.replacements) checkExpr(replacement);
  checkBlock(statement.body);
  for (const Statement& nested : statement.body.statements) {
    if (isReturn(nested)) failOnStrayReturn(nested);
  }

  convert(statement.subject, Type::Kind::kOp);
  for (Expr& replacement : statement.replacements) {
    if (replacement.type.kind == Type::Kind::kOp) {
      if (statement.replacements.size() > 1) convert(replacement, Type::Kind::kValueRange);
    } else if (!replacement.type.isValueOrRange()) {
      fail(replacement.at, fmt::format("expected `Op`, `Value` or `ValueRange`, but this is `{}`",
                                       replacement.type.str()));
    }
  }
}

void Checker::checkVariable(Variable& variable) {
  const Name& name = variable.name;
  std::optional<Type> type = checkConstraints(variable);
  if (Expr* initializer = variable.initializer.get()) {
    checkExpr(*initializer);
    const std::optional<Type> refined = type ? type->refine(initializer->type) : initializer->type;
    if (refined) {
      type = refined;
    } else {
      convert(*initializer, *type);
    }
  }
  if (!type) fail(name.at, fmt::format("`{}` needs a constraint or a value", name.text));
  if (type->isFunction()) {
    fail(name.at, fmt::format("a variable cannot hold a `{}`", type->str()));
  }
  variable.type = std::move(*type);
  scopes_.define(variable);
}

std::optional<Type> Checker::checkConstraints(Variable& variable) {
  std::optional<Type> type;
  const Expr* typeConstraint = nullptr;
  for (ConstraintUse& use : variable.constraints) {
    if (use.typeOf && variable.initializer) {
      fail(use.at, "a variable that has a value cannot have a type constraint in angle brackets");
    }
    if (use.typeOf && typeConstraint != nullptr) {
      fail(use.at, "this variable's type is constrained twice", typeConstraint->at, "first here");
    }
    if (use.typeOf) typeConstraint = use.typeOf.get();

    const Type own = checkConstraint(use);
    const std::optional<Type> refined = type ? type->refine(own) : own;
    if (!refined) {
      fail(use.at, fmt::format("this constraint is on `{}`, but the earlier ones are on `{}`",
                               own.str(), type->str()));
    }
    type = refined;
  }
  return type;
}

/// Gives the type of what the constraint applies to.
Type Checker::checkConstraint(ConstraintUse& use) {
  if (use.typeOf) {
    checkExpr(*use.typeOf);
    const Type wanted =
        use.core == Type(Type::Kind::kValueRange) ? Type::Kind::kTypeRange : Type::Kind::kType;
    if (use.typeOf->type != wanted) {
      fail(use.typeOf->at,
           fmt::format("expected `{}`, but this is `{}`", wanted.str(), use.typeOf->type.str()));
    }
  }
  // These are no keywords, since a file for upstream may define them.
  if ((use.name == "Region" || use.name == "Block") && !scopes_.contains(use.name)) {
    use.core = use.name == "Region" ? Type::Kind::kRegion : Type::Kind::kBlock;
  }
  if (use.core) return *use.core;

  if (use.definition) {
    define(*use.definition);
    use.function = use.definition.get();
  } else {
    const Scopes::Symbol& symbol = scopes_.find(use.name, use.at, "constraint");
    const auto* function = std::get_if<const Function*>(&symbol.declaration);
    if (function == nullptr || (*function)->isRewrite) {
      fail(use.at, fmt::format("`{}` is not a constraint", use.name), symbol.at,
           "it is defined here");
    }
    use.function = *function;
  }
  if (use.function->isBroken) failAsConsequence();
  if (use.function->parameters.size() != 1) {
    fail(use.at,
         fmt::format("a constraint on a variable must take one argument, but this takes {}",
                     use.function->parameters.size()),
         use.function->name.at, "it is defined here");
  }
  return use.function->parameters.front().type;
}

}  // namespace pdlvm::pdll
