// The part of PatternLowering for `is`, `&&`, `||` and `not (...)`.
#include "pdlvm/frontend/pdll/pattern_lowering.h"
#include "pdlvm/ir/dialects/pdl_ops.h"

namespace pdlvm::pdll {

void PatternLowering::addMatch(ir::Value subject, ir::Value pattern, Position at) {
  if (pdlTypeOf(subject) == PdlType::kAttribute && pdlTypeOf(pattern) == PdlType::kType) {
    subject = compute("AsType", {subject}, PdlType::kType, at);
  }
  if (subject.getType() != pattern.getType()) {
    subject = asList(subject, at);
    pattern = asList(pattern, at);
  }
  add(at, {ir::pdl_op::kMatch, {subject, pattern}});
}

Values PatternLowering::lowerForm(const Is& form, const Expr& expr) {
  const ir::Value subject = lower(*form.subject).front();
  Values pattern = lower(*form.pattern);
  const Type& from = form.pattern->type;
  const Values converted = from == Type::Kind::kType
                               ? pattern
                               : convert(pattern, from, form.subject->type.kind, expr.at);
  addMatch(subject, converted.front(), expr.at);
  return pattern;
}

Values PatternLowering::lowerForm(const Logical& logical, const Expr& expr) {
  switch (logical.kind) {
    case Logical::Kind::kAnd:
      for (const Expr& operand : logical.operands) lower(operand);
      break;
    case Logical::Kind::kOr:
      addNested(expr.at, {ir::pdl_op::kAny}, [&] {
        for (const Expr& operand : logical.operands) {
          addNested(operand.at, {ir::pdl_op::kCase}, [&] { lower(operand); });
        }
      });
      break;
    case Logical::Kind::kNot:
      addNested(expr.at, {ir::pdl_op::kNot}, [&] { lower(logical.operands.front()); });
      break;
  }
  return {};
}

}  // namespace pdlvm::pdll
