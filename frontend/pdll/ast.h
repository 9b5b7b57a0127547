#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "pdlvm/frontend/pdll/failure.h"
#include "pdlvm/frontend/pdll/operators.h"
#include "pdlvm/frontend/pdll/type.h"
#include "pdlvm/ir/attributes.h"
#include "pdlvm/ir/definition/constraints.h"

/// The syntax tree. The parser fills in what the text says, and the checker the fields marked
/// "resolved". Names and expressions in a checked tree point at each other, so it must not move.
/// A node's `span` is the piece of the file's text that it covers.

namespace pdlvm::pdll {

struct Expr;
struct Function;
struct Statement;
using ExprPtr = std::unique_ptr<Expr>;

struct Name {
  std::string text;
  Position at;
};

/// One entry of a constraint list: a core constraint such as `Value<t>`, the name of a user's, or
/// an inline `Constraint`.
struct ConstraintUse {
  Position at;
  /// A core constraint's type, and the expression in its angle brackets.
  std::optional<Type> core;
  ExprPtr typeOf;
  /// Of the name in `Op<name>`.
  Position opNameAt;
  std::string name;
  std::unique_ptr<Function> definition;

  /// Resolved, unless it is a core constraint.
  const Function* function = nullptr;
};

/// From `let`, an inline definition, a parameter or a result. `_` and a result may have no name.
struct Variable {
  Name name;
  std::vector<ConstraintUse> constraints;
  ExprPtr initializer;

  /// Resolved.
  Type type;
};

struct Block {
  std::vector<Statement> statements;
  /// Just after the block.
  Position end;
};

/// A `Constraint` or a `Rewrite`.
struct Function {
  bool isRewrite = false;
  /// Empty if it is anonymous.
  Name name;
  std::vector<Variable> parameters;
  std::vector<Variable> results;
  /// A lambda's expression is a `return` here. A native function has no body.
  std::optional<Block> body;
  std::optional<std::string> nativeCode;
  /// The first character of that code.
  Position nativeCodeAt;
  std::string_view span;

  /// Resolved.
  Type resultType;
  /// Resolved, for a native function: the hook to call, and a constant to pass it last, if any.
  std::string hook;
  ir::Attribute hookConstant;
  /// For a constraint from TableGen, the C++ type of its parameter.
  std::string cppType;
  /// For a constraint from TableGen that is an enum.
  std::optional<ir::AttributeConstraint> cases;
  /// It is a native function of the standard library. If it is a `Constraint`, it is pure.
  bool isBuiltin = false;
  /// Its body has an error, so nothing that calls it can be checked.
  bool isBroken = false;
  /// For a constraint from TableGen.
  std::string summary;
};

struct Literal {
  enum class Kind : uint8_t { kAttribute, kType, kNumber, kString };

  Kind kind;
  /// In MLIR's syntax, unless it is a string.
  std::string text;
};

/// `.slt`. The checker turns it into a Literal.
struct EnumCase {
  std::string keyword;
};

struct Reference {
  std::string name;

  /// Resolved: one of the two.
  const Variable* variable = nullptr;
  const Function* function = nullptr;
};

struct Member {
  ExprPtr object;
  std::string name;
  Position nameAt;

  /// Resolved: a tuple's element, a defined operation's result group, or an unknown one's result.
  uint32_t index = 0;
  bool isGroup = false;
};

struct Call {
  ExprPtr callee;
  std::vector<Expr> arguments;
  bool isNegated = false;
  /// An operator is a call of the standard library, and has no callee.
  const Operator* op = nullptr;

  /// Resolved.
  const Function* function = nullptr;
  /// Resolved: `InTypeOf` or one like it, if a number among the arguments is to take the type of
  /// another.
  const Function* adapter = nullptr;
};

struct Tuple {
  std::vector<Expr> elements;
  /// One for each element, which may be empty.
  std::vector<Name> labels;
};

/// `commutative op<name>(operands) [regions and successors] {attributes} -> (types)`.
struct OpExpr {
  struct List {
    /// In a match, a list that is left out stands for anything.
    bool isWritten = false;
    std::vector<Expr> items;

    /// Resolved: how many empty groups an empty list stands for.
    uint32_t emptyGroups = 0;
  };

  struct AttributeName {
    std::string text;
    /// It is followed by `?`.
    bool isOptional = false;
    Position at;
  };

  /// Empty in the two forms that follow it, too.
  Name name;
  /// Those of `op<a.b | a.c>`.
  std::vector<Name> alternatives;
  /// The `x` of `op<x>`, which makes that operation again.
  ExprPtr model;
  bool isCommutative = false;
  List operands;
  List parts;
  std::vector<AttributeName> attributeNames;
  std::vector<Expr> attributeValues;
  List types;
};

/// `^(arguments) { statements }`: a region of one block.
struct BlockExpr {
  OpExpr::List arguments;
  Block body;
  /// It starts with `...;`.
  bool allowsOthers = false;
};

/// `[a, b]`.
struct ListExpr {
  std::vector<Expr> elements;
};

/// `list[index]`.
struct Subscript {
  ExprPtr list;
  ExprPtr index;
};

/// `subject is pattern`.
struct Is {
  ExprPtr subject;
  ExprPtr pattern;
};

/// `a && b`, `a || b` or `not (a)`.
struct Logical {
  enum class Kind : uint8_t { kAnd, kOr, kNot };

  Kind kind;
  std::vector<Expr> operands;
};

/// `body for element, index in source if condition`, in `[]`, `any()` or `all()`.
struct Comprehension {
  enum class Kind : uint8_t { kList, kAny, kAll };

  Kind kind;
  ExprPtr body;
  std::unique_ptr<Variable> element;
  /// It has no name if it is left out.
  std::unique_ptr<Variable> index;
  ExprPtr source;
  ExprPtr condition;

  /// Resolved: the condition defines variables, which the body may use.
  bool conditionBinds = false;
};

struct Expr {
  Position at;
  /// A Variable is defined in place, as in `x: Value`; so is a Function.
  std::variant<Literal, Reference, Variable, std::unique_ptr<Function>, Member, Call, Tuple, OpExpr,
               EnumCase, BlockExpr, ListExpr, Subscript, Is, Logical, Comprehension>
      form;

  /// Resolved: its own type, and the one that its place converts it to.
  Type type;
  std::optional<Type> convertedTo;
  /// Resolved: an operation that becomes a `Value` must have no other result.
  bool mustBeSoleResult = false;
  /// Only of a whole argument, element or statement.
  std::string_view span;
};

struct Statement {
  /// One that does not parse is `kBroken`, and has only its place.
  enum class Kind : uint8_t { kBroken, kExpression, kLet, kReturn, kErase, kReplace, kRewrite };

  bool isRewriting() const { return kind >= Kind::kErase; }

  Kind kind;
  Position at;
  /// The expression, the variable of a `let`, or the operation to rewrite.
  Expr subject;
  std::vector<Expr> replacements;
  /// Of `rewrite ... with`.
  Block body;
  std::string_view span;
};

struct Pattern {
  Position at;
  /// Empty if it has none.
  Name name;
  uint32_t benefit = 0;
  bool isRecursive = false;
  /// `keep_attrs`.
  bool keepsAttributes = false;
  /// `tablegen_order`.
  bool hasTablegenOrder = false;
  Block body;
  std::string_view span;
};

struct Include {
  Name file;
};

/// A declaration that does not parse.
struct Broken {
  std::string_view span;
};

using Declaration = std::variant<Pattern, Function, Include, Broken>;

}  // namespace pdlvm::pdll
