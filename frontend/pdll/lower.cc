#include "frontend/pdll/lower.h"

#include <fmt/core.h>

#include <unordered_map>

#include "ir/text/parser.h"

namespace pdlvm::pdll {
namespace {

using ir::PdlType;
using enum Type::Kind;

/// A tuple is its elements, and a function is nothing.
using Values = std::vector<ir::Value>;

// Functions cannot call themselves, but each may call the one before it twice.
constexpr size_t kMaxExpressions = 200'000;
constexpr size_t kMaxDepth = 500;

PdlType pdlTypeOf(const Type& type) {
  constexpr PdlType kTypes[] = {PdlType::kAttribute, PdlType::kOperation, PdlType::kType,
                                PdlType::kTypeRange, PdlType::kValue,     PdlType::kValueRange};
  return kTypes[static_cast<size_t>(type.kind)];
}

class PatternLowering {
 public:
  PatternLowering(const Pattern& pattern, frontend::OpWriter& writer)
      : pattern_(pattern), writer_(writer), context_(writer.context()) {}

  std::vector<Diagnostic> run(const HostInference& hostInfers) {
    ir::Block* outer = writer_.block();
    const std::string& name = pattern_.name.text;
    const ir::Type benefitType =
        ir::IntegerType::get(context_, pattern_.benefit > INT16_MAX ? 64 : 16);
    const ir::Operation* op = add(
        pattern_.at,
        {.name = "pdl.pattern",
         .properties = {{"benefit", ir::IntegerAttr::get(context_, benefitType, pattern_.benefit)},
                        {"sym_name", name.empty() ? ir::StringAttr() : string(name)}},
         .numRegions = 1});
    matchBlock_ = writer_.newBlock(op->getRegion(0));
    writer_.appendTo(matchBlock_);
    lower(pattern_.body);
    writer_.appendTo(outer);
    return warnOfMissingResults(hostInfers);
  }

 private:
  /// As in upstream, an operation of which nothing is known is created with no results.
  std::vector<Diagnostic> warnOfMissingResults(const HostInference& hostInfers) const {
    std::vector<Diagnostic> warnings;
    for (const auto& [op, name] : untyped_) {
      bool isRead = false;
      bool takesOverTypes = false;
      for (const ir::OpOperand& use : op.getUses()) {
        const std::string_view user = use.getOwner()->getName().str();
        isRead = isRead || user.starts_with("pdl.result");
        takesOverTypes = takesOverTypes || (user == "pdl.replace" && use.getOperandNumber() != 0);
      }
      if (!isRead || takesOverTypes || context_.getOperationName(name).getDefinition()) continue;
      if (hostInfers && hostInfers(name)) continue;
      warnings.emplace_back(
          op.getDefiningOp()->getPosition(),
          fmt::format("`{}` is unknown, so it is created with no results; include "
                      "its .td file, or give its types with `-> (...)`",
                      name));
    }
    return warnings;
  }

  ir::StringAttr string(std::string_view text) const { return ir::StringAttr::get(context_, text); }

  void locate(Position at) {
    if (at.file.data() != file_.data()) {
      file_ = at.file;
      fileId_ = context_.getFileId(string(file_));
    }
    writer_.setLocation(ir::Location::inFile(context_, fileId_, at.line, at.column));
  }

  ir::Operation* add(Position at, const frontend::OpWriter::Spec& spec) {
    locate(at);
    return writer_.add(spec);
  }

  ir::Value addValue(Position at, std::string_view name, PdlType type, ir::Value operand = {},
                     frontend::OpWriter::Property property = {}) {
    locate(at);
    return writer_.read(name, operand, type, property);
  }

  /// Gives what the block returns.
  Values lower(const Block& block) {
    for (const Statement& statement : block.statements) {
      Values subject = lower(statement.subject);
      if (statement.kind == Statement::Kind::kReturn) return subject;
      if (statement.isRewriting()) lowerRewriting(statement, subject.front());
    }
    return {};
  }

  void lowerRewriting(const Statement& statement, ir::Value op) {
    if (writer_.block() == matchBlock_) {
      const ir::Operation* rewrite = add(statement.at, {.name = "pdl.rewrite",
                                                        .operands = {op},
                                                        .properties = {writer_.segments({1, 0})},
                                                        .numRegions = 1});
      writer_.appendTo(writer_.newBlock(rewrite->getRegion(0)));
    }
    if (statement.kind == Statement::Kind::kRewrite) {
      descend(statement.at);
      lower(statement.body);
      --depth_;
    } else if (statement.kind == Statement::Kind::kErase) {
      add(statement.at, {"pdl.erase", {op}});
    } else {
      Values operands = {op};
      append(operands, statement.replacements);
      const size_t ops = operands[1].getType() == writer_.type(PdlType::kOperation) ? 1 : 0;
      add(statement.at,
          {"pdl.replace", operands, {writer_.segments({1, ops, operands.size() - 1 - ops})}});
    }
  }

