#include "pdlvm/ir/builtin/shaped_types.h"

#include <algorithm>
#include <array>
#include <vector>

#include "pdlvm/ir/builtin/affine_attributes.h"
#include "pdlvm/ir/storage/intern.h"

namespace pdlvm::ir {
namespace {

Attribute dropDefaultSpace(Attribute space) {
  const auto number = space.dynCast<IntegerAttr>();
  return number && number.getWords().size() == 1 && number.getInt() == 0 ? Attribute() : space;
}

}  // namespace

std::span<const int64_t> ShapedType::getShape() const {
  const std::span<const int64_t> payload = node()->payload<int64_t>();
  // A vector's sizes are followed by as many flags.
  return isa<VectorType>() ? payload.first(payload.size() / 2) : payload;
}

bool ShapedType::hasStaticShape() const {
  return hasRank() && std::ranges::count(getShape(), kDynamic) == 0;
}

std::optional<int64_t> ShapedType::getNumElements() const {
  if (!hasStaticShape()) return std::nullopt;
  if (std::ranges::count(getShape(), 0) != 0) return 0;
  int64_t count = 1;
  for (const int64_t size : getShape()) {
    if (__builtin_mul_overflow(count, size, &count)) return std::nullopt;
  }
  return count;
}

ShapedType ShapedType::clone(Context& context, Type elementType) const {
  const std::span<const Handle> old = node()->children<Handle>();
  std::array<Handle, 3> children;
  std::ranges::copy(old, children.begin());
  children.front() = elementType;
  return ShapedType(context.intern({.kind = kind(),
                                    .children = bytesOf(children).first(old.size_bytes()),
                                    .payload = node()->payload<std::byte>()}));
}

VectorType VectorType::get(Context& context, std::span<const int64_t> shape, Type elementType,
                           std::span<const size_t> scalableDims) {
  std::vector<int64_t> payload(shape.size() * 2);
  std::ranges::copy(shape, payload.begin());
  for (const size_t dim : scalableDims) payload[shape.size() + dim] = 1;
  return intern<VectorType>(context,
                            {.children = bytesOf(elementType), .payload = bytesOfAll(payload)});
}

bool VectorType::isValidElementType(Type type) {
  return type.isIntOrIndexOrFloat() || type.isa<OpaqueType>();
}

RankedTensorType RankedTensorType::get(Context& context, std::span<const int64_t> shape,
                                       Type elementType, Attribute encoding) {
  const std::array<Handle, 2> children = {elementType, encoding};
  return intern<RankedTensorType>(context,
                                  {.children = bytesOf(children), .payload = bytesOfAll(shape)});
}

bool RankedTensorType::isValidElementType(Type type) {
  return VectorType::isValidElementType(type) || type.isa<ComplexType>() || type.isa<VectorType>();
}

UnrankedTensorType UnrankedTensorType::get(Context& context, Type elementType) {
  return intern<UnrankedTensorType>(context, {.children = bytesOf(elementType)});
}

MemRefType MemRefType::get(Context& context, std::span<const int64_t> shape, Type elementType,
                           Attribute layout, Attribute memorySpace) {
  if (const auto map = layout.dynCast<AffineMapAttr>(); map && map.isIdentity()) layout = {};
  const std::array<Handle, 3> children = {elementType, dropDefaultSpace(memorySpace), layout};
  return intern<MemRefType>(context, {.children = bytesOf(children), .payload = bytesOfAll(shape)});
}

bool MemRefType::isValidElementType(Type type) {
  return RankedTensorType::isValidElementType(type) || type.isa<MemRefType>() ||
         type.isa<UnrankedMemRefType>();
}

UnrankedMemRefType UnrankedMemRefType::get(Context& context, Type elementType,
                                           Attribute memorySpace) {
  const std::array<Handle, 2> children = {elementType, dropDefaultSpace(memorySpace)};
  return intern<UnrankedMemRefType>(context, {.children = bytesOf(children)});
}

}  // namespace pdlvm::ir
