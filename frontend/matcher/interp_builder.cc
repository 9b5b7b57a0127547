#include "pdlvm/frontend/matcher/interp_builder.h"

#include <vector>

#include "pdlvm/bytecode/group.h"
#include "pdlvm/frontend/rule/questions.h"
#include "pdlvm/ir/builtin/elements_attributes.h"

namespace pdlvm::matcher {

ir::Value InterpBuilder::constant(ir::Attribute value, PdlType type) {
  std::string_view name = "pdl_interp.create_attribute";
  if (type == PdlType::kType) name = "pdl_interp.create_type";
  if (type == PdlType::kTypeRange) name = "pdl_interp.create_types";
  return read(name, {}, type, {"value", value});
}

ir::Value InterpBuilder::readAt(std::string_view name, ir::Value source, PdlType type,
                                uint32_t index) {
  const bytecode::GroupRef group(index);
  const ir::Value value =
      read(name, source, type,
           {"index", index == bytecode::kAllGroups ? ir::Attribute() : i32(group.index())});
  if (!group.hasLayout()) return value;
  std::vector<std::byte> flags(group.count());
  for (uint32_t i = 0; i < group.count(); ++i) flags[i] = std::byte{group.isVariadic(i)};
  value.getDefiningOp()->setAttr(
      ir::StringAttr::get(context(), "pdlvm.variadic"),
      ir::DenseArrayAttr::get(context(), ir::IntegerType::get(context(), 1), flags));
  return value;
}

ir::Value InterpBuilder::typeOf(ir::Value value) {
  const bool isSingle = value.getType() == type(PdlType::kValue);
  return read("pdl_interp.get_value_type", value, isSingle ? PdlType::kType : PdlType::kTypeRange);
}

InterpBuilder::Property InterpBuilder::builtin(std::string_view function) const {
  return {"name", rule::libraryHook(context(), function)};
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

}  // namespace pdlvm::matcher
