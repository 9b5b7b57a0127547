#include "pdlvm/ir/types.h"

#include <array>
#include <string>
#include <vector>

#include "pdlvm/ir/attributes.h"
#include "pdlvm/ir/spelling/symbol_body.h"
#include "pdlvm/ir/storage/intern.h"

namespace pdlvm::ir {

bool Type::isSignlessInteger() const {
  return isa<IntegerType>() && cast<IntegerType>().getSignedness() == Signedness::kSignless;
}

bool Type::isSignlessInteger(uint32_t width) const {
  return isSignlessInteger() && cast<IntegerType>().getWidth() == width;
}

bool Type::isIntOrIndex() const { return isa<IntegerType>() || isa<IndexType>(); }

bool Type::isIntOrIndexOrFloat() const { return isIntOrIndex() || isa<FloatType>(); }

uint32_t Type::getBitWidth() const {
  if (isa<IntegerType>()) return cast<IntegerType>().getWidth();
  return isa<FloatType>() ? cast<FloatType>().getWidth() : 64;
}

IntegerType IntegerType::get(Context& context, uint32_t width, Signedness signedness) {
  const std::array payload = {width, static_cast<uint32_t>(signedness)};
  return intern<IntegerType>(context, {.payload = bytesOf(payload)});
}

IndexType IndexType::get(Context& context) { return intern<IndexType>(context); }

FloatType FloatType::get(Context& context, FloatKind kind) {
  return intern<FloatType>(context, {.payload = bytesOf(kind)});
}

NoneType NoneType::get(Context& context) { return context.common().noneType; }

FunctionType FunctionType::get(Context& context, std::span<const Type> inputs,
                               std::span<const Type> results) {
  std::vector<Type> types;
  types.reserve(inputs.size() + results.size());
  types.insert(types.end(), inputs.begin(), inputs.end());
  types.insert(types.end(), results.begin(), results.end());
  const size_t numInputs = inputs.size();
  return intern<FunctionType>(context,
                              {.children = bytesOfAll(types), .payload = bytesOf(numInputs)});
}

TupleType TupleType::get(Context& context, std::span<const Type> types) {
  return intern<TupleType>(context, {.children = bytesOfAll(types)});
}

ComplexType ComplexType::get(Context& context, Type elementType) {
  return intern<ComplexType>(context, {.children = bytesOf(elementType)});
}

OpaqueType OpaqueType::get(Context& context, std::string_view dialect, std::string_view body) {
  return internSymbol(context, kKind, dialect, body, {}, {}).cast<OpaqueType>();
}

std::string_view OpaqueType::getDialect() const {
  return node()->children<StringAttr>().front().getValue();
}

std::string_view OpaqueType::getBody() const { return node()->text(); }

}  // namespace pdlvm::ir
