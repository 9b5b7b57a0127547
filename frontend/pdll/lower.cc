#include "pdlvm/frontend/pdll/lower.h"

#include <fmt/core.h>

#include "pdlvm/frontend/pdll/pattern_lowering.h"
#include "pdlvm/frontend/pdll/walk.h"
#include "pdlvm/ir/dialects/pdl_ops.h"
#include "pdlvm/ir/text/parser.h"

namespace pdlvm::pdll {
namespace {

// Functions cannot call themselves, but each may call the one before it twice.
constexpr size_t kMaxExpressions = 200'000;
constexpr size_t kFreeExpressions = 500;
constexpr size_t kMaxExcess = 1'000'000;
constexpr size_t kMaxDepth = 500;

template <class Parsed>
Parsed orFail(Result<Parsed> parsed, Position at) {
  if (!parsed.ok()) fail(at, "this literal is not valid MLIR: " + parsed.error().message);
  return *parsed;
}

class LiteralChecker final : public Visitor {
 public:
  LiteralChecker(ir::Context& context, Failures& failures)
      : context_(context), failures_(failures) {}

 private:
  void visit(const Expr& expr) override {
    const auto* literal = std::get_if<Literal>(&expr.form);
    if (literal == nullptr) return;
    try {
      if (literal->kind == Literal::Kind::kType)
        orFail(ir::parseType(context_, literal->text), expr.at);
      if (literal->kind == Literal::Kind::kAttribute)
        orFail(ir::parseAttribute(context_, literal->text), expr.at);
    } catch (Failure& failure) {
      failures_.add(std::move(failure));
    }
  }

