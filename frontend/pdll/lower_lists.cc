// The part of PatternLowering for lists and the loops over them. A loop goes over the indices of
// its list, so that ranges and arrays need only one kind.
#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "pdlvm/frontend/pdll/pattern_lowering.h"
#include "pdlvm/ir/dialects/pdl_ops.h"
#include "pdlvm/ir/walk.h"

namespace pdlvm::pdll {
namespace {

/// The functions of the library for one kind of list.
struct ListAccess {
  std::string_view size;
  std::string_view elementAt;
};

ListAccess accessFor(PdlType list) {
  if (list == PdlType::kAttribute) return {"ArraySize", "ArrayAt"};
  return list == PdlType::kTypeRange ? ListAccess{"NumTypes", "TypeAt"}
                                     : ListAccess{"NumValues", "ValueAt"};
}

constexpr size_t kMaxListElements = 200'000;
constexpr size_t kMaxListDepth = 200;

/// A list of named lists can double with each line, and a constant is saved as its text.
void checkExtent(ir::Attribute list, size_t depth, size_t& numElements, Position at) {
  if (++numElements > kMaxListElements || depth > kMaxListDepth) {
    fail(at, fmt::format("a constant list may have {} elements in all, and nest {} deep",
                         kMaxListElements, kMaxListDepth));
  }
  if (const auto array = list.dynCast<ir::ArrayAttr>()) {
    for (const ir::Attribute each : array.getValue()) checkExtent(each, depth + 1, numElements, at);
  }
}

}  // namespace

ir::Value PatternLowering::list(Position at, Values parts, PdlType type) {
  return add(at, {ir::pdl_op::kList, std::move(parts), {}, {type}})->getResult(0);
}

ir::Value PatternLowering::asList(ir::Value value, Position at) {
  const PdlType type = pdlTypeOf(value);
  const bool isElement = type == PdlType::kValue || type == PdlType::kType;
  return isElement ? list(at, {value}, ir::getRangeOf(type)) : value;
}

ir::Value PatternLowering::elementAt(ir::Value list, ir::Value index, Position at) {
  const PdlType type = pdlTypeOf(list);
  return compute(accessFor(type).elementAt, {list, index}, ir::getElementOf(type), at);
}

Values PatternLowering::lowerForm(const ListExpr& list, const Expr& expr) {
  Values parts;
  append(parts, list.elements);
  if (parts.empty()) return {};
  if (expr.type != Type::Kind::kAttr) return {this->list(expr.at, parts, pdlTypeOf(expr.type))};

  std::vector<ir::Attribute> constants;
  for (const ir::Value part : parts) {
    const ir::Operation& definer = *part.getDefiningOp();
    const ExactNumber* exact = findNumber(part);
    if (definer.getName().str() != ir::pdl_op::kAttribute) break;
    constants.push_back(exact != nullptr ? exact->inDefaultType(context_)
                                         : definer.getAttr("value"));
  }
  if (constants.size() == parts.size() && std::ranges::count(constants, ir::Attribute()) == 0) {
    const ir::Attribute array = ir::ArrayAttr::get(context_, constants);
    size_t numElements = 0;
    checkExtent(array, 0, numElements, expr.at);
    return {constant(expr.at, array)};
  }
  return {compute("MakeArray", {this->list(expr.at, parts, PdlType::kAttributeRange)},
                  PdlType::kAttribute, expr.at)};
}

Values PatternLowering::lowerForm(const Subscript& subscript, const Expr& expr) {
  const ir::Value list = asList(lower(*subscript.list).front(), expr.at);
  return {elementAt(list, lower(*subscript.index).front(), expr.at)};
}

ir::Value PatternLowering::beginRound(const Comprehension& loop, ir::Value source,
                                      ir::Value indices) {
  const Position at = loop.element->name.at;
  const ir::Value index = addValue(at, ir::pdl_op::kElement, PdlType::kAttribute, indices);
  variables_[loop.index.get()] = {index};
  variables_[loop.element.get()] = {elementAt(source, index, at)};
  return index;
}

void PatternLowering::lowerCondition(const Expr& condition) {
  hasConditionInLoop_ = true;
  const bool wasInCondition = std::exchange(isInCondition_, true);
  lower(condition);
  isInCondition_ = wasInCondition;
}

ir::Value PatternLowering::collect(std::string_view name, PdlType type, Position at,
                                   FunctionRef<ir::Value()> lowerRound) {
  const bool isOutermostOfRewrite = !isMatching() && loopDepth_ == 0;
  if (isOutermostOfRewrite) hasConditionInLoop_ = false;
  const size_t numEffects = numEffects_;
  ++loopDepth_;
  ir::Operation* op = addNested(at, {.name = name, .results = {type}},
                                [&] { add(at, {ir::pdl_op::kYield, {lowerRound()}}); });
  --loopDepth_;
  if (!isOutermostOfRewrite) return op->getResult(0);

  bool canJoin = numEffects_ == numEffects;
  ir::walkPreOrder(*op, [&](const ir::Operation& inner) {
    for (const ir::Value input : inner.getOperands()) {
      canJoin = canJoin && (op->isAncestor(input.getDefiningOp()) || canJoinMatch(input));
    }
  });
  if (canJoin) {
    moveToMatch(*op);
  } else if (hasConditionInLoop_) {
    fail(
        at,
        "an `if` is decided while matching, so it cannot depend on what the rewrite does; make the "
        "list that needs it in a `let` before the rewrite");
  }
  return op->getResult(0);
}

Values PatternLowering::lowerForm(const Comprehension& loop, const Expr& expr) {
  const Position at = expr.at;
  const ir::Value source = asList(lower(*loop.source).front(), at);
  // An `if` sees the IR as it was matched, wherever in the rewrite it stands.
  const bool hadChangedIr = hasChangedIr_;
  if (loop.condition) hasChangedIr_ = false;
  const ir::Value size =
      compute(accessFor(pdlTypeOf(source)).size, {source}, PdlType::kAttribute, at);
  ir::Value indices = compute("Indices", {size}, PdlType::kAttributeRange, at);

  if (loop.kind == Comprehension::Kind::kAny) {
    const auto lowerCase = [&] {
      beginRound(loop, source, indices);
      if (loop.condition) lower(*loop.condition);
      lower(*loop.body);
    };
    addNested(at, {ir::pdl_op::kAny}, [&] { addNested(at, {ir::pdl_op::kCase}, lowerCase); });
    hasChangedIr_ = hadChangedIr;
    return {};
  }

  // Choosing has a loop of its own, since a body that fails must not just leave its element out.
  if (loop.condition) {
    indices = collect(ir::pdl_op::kFilter, PdlType::kAttributeRange, at, [&] {
      const ir::Value index = beginRound(loop, source, indices);
      lowerCondition(*loop.condition);
      return index;
    });
  }
  hasChangedIr_ = hadChangedIr;
  const bool isAll = loop.kind == Comprehension::Kind::kAll;
  const PdlType type = ir::getRangeOf(isAll ? PdlType::kAttribute : pdlTypeOf(expr.type));
  const ir::Value elements = collect(ir::pdl_op::kMap, type, at, [&] {
    const ir::Value index = beginRound(loop, source, indices);
    if (loop.conditionBinds) lowerCondition(*loop.condition);
    const Values body = lower(*loop.body);
    return isAll ? index : body.front();
  });
  if (isAll) return {};
  if (type != PdlType::kAttributeRange) return {elements};
  return {compute("MakeArray", {elements}, PdlType::kAttribute, at)};
}

}  // namespace pdlvm::pdll
