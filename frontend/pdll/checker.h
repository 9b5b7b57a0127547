#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "pdlvm/frontend/ods/ods.h"
#include "pdlvm/frontend/pdll/ast.h"
#include "pdlvm/frontend/pdll/scopes.h"

namespace pdlvm::pdll {

/// Resolves names, gives each expression its type, and decides on implicit conversions. It sees
/// the top-level declarations in order, and each must stay where it is from then on.
class Checker {
 public:
  Checker(ir::Context& context, Failures& failures) : context_(context), failures_(failures) {}

  /// These go on after an error, with the next statement.
  void check(Pattern& pattern);
  void check(Function& function);
  void check(const Broken& broken);
  /// An include has failed, so any name may be meant to come from there.
  void noteMissingFile() { scopes_.spoilUnknown(); }

  /// From here on, uses of the operation are held to its definition. It must outlive this.
  void addOperation(const ods::Operation& op) { operations_.emplace(op.name.str(), &op); }
  /// Null unless an included file defines it.
  const ods::Operation* findOperation(const std::string& name) const {
    const auto found = operations_.find(name);
    return found != operations_.end() ? found->second : nullptr;
  }
  const std::unordered_map<std::string_view, const ods::Operation*>& operations() const {
    return operations_;
  }
  bool isDefined(std::string_view name) const { return scopes_.contains(name); }

  /// `library` has checked the standard library, and outlives this.
  void useLibrary(const Checker& library) { scopes_.setLibrary(library.scopes_); }
  bool hasLibrary() const { return scopes_.library() != nullptr; }

  /// The functions that call hooks, inline ones included, in source order.
  const std::vector<const Function*>& nativeFunctions() const { return nativeFunctions_; }

  /// Each `Op<name>` among the parameters and results of a function.
  std::span<const Name> operationsInSignatures() const { return operationsInSignatures_; }

 private:
  /// Which half of a pattern the code belongs to.
  enum class Section : uint8_t { kMatch, kConstraint, kRewrite };

  /// Something that an error about a conversion should also point at.
  struct Hint {
    SourcePosition at;
    std::string text;
  };

  // check_declarations.cc
  static void checkEnding(const Pattern& pattern);
  void define(Function& function);
  void checkSignature(Function& function);
  void checkBody(Function& function);
  /// Returns false if a statement has an error.
  bool checkBlock(Block& block);
  /// Returns false after an error, which it has reported.
  bool tryStatement(Statement& statement);
  void checkStatement(Statement& statement);
  void checkRewriting(Statement& statement);
  void checkVariable(Variable& variable);
  std::optional<Type> checkConstraints(Variable& variable);
  Type checkConstraint(ConstraintUse& use);

  // check_expressions.cc
  /// `expected` is the definition of the attribute that the expression gives, if there is one.
  void checkExpr(Expr& expr, const ir::AttributeConstraint* expected = nullptr);
  Type typeOf(const Literal& literal, Position at) const;
  Type typeOf(Reference& reference, Position at);
  Type typeOf(Variable& variable, Position at);
  Type typeOf(std::unique_ptr<Function>& function, Position at);
  Type typeOf(Member& member, Position at);
  Type typeOf(Tuple& tuple, Position at);

  // check_calls.cc
  Type typeOf(Call& call, Position at);
  const Function& resolveOperator(Call& call, Position at) const;
  void checkSection(const Call& call, Position at) const;
  /// `what` is the subject of an error that says that it needs the standard library.
  void requireLibrary(std::string_view what, Position at) const;
  const Function& libraryFunction(std::string_view name, Position at) const;

  // check_enums.cc
  /// Turns `.a`, `Enum.a`, or several joined by `|`, into a Literal, and leaves all else alone.
  void resolveEnum(Expr& expr, const ir::AttributeConstraint* expected) const;
  const ir::AttributeConstraint* enumNamedBy(const Expr& expr) const;
  uint64_t valueOfCases(const Expr& expr, const ir::AttributeConstraint& owner) const;
  [[noreturn]] static Type typeOf(const EnumCase& form, Position at);

  // check_operations.cc
  Type typeOf(OpExpr& op, Position at);
  void checkAttributes(OpExpr& op);
  void checkCommutative(OpExpr& op, Position at) const;
  void checkName(OpExpr& op);
  void checkParts(OpExpr& op, Position at);
  Type typeOf(BlockExpr& block, Position at);
  static void checkNewArguments(const BlockExpr& block);
  void markSoleResults(OpExpr& op) const;
  void checkGroups(OpExpr::List& list, bool areTypes, const ods::Operation* op, Position at);

  // check_conditions.cc
  void requireMatch(std::string_view what, Position at) const;
  void checkCondition(Expr& expr);
  Type typeOf(Is& form, Position at);
  Type typeOf(Logical& logical, Position at);

  // check_lists.cc
  Type typeOf(ListExpr& list, Position at);
  Type typeOf(Subscript& subscript, Position at);
  Type typeOf(Comprehension& loop, Position at);
  /// Checks `list`, and gives the type of its elements.
  Type checkList(Expr& list);

  // conversions.cc
  void convert(Expr& expr, const Type& to, const Hint& hint = {}) const;
  /// Nothing if `from` converts to `to`. Otherwise a reason, which is empty if the types say it
  /// all.
  std::optional<std::string> whyNot(const Type& from, const Type& to) const;

  ir::Context& context_;
  Failures& failures_;
  Scopes scopes_;
  Section section_ = Section::kMatch;
  /// Only those of included TableGen files, as in upstream: including one changes what `op.0`
  /// means.
  std::unordered_map<std::string_view, const ods::Operation*> operations_;
  std::vector<const Function*> nativeFunctions_;
  std::vector<Name> operationsInSignatures_;
  uint32_t numAnonymous_ = 0;
  mutable bool hasAskedForLibrary_ = false;
};

}  // namespace pdlvm::pdll
