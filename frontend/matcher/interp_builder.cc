#include "frontend/matcher/interp_builder.h"

#include "frontend/matcher/pdl_ops.h"
#include "ir/context.h"

namespace pdlvm::matcher {

InterpBuilder::InterpBuilder(ir::Context& context)
    : builder_(context), i32_(ir::IntegerType::get(context, 32)) {
  for (size_t i = 0; i < types_.size(); ++i) {
    types_[i] = ir::getPdlType(context, static_cast<PdlType>(i));
  }
}

ir::Operation* InterpBuilder::add(const Spec& spec) {
  std::vector<ir::NamedAttribute> properties;
  for (const Property& property : spec.properties) {
    if (!property.value) continue;
    ir::StringAttr& name = propertyNames_[property.name];
    if (!name) name = ir::StringAttr::get(context(), property.name);
    properties.push_back({name, property.value});
  }
  std::vector<ir::Type> types;
  types.reserve(spec.results.size());
  for (const PdlType result : spec.results) types.push_back(type(result));

  ir::OperationName& name = opNames_[spec.name];
  if (!name) name = context().getOperationName(spec.name);
  return builder_.create({
      .name = name,
      .location = location_,
      .operands = spec.operands,
      .types = types,
      .properties =
          properties.empty() ? ir::Attribute() : ir::DictionaryAttr::get(context(), properties),
      .successors = spec.successors,
      .numRegions = spec.numRegions,
  });
}

ir::Value InterpBuilder::read(std::string_view name, ir::Value source, PdlType type,
                              Property property) {
  Spec spec{.name = name, .properties = {property}, .results = {type}};
  if (source) spec.operands = {source};
  return add(spec)->getResult(0);
}

ir::Value InterpBuilder::constant(ir::Attribute value, PdlType type) {
  std::string_view name = "pdl_interp.create_attribute";
  if (type == PdlType::kType) name = "pdl_interp.create_type";
  if (type == PdlType::kTypeRange) name = "pdl_interp.create_types";
  return read(name, {}, type, {"value", value});
}

ir::Value InterpBuilder::readAt(std::string_view name, ir::Value source, PdlType type,
                                uint32_t index) {
  return read(name, source, type, {"index", index == kAll ? ir::Attribute() : i32(index)});
}

ir::Value InterpBuilder::typeOf(ir::Value value) {
  const bool isSingle = value.getType() == type(PdlType::kValue);
  return read("pdl_interp.get_value_type", value, isSingle ? PdlType::kType : PdlType::kTypeRange);
}

ir::Operation* InterpBuilder::addFunction(std::string_view name, ir::Block* body) {
  std::vector<ir::Type> inputs;
  for (const ir::Value argument : body->getArguments()) inputs.push_back(argument.getType());
  const ir::Type signature = ir::FunctionType::get(context(), inputs, {});
  ir::Operation* function = add({
      .name = "pdl_interp.func",
      .properties = {{"sym_name", ir::StringAttr::get(context(), name)},
                     {"function_type", ir::TypeAttr::get(context(), signature)}},
      .numRegions = 1,
  });
  function->getRegion(0).pushBack(body);
  return function;
}

ir::Operation* InterpBuilder::addModule(std::string_view name) {
  const ir::Attribute symbol =
      name.empty() ? ir::Attribute() : ir::StringAttr::get(context(), name);
  ir::Operation* module =
      add({.name = "builtin.module", .properties = {{"sym_name", symbol}}, .numRegions = 1});
  newBlock(module->getRegion(0));
  return module;
}

ir::Block* InterpBuilder::newBlock(ir::Region& region) const {
  ir::Block* block = ir::Block::create(context());
  region.pushBack(block);
  return block;
}

ir::Attribute InterpBuilder::i32(uint32_t value) const {
  return ir::IntegerAttr::get(context(), i32_, value);
}

InterpBuilder::Property InterpBuilder::segments(std::initializer_list<size_t> sizes) const {
  const std::vector<int32_t> values(sizes.begin(), sizes.end());
  return {"operandSegmentSizes", ir::DenseArrayAttr::getI32(context(), values)};
}

}  // namespace pdlvm::matcher
