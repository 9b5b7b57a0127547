#include "pdlvm/ir/builtin/shaped_types.h"
#include "pdlvm/ir/text/attribute_printer.h"

namespace pdlvm::ir {
namespace {

std::string_view prefixOf(Signedness signedness) {
  if (signedness == Signedness::kSignless) return "i";
  return signedness == Signedness::kSigned ? "si" : "ui";
}

std::string_view keywordOf(ShapedType type) {
  if (type.isa<VectorType>()) return "vector";
  return type.isa<RankedTensorType>() || type.isa<UnrankedTensorType>() ? "tensor" : "memref";
}

}  // namespace

void AttributePrinter::printTypes(std::span<const Type> types) {
  interleaveComma(types, [&](Type type) { printType(type); });
}

void AttributePrinter::printResultTypes(std::span<const Type> types) {
  if (types.size() == 1 && !types.front().isa<FunctionType>()) {
    printType(types.front());
    return;
  }
  write('(');
  printTypes(types);
  write(')');
}

void AttributePrinter::printFunctionalType(std::span<const Type> inputs,
                                           std::span<const Type> results) {
  write('(');
  printTypes(inputs);
  write(") -> ");
  printResultTypes(results);
}

void AttributePrinter::spellType(Type type) {
  if (const auto integer = type.dynCast<IntegerType>()) {
    write(prefixOf(integer.getSignedness()), integer.getWidth());
  } else if (const auto real = type.dynCast<FloatType>()) {
    write(real.getFormat().name);
  } else if (const auto shaped = type.dynCast<ShapedType>()) {
    spellShapedType(shaped);
  } else if (const auto function = type.dynCast<FunctionType>()) {
    printFunctionalType(function.getInputs(), function.getResults());
  } else if (type.isa<OpaqueType>()) {
    printDialectSymbol(type);
  } else if (const auto complex = type.dynCast<ComplexType>()) {
    write("complex<", complex.getElementType(), '>');
  } else if (const auto tuple = type.dynCast<TupleType>()) {
    write("tuple<");
    printTypes(tuple.getTypes());
    write('>');
  } else {
    write(std::string_view(type.isa<IndexType>() ? "index" : "none"));
  }
}

void AttributePrinter::spellShapedType(ShapedType type) {
  write(keywordOf(type), '<');
  if (!type.hasRank()) write("*x");
  const auto vector = type.dynCast<VectorType>();
  for (size_t dim = 0; dim < type.getRank(); ++dim) {
    const int64_t size = type.getShape()[dim];
    if (size == kDynamic) {
      write("?x");
    } else if (vector && vector.isScalableDim(dim)) {
      write('[', size, "]x");
    } else {
      write(size, 'x');
    }
  }
  write(type.getElementType());

  Attribute space;
  if (const auto tensor = type.dynCast<RankedTensorType>(); tensor && tensor.getEncoding()) {
    write(", ", tensor.getEncoding());
  } else if (const auto memref = type.dynCast<MemRefType>()) {
    space = memref.getMemorySpace();
    if (memref.getLayout()) write(", ", memref.getLayout());
    // Alone, a dialect's layout would be read as a memory space.
    if (memref.getLayout().isa<OpaqueAttr>() && !space) write(", 0");
  } else if (const auto unranked = type.dynCast<UnrankedMemRefType>()) {
    space = unranked.getMemorySpace();
  }
  if (space) {
    write(", ");
    printAttributeBriefly(space);
  }
  write('>');
}

}  // namespace pdlvm::ir
