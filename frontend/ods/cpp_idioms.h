#pragma once

#include <array>
#include <string_view>

/// The C++ that MLIR's constraints are written in, and the predicates that mean the same. The left
/// sides are patterns for `match`. On the right, `{0}` and `{1}` are their captures.

namespace pdlvm::ods {

struct Idiom {
  std::string_view cpp;
  std::string_view predicate;
};

/// What `isa<...>` means for the builtin classes.
inline constexpr auto kClasses = std::to_array<Idiom>({
    {"Type", R"(["and"])"},
    {"Attribute", R"(["and"])"},
    {"IntegerType", R"(["isa", "signless_integer", "signed_integer", "unsigned_integer"])"},
    {"IndexType", R"(["is", index])"},
    {"NoneType", R"(["is", none])"},
    {"FloatType", R"(["isa", "float"])"},
    {"BFloat16Type", R"(["is", bf16])"},
    {"FloatTF32Type", R"(["is", tf32])"},
    {"Float#Type", R"(["is", f{0}])"},
    {"Float#E%Type", R"(["is", f{0}E{1}])"},
    {"ComplexType", R"(["isa", "complex"])"},
    {"FunctionType", R"(["isa", "function"])"},
    {"TupleType", R"(["isa", "tuple"])"},
    {"VectorType", R"(["isa", "vector"])"},
    {"FixedVectorType", R"(["and", ["isa", "vector"], ["scalable_dims", ["each", ["==", 0]]]])"},
    {"ScalableVectorType",
     R"(["and", ["isa", "vector"], ["scalable_dims", ["not", ["each", ["==", 0]]]]])"},
    {"TensorType", R"(["isa", "ranked_tensor", "unranked_tensor"])"},
    {"RankedTensorType", R"(["isa", "ranked_tensor"])"},
    {"UnrankedTensorType", R"(["isa", "unranked_tensor"])"},
    {"BaseMemRefType", R"(["isa", "memref", "unranked_memref"])"},
    {"MemRefType", R"(["isa", "memref"])"},
    {"UnrankedMemRefType", R"(["isa", "unranked_memref"])"},
    {"ShapedType",
     R"(["isa", "vector", "ranked_tensor", "unranked_tensor", "memref", "unranked_memref"])"},
    {"ValueSemantics", R"(["isa", "vector", "ranked_tensor", "unranked_tensor"])"},

    {"TypedAttr", R"(["type", ["and"]])"},
    {"UnitAttr", R"(["isa", "unit_attr"])"},
    {"BoolAttr", R"(["and", ["isa", "integer_attr"], ["type", ["is", i1]]])"},
    {"IntegerAttr", R"(["isa", "integer_attr"])"},
    {"FloatAttr", R"(["isa", "float_attr"])"},
    {"StringAttr", R"(["isa", "string_attr"])"},
    {"TypeAttr", R"(["isa", "type_attr"])"},
    {"ArrayAttr", R"(["isa", "array_attr"])"},
    {"DictionaryAttr", R"(["isa", "dictionary_attr"])"},
    {"SymbolRefAttr", R"(["isa", "symbol_ref"])"},
    {"FlatSymbolRefAttr", R"(["and", ["isa", "symbol_ref"], ["elements", ["size", ["==", 1]]]])"},
    {"DenseArrayAttr", R"(["isa", "dense_array"])"},
    {"DenseBoolArrayAttr", R"(["and", ["isa", "dense_array"], ["element_type", ["is", i1]]])"},
    {"DenseI#ArrayAttr", R"(["and", ["isa", "dense_array"], ["element_type", ["is", i{0}]]])"},
    {"DenseF#ArrayAttr", R"(["and", ["isa", "dense_array"], ["element_type", ["is", f{0}]]])"},
    {"ElementsAttr",
     R"(["isa", "dense_elements", "dense_strings", "dense_resource", "sparse_elements"])"},
    {"DenseElementsAttr", R"(["isa", "dense_elements", "dense_strings"])"},
    {"DenseIntOrFPElementsAttr", R"(["isa", "dense_elements"])"},
    {"DenseIntElementsAttr",
     R"(["and", ["isa", "dense_elements"], ["element_type", ["not", ["isa", "float", "complex"]]]])"},
    {"DenseFPElementsAttr",
     R"(["and", ["isa", "dense_elements"], ["element_type", ["isa", "float"]]])"},
    {"DenseStringElementsAttr", R"(["isa", "dense_strings"])"},
    {"DenseResourceElementsAttr", R"(["isa", "dense_resource"])"},
    {"SparseElementsAttr", R"(["isa", "sparse_elements"])"},
    {"AffineMapAttr", R"(["isa", "affine_map"])"},
    {"IntegerSetAttr", R"(["isa", "integer_set"])"},
    {"StridedLayoutAttr", R"(["isa", "strided_layout"])"},
    {"LocationAttr", R"(["isa", "location"])"},
});

/// Conditions on the subject.
inline constexpr auto kTests = std::to_array<Idiom>({
    {"^.isInteger()", R"(["isa", "signless_integer", "signed_integer", "unsigned_integer"])"},
    {"^.isInteger(#)", R"(["is", i{0}, si{0}, ui{0}])"},
    {"^.isSignlessInteger()", R"(["isa", "signless_integer"])"},
    {"^.isSignlessInteger(#)", R"(["is", i{0}])"},
    {"^.isSignedInteger()", R"(["isa", "signed_integer"])"},
    {"^.isSignedInteger(#)", R"(["is", si{0}])"},
    {"^.isUnsignedInteger()", R"(["isa", "unsigned_integer"])"},
    {"^.isUnsignedInteger(#)", R"(["is", ui{0}])"},
    {"^.isIndex()", R"(["is", index])"},
    {"^.isSignlessIntOrIndex()", R"(["or", ["isa", "signless_integer"], ["is", index]])"},
    {"^.isSignlessIntOrFloat()", R"(["isa", "signless_integer", "float"])"},
    {"^.isF#()", R"(["is", f{0}])"},
    {"^.isBF16()", R"(["is", bf16])"},
    {"^.isTF32()", R"(["is", tf32])"},
    {"^.hasRank()", R"(["shape", ["and"]])"},
    {"^.hasStaticShape()", R"(["shape", ["each", [">", -1]]])"},
    {"^.isStrided()", R"(["strided"])"},
    {"^.isScalable()", R"(["scalable_dims", ["not", ["each", ["==", 0]]]])"},
    {"^.allDimsScalable()", R"(["scalable_dims", ["each", ["==", 1]]])"},
    {"^.getScalableDims().back()", R"(["scalable_dims", ["at", -1, ["==", 1]]])"},
    {"is_contained(^.getScalableDims().drop_back(),true)",
     R"(["scalable_dims", ["drop_last", ["not", ["each", ["==", 0]]]]])"},

    {"cast<IntegerAttr>(^).getValue().isNegative()", R"(["<", 0])"},
    {"cast<IntegerAttr>(^).getValue().isStrictlyPositive()", R"([">", 0])"},
    {"cast<IntegerAttr>(^).getValue().isPowerOf2()", R"(["power_of_two"])"},
    {"^==$_builder.getBoolAttr(true)", R"(["is", true])"},
    {"^==$_builder.getBoolAttr(false)", R"(["is", false])"},

    {"^==#", R"(["==", {0}])"},
    {"^!=#", R"(["or", ["<", {0}], [">", {0}]])"},
    {"^<#", R"(["<", {0}])"},
    {"^>#", R"([">", {0}])"},
    {"^<=#", R"(["or", ["<", {0}], ["==", {0}]])"},
    {"^>=#", R"(["or", [">", {0}], ["==", {0}]])"},
    {"is_contained({?},^)", R"(["==", {0}])"},
    {"is_contained(ArrayRef<int64_t>({?}),^)", R"(["==", {0}])"},
    {"^==ArrayRef<int64_t>({?})", R"(["numbers", {0}])"},
    {"^==ArrayRef<int64_t>({})", R"(["numbers"])"},
    {"is_sorted(^)", R"(["sorted"])"},
    {"[](ArrayRef<@>a){return std::adjacent_find(std::begin(a),std::end(a))==std::end(a);}(^)",
     R"(["no_repeats"])"},
});

/// Expressions for a part of the subject. `{p}` is the predicate on that part.
inline constexpr auto kSteps = std::to_array<Idiom>({
    {"(^)", "{p}"},
    {"^.getType()", R"(["type", {p}])"},
    {"cast<TypeAttr>(^).getValue()", R"(["held_type", {p}])"},
    {"cast<IntegerAttr>(^).getInt()", "{p}"},
    {"^.getElementType()", R"(["element_type", {p}])"},
    {"^.getWidth()", R"(["width", {p}])"},
    {"^.getIntOrFloatBitWidth()", R"(["width", {p}])"},
    {"^.getElementTypeBitWidth()", R"(["element_type", ["width", {p}]])"},
    {"^.getRank()", R"(["shape", ["size", {p}]])"},
    {"^.getShape()", R"(["shape", {p}])"},
    {"^.getDimSize(#)", R"(["shape", ["at", {0}, {p}]])"},
    {"cast<ArrayAttr>(^).size()", R"(["elements", ["size", {p}]])"},
    {"cast<DenseArrayAttr>(^).size()", R"(["elements", ["size", {p}]])"},
    {"cast<TupleType>(^).size()", R"(["elements", ["size", {p}]])"},
    {"cast<ArrayAttr>(^)[#]", R"(["elements", ["at", {0}, {p}]])"},
    {"cast<ArrayAttr>(^)", R"(["elements", {p}])"},
    {"cast<DenseI#ArrayAttr>(^).asArrayRef()", R"(["elements", {p}])"},
    {"cast<TupleType>(^).getTypes()", R"(["elements", {p}])"},
    {"getFlattenedTypes(^)", R"(["flattened", {p}])"},
    {"cast<ShapedType>(^).getNumElements()", R"(["num_elements", {p}])"},
    {"cast<VectorType>(^).getNumElements()", R"(["num_elements", {p}])"},
    {"cast<RankedTensorType>(^).getNumElements()", R"(["num_elements", {p}])"},
});

}  // namespace pdlvm::ods
