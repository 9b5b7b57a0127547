#include "pdlvm/ir/text/elements_printer.h"

#include <cstddef>
#include <cstring>
#include <vector>

#include "pdlvm/ir/text/float_literal.h"
#include "pdlvm/support/wide_int.h"

namespace pdlvm::ir {
namespace {

using ByteView = std::span<const std::byte>;

/// As in MLIR, more elements than this are written as one hexadecimal string.
constexpr size_t kMaxListedElements = 100;

bool isUnsigned(Type type) {
  return type.isa<IntegerType>() &&
         type.cast<IntegerType>().getSignedness() == Signedness::kUnsigned;
}

void printScalar(AttributePrinter& printer, Type type, ByteView bytes) {
  if (const auto real = type.dynCast<FloatType>()) {
    FloatBits bits{};
    std::memcpy(bits.data(), bytes.data(), bytes.size());
    writeFloatLiteral(printer.getBuffer(), real.getFormat(), bits);
  } else if (type.getBitWidth() == 1) {
    printer.write(std::string_view(bytes.front() != std::byte{0} ? "true" : "false"));
  } else {
    WideInt value;
    value.assignBytes(bytes);
    value.wrapSigned(type.getBitWidth());
    printInteger(printer, type, value.getWords());
  }
}

void printElement(AttributePrinter& printer, DenseElementsAttr dense, size_t index) {
  const size_t size = storageSize(dense.getElementType());
  const ByteView bytes = dense.getRawData().subspan(dense.isSplat() ? 0 : index * size, size);
  const auto complex = dense.getElementType().dynCast<ComplexType>();
  if (!complex) {
    printScalar(printer, dense.getElementType(), bytes);
    return;
  }
  printer.write('(');
  printScalar(printer, complex.getElementType(), bytes.first(size / 2));
  printer.write(',');
  printScalar(printer, complex.getElementType(), bytes.last(size / 2));
  printer.write(')');
}

/// Calls `printAt` with each index from 0 to `count`, in lists nested as `shape` says.
template <class PrintAt>
void printNested(AttributePrinter& printer, std::span<const int64_t> shape, size_t count,
                 PrintAt printAt) {
  std::vector<int64_t> position(shape.size());
  size_t closed = shape.size();
  for (size_t index = 0; index < count; ++index) {
    if (index != 0) printer.write(", ");
    for (; closed != 0; --closed) printer.write('[');
    printAt(index);
    for (size_t dim = shape.size(); dim-- > 0; ++closed) {
      if (++position[dim] < shape[dim]) break;
      position[dim] = 0;
      printer.write(']');
    }
  }
}

/// Whether MLIR's raw data for `element` is laid out as ours is.
bool hasHexForm(Type element) {
  const auto complex = element.dynCast<ComplexType>();
  return (complex ? complex.getElementType() : element).getBitWidth() > 1;
}

void printNumbers(AttributePrinter& printer, DenseElementsAttr dense) {
  const Type element = dense.getElementType();
  const std::span<const int64_t> shape = dense.getShapedType().getShape();
  const size_t count = dense.getRawData().size() / storageSize(element);
  if (dense.isSplat()) {
    printElement(printer, dense, 0);
  } else if (count > kMaxListedElements && hasHexForm(element)) {
    printer.write("\"0x");
    printer.getBuffer().appendHex(dense.getRawData());
    printer.write('"');
  } else {
    printNested(printer, shape, count, [&](size_t index) { printElement(printer, dense, index); });
  }
}

/// What goes inside `dense<...>`.
void printValues(AttributePrinter& printer, ElementsAttr elements) {
  const auto strings = elements.dynCast<DenseStringElementsAttr>();
  if (!strings) {
    printNumbers(printer, elements.cast<DenseElementsAttr>());
    return;
  }
  printNested(printer,
              strings.isSplat() ? std::span<const int64_t>() : strings.getShapedType().getShape(),
              strings.getValues().size(),
              [&](size_t index) { printer.printString(strings.getValues()[index].getValue()); });
}

/// What goes inside `sparse<...>`. The indices give the shapes of both lists, so they are listed
/// in full even if they are all equal.
void printSparse(AttributePrinter& printer, SparseElementsAttr sparse) {
  const DenseElementsAttr indices = sparse.getIndices();
  const std::span<const int64_t> shape = indices.getShapedType().getShape();
  const auto rows = static_cast<size_t>(shape.front());
  if (rows == 0) return;
  const size_t rank = sparse.getShapedType().getRank();
  if (rank == 0) {
    printNested(printer, shape.first(1), rows, [&](size_t) { printer.write("[]"); });
  } else {
    printNested(printer, shape, rows * rank,
                [&](size_t index) { printElement(printer, indices, index); });
  }
  printer.write(", ");
  printValues(printer, sparse.getValues());
}

}  // namespace

void printInteger(AttributePrinter& printer, Type type, std::span<const uint64_t> words) {
  const bool isNegative = static_cast<int64_t>(words.back()) < 0;
  if (type.isSignlessInteger(1)) {
    printer.write(std::string_view(isNegative ? "true" : "false"));
  } else if (isNegative && isUnsigned(type)) {
    WideInt value(words);
    value.wrapUnsigned(type.getBitWidth());
    printer.write(value.toString());
  } else if (words.size() == 1) {
    printer.write(static_cast<int64_t>(words.front()));
  } else {
    printer.write(WideInt(words).toString());
  }
}

void printElements(AttributePrinter& printer, ElementsAttr elements) {
  if (const auto resource = elements.dynCast<DenseResourceElementsAttr>()) {
    printer.write("dense_resource<");
    printer.printKeywordOrString(resource.getKey());
  } else if (const auto sparse = elements.dynCast<SparseElementsAttr>()) {
    printer.write("sparse<");
    printSparse(printer, sparse);
  } else {
    printer.write("dense<");
    printValues(printer, elements);
  }
  printer.write('>');
}

void printDenseArray(AttributePrinter& printer, DenseArrayAttr array) {
  const Type type = array.getElementType();
  const size_t size = storageSize(type);
  const ByteView data = array.getValues<std::byte>();
  printer.write("array<", type);
  for (size_t offset = 0; offset < data.size(); offset += size) {
    printer.write(offset == 0 ? ':' : ',', ' ');
    printScalar(printer, type, data.subspan(offset, size));
  }
  printer.write('>');
}

}  // namespace pdlvm::ir