  /// Each expression is a single value once it is converted.
  void append(Values& values, const std::vector<Expr>& exprs) {
    for (const Expr& expr : exprs) values.push_back(lower(expr).front());
  }

  Values lower(const Expr& expr) {
    descend(expr.at);
    Values values =
        std::visit([&](const auto& form) { return this->lowerForm(form, expr); }, expr.form);
    --depth_;
    if (expr.mustBeSoleResult) return {resultGroup(expr.at, values.front(), PdlType::kValue, 0)};
    return expr.convertedTo ? convert(std::move(values), expr.type, *expr.convertedTo, expr.at)
                            : values;
  }

  void descend(Position at) {
    if (++numExpressions_ > kMaxExpressions || ++depth_ > kMaxDepth) {
      fail(pattern_.at,
           fmt::format("with its calls expanded, this pattern has more than {} expressions, or "
                       "nests more than {} deep",
                       kMaxExpressions, kMaxDepth),
           at, "the limit was reached here");
    }
  }

  ir::Value resultGroup(Position at, ir::Value op, PdlType type, uint32_t index) {
    return addValue(at, "pdl.results", type, op, {"index", writer_.i32(index)});
  }
  ir::Value result(Position at, ir::Value op, uint32_t index) {
    return addValue(at, "pdl.result", PdlType::kValue, op, {"index", writer_.i32(index)});
  }
  ir::Value range(Position at, Values elements, PdlType type) {
    return add(at, {.name = "pdl.range", .operands = std::move(elements), .results = {type}})
        ->getResult(0);
  }

  /// Between a value or a type and its range there is nothing to do: the pdl dialect takes either.
  Values convert(Values values, const Type& from, const Type& to, Position at) {
    if (from.kind == kOp && to.kind == kValue) return {result(at, values.front(), 0)};
    if (from.kind == kOp && to.kind == kValueRange) {
      return {addValue(at, "pdl.results", PdlType::kValueRange, values.front())};
    }
    if (from.kind != kTuple) return values;
    if (to.kind != kTuple) return {range(at, std::move(values), pdlTypeOf(to))};
    for (size_t i = 0; i < values.size(); ++i) {
      values[i] = convert({values[i]}, from.elements[i], to.elements[i], at).front();
    }
    return values;
  }

  template <class Parsed>
  static Parsed orFail(Result<Parsed> parsed, Position at) {
    if (!parsed.ok()) fail(at, "this literal is not valid MLIR: " + parsed.error().message);
    return *parsed;
  }

  ir::Value constant(Position at, ir::Attribute value) {
    return addValue(at, "pdl.attribute", PdlType::kAttribute, {}, {"value", value});
  }

  Values lowerForm(const Literal& literal, const Expr& expr) {
    if (!literal.isType) {
      return {constant(expr.at, orFail(ir::parseAttribute(context_, literal.text), expr.at))};
    }
    const ir::Type type = orFail(ir::parseType(context_, literal.text), expr.at);
    return {addValue(expr.at, "pdl.type", PdlType::kType, {},
                     {"constantType", ir::TypeAttr::get(context_, type)})};
  }

  Values lowerForm(const Reference& reference, const Expr& /*expr*/) const {
    return reference.variable != nullptr ? variables_.at(reference.variable) : Values();
  }

  static Values lowerForm(const std::unique_ptr<Function>& /*function*/, const Expr& /*expr*/) {
    return {};
  }

  Values lowerForm(const Variable& variable, const Expr& /*expr*/) {
    Values values =
        variable.initializer ? lower(*variable.initializer) : Values{wildcard(variable)};
    applyConstraints(variable, values);
    return variables_[&variable] = std::move(values);
  }

  /// Anything of the variable's type.
  ir::Value wildcard(const Variable& variable) {
    const Position at = variable.name.at;
    if (variable.type.kind == kOp) return lowerOp({{variable.type.opName}}, at, true);
    ir::Value typeOf;
    for (const ConstraintUse& use : variable.constraints) {
      if (use.typeOf) typeOf = lower(*use.typeOf).front();
    }
    constexpr std::string_view kNames[] = {
        "pdl.attribute", "", "pdl.type", "pdl.types", "pdl.operand", "pdl.operands"};
    return addValue(at, kNames[static_cast<size_t>(variable.type.kind)], pdlTypeOf(variable.type),
                    typeOf);
  }

  void applyConstraints(const Variable& variable, const Values& values) {
    for (const ConstraintUse& use : variable.constraints) {
      if (use.function != nullptr) call(*use.function, values, use.at, false);
    }
  }

  Values lowerForm(const Member& member, const Expr& expr) {
    const Values object = lower(*member.object);
    if (member.object->type.kind == kTuple) return {object[member.index]};
    if (!member.isGroup) return {result(expr.at, object.front(), member.index)};
    return {resultGroup(expr.at, object.front(), pdlTypeOf(expr.type), member.index)};
  }

