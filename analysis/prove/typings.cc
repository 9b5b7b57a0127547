#include "pdlvm/analysis/prove/typings.h"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "pdlvm/ir/block.h"
#include "pdlvm/ir/builtin/shaped_types.h"
#include "pdlvm/ir/definition/type_inference.h"
#include "pdlvm/ir/op_builder.h"
#include "pdlvm/ir/verifier.h"

namespace pdlvm::prove {
namespace {

/// Calls `use` with the state of such an operation, whose operands come from nowhere.
template <class Use>
auto withState(ir::Context& context, const Outline& outline, Use use) {
  ir::Operation* source =
      ir::Operation::create({context.getOperationName("prove.operands"), {}, {}, outline.operands});
  std::vector<ir::Value> operands;
  operands.reserve(outline.operands.size());
  for (uint32_t i = 0; i < outline.operands.size(); ++i) operands.push_back(source->getResult(i));
  ir::OperationState state{outline.name, {}, operands, outline.results};
  if (!outline.attributes.empty())
    state.attributes = ir::DictionaryAttr::get(context, outline.attributes);
  ir::applyDefinition(state);
  auto result = use(state);
  source->erase();
  return result;
}

}  // namespace

Typings::Typings(ir::Context& context, std::span<const ir::Type> elements,
                 std::span<const ir::Type> shaped)
    : context_(context), types_(elements.begin(), elements.end()) {
  constexpr int64_t kShape[] = {2};
  for (const ir::Type element : elements)
    types_.push_back(ir::VectorType::get(context, kShape, element));
  for (const ir::Type element : elements)
    types_.push_back(ir::RankedTensorType::get(context, kShape, element));
  for (const ir::Type model : shaped) {
    for (const ir::Type element : elements) {
      const ir::Type type = model.cast<ir::ShapedType>().clone(context, element);
      if (std::ranges::count(types_, type) == 0) types_.push_back(type);
    }
  }
}

const std::vector<std::vector<ir::Type>>& Typings::listFor(const Semantics& semantics) {
  const auto [entry, isNew] = lists_.try_emplace(&semantics);
  if (!isNew) return entry->second;
  const std::string_view letters = semantics.typing;
  const ir::OperationName name = context_.getOperationName(semantics.name);
  const size_t numSecond = letters.find('b') != std::string_view::npos ? types_.size() : 1;
  for (const ir::Type first : types_) {
    for (const ir::Type second : std::span(types_).first(numSecond)) {
      Outline outline{name};
      for (size_t i = 0; i < letters.size(); ++i) {
        if (letters[i] != ':') {
          (i < letters.find(':') ? outline.operands : outline.results)
              .push_back(letters[i] == 'a' ? first : second);
        }
      }
      for (const ir::AttributeDefinition& each : name.getDefinition()->attributes) {
        if (each.optional || each.defaultValue) continue;
        const ir::Type type =
            semantics.execute == nullptr ? first : each.constraint.type.getFixedType();
        outline.attributes.push_back({each.name, makeConstant(context_, type, "0")});
      }
      if (!isValid(outline)) continue;
      outline.operands.insert(outline.operands.end(), outline.results.begin(),
                              outline.results.end());
      entry->second.push_back(std::move(outline.operands));
    }
  }
  return entry->second;
}

bool Typings::isValid(const Outline& outline) {
  return withState(context_, outline, [](const ir::OperationState& state) {
    ir::Operation* op = ir::Operation::create(state);
    const bool isSound = !ir::verify(*op);
    op->erase();
    return isSound;
  });
}

std::optional<std::vector<ir::Type>> Typings::inferResults(const Outline& outline) {
  return withState(context_, outline, [](const ir::OperationState& state) {
    std::vector<ir::Type> types;
    const bool isInferred =
        ir::canInferResultTypes(state.name) && ir::inferResultTypes(state, types);
    return isInferred ? std::optional(std::move(types)) : std::nullopt;
  });
}

}  // namespace pdlvm::prove