  ir::Context& context_;
  Failures& failures_;
};

}  // namespace

std::vector<Diagnostic> PatternLowering::run(const HostInference& hostInfers) {
  ir::Block* outer = writer_.block();
  const std::string& name = pattern_.name.text;
  const ir::Type benefitType =
      ir::IntegerType::get(context_, pattern_.benefit > INT16_MAX ? 64 : 16);
  ir::Operation* op = add(
      pattern_.at,
      {.name = ir::pdl_op::kPattern,
       .properties = {{"benefit", ir::IntegerAttr::get(context_, benefitType, pattern_.benefit)},
                      {"sym_name", name.empty() ? ir::StringAttr() : string(name)}},
       .numRegions = 1});
  if (pattern_.hasTablegenOrder) {
    op->setAttr(string(ir::pdl_op::kTablegenOrder), ir::UnitAttr::get(context_));
  }
  writer_.appendTo(writer_.newBlock(op->getRegion(0)));
  lower(pattern_.body);
  writer_.appendTo(outer);
  settleNumbers();
  return warnOfMissingResults(hostInfers);
}

void PatternLowering::locate(Position at) {
  if (at.file.data() != file_.data()) {
    file_ = at.file;
    fileId_ = context_.getFileId(string(file_));
  }
  writer_.setLocation(ir::Location::inFile(context_, fileId_, at.line, at.column));
}

ir::Operation* PatternLowering::add(Position at, const frontend::OpWriter::Spec& spec) {
  locate(at);
  return writer_.add(spec);
}

ir::Value PatternLowering::addValue(Position at, std::string_view name, PdlType type,
                                    ir::Value operand, frontend::OpWriter::Property property) {
  locate(at);
  return writer_.read(name, operand, type, property);
}

ir::Operation* PatternLowering::addNested(Position at, frontend::OpWriter::Spec spec,
                                          FunctionRef<void()> lowerBody) {
  ir::Block* outer = writer_.block();
  spec.numRegions = 1;
  ir::Operation* op = add(at, spec);
  writer_.appendTo(writer_.newBlock(op->getRegion(0)));
  lowerBody();
  writer_.appendTo(outer);
  return op;
}

Values PatternLowering::lower(const Block& block) {
  for (const Statement& statement : block.statements) {
    Values subject = lower(statement.subject);
    if (statement.kind == Statement::Kind::kReturn) return subject;
    if (statement.isRewriting()) lowerRewriting(statement, subject.front());
  }
  return {};
}

void PatternLowering::lowerRewriting(const Statement& statement, ir::Value op) {
  ++numEffects_;
  if (isMatching()) {
    if (pattern_.keepsAttributes)
      kept_ = compute("AttrsToKeep", {op}, PdlType::kAttribute, statement.at);
    rewrite_ = add(statement.at, {.name = ir::pdl_op::kRewrite,
                                  .operands = {op},
                                  .properties = {writer_.segments({1, 0})},
                                  .numRegions = 1});
    writer_.appendTo(writer_.newBlock(rewrite_->getRegion(0)));
  }
  if (statement.kind == Statement::Kind::kRewrite) {
    descend(statement.at);
    lower(statement.body);
    --depth_;
    return;
  }
  if (statement.kind == Statement::Kind::kErase) {
    add(statement.at, {ir::pdl_op::kErase, {op}});
  } else {
    Values operands = {op};
    append(operands, statement.replacements);
    const size_t ops = operands[1].getType() == writer_.type(PdlType::kOperation) ? 1 : 0;
    add(statement.at,
        {ir::pdl_op::kReplace, operands, {writer_.segments({1, ops, operands.size() - 1 - ops})}});
  }
  hasChangedIr_ = true;
}

void PatternLowering::append(Values& values, const std::vector<Expr>& exprs) {
  for (const Expr& expr : exprs) values.push_back(lower(expr).front());
}

Values PatternLowering::lower(const Expr& expr) {
  descend(expr.at);
  Values values =
      std::visit([&](const auto& form) { return this->lowerForm(form, expr); }, expr.form);
  --depth_;
  if (expr.mustBeSoleResult) return {resultGroup(expr.at, values.front(), PdlType::kValue, 0)};
  return expr.convertedTo ? convert(std::move(values), expr.type, *expr.convertedTo, expr.at)
                          : values;
}

void PatternLowering::descend(Position at) {
  if (++numExpressions_ > kMaxExpressions || ++depth_ > kMaxDepth) {
    fail(pattern_.at,
         fmt::format("with its calls expanded, this pattern has more than {} expressions, or "
                     "nests more than {} deep",
                     kMaxExpressions, kMaxDepth),
         at, "the limit was reached here");
  }
}

ir::Value PatternLowering::resultGroup(Position at, ir::Value op, PdlType type, uint32_t index) {
  return addValue(at, ir::pdl_op::kResults, type, op, {"index", writer_.i32(index)});
}

ir::Value PatternLowering::result(Position at, ir::Value op, uint32_t index) {
  return addValue(at, ir::pdl_op::kResult, PdlType::kValue, op, {"index", writer_.i32(index)});
}

ir::Value PatternLowering::range(Position at, Values elements, PdlType type) {
  // Upstream's has no place in a match, where a loop may yet go.
  if (isMatching() || loopDepth_ != 0) return list(at, std::move(elements), type);
  return add(at, {.name = ir::pdl_op::kRange, .operands = std::move(elements), .results = {type}})
      ->getResult(0);
}

/// Between a value or a type and its range there is nothing to do: the pdl dialect takes either.
Values PatternLowering::convert(Values values, const Type& from, const Type& to, Position at) {
  if (from.kind == Type::Kind::kOp && to.kind == Type::Kind::kValue)
    return {result(at, values.front(), 0)};
  if (from.kind == Type::Kind::kOp && to.kind == Type::Kind::kValueRange) {
    return {addValue(at, ir::pdl_op::kResults, PdlType::kValueRange, values.front())};
  }
  if (to.kind == Type::Kind::kAttr && from.kind != to.kind) {
    if (values.empty()) return {constant(at, ir::ArrayAttr::get(context_, {}))};
    const bool isRange = ir::isRange(pdlTypeOf(values.front()));
    return {compute(isRange ? "TypesAsArray" : "TypeAsAttr", values, PdlType::kAttribute, at)};
  }
  if (from.kind != Type::Kind::kTuple) return values;
  const bool isTuple = to.kind == Type::Kind::kTuple;
  // In a match, a list could not tell where the results of one operation end.
  const Type inRange = to.kind == Type::Kind::kValueRange && isMatching() ? Type::Kind::kValue : to;
  for (size_t i = 0; i < values.size(); ++i) {
    values[i] =
        convert({values[i]}, from.elements[i], isTuple ? to.elements[i] : inRange, at).front();
  }
  return isTuple ? values : Values{range(at, std::move(values), pdlTypeOf(to))};
}

ir::Value PatternLowering::count(Position at, int64_t number) {
  return constant(at, ir::IntegerAttr::get(context_, ir::IntegerType::get(context_, 64), number));
}

ir::Value PatternLowering::constant(Position at, ir::Attribute value) {
  return addValue(at, ir::pdl_op::kAttribute, PdlType::kAttribute, {}, {"value", value});
}

Values PatternLowering::lowerForm(const Literal& literal, const Expr& expr) {
  if (literal.kind == Literal::Kind::kString) return {constant(expr.at, string(literal.text))};
  if (literal.kind == Literal::Kind::kType) {
    const ir::Type type = orFail(ir::parseType(context_, literal.text), expr.at);
    return {addValue(expr.at, ir::pdl_op::kType, PdlType::kType, {},
                     {"constantType", ir::TypeAttr::get(context_, type)})};
  }
  if (literal.kind == Literal::Kind::kNumber) {
    return {number(expr.at, ExactNumber::parse(literal.text, expr.at))};
  }
  return {constant(expr.at, orFail(ir::parseAttribute(context_, literal.text), expr.at))};
}

Values PatternLowering::lowerForm(const Reference& reference, const Expr& /*expr*/) const {
  return reference.variable != nullptr ? variables_.at(reference.variable) : Values();
}

Values PatternLowering::lowerForm(const Variable& variable, const Expr& /*expr*/) {
  Values values = variable.initializer ? lower(*variable.initializer) : Values{wildcard(variable)};
  // Upstream takes the name on trust, but there no constraint gives an operation.
  const bool namesResult =
      variable.initializer && variable.type.opName != variable.initializer->type.opName &&
      variable.type.kind == Type::Kind::kOp && isMatching() &&
      values.front().getDefiningOp()->getName().str() == ir::pdl_op::kApplyNativeConstraint;
  if (namesResult) addMatch(values.front(), wildcard(variable), variable.name.at);
  applyConstraints(variable, values);
  return variables_[&variable] = std::move(values);
}

ir::Value PatternLowering::wildcard(const Variable& variable) {
  const Position at = variable.name.at;
  if (variable.type.kind == Type::Kind::kOp) return lowerOp({{variable.type.opName}}, at, true);
  if (variable.type.isRegionOrBlock()) {
    const bool isRegion = variable.type.kind == Type::Kind::kRegion;
    return addPart(isRegion ? ir::pdl_op::kRegion : ir::pdl_op::kBlock, {.at = at});
  }
  ir::Value typeOf;
  for (const ConstraintUse& use : variable.constraints) {
    if (use.typeOf) typeOf = lower(*use.typeOf).front();
  }
  constexpr std::string_view kNames[] = {ir::pdl_op::kAttribute, "",
                                         ir::pdl_op::kType,      ir::pdl_op::kTypes,
                                         ir::pdl_op::kOperand,   ir::pdl_op::kOperands};
  return addValue(at, kNames[static_cast<size_t>(variable.type.kind)], pdlTypeOf(variable.type),
                  typeOf);
}

Values PatternLowering::lowerForm(const Member& member, const Expr& expr) {
  const Values object = lower(*member.object);
  if (member.object->type.kind == Type::Kind::kTuple) return {object[member.index]};
  if (!member.isGroup) return {result(expr.at, object.front(), member.index)};
  return {resultGroup(expr.at, object.front(), pdlTypeOf(expr.type), member.index)};
}

Values PatternLowering::lowerForm(const Tuple& tuple, const Expr& /*expr*/) {
  Values values;
  append(values, tuple.elements);
  return values;
}

void checkLiterals(const Pattern& pattern, ir::Context& context, Failures& failures) {
  LiteralChecker(context, failures).walk(pattern);
}

std::vector<Diagnostic> lowerPattern(const Pattern& pattern, frontend::OpWriter& writer,
                                     const HostInference& hostInfers, size_t& excess) {
  if (excess > kMaxExcess) failAsConsequence();
  ir::Block* module = writer.block();
  PatternLowering lowering(pattern, writer);
  const auto spend = [&] {
    excess += lowering.numExpressions() - std::min(lowering.numExpressions(), kFreeExpressions);
  };
  std::vector<Diagnostic> warnings;
  try {
    warnings = lowering.run(hostInfers);
  } catch (const Failure&) {
    spend();
    writer.appendTo(module);
    module->getLastOp()->erase();
    throw;
  }
  spend();
  if (excess > kMaxExcess) {
    fail(pattern.at, fmt::format("with their calls expanded, the patterns so far have more than {} "
                                 "expressions in all, beyond {} each",
                                 kMaxExcess, kFreeExpressions));
  }
  return warnings;
}

}  // namespace pdlvm::pdll