  Values lowerForm(const Tuple& tuple, const Expr& /*expr*/) {
    Values values;
    append(values, tuple.elements);
    return values;
  }

  Values lowerForm(const Call& form, const Expr& expr) {
    Values arguments;
    append(arguments, form.arguments);
    return call(*form.function, arguments, expr.at, form.isNegated);
  }

  /// The constraints in a signature are applied by a `Constraint`. For a `Rewrite` they only give
  /// the types.
  Values call(const Function& function, const Values& arguments, Position at, bool isNegated) {
    descend(at);
    for (size_t i = 0; i < arguments.size() && !function.isRewrite; ++i) {
      applyConstraints(function.parameters[i], {arguments[i]});
    }
    for (size_t i = 0; i < arguments.size(); ++i)
      variables_[&function.parameters[i]] = {arguments[i]};
    Values results =
        function.body ? lower(*function.body) : callHook(function, arguments, at, isNegated);
    for (size_t i = 0; i < function.results.size() && !function.isRewrite; ++i) {
      applyConstraints(function.results[i], {results[i]});
    }
    --depth_;
    return results;
  }

  Values callHook(const Function& function, const Values& arguments, Position at, bool isNegated) {
    frontend::OpWriter::Spec spec{
        function.isRewrite ? "pdl.apply_native_rewrite" : "pdl.apply_native_constraint",
        arguments,
        {{"name", string(function.hook)}}};
    // Unlike an operation, a hook tells a range from its element. Only a rewrite can make one.
    for (size_t i = 0; i < arguments.size() && function.isRewrite; ++i) {
      const PdlType wanted = pdlTypeOf(function.parameters[i].type);
      const bool isRange = wanted == PdlType::kValueRange || wanted == PdlType::kTypeRange;
      if (isRange && arguments[i].getType() != writer_.type(wanted)) {
        spec.operands[i] = range(at, {arguments[i]}, wanted);
      }
    }
    if (function.hookConstant) spec.operands.push_back(constant(at, function.hookConstant));
    if (isNegated) {
      spec.properties.push_back(
          {"isNegated", ir::IntegerAttr::get(context_, ir::IntegerType::get(context_, 1), 1)});
    }
    for (const Variable& result : function.results) spec.results.push_back(pdlTypeOf(result.type));
    return add(at, spec)->getResults().toVector();
  }

  Values lowerForm(const OpExpr& op, const Expr& expr) {
    const bool isMatched = writer_.block() == matchBlock_;
    const ir::Value value = lowerOp(op, expr.at, isMatched);
    if (!isMatched && !op.types.isWritten) untyped_.emplace_back(value, op.name.text);
    return {value};
  }

  void appendList(Values& values, const OpExpr::List& list, PdlType type, Position at,
                  bool isMatched) {
    append(values, list.items);
    for (uint32_t i = 0; i < list.emptyGroups; ++i) values.push_back(range(at, {}, type));
    if (isMatched && !list.isWritten) {
      values.push_back(
          addValue(at, type == PdlType::kTypeRange ? "pdl.types" : "pdl.operands", type));
    }
  }

  ir::Value lowerOp(const OpExpr& op, Position at, bool isMatched) {
    Values operands;
    appendList(operands, op.operands, PdlType::kValueRange, at, isMatched);
    const size_t numOperands = operands.size();
    append(operands, op.attributeValues);
    const size_t typesStart = operands.size();
    appendList(operands, op.types, PdlType::kTypeRange, at, isMatched);

    std::vector<ir::Attribute> names;
    names.reserve(op.attributeNames.size());
    for (const std::string& name : op.attributeNames) names.emplace_back(string(name));
    const std::string& name = op.name.text;
    return add(at, {"pdl.operation",
                    operands,
                    {{"opName", name.empty() ? ir::StringAttr() : string(name)},
                     {"attributeValueNames", ir::ArrayAttr::get(context_, names)},
                     writer_.segments({numOperands, names.size(), operands.size() - typesStart})},
                    {PdlType::kOperation}})
        ->getResult(0);
  }

  const Pattern& pattern_;
  frontend::OpWriter& writer_;
  ir::Context& context_;
  ir::Block* matchBlock_ = nullptr;
  /// No function is active twice at once, so each variable has one value at a time.
  std::unordered_map<const Variable*, Values> variables_;
  /// The operations that are created with no list of result types, and their names.
  std::vector<std::pair<ir::Value, std::string_view>> untyped_;
  std::string_view file_;
  uint32_t fileId_ = 0;
  size_t numExpressions_ = 0;
  size_t depth_ = 0;
};

}  // namespace

std::vector<Diagnostic> lowerPattern(const Pattern& pattern, frontend::OpWriter& writer,
                                     const HostInference& hostInfers) {
  return PatternLowering(pattern, writer).run(hostInfers);
}

}  // namespace pdlvm::pdll
