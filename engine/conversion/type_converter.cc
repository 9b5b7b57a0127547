#include "pdlvm/engine/conversion/type_converter.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <mutex>
#include <ranges>
#include <unordered_map>
#include <utility>

#include "pdlvm/ir/storage/pointer_hash.h"

namespace pdlvm {

SignatureConversion::InputMapping& SignatureConversion::inputAt(uint32_t input) {
  // One that is out of range is reported when the conversion meets its block.
  if (input >= inputs_.size()) inputs_.resize(size_t{input} + 1);
  return inputs_[input];
}

void SignatureConversion::addInputs(uint32_t input, std::span<const ir::Type> types) {
  inputAt(input) = {static_cast<uint32_t>(types_.size()), static_cast<uint32_t>(types.size())};
  addInputs(types);
}

void SignatureConversion::addInputs(std::span<const ir::Type> types) {
  types_.insert(types_.end(), types.begin(), types.end());
}

void SignatureConversion::remapInput(uint32_t input, std::span<const ir::Value> replacements) {
  inputAt(input) = {.replacements = {replacements.begin(), replacements.end()}};
}

/// Answers never move or change, so the few types that a program keeps using are found with no
/// lock.
class TypeConverter::Cache {
 public:
  using Answer = std::optional<std::vector<ir::Type>>;

  const Answer* find(ir::Type type) {
    std::atomic<const Entry*>& slot = recent_[ir::PointerHash()(type.node()) % recent_.size()];
    const Entry* entry = slot.load(std::memory_order_acquire);
    if (entry != nullptr && entry->first == type) return &entry->second;

    const std::scoped_lock lock(mutex_);
    const auto found = all_.find(type);
    if (found == all_.end()) return nullptr;
    slot.store(&*found, std::memory_order_release);
    return &found->second;
  }

  const Answer* add(ir::Type type, Answer&& answer) {
    const std::scoped_lock lock(mutex_);
    return &all_.try_emplace(type, std::move(answer)).first->second;
  }

 private:
  using Entry = std::pair<const ir::Type, Answer>;

  std::array<std::atomic<const Entry*>, 256> recent_{};
  std::mutex mutex_;
  std::unordered_map<ir::Type, Answer, ir::HandleHash> all_;
};

TypeConverter::TypeConverter() : cache_(std::make_unique<Cache>()) {}
TypeConverter::~TypeConverter() = default;

void TypeConverter::addConversion(Conversion conversion) {
  addConversion([conversion = std::move(conversion)](
                    ir::Type type, std::vector<ir::Type>& results) -> std::optional<bool> {
    const std::optional<ir::Type> converted = conversion(type);
    if (!converted) return std::nullopt;
    results.push_back(*converted);
    return true;
  });
}

void TypeConverter::addConversion(ListConversion conversion) {
  conversions_.push_back(std::move(conversion));
  cache_ = std::make_unique<Cache>();
}

void TypeConverter::addSourceMaterialization(Materialization materialization) {
  sourceMaterializations_.push_back(std::move(materialization));
}

void TypeConverter::addTargetMaterialization(Materialization materialization) {
  addTargetMaterialization([materialization = std::move(materialization)](
                               ir::OpBuilder& builder, Types types, Values inputs,
                               ir::Location location, ir::Type /*originalType*/) {
    const ir::Value value =
        types.size() == 1 ? materialization(builder, types.front(), inputs, location) : ir::Value();
    return std::vector(value ? 1 : 0, value);
  });
}

void TypeConverter::addTargetMaterialization(ListMaterialization materialization) {
  targetMaterializations_.push_back(std::move(materialization));
}

std::optional<std::vector<ir::Type>> TypeConverter::askConversions(ir::Type type) const {
  for (const ListConversion& conversion : std::views::reverse(conversions_)) {
    std::vector<ir::Type> results;
    const std::optional<bool> answer = conversion(type, results);
    if (!answer) continue;
    if (*answer && std::ranges::count(results, ir::Type()) == 0) return results;
    break;
  }
  return std::nullopt;
}

std::optional<TypeConverter::Types> TypeConverter::lookup(ir::Type type) const {
  const Cache::Answer* answer = cache_->find(type);
  // No lock is held meanwhile, since a conversion may convert the types within its own.
  if (answer == nullptr) answer = cache_->add(type, askConversions(type));
  return *answer;
}

ir::Type TypeConverter::convertType(ir::Type type) const {
  const std::optional<Types> types = lookup(type);
  return types && types->size() == 1 ? types->front() : ir::Type();
}

bool TypeConverter::convertTypes(Types types, std::vector<ir::Type>& results) const {
  return std::ranges::all_of(types, [&](ir::Type type) {
    const std::optional<Types> converted = lookup(type);
    if (converted) results.insert(results.end(), converted->begin(), converted->end());
    return converted.has_value();
  });
}

std::optional<SignatureConversion> TypeConverter::convertSignature(Types types) const {
  SignatureConversion conversion(types.size());
  for (uint32_t i = 0; i < types.size(); ++i) {
    const std::optional<Types> converted = lookup(types[i]);
    if (!converted) return std::nullopt;
    conversion.addInputs(i, *converted);
  }
  return conversion;
}

std::optional<SignatureConversion> TypeConverter::convertBlockSignature(
    const ir::Block& block) const {
  std::vector<ir::Type> types(block.getNumArguments());
  std::ranges::transform(block.getArguments(), types.begin(), &ir::Value::getType);
  return convertSignature(types);
}

bool TypeConverter::isLegal(Types types) const {
  return std::ranges::all_of(types, [&](ir::Type type) { return isLegal(type); });
}

bool TypeConverter::isLegal(const ir::Operation& op) const {
  const auto hasLegalType = [&](ir::Value value) { return isLegal(value.getType()); };
  return std::ranges::all_of(op.getOperands(), hasLegalType) &&
         std::ranges::all_of(op.getResults(), hasLegalType);
}

bool TypeConverter::isLegal(const ir::Region& region) const {
  return std::ranges::all_of(region.getBlocks(), [&](const ir::Block& block) {
    return std::ranges::all_of(block.getArguments(),
                               [&](ir::Value argument) { return isLegal(argument.getType()); });
  });
}

bool TypeConverter::isSignatureLegal(ir::FunctionType type) const {
  return isLegal(type.getInputs()) && isLegal(type.getResults());
}

ir::Value TypeConverter::materializeSourceConversion(ir::OpBuilder& builder, ir::Location location,
                                                     ir::Type type, Values inputs) const {
  for (const Materialization& materialize : std::views::reverse(sourceMaterializations_)) {
    if (const ir::Value value = materialize(builder, type, inputs, location)) return value;
  }
  return {};
}

std::vector<ir::Value> TypeConverter::materializeTargetConversion(ir::OpBuilder& builder,
                                                                  ir::Location location,
                                                                  Types types, Values inputs,
                                                                  ir::Type originalType) const {
  for (const ListMaterialization& materialize : std::views::reverse(targetMaterializations_)) {
    std::vector<ir::Value> values = materialize(builder, types, inputs, location, originalType);
    if (!values.empty()) return values;
  }
  return {};
}

}  // namespace pdlvm
