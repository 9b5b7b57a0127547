#include "pdlvm/engine/mlir/builtins.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/TypeSwitch.h>
#include <mlir/IR/BuiltinAttributes.h>
#include <mlir/IR/BuiltinTypes.h>
#include <mlir/IR/Dialect.h>

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "pdlvm/support/predicate/evaluator.h"

namespace pdlvm {
namespace {

using llvm::dyn_cast;
using llvm::isa;
using predicate::Class;

template <class T>
std::span<const T> spanOf(llvm::ArrayRef<T> elements) {
  return {elements.data(), elements.size()};
}

/// Whether `handle` prints as `!dialect.mnemonic...` or `#dialect<mnemonic...>`, or the like.
template <class Handle>
bool isSpelled(Handle handle, llvm::StringRef dialect, llvm::StringRef mnemonic) {
  std::string text;
  llvm::raw_string_ostream(text) << handle;
  llvm::StringRef rest = llvm::StringRef(text).drop_front();
  if (!rest.consume_front(dialect) || (!rest.consume_front(".") && !rest.consume_front("<")) ||
      !rest.consume_front(mnemonic)) {
    return false;
  }
  return rest.empty() || !(llvm::isAlnum(rest.front()) || llvm::StringRef("_$.").contains(rest[0]));
}

struct MlirAdapter {
  using Type = mlir::Type;
  using Attribute = mlir::Attribute;

  static Class classOf(Type type) {
    if (type.isSignlessInteger()) return Class::kSignlessInteger;
    if (type.isSignedInteger()) return Class::kSignedInteger;
    if (type.isUnsignedInteger()) return Class::kUnsignedInteger;
    if (isa<mlir::ComplexType>(type)) return Class::kComplex;
    if (isa<mlir::FunctionType>(type)) return Class::kFunction;
    if (isa<mlir::TupleType>(type)) return Class::kTuple;
    if (isa<mlir::VectorType>(type)) return Class::kVector;
    if (isa<mlir::RankedTensorType>(type)) return Class::kRankedTensor;
    if (isa<mlir::UnrankedTensorType>(type)) return Class::kUnrankedTensor;
    if (isa<mlir::MemRefType>(type)) return Class::kMemRef;
    if (isa<mlir::UnrankedMemRefType>(type)) return Class::kUnrankedMemRef;
    return isa<mlir::FloatType>(type) ? Class::kFloat : Class::kOther;
  }

  static Class classOf(Attribute attribute) {
    if (isa<mlir::IntegerAttr>(attribute)) return Class::kIntegerAttr;
    if (isa<mlir::StringAttr>(attribute)) return Class::kStringAttr;
    if (isa<mlir::UnitAttr>(attribute)) return Class::kUnitAttr;
    if (isa<mlir::FloatAttr>(attribute)) return Class::kFloatAttr;
    if (isa<mlir::TypeAttr>(attribute)) return Class::kTypeAttr;
    if (isa<mlir::ArrayAttr>(attribute)) return Class::kArrayAttr;
    if (isa<mlir::DictionaryAttr>(attribute)) return Class::kDictionaryAttr;
    if (isa<mlir::SymbolRefAttr>(attribute)) return Class::kSymbolRef;
    if (isa<mlir::DenseArrayAttr>(attribute)) return Class::kDenseArray;
    if (isa<mlir::DenseIntOrFPElementsAttr>(attribute)) return Class::kDenseElements;
    if (isa<mlir::DenseStringElementsAttr>(attribute)) return Class::kDenseStrings;
    if (isa<mlir::DenseResourceElementsAttr>(attribute)) return Class::kDenseResource;
    if (isa<mlir::SparseElementsAttr>(attribute)) return Class::kSparseElements;
    if (isa<mlir::AffineMapAttr>(attribute)) return Class::kAffineMap;
    if (isa<mlir::IntegerSetAttr>(attribute)) return Class::kIntegerSet;
    if (isa<mlir::StridedLayoutAttr>(attribute)) return Class::kStridedLayout;
    return isa<mlir::LocationAttr>(attribute) ? Class::kLocation : Class::kOther;
  }

  /// A definition's name in MLIR need not be its mnemonic, which only its printer knows.
  template <class Handle>
  static bool isOfDialect(Handle handle, std::string_view dialect, std::string_view mnemonic) {
    using Opaque =
        std::conditional_t<std::same_as<Handle, Type>, mlir::OpaqueType, mlir::OpaqueAttr>;
    return (isa<Opaque>(handle) ||
            handle.getDialect().getNamespace() == llvm::StringRef(dialect)) &&
           isSpelled(handle, dialect, mnemonic);
  }

