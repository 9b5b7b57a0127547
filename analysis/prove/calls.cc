// The members of Interpreter that call the standard library.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <initializer_list>
#include <string>

#include "pdlvm/analysis/prove/interpreter.h"
#include "pdlvm/ir/builtin/elements_attributes.h"
#include "pdlvm/support/escape.h"

namespace pdlvm::prove {
namespace {

Truth truthOf(bool holds) { return holds ? Truth::kYes : Truth::kNo; }

/// Whether a predicate of `TypeSatisfies` or `AttrSatisfies` has one of the words.
bool mentions(ir::Attribute predicate, std::initializer_list<std::string_view> words) {
  if (const auto word = predicate.dynCast<ir::StringAttr>())
    return std::ranges::count(words, word.getValue()) != 0;
  const auto parts = predicate.dynCast<ir::ArrayAttr>();
  return parts && std::ranges::any_of(parts.getValue(),
                                      [&](ir::Attribute part) { return mentions(part, words); });
}

ShapeUse findShapeUse(std::string_view function, std::span<const Operand> arguments) {
  constexpr std::array kOfSizes = {"Dim",
                                   "DimDivisibleBy",
                                   "DimInRange",
                                   "IsDynamicDim",
                                   "MakeMemRefType",
                                   "MakeTensorType",
                                   "MakeVectorType",
                                   "NumElements",
                                   "Rank",
                                   "Shape"};
  if (std::ranges::count(kOfSizes, function) != 0) return ShapeUse::kSizes;
  if (function == "HasRank" || function == "HasStaticShape") return ShapeUse::kKinds;
  const auto* last = arguments.empty() ? nullptr : std::get_if<Attr*>(&arguments.back());
  if (last == nullptr || !(*last)->known) return ShapeUse::kNone;
  if (mentions((*last)->known, {"shape", "num_elements"})) return ShapeUse::kSizes;
  return mentions((*last)->known, {"ranked_tensor", "unranked_tensor", "scalable_dims"})
             ? ShapeUse::kKinds
             : ShapeUse::kNone;
}

}  // namespace

Truth Interpreter::call(ir::StringAttr hook, const Entities& arguments,
                        std::span<const ir::PdlType> types, Entities& results, Asking asking,
                        Truth wanted) {
  if (!rule::isLibraryHook(hook))
    throw Unsupported{fmt::format("it calls the hook `{}`", oneLine(hook.getValue()))};
  const std::string_view function = hook.getValue().substr(hook.getValue().find('.') + 1);
  if (const auto truth = callOnGraph(function, arguments, results,
                                     wanted == Truth::kYes ? asking : Asking::kDecide))
    return *truth;
  if (const auto truth = callOnAttributes(function, arguments, results)) return *truth;
  if (const auto truth = callOnLists(function, arguments, results)) return *truth;

  std::vector<Operand> operands;
  for (const Entity& each : arguments) {
    const bool isType = each.as<ir::Type>() != nullptr || each.as<TypeOf>() != nullptr;
    if (!isType && each.as<Attr*>() == nullptr)
      throw Unsupported{fmt::format("`{}` has no meaning", oneLine(function))};
    operands.push_back(isType ? Operand(resolveType(each)) : *each.as<Attr*>());
  }
  tools_.note(findShapeUse(function, operands));
  const Library::Reply reply =
      tools_.library.call(graph_, function, operands, types, asking, wanted);
  for (const Operand& each : reply.results)
    std::visit([&](auto result) { results.emplace_back(result); }, each);
  return reply.truth;
}

std::optional<Truth> Interpreter::callOnGraph(std::string_view function, const Entities& arguments,
                                              Entities& results, Asking asking) {
  const auto value = [&]() -> Value& { return **arguments[0].as<Value*>(); };
  const auto op = [&]() -> Op& { return requireNamed(**arguments[0].as<Op*>()); };
  const auto give = [&](Entity result) {
    results.push_back(std::move(result));
    return Truth::kYes;
  };

  if (function == "TypeOf" || function == "TypesOf") return give(getType(arguments[0]));
  if (function == "SameValue" || function == "SameType")
    return truthOf(areEqual(arguments[0], arguments[1], asking));
  if (function == "ConstantValue" || function == "ConstantOf")
    return findConstant(value(), function == "ConstantValue", results, asking);
  if (function == "HasOneUse") return truthOf(graph_.getUses(value()) == Value::Uses::kOne);
  if (function == "IsUnused") return truthOf(graph_.getUses(value()) == Value::Uses::kNone);
  if (function == "IsBlockArgument")
    return truthOf(graph_.findDefiner(value(), Asking::kDecide) == nullptr);
  if (function == "DefiningOp") {
    Op* definer = graph_.findDefiner(value(), asking);
    return definer != nullptr ? give(definer) : Truth::kNo;
  }
  if (function == "OpName")
    return give(graph_.addKnown(ir::StringAttr::get(graph_.context(), op().name)));
  if (function == "Operands") return give(Entities(op().operands.begin(), op().operands.end()));
  if (function == "NumRegions" || function == "NumSuccessors") return give(addCount(0));
  if (function == "Remake")
    return give(&remake(op(), *arguments[1].as<Entities>(), *arguments[2].as<Entities>()));
  // These change nothing that is computed.
  if (function == "CloneRegions" || function == "SetLocation") return Truth::kYes;
  if (function.find("Location") != std::string_view::npos)
    return give(graph_.addKnown(ir::UnitAttr::get(graph_.context())));
  return std::nullopt;
}

Attr* Interpreter::addCount(size_t count) {
  ir::Context& context = graph_.context();
  return graph_.addKnown(ir::IntegerAttr::get(context, ir::IntegerType::get(context, 64),
                                              static_cast<int64_t>(count)));
}

std::optional<Truth> Interpreter::callOnLists(std::string_view function, const Entities& arguments,
                                              Entities& results) {
  const auto getIndex = [](const Entity& attribute) {
    const auto index = (*attribute.as<Attr*>())->known.dynCast<ir::IntegerAttr>();
    if (!index || !index.getType().isSignlessInteger(64)) throw Unsupported{"it computes an index"};
    return index.getInt();
  };

  if (function == "NumValues" || function == "NumTypes") {
    results.emplace_back(addCount(arguments[0].as<Entities>()->size()));
  } else if (function == "ValueAt" || function == "TypeAt") {
    const Entities& list = *arguments[0].as<Entities>();
    const int64_t index = getIndex(arguments[1]);
    const int64_t place = index < 0 ? index + std::ssize(list) : index;
    if (place < 0 || place >= std::ssize(list)) return Truth::kNoAnswer;
    results.push_back(list[static_cast<size_t>(place)]);
  } else if (function == "Indices") {
    constexpr int64_t kMostRounds = 64;
    const int64_t count = getIndex(arguments[0]);
    if (count < 0 || count > kMostRounds) throw Unsupported{"it loops over a long list"};
    Entities indices(static_cast<size_t>(count));
    for (size_t i = 0; i < indices.size(); ++i) indices[i] = addCount(i);
    results.emplace_back(std::move(indices));
  } else if (function == "MakeArray") {
    std::vector<ir::Attribute> elements;
    for (const Entity& each : *arguments[0].as<Entities>()) {
      if (!elements.emplace_back(graph_.findConstant(**each.as<Attr*>())))
        throw Unsupported{"it makes an array of constants that are not known"};
    }
    results.emplace_back(graph_.addKnown(ir::ArrayAttr::get(graph_.context(), elements)));
  } else {
    return std::nullopt;
  }
  return Truth::kYes;
}

Truth Interpreter::findConstant(Value& value, bool wantsElement, Entities& results, Asking asking) {
  Op* definer = graph_.findDefiner(value, asking);
  if (definer == nullptr) return Truth::kNo;
  if (!hasName(*definer, "arith.constant", asking)) {
    if (definer->name.empty() ||
        !graph_.context().getOperationName(definer->name).hasTrait(ir::Trait::kConstantLike))
      return Truth::kNo;
    throw Unsupported{fmt::format("it reads the constant of `{}`", oneLine(definer->name))};
  }
  Attr* constant = graph_.getAttribute(*definer, "value");
  if (constant == nullptr) throw Invalid();
  if (wantsElement && constant->mayVary) {
    if (!graph_.ask(asking)) return Truth::kNo;
    constant->mayVary = false;
  }
  const ir::Type type = graph_.getType(*constant);
  const bool isWhole = !wantsElement || !type || elementTypeOf(type) == type;
  results.emplace_back(isWhole ? constant
                               : graph_.addNumber(elementTypeOf(type), graph_.getTerm(*constant)));
  return Truth::kYes;
}

std::string Interpreter::getName(const Entity& attribute) {
  const auto name = (*attribute.as<Attr*>())->known.dynCast<ir::StringAttr>();
  if (!name) throw Unsupported{"it computes the name of an attribute"};
  return std::string(name.getValue());
}

void Interpreter::copyAttributes(Op& from, Op& to, std::span<const std::string> names,
                                 bool overwrites) {
  if (from.semantics == nullptr || to.semantics == nullptr)
    throw Unsupported{"it copies the attributes of a user's operation"};
  for (const std::string& name : names) {
    const ir::AttributeDefinition* source = findAttribute(graph_.context(), from, name);
    const ir::AttributeDefinition* target = findAttribute(graph_.context(), to, name);
    if (source == nullptr || target == nullptr) continue;
    Attr* held = graph_.getAttribute(to, name);
    if (!overwrites && held != nullptr &&
        !graph_.areSame(held, graph_.addKnown(target->defaultValue), Asking::kDecide))
      continue;
    Attr* copied = graph_.getAttribute(from, name);
    if (copied != nullptr && (!copied->known || target->constraint.admits(copied->known)))
      to.attributes[name] = copied;
  }
}

std::optional<Truth> Interpreter::callOnAttributes(std::string_view function,
                                                   const Entities& arguments, Entities& results) {
  const auto op = [&](size_t index) -> Op& { return requireNamed(**arguments[index].as<Op*>()); };
  if (function == "HasAttr" || function == "GetAttr" || function == "GetAttrOr") {
    Op& owner = &op(0) == &root_ && changedRoot_ != nullptr ? *changedRoot_ : op(0);
    const Entity found = orNull(graph_.getAttribute(owner, getName(arguments[1])));
    if (function != "HasAttr") results.push_back(found.isNull() ? arguments.back() : found);
    return truthOf(!found.isNull() || function == "GetAttrOr");
  }
  if (function == "SetAttr" || function == "RemoveAttr") {
    const std::string name = getName(arguments[1]);
    const ir::AttributeDefinition* declared = findAttribute(graph_.context(), op(0), name);
    if (function == "RemoveAttr" && declared != nullptr && !declared->optional &&
        !declared->defaultValue)
      return Truth::kNo;
    Attr* initial = graph_.addKnown(declared != nullptr ? declared->defaultValue : ir::Attribute());
    makeChangeable(op(0)).attributes[name] =
        function == "SetAttr" ? *arguments[2].as<Attr*>() : initial;
    return Truth::kYes;
  }
  if (function == "AttrsToKeep") {
    // `KeepAttrs` reads them from there.
    results.push_back(arguments[0]);
    return Truth::kYes;
  }
  std::vector<std::string> names = {"fastmath", "isExact", "overflowFlags"};
  if (function == "CopyAttrs") {
    names.insert(names.end(), {"predicate", "roundingmode", "value"});
    copyAttributes(op(0), makeChangeable(op(1)), names, /*overwrites=*/false);
    return Truth::kYes;
  }
  if (function != "KeepAttrs") return std::nullopt;
  for (const ir::Attribute own :
       (*arguments[2].as<Attr*>())->known.cast<ir::ArrayAttr>().getValue())
    std::erase(names, own.cast<ir::StringAttr>().getValue());
  copyAttributes(op(1), makeChangeable(op(0)), names, /*overwrites=*/true);
  return Truth::kYes;
}

}  // namespace pdlvm::prove
