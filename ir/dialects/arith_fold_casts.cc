#include "pdlvm/ir/dialects/arith_folding.h"

namespace pdlvm::ir::arith {
namespace {

FoldResult resizeSigned(const Folding& cast) {
  return cast.compute([](const ElementPair& in) { return in.lhs; });
}

FoldResult resizeUnsigned(const Folding& cast) {
  return cast.compute(
      [](const ElementPair& in) { return resize(in.lhs, in.lhs.type().width + 1, kUnsigned); });
}

FoldResult castFrom(const Folding& cast, Value source) {
  cast.op.setOperand(0, source);
  return cast.inPlace();
}

/// Two casts of one kind in a row are one cast.
template <FoldResult (*Resize)(const Folding&)>
FoldResult foldChain(const Folding& cast) {
  const Operation* inner = getFoldableDefinition(cast.lhs(), cast.op.getName().str());
  return inner != nullptr ? castFrom(cast, inner->getOperand(0)) : Resize(cast);
}

FoldResult foldTruncation(const Folding& cast) {
  if (const Value source = getExtended(cast.lhs())) {
    const uint32_t from = getElementTypeOrSelf(source.getType()).getBitWidth();
    const uint32_t to = getElementTypeOrSelf(cast.type()).getBitWidth();
    if (from > to) return castFrom(cast, source);
    if (from == to) return source;
  }
  return foldChain<resizeSigned>(cast);
}

Attribute reinterpretConstant(const Folding& cast) {
  Context& context = cast.op.getContext();
  const Attribute constant = cast.constants[0];
  if (const auto dense = constant.dynCast<DenseElementsAttr>()) {
    const auto type = cast.type().cast<ShapedType>();
    return type.hasStaticShape() ? DenseElementsAttr::get(context, type, dense.getRawData())
                                 : Attribute();
  }
  WideInt bits;
  if (const auto real = constant.dynCast<FloatAttr>()) {
    bits = WideInt(real.getBits());
  } else if (const auto integer = constant.dynCast<IntegerAttr>()) {
    bits = WideInt(integer.getWords());
  } else {
    return {};
  }
  if (!cast.type().isa<FloatType>()) return IntegerAttr::get(context, cast.type(), bits);
  FloatBits floatBits{};
  bits.wrapUnsigned(cast.type().getBitWidth());
  bits.store(std::as_writable_bytes(std::span(floatBits)));
  return FloatAttr::getFromBits(context, cast.type(), floatBits);
}

FoldResult foldBitcast(const Folding& cast) {
  if (const Attribute constant = reinterpretConstant(cast)) return constant;
  return cast.lhs().getType() == cast.type() ? cast.lhs() : Value();
}

constexpr NamedFolder kCastFolders[] = {
    {"arith.extsi", foldOneResult<foldChain<resizeSigned>>},
    {"arith.extui", foldOneResult<foldChain<resizeUnsigned>>},
    {"arith.trunci", foldOneResult<foldTruncation>},
    {"arith.index_cast", foldOneResult<resizeSigned>},
    {"arith.index_castui", foldOneResult<resizeUnsigned>},
    {"arith.bitcast", foldOneResult<foldBitcast>},
};

}  // namespace

std::span<const NamedFolder> getCastFolders() { return kCastFolders; }

}  // namespace pdlvm::ir::arith