  static Type getElementType(Type type) {
    if (const auto complex = dyn_cast<mlir::ComplexType>(type)) return complex.getElementType();
    const auto shaped = dyn_cast<mlir::ShapedType>(type);
    return shaped ? shaped.getElementType() : Type();
  }

  static Type getElementType(Attribute attribute) {
    if (const auto array = dyn_cast<mlir::DenseArrayAttr>(attribute)) return array.getElementType();
    const auto elements = dyn_cast<mlir::ElementsAttr>(attribute);
    return elements ? elements.getElementType() : Type();
  }

  static std::optional<int64_t> getWidth(Type type) {
    if (!type.isIntOrFloat()) return {};
    return type.getIntOrFloatBitWidth();
  }

  static std::optional<std::span<const int64_t>> getShape(Type type) {
    const auto shaped = dyn_cast<mlir::ShapedType>(type);
    if (!shaped || !shaped.hasRank()) return {};
    return spanOf(shaped.getShape());
  }

  static std::optional<std::vector<int64_t>> getScalableDims(Type type) {
    const auto vector = dyn_cast<mlir::VectorType>(type);
    if (!vector) return {};
    return std::vector<int64_t>(vector.getScalableDims().begin(), vector.getScalableDims().end());
  }

  static std::optional<std::span<const Type>> getTupleTypes(Type type) {
    const auto tuple = dyn_cast<mlir::TupleType>(type);
    if (!tuple) return {};
    return spanOf(tuple.getTypes());
  }

  static bool isStrided(Type type) {
    auto memref = dyn_cast<mlir::MemRefType>(type);
    return memref && memref.isStrided();
  }

  static Type getType(Attribute attribute) {
    const auto typed = dyn_cast<mlir::TypedAttr>(attribute);
    return typed ? typed.getType() : Type();
  }

  static Type getHeldType(Attribute attribute) {
    const auto holder = dyn_cast<mlir::TypeAttr>(attribute);
    return holder ? holder.getValue() : Type();
  }

  static std::optional<std::string_view> getText(Attribute attribute) {
    const auto text = dyn_cast<mlir::StringAttr>(attribute);
    if (!text) return {};
    return text.getValue();
  }

  static std::optional<predicate::Integer> getInteger(Attribute attribute) {
    const auto integer = dyn_cast<mlir::IntegerAttr>(attribute);
    if (!integer) return {};
    const llvm::APInt value = integer.getValue();
    if (value.getBitWidth() == 0) return {{.value = 0}};
    return {{.value = value.trySExtValue(),
             .isNegative = value.isNegative(),
             .lowBits = *value.getRawData(),
             .hasOneBit = value.isPowerOf2()}};
  }

  static std::optional<std::span<const Attribute>> getArray(Attribute attribute) {
    const auto array = dyn_cast<mlir::ArrayAttr>(attribute);
    if (!array) return {};
    return spanOf(array.getValue());
  }

  static std::optional<std::vector<Attribute>> getSymbolPath(Attribute attribute) {
    const auto symbol = dyn_cast<mlir::SymbolRefAttr>(attribute);
    if (!symbol) return {};
    std::vector<Attribute> path = {symbol.getRootReference()};
    for (const mlir::FlatSymbolRefAttr nested : symbol.getNestedReferences()) {
      path.push_back(nested.getAttr());
    }
    return path;
  }

  static std::optional<std::vector<std::optional<int64_t>>> getDenseArray(Attribute attribute) {
    using Numbers = std::vector<std::optional<int64_t>>;
    const auto array = dyn_cast<mlir::DenseArrayAttr>(attribute);
    if (!array) return {};
    return llvm::TypeSwitch<Attribute, Numbers>(array)
        .Case<mlir::DenseI8ArrayAttr, mlir::DenseI16ArrayAttr, mlir::DenseI32ArrayAttr,
              mlir::DenseI64ArrayAttr>([](auto typed) {
          return Numbers(typed.asArrayRef().begin(), typed.asArrayRef().end());
        })
        .Default([&](Attribute) { return Numbers(static_cast<size_t>(array.size())); });
  }
};

template <class Subject>
void offer(MlirHooks& hooks, llvm::StringRef name) {
  if (hooks.contains(bytecode::HookRole::kConstraint, name)) return;
  hooks.registerConstraintFunction(
      name, [](mlir::PatternRewriter& /*rewriter*/, Subject subject, mlir::Attribute test) {
        return mlir::success(predicate::Evaluator<MlirAdapter>::satisfies(subject, test));
      });
}

}  // namespace

void addBuiltinHooks(MlirHooks& hooks) {
  offer<mlir::Type>(hooks, predicate::kTypeSatisfiesHook);
  offer<mlir::Attribute>(hooks, predicate::kAttrSatisfiesHook);
}

}  // namespace pdlvm
