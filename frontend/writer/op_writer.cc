#include "pdlvm/frontend/writer/op_writer.h"

#include "pdlvm/ir/context.h"
#include "pdlvm/support/hash.h"

namespace pdlvm::frontend {

using ir::PdlType;

OpWriter::OpWriter(ir::Context& context)
    : builder_(context), i32_(ir::IntegerType::get(context, 32)) {
  for (size_t i = 0; i < types_.size(); ++i) {
    types_[i] = ir::getPdlType(context, static_cast<PdlType>(i));
  }
  for (uint32_t i = 0; i < smallNumbers_.size(); ++i) {
    smallNumbers_[i] = ir::IntegerAttr::get(context, i32_, i);
  }
}

ir::DictionaryAttr OpWriter::makeDictionary(std::span<const Property> properties) {
  SmallVector<ir::NamedAttribute, 8> entries;
  for (const Property& property : properties) {
    if (!property.value) continue;
    ir::StringAttr& name = propertyNames_[property.name.data()];
    if (!name) name = ir::StringAttr::get(context(), property.name);
    entries.push_back({name, property.value});
  }
  return entries.empty() ? ir::DictionaryAttr()
                         : ir::DictionaryAttr::get(context(), spanOf(entries));
}

ir::DictionaryAttr OpWriter::dictionaryOf(std::span<const Property> properties) {
  if (properties.size() != 1) return makeDictionary(properties);
  const auto [name, value] = properties.front();
  const size_t hash = ir::HandleHash()(value) + reinterpret_cast<uintptr_t>(name.data());
  Recent& recent = recents_[(scatter(hash) >> 32U) % recents_.size()];
  if (recent.name != name.data() || recent.value != value) {
    recent = {name.data(), value, makeDictionary(properties)};
  }
  return recent.dictionary;
}

ir::Operation* OpWriter::add(const Spec& spec) {
  SmallVector<ir::Type, 4> types;
  for (const PdlType result : spec.results) types.push_back(type(result));

  ir::OperationName& name = opNames_[spec.name.data()];
  if (!name) name = context().getOperationName(spec.name);
  return builder_.create({
      .name = name,
      .location = location_,
      .operands = spanOf(spec.operands),
      .types = spanOf(types),
      .properties = dictionaryOf(spanOf(spec.properties)),
      .successors = spanOf(spec.successors),
      .numRegions = spec.numRegions,
  });
}

ir::Value OpWriter::read(std::string_view name, ir::Value source, PdlType type, Property property) {
  Spec spec{.name = name, .properties = {property}, .results = {type}};
  if (source) spec.operands = {source};
  return add(spec)->getResult(0);
}

ir::Value OpWriter::addOpaqueVariable(std::string_view name) {
  const ir::OperationName known = context().getOperationName(name);
  const std::array types = {known.getDefinition()->results.front().type.getFixedType()};
  return builder_.create({.name = known, .location = location_, .types = types})->getResult(0);
}

ir::Operation* OpWriter::addModule(std::string_view name) {
  const ir::Attribute symbol =
      name.empty() ? ir::Attribute() : ir::StringAttr::get(context(), name);
  ir::Operation* module =
      add({.name = "builtin.module", .properties = {{"sym_name", symbol}}, .numRegions = 1});
  newBlock(module->getRegion(0));
  return module;
}

ir::Block* OpWriter::newBlock(ir::Region& region) const {
  ir::Block* block = ir::Block::create(context());
  region.pushBack(block);
  return block;
}

ir::Attribute OpWriter::i32(uint32_t value) const {
  if (value < smallNumbers_.size()) return smallNumbers_[value];
  return ir::IntegerAttr::get(context(), i32_, value);
}

OpWriter::Property OpWriter::segments(std::initializer_list<size_t> sizes) const {
  const SmallVector<int32_t, 4> values(sizes.begin(), sizes.end());
  return {"operandSegmentSizes", ir::DenseArrayAttr::getI32(context(), spanOf(values))};
}

}  // namespace pdlvm::frontend
