/// The C API of pdlvm, for C99 and C++.
///
/// Handles are opaque pointers. NULL is the null handle, and `==` compares all but locations.
///
/// Ownership. What comes from a `Create` function, or through a parameter named `created`, is the
/// caller's to pass to its `Destroy` or `Release` function, which accepts NULL. So is a returned
/// PdlvmError. All else is borrowed: types, attributes, locations and their strings and lists last
/// as long as their context, and operations, regions, blocks, values and uses until they are
/// erased. No function keeps a string, a list or a struct that it is given.
///
/// Failure. A function that returns PdlvmError gives NULL for success. The others give NULL, 0,
/// false or an empty list if there is no answer: for a null handle, an index out of range, a type
/// or attribute of another kind, or want of memory. No C++ exception leaves any of them. The
/// handles in one call must belong to one context.
///
/// User data. A function that takes a PdlvmDestructor calls it exactly once, when the callback is
/// needed no more, even if the function fails. It may be NULL.
///
/// Structs that start with `size` may grow. Set that to their `sizeof`, and zero all that you do
/// not set: zero is the default. A pointer to options may be NULL.

#ifndef PDLVM_H
#define PDLVM_H

// NOLINTBEGIN(modernize-*, readability-identifier-naming, readability-enum-initial-value): C.

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

// ---- Handles and lists ----

typedef struct PdlvmErrorImpl* PdlvmError;
typedef struct PdlvmContextImpl* PdlvmContext;
typedef struct PdlvmModuleImpl* PdlvmModule;
typedef struct PdlvmOpImpl* PdlvmOp;
typedef struct PdlvmRegionImpl* PdlvmRegion;
typedef struct PdlvmBlockImpl* PdlvmBlock;
typedef struct PdlvmValueImpl* PdlvmValue;
typedef struct PdlvmUseImpl* PdlvmUse;
typedef struct PdlvmTypeImpl* PdlvmType;
typedef struct PdlvmAttrImpl* PdlvmAttr;
typedef struct PdlvmAffineExprImpl* PdlvmAffineExpr;
/// NULL is the unknown location.
typedef struct PdlvmLocImpl* PdlvmLoc;
typedef struct PdlvmRewriterImpl* PdlvmRewriter;
typedef struct PdlvmMappingImpl* PdlvmMapping;
typedef struct PdlvmProgramImpl* PdlvmProgram;
typedef struct PdlvmHooksImpl* PdlvmHooks;
typedef struct PdlvmCallImpl* PdlvmCall;
typedef struct PdlvmPatternSetImpl* PdlvmPatternSet;
typedef struct PdlvmSlotImpl* PdlvmSlot;
typedef struct PdlvmTypeConverterImpl* PdlvmTypeConverter;
typedef struct PdlvmTypeSinkImpl* PdlvmTypeSink;
typedef struct PdlvmSignatureImpl* PdlvmSignature;
typedef struct PdlvmTargetImpl* PdlvmTarget;
typedef struct PdlvmConversionImpl* PdlvmConversion;
typedef struct PdlvmPassRegistryImpl* PdlvmPassRegistry;
typedef struct PdlvmPipelineImpl* PdlvmPipeline;

// clang-format off
/// Any bytes. It need not end in a NUL, and those that the library gives do not.
typedef struct { const char* data; size_t size; } PdlvmString;
typedef struct { const PdlvmString* data; size_t size; } PdlvmStrings;
typedef struct { const int64_t* data; size_t size; } PdlvmInts;
typedef struct { const PdlvmOp* data; size_t size; } PdlvmOps;
typedef struct { const PdlvmBlock* data; size_t size; } PdlvmBlocks;
typedef struct { const PdlvmValue* data; size_t size; } PdlvmValues;
typedef struct { const PdlvmType* data; size_t size; } PdlvmTypes;
typedef struct { const PdlvmAttr* data; size_t size; } PdlvmAttrs;
typedef struct { const PdlvmAffineExpr* data; size_t size; } PdlvmAffineExprs;
typedef struct { const PdlvmLoc* data; size_t size; } PdlvmLocs;
typedef struct { PdlvmString name; PdlvmAttr value; } PdlvmNamedAttr;
typedef struct { const PdlvmNamedAttr* data; size_t size; } PdlvmNamedAttrs;
/// Lines and columns count from 1. 0 and an empty name mean "not known".
typedef struct { PdlvmString file; uint32_t line; uint32_t column; } PdlvmPosition;
// clang-format on

typedef void (*PdlvmDestructor)(void* userData);
/// Takes output a piece at a time. A piece may end at any byte, and is valid only during the call.
typedef void (*PdlvmWriter)(PdlvmString piece, void* userData);

/// Refers to a string that ends in a NUL.
PdlvmString pdlvmString(const char* text);
bool pdlvmStringEqual(PdlvmString a, PdlvmString b);

/// The release of the library, such as `0.1.0`.
PdlvmString pdlvmGetVersion(void);
/// The newest version of the `.pdlbc` format that it reads.
uint32_t pdlvmGetFormatVersion(void);

// ---- Errors. Their strings last as long as they do. ----

PdlvmError pdlvmErrorCreate(PdlvmString message);
/// At the operation, reading `'dialect.name' op <message>`.
PdlvmError pdlvmErrorCreateAtOp(PdlvmOp op, PdlvmString message);
void pdlvmErrorDestroy(PdlvmError error);
PdlvmString pdlvmErrorGetMessage(PdlvmError error);
PdlvmPosition pdlvmErrorGetPosition(PdlvmError error);
size_t pdlvmErrorGetNumNotes(PdlvmError error);
PdlvmString pdlvmErrorGetNoteMessage(PdlvmError error, size_t index);
PdlvmPosition pdlvmErrorGetNotePosition(PdlvmError error, size_t index);
/// All of it, as the command would print it. An error from parsing or compiling quotes its line.
PdlvmString pdlvmErrorGetText(PdlvmError error);

// ---- Contexts and modules ----

/// Has the standard dialects. Threads may share it while each works on its own operations, but
/// nothing else may use it while a call defines operations: see `pdlvmContextFreeze`.
PdlvmContext pdlvmContextCreate(void);
/// Modules, pattern sets, rewriters, targets and pipelines keep their context alive too.
PdlvmContext pdlvmContextRetain(PdlvmContext context);
void pdlvmContextRelease(PdlvmContext context);
/// From now on it is an error to load a dialect, or to link a program that would define an
/// operation. Other programs can then be linked while threads use the context.
void pdlvmContextFreeze(PdlvmContext context);
/// Names the program that reads custom syntax that pdlvm lacks, and MLIR's binary format: a path, a
/// name on the PATH, or "none". By default it is the newest `mlir-opt` on the PATH. A module that
/// it has read is also verified and printed by it. No other thread may use the context meanwhile.
PdlvmError pdlvmContextSetOptTool(PdlvmContext context, PdlvmString tool);

/// Returns whether the work in hand is to end, with the error "interrupted". It is called often.
typedef bool (*PdlvmInterruptCheck)(void* userData);
/// For the drivers, conversions and `pdlvmExplain`, which call it at each operation. It may be
/// NULL. No other thread may use the context meanwhile.
void pdlvmContextSetInterruptCheck(PdlvmContext context, PdlvmInterruptCheck check, void* userData);

enum { PDLVM_PARSE_NO_VERIFY = 1 };
enum { PDLVM_PRINT_GENERIC = 1, PDLVM_PRINT_DEBUG_INFO = 2 };

/// `name` goes into locations and errors.
PdlvmError pdlvmModuleParse(PdlvmContext context, PdlvmString text, PdlvmString name,
                            uint32_t flags, PdlvmModule* created);
PdlvmError pdlvmModuleParseFile(PdlvmContext context, PdlvmString path, uint32_t flags,
                                PdlvmModule* created);
/// Erases its operations.
void pdlvmModuleDestroy(PdlvmModule module);
/// The `builtin.module`.
PdlvmOp pdlvmModuleGetOp(PdlvmModule module);
/// As `pdlvmOpPrint`, with the resources and aliases that the text had. A module that came through
/// the opt tool goes back through it, and it is an error if the tool refuses.
PdlvmError pdlvmModulePrint(PdlvmModule module, uint32_t flags, PdlvmWriter write, void* userData);

// ---- Operations, regions, blocks, values and uses ----

PdlvmError pdlvmOpVerify(PdlvmOp op);
/// Invalid IR is printed in generic form.
PdlvmError pdlvmOpPrint(PdlvmOp op, uint32_t flags, PdlvmWriter write, void* userData);

typedef uint32_t PdlvmWalkAction;
enum { PDLVM_WALK_ADVANCE, PDLVM_WALK_SKIP, PDLVM_WALK_STOP };
typedef PdlvmWalkAction (*PdlvmVisitor)(PdlvmOp op, void* userData);

/// Visits `root` and all that it holds: `enter` before an operation's contents, which it may skip,
/// and `leave` after them. Either may be NULL. `leave` may erase the operation that it is given.
/// Returns whether the walk ran to its end.
bool pdlvmOpWalk(PdlvmOp root, PdlvmVisitor enter, PdlvmVisitor leave, void* userData);

typedef uint32_t PdlvmTrait;
enum {
  /// The context has a definition of the operation. Without one it has no other trait.
  PDLVM_TRAIT_DEFINED,
  PDLVM_TRAIT_PURE,
  PDLVM_TRAIT_COMMUTATIVE,
  PDLVM_TRAIT_TERMINATOR,
  PDLVM_TRAIT_ISOLATED_FROM_ABOVE,
  PDLVM_TRAIT_CONSTANT_LIKE,
  PDLVM_TRAIT_SYMBOL,
  PDLVM_TRAIT_SYMBOL_TABLE
};

PdlvmContext pdlvmOpGetContext(PdlvmOp op);
PdlvmString pdlvmOpGetName(PdlvmOp op);
bool pdlvmOpHasTrait(PdlvmOp op, PdlvmTrait trait);
PdlvmLoc pdlvmOpGetLoc(PdlvmOp op);
size_t pdlvmOpGetNumOperands(PdlvmOp op);
PdlvmValue pdlvmOpGetOperand(PdlvmOp op, size_t index);
size_t pdlvmOpGetNumResults(PdlvmOp op);
PdlvmValue pdlvmOpGetResult(PdlvmOp op, size_t index);
size_t pdlvmOpGetNumSuccessors(PdlvmOp op);
PdlvmBlock pdlvmOpGetSuccessor(PdlvmOp op, size_t index);
size_t pdlvmOpGetNumRegions(PdlvmOp op);
PdlvmRegion pdlvmOpGetRegion(PdlvmOp op, size_t index);
/// Looks among the properties first, then among the discardable attributes.
PdlvmAttr pdlvmOpGetAttr(PdlvmOp op, PdlvmString name);
/// These two give a dictionary, or NULL if there are none.
PdlvmAttr pdlvmOpGetProperties(PdlvmOp op);
PdlvmAttr pdlvmOpGetDiscardableAttrs(PdlvmOp op);
PdlvmBlock pdlvmOpGetBlock(PdlvmOp op);
PdlvmOp pdlvmOpGetParentOp(PdlvmOp op);
PdlvmOp pdlvmOpGetNext(PdlvmOp op);
PdlvmOp pdlvmOpGetPrev(PdlvmOp op);
/// Whether `other` is `op` or lies within it.
bool pdlvmOpIsAncestor(PdlvmOp op, PdlvmOp other);
bool pdlvmOpIsBeforeInBlock(PdlvmOp op, PdlvmOp other);

/// What a pattern or a hook erases can be asked this until that returns.
bool pdlvmOpIsErased(PdlvmOp op);
bool pdlvmBlockIsErased(PdlvmBlock block);
bool pdlvmValueIsErased(PdlvmValue value);

PdlvmOp pdlvmRegionGetParentOp(PdlvmRegion region);
PdlvmBlock pdlvmRegionGetFirstBlock(PdlvmRegion region);
PdlvmBlock pdlvmRegionGetLastBlock(PdlvmRegion region);

PdlvmRegion pdlvmBlockGetParent(PdlvmBlock block);
PdlvmBlock pdlvmBlockGetNext(PdlvmBlock block);
PdlvmBlock pdlvmBlockGetPrev(PdlvmBlock block);
PdlvmOp pdlvmBlockGetFirstOp(PdlvmBlock block);
PdlvmOp pdlvmBlockGetLastOp(PdlvmBlock block);
size_t pdlvmBlockGetNumArguments(PdlvmBlock block);
PdlvmValue pdlvmBlockGetArgument(PdlvmBlock block, size_t index);
/// Visits the terminators that lead to the block, once for each edge.
bool pdlvmBlockVisitPredecessors(PdlvmBlock block, PdlvmVisitor visit, void* userData);

PdlvmType pdlvmValueGetType(PdlvmValue value);
PdlvmLoc pdlvmValueGetLoc(PdlvmValue value);
/// NULL for a block argument.
PdlvmOp pdlvmValueGetDefiningOp(PdlvmValue value);
PdlvmBlock pdlvmValueGetParentBlock(PdlvmValue value);
/// The position among the results or the arguments.
size_t pdlvmValueGetIndex(PdlvmValue value);
/// The newest.
PdlvmUse pdlvmValueGetFirstUse(PdlvmValue value);

PdlvmUse pdlvmUseGetNext(PdlvmUse use);
PdlvmOp pdlvmUseGetOwner(PdlvmUse use);
size_t pdlvmUseGetOperandNumber(PdlvmUse use);

// ---- Types. A `Get` gives NULL if MLIR has no such type. ----

typedef uint32_t PdlvmTypeKind;
enum {
  PDLVM_TYPE_NULL,
  PDLVM_TYPE_INTEGER,
  PDLVM_TYPE_INDEX,
  PDLVM_TYPE_FLOAT,
  PDLVM_TYPE_NONE,
  PDLVM_TYPE_FUNCTION,
  PDLVM_TYPE_TUPLE,
  PDLVM_TYPE_COMPLEX,
  PDLVM_TYPE_VECTOR,
  PDLVM_TYPE_RANKED_TENSOR,
  PDLVM_TYPE_UNRANKED_TENSOR,
  PDLVM_TYPE_MEMREF,
  PDLVM_TYPE_UNRANKED_MEMREF,
  /// Of any dialect but builtin.
  PDLVM_TYPE_OPAQUE
};

typedef uint32_t PdlvmSignedness;
enum { PDLVM_SIGNLESS, PDLVM_SIGNED, PDLVM_UNSIGNED };

/// A size that is written `?`.
#define PDLVM_DYNAMIC INT64_MIN

/// Gives any type, also those that have no `Get` here.
PdlvmError pdlvmTypeParse(PdlvmContext context, PdlvmString text, PdlvmType* type);
PdlvmError pdlvmTypePrint(PdlvmType type, PdlvmWriter write, void* userData);
PdlvmTypeKind pdlvmTypeGetKind(PdlvmType type);
/// Of an integer or a float; 64 for `index`.
uint32_t pdlvmTypeGetBitWidth(PdlvmType type);
/// Of a complex number, a vector, a tensor or a memref.
PdlvmType pdlvmTypeGetElementType(PdlvmType type);

PdlvmType pdlvmIntegerTypeGet(PdlvmContext context, uint32_t width, PdlvmSignedness signedness);
PdlvmSignedness pdlvmIntegerTypeGetSignedness(PdlvmType type);
PdlvmType pdlvmIndexTypeGet(PdlvmContext context);
/// By its keyword, such as `f32` or `bf16`.
PdlvmType pdlvmFloatTypeGet(PdlvmContext context, PdlvmString name);
PdlvmType pdlvmNoneTypeGet(PdlvmContext context);
PdlvmType pdlvmComplexTypeGet(PdlvmContext context, PdlvmType element);
PdlvmType pdlvmFunctionTypeGet(PdlvmContext context, PdlvmTypes inputs, PdlvmTypes results);
PdlvmTypes pdlvmFunctionTypeGetInputs(PdlvmType type);
PdlvmTypes pdlvmFunctionTypeGetResults(PdlvmType type);
PdlvmType pdlvmTupleTypeGet(PdlvmContext context, PdlvmTypes types);
PdlvmTypes pdlvmTupleTypeGetTypes(PdlvmType type);
PdlvmType pdlvmVectorTypeGet(PdlvmContext context, PdlvmInts shape, PdlvmType element);
/// `encoding` may be NULL.
PdlvmType pdlvmRankedTensorTypeGet(PdlvmContext context, PdlvmInts shape, PdlvmType element,
                                   PdlvmAttr encoding);
PdlvmAttr pdlvmRankedTensorTypeGetEncoding(PdlvmType type);
PdlvmType pdlvmUnrankedTensorTypeGet(PdlvmContext context, PdlvmType element);
/// `layout` and `memorySpace` are NULL for the defaults.
PdlvmType pdlvmMemRefTypeGet(PdlvmContext context, PdlvmInts shape, PdlvmType element,
                             PdlvmAttr layout, PdlvmAttr memorySpace);
PdlvmAttr pdlvmMemRefTypeGetLayout(PdlvmType type);
PdlvmAttr pdlvmMemRefTypeGetMemorySpace(PdlvmType type);
PdlvmInts pdlvmShapedTypeGetShape(PdlvmType type);
/// The same vector, tensor or memref with another element type.
PdlvmType pdlvmShapedTypeClone(PdlvmContext context, PdlvmType type, PdlvmType element);
/// `!pdl.range<value>` has the dialect `pdl` and the body `range<value>`.
PdlvmString pdlvmOpaqueTypeGetDialect(PdlvmType type);
PdlvmString pdlvmOpaqueTypeGetBody(PdlvmType type);

// ---- Attributes. A `Get` gives NULL if MLIR has no such attribute. ----

typedef uint32_t PdlvmAttrKind;
enum {
  PDLVM_ATTR_NULL,
  PDLVM_ATTR_UNIT,
  /// Booleans are integers of type `i1`.
  PDLVM_ATTR_INTEGER,
  PDLVM_ATTR_FLOAT,
  PDLVM_ATTR_STRING,
  PDLVM_ATTR_TYPE,
  PDLVM_ATTR_ARRAY,
  PDLVM_ATTR_DICTIONARY,
  PDLVM_ATTR_SYMBOL_REF,
  PDLVM_ATTR_DENSE_ARRAY,
  PDLVM_ATTR_DENSE_ELEMENTS,
  PDLVM_ATTR_AFFINE_MAP,
  /// Of any dialect but builtin.
  PDLVM_ATTR_OPAQUE,
  /// A builtin attribute that can only be parsed, printed and compared here.
  PDLVM_ATTR_OTHER
};

/// Gives any attribute, also those that have no `Get` here.
PdlvmError pdlvmAttrParse(PdlvmContext context, PdlvmString text, PdlvmAttr* attr);
PdlvmError pdlvmAttrPrint(PdlvmAttr attr, PdlvmWriter write, void* userData);
PdlvmAttrKind pdlvmAttrGetKind(PdlvmAttr attr);
/// NULL unless the attribute is typed.
PdlvmType pdlvmAttrGetType(PdlvmAttr attr);

PdlvmAttr pdlvmUnitAttrGet(PdlvmContext context);
PdlvmAttr pdlvmBoolAttrGet(PdlvmContext context, bool value);
/// Truncates or sign-extends `value` to the width of `type`.
PdlvmAttr pdlvmIntegerAttrGet(PdlvmContext context, PdlvmType type, int64_t value);
/// Of any width: two's complement, lowest word first.
PdlvmAttr pdlvmIntegerAttrGetFromWords(PdlvmContext context, PdlvmType type, PdlvmInts words);
/// The low 64 bits, sign-extended or zero-extended from the type's width.
int64_t pdlvmIntegerAttrGetInt(PdlvmAttr attr);
uint64_t pdlvmIntegerAttrGetUInt(PdlvmAttr attr);
PdlvmInts pdlvmIntegerAttrGetWords(PdlvmAttr attr);
/// Rounds `value` to `type`.
PdlvmAttr pdlvmFloatAttrGet(PdlvmContext context, PdlvmType type, double value);
double pdlvmFloatAttrGetValue(PdlvmAttr attr);
/// Of an integer, index or float type, or a vector or a tensor of one with a static shape.
PdlvmAttr pdlvmZeroAttrGet(PdlvmContext context, PdlvmType type);
PdlvmAttr pdlvmOneAttrGet(PdlvmContext context, PdlvmType type);
PdlvmAttr pdlvmStringAttrGet(PdlvmContext context, PdlvmString value);
PdlvmString pdlvmStringAttrGetValue(PdlvmAttr attr);
PdlvmAttr pdlvmTypeAttrGet(PdlvmContext context, PdlvmType value);
PdlvmType pdlvmTypeAttrGetValue(PdlvmAttr attr);
PdlvmAttr pdlvmArrayAttrGet(PdlvmContext context, PdlvmAttrs elements);
PdlvmAttrs pdlvmArrayAttrGetValue(PdlvmAttr attr);
/// Of two entries with one name, the later wins.
PdlvmAttr pdlvmDictionaryAttrGet(PdlvmContext context, PdlvmNamedAttrs entries);
size_t pdlvmDictionaryAttrGetSize(PdlvmAttr attr);
/// In the order of their names.
PdlvmNamedAttr pdlvmDictionaryAttrGetEntry(PdlvmAttr attr, size_t index);
PdlvmAttr pdlvmDictionaryAttrLookup(PdlvmAttr attr, PdlvmString name);
/// `@root::@nested`, outermost first.
PdlvmAttr pdlvmSymbolRefAttrGet(PdlvmContext context, PdlvmStrings path);
/// String attributes.
PdlvmAttrs pdlvmSymbolRefAttrGetPath(PdlvmAttr attr);
PdlvmString pdlvmOpaqueAttrGetDialect(PdlvmAttr attr);
PdlvmString pdlvmOpaqueAttrGetBody(PdlvmAttr attr);

// Raw data is laid out as a C array is, with a whole number of bytes for each element, whose
// unused high bits are zero. What the library gives is aligned to 8 bytes.

/// `array<i32: 1, 2>`.
PdlvmAttr pdlvmDenseArrayAttrGet(PdlvmContext context, PdlvmType element, const void* data,
                                 size_t numElements);
PdlvmType pdlvmDenseArrayAttrGetElementType(PdlvmAttr attr);
PdlvmString pdlvmDenseArrayAttrGetRawData(PdlvmAttr attr);
/// `dense<[1, 2]>`, of a vector or tensor type. These two take one element or all of them.
PdlvmAttr pdlvmDenseElementsAttrGet(PdlvmContext context, PdlvmType type, PdlvmAttrs elements);
PdlvmAttr pdlvmDenseElementsAttrGetFromRawData(PdlvmContext context, PdlvmType type,
                                               const void* data, size_t numElements);
bool pdlvmDenseElementsAttrIsSplat(PdlvmAttr attr);
/// One element for a splat.
PdlvmString pdlvmDenseElementsAttrGetRawData(PdlvmAttr attr);
/// An integer or a float, in row-major order; for a complex number, an array of two.
PdlvmAttr pdlvmDenseElementsAttrGetElement(PdlvmContext context, PdlvmAttr attr, size_t index);

// ---- Affine expressions and maps ----

typedef uint32_t PdlvmAffineKind;
enum {
  PDLVM_AFFINE_NULL,
  PDLVM_AFFINE_ADD,
  PDLVM_AFFINE_MUL,
  PDLVM_AFFINE_MOD,
  PDLVM_AFFINE_FLOOR_DIV,
  PDLVM_AFFINE_CEIL_DIV,
  PDLVM_AFFINE_CONSTANT,
  PDLVM_AFFINE_DIM,
  PDLVM_AFFINE_SYMBOL
};

PdlvmAffineExpr pdlvmAffineConstantExprGet(PdlvmContext context, int64_t value);
PdlvmAffineExpr pdlvmAffineDimExprGet(PdlvmContext context, uint32_t position);
PdlvmAffineExpr pdlvmAffineSymbolExprGet(PdlvmContext context, uint32_t position);
/// Simplifies as MLIR does, so the result may be of any kind.
PdlvmAffineExpr pdlvmAffineBinaryExprGet(PdlvmContext context, PdlvmAffineKind kind,
                                         PdlvmAffineExpr lhs, PdlvmAffineExpr rhs);
PdlvmAffineKind pdlvmAffineExprGetKind(PdlvmAffineExpr expr);
/// The value of a constant, or the position of a dimension or a symbol.
int64_t pdlvmAffineExprGetValue(PdlvmAffineExpr expr);
PdlvmAffineExpr pdlvmAffineExprGetLHS(PdlvmAffineExpr expr);
PdlvmAffineExpr pdlvmAffineExprGetRHS(PdlvmAffineExpr expr);

PdlvmAttr pdlvmAffineMapAttrGet(PdlvmContext context, uint32_t numDims, uint32_t numSymbols,
                                PdlvmAffineExprs results);
PdlvmAttr pdlvmAffineMapAttrGetIdentity(PdlvmContext context, uint32_t rank);
/// Adds `shift` to each result.
PdlvmAttr pdlvmAffineMapAttrGetShifted(PdlvmContext context, PdlvmAttr map, int64_t shift);
uint32_t pdlvmAffineMapAttrGetNumDims(PdlvmAttr map);
uint32_t pdlvmAffineMapAttrGetNumSymbols(PdlvmAttr map);
PdlvmAffineExprs pdlvmAffineMapAttrGetResults(PdlvmAttr map);

// ---- Locations ----

PdlvmLoc pdlvmFileLineColLocGet(PdlvmContext context, PdlvmString file, uint32_t line,
                                uint32_t column);
/// `metadata` may be NULL.
PdlvmLoc pdlvmFusedLocGet(PdlvmContext context, PdlvmLocs parts, PdlvmAttr metadata);
/// As an attribute, `loc(...)`, a location of any kind can be parsed, printed and compared.
PdlvmLoc pdlvmLocFromAttr(PdlvmAttr attr);
PdlvmAttr pdlvmLocToAttr(PdlvmContext context, PdlvmLoc loc);
/// The first position in a file that it mentions.
PdlvmPosition pdlvmLocGetPosition(PdlvmContext context, PdlvmLoc loc);

// ---- The rewriter, which makes all changes to the IR ----
//
// A call that would corrupt the IR gives false or NULL, and leaves an error in the rewriter. In a
// pattern or a hook, the driver then stops and names the pattern.

/// Any callback may be NULL. None may change the IR.
typedef struct {
  size_t size;
  void* userData;
  /// These three come after the change.
  void (*opInserted)(PdlvmOp op, bool wasMoved, void* userData);
  void (*blockInserted)(PdlvmBlock block, bool wasMoved, void* userData);
  void (*opModified)(PdlvmOp op, void* userData);
  /// These three come before it.
  void (*opReplaced)(PdlvmOp op, PdlvmValues replacements, void* userData);
  void (*opErased)(PdlvmOp op, void* userData);
  void (*blockErased)(PdlvmBlock block, void* userData);
  /// Around each attempt of a driver. `pattern` is an index into the pattern set.
  void (*patternBegin)(size_t pattern, PdlvmOp op, void* userData);
  void (*patternEnd)(size_t pattern, bool applied, void* userData);
  void (*matchFailure)(PdlvmLoc loc, PdlvmString reason, void* userData);
} PdlvmListener;

/// For changes outside a driver; a callback borrows one instead. `listener` may be NULL.
PdlvmRewriter pdlvmRewriterCreate(PdlvmContext context, const PdlvmListener* listener);
void pdlvmRewriterDestroy(PdlvmRewriter rewriter);
/// The first error since the last call, which a driver then does not see. For a rewriter of your
/// own it also frees what has been erased.
PdlvmError pdlvmRewriterTakeError(PdlvmRewriter rewriter);
PdlvmContext pdlvmRewriterGetContext(PdlvmRewriter rewriter);
/// Says why a pattern or a hook gives up. Returns false, for it to return.
bool pdlvmRewriterNotifyMatchFailure(PdlvmRewriter rewriter, PdlvmLoc loc, PdlvmString reason);

/// A null `before` is the end of the block. A null `block` is nowhere: what is then made is in no
/// block, and lasts until it is inserted or erased, or its context goes.
bool pdlvmRewriterSetInsertionPoint(PdlvmRewriter rewriter, PdlvmBlock block, PdlvmOp before);
bool pdlvmRewriterSetInsertionPointBefore(PdlvmRewriter rewriter, PdlvmOp op);
bool pdlvmRewriterSetInsertionPointAfter(PdlvmRewriter rewriter, PdlvmOp op);
bool pdlvmRewriterSetInsertionPointAfterValue(PdlvmRewriter rewriter, PdlvmValue value);
PdlvmBlock pdlvmRewriterGetInsertionBlock(PdlvmRewriter rewriter);
/// NULL at the end of the block.
PdlvmOp pdlvmRewriterGetInsertionPoint(PdlvmRewriter rewriter);

enum { PDLVM_OP_INFER_RESULT_TYPES = 1 };

/// What an operation is made from.
typedef struct {
  size_t size;
  PdlvmString name;
  PdlvmLoc loc;
  PdlvmValues operands;
  PdlvmTypes resultTypes;
  /// Those that the operation's definition names become properties.
  PdlvmNamedAttrs attributes;
  /// Needed only for an operation with no definition.
  PdlvmAttr properties;
  PdlvmBlocks successors;
  /// They start out empty.
  uint32_t numRegions;
  uint32_t flags;
} PdlvmOpState;

/// At the insertion point.
PdlvmOp pdlvmRewriterBuildOp(PdlvmRewriter rewriter, const PdlvmOpState* state);
/// Gives the results of the operation, or what they fold to. A list that a rewriter gives is valid
/// until it gives another.
bool pdlvmRewriterBuildOrFold(PdlvmRewriter rewriter, const PdlvmOpState* state,
                              PdlvmValues* results);
/// Returns whether `op` folded: to `results`, or in place if there are none. `op` stays.
bool pdlvmRewriterTryFold(PdlvmRewriter rewriter, PdlvmOp op, PdlvmValues* results);
/// `op` is in no block.
bool pdlvmRewriterInsert(PdlvmRewriter rewriter, PdlvmOp op);
/// Adds a block, at the end if `before` is NULL, and moves the insertion point into it. Arguments
/// past the end of `locs` have the unknown location.
PdlvmBlock pdlvmRewriterBuildBlock(PdlvmRewriter rewriter, PdlvmRegion region, PdlvmBlock before,
                                   PdlvmTypes argumentTypes, PdlvmLocs locs);

/// A clone uses what a mapping gives in place of each value and block, and adds its own to it.
PdlvmMapping pdlvmMappingCreate(void);
void pdlvmMappingDestroy(PdlvmMapping mapping);
bool pdlvmMappingMapValue(PdlvmMapping mapping, PdlvmValue from, PdlvmValue to);
bool pdlvmMappingMapBlock(PdlvmMapping mapping, PdlvmBlock from, PdlvmBlock to);
PdlvmValue pdlvmMappingLookupValue(PdlvmMapping mapping, PdlvmValue from);
PdlvmBlock pdlvmMappingLookupBlock(PdlvmMapping mapping, PdlvmBlock from);
PdlvmOp pdlvmMappingLookupOp(PdlvmMapping mapping, PdlvmOp from);

/// In these three, `mapping` may be NULL.
PdlvmOp pdlvmRewriterClone(PdlvmRewriter rewriter, PdlvmOp op, PdlvmMapping mapping);
PdlvmOp pdlvmRewriterCloneWithoutRegions(PdlvmRewriter rewriter, PdlvmOp op, PdlvmMapping mapping);
bool pdlvmRewriterCloneRegion(PdlvmRewriter rewriter, PdlvmRegion source, PdlvmRegion region,
                              PdlvmBlock before, PdlvmMapping mapping);

/// These two replace all uses of the results of `op`, and erase it.
bool pdlvmRewriterReplaceOp(PdlvmRewriter rewriter, PdlvmOp op, PdlvmValues replacements);
bool pdlvmRewriterReplaceOpWithOp(PdlvmRewriter rewriter, PdlvmOp op, PdlvmOp replacement);
/// The same, but `op` stays.
bool pdlvmRewriterReplaceAllOpUses(PdlvmRewriter rewriter, PdlvmOp op, PdlvmValues replacements);
/// Only the uses in `block`, at any depth.
bool pdlvmRewriterReplaceOpUsesWithinBlock(PdlvmRewriter rewriter, PdlvmOp op,
                                           PdlvmValues replacements, PdlvmBlock block);
bool pdlvmRewriterReplaceAllUses(PdlvmRewriter rewriter, PdlvmValue from, PdlvmValue to);
bool pdlvmRewriterReplaceAllUsesExcept(PdlvmRewriter rewriter, PdlvmValue from, PdlvmValue to,
                                       PdlvmOp exception);
bool pdlvmRewriterReplaceUsesIf(PdlvmRewriter rewriter, PdlvmValue from, PdlvmValue to,
                                bool (*predicate)(PdlvmUse use, void* userData), void* userData);
bool pdlvmRewriterReplaceAllBlockUses(PdlvmRewriter rewriter, PdlvmBlock from, PdlvmBlock to);
/// `op` has no uses.
bool pdlvmRewriterEraseOp(PdlvmRewriter rewriter, PdlvmOp op);
/// Nothing but each other leads to the blocks or uses them.
bool pdlvmRewriterEraseBlocks(PdlvmRewriter rewriter, PdlvmBlocks blocks);

// In these, a null `before` is the end of the block or the region.

bool pdlvmRewriterMoveOp(PdlvmRewriter rewriter, PdlvmOp op, PdlvmBlock block, PdlvmOp before);
bool pdlvmRewriterMoveBlock(PdlvmRewriter rewriter, PdlvmBlock block, PdlvmRegion region,
                            PdlvmBlock before);
/// Moves `before` and all after it into a new block, which follows `block`.
PdlvmBlock pdlvmRewriterSplitBlock(PdlvmRewriter rewriter, PdlvmBlock block, PdlvmOp before);
/// Moves the operations of `source`, replaces its arguments, and erases it.
bool pdlvmRewriterInlineBlock(PdlvmRewriter rewriter, PdlvmBlock source, PdlvmBlock block,
                              PdlvmOp before, PdlvmValues arguments);
/// Moves all blocks of `source`.
bool pdlvmRewriterInlineRegion(PdlvmRewriter rewriter, PdlvmRegion source, PdlvmRegion region,
                               PdlvmBlock before);

// Each of these is one change in place, which a listener hears of and a conversion can take back.

bool pdlvmRewriterSetOperand(PdlvmRewriter rewriter, PdlvmOp op, size_t index, PdlvmValue value);
bool pdlvmRewriterSetOperands(PdlvmRewriter rewriter, PdlvmOp op, PdlvmValues values);
bool pdlvmRewriterSetResultType(PdlvmRewriter rewriter, PdlvmOp op, size_t index, PdlvmType type);
bool pdlvmRewriterSetSuccessor(PdlvmRewriter rewriter, PdlvmOp op, size_t index, PdlvmBlock block);
/// A null `value` removes the attribute.
bool pdlvmRewriterSetAttr(PdlvmRewriter rewriter, PdlvmOp op, PdlvmString name, PdlvmAttr value);
bool pdlvmRewriterSetLoc(PdlvmRewriter rewriter, PdlvmOp op, PdlvmLoc loc);

/// Around several of those calls. In a conversion, a cancel takes them back.
bool pdlvmRewriterStartOpModification(PdlvmRewriter rewriter, PdlvmOp op);
bool pdlvmRewriterFinalizeOpModification(PdlvmRewriter rewriter, PdlvmOp op);
bool pdlvmRewriterCancelOpModification(PdlvmRewriter rewriter, PdlvmOp op);

// ---- Programs: compiled patterns, which belong to no context and never change ----

typedef struct {
  /// The path of a file; or, with a text, its name in errors and in the program.
  PdlvmString name;
  /// PDLL, DRR, pdl, pdl_interp or bytecode. If `text.data` is NULL, the file is read.
  PdlvmString text;
} PdlvmSource;

/// Leaves out the debug section, which `pdlvmExplain` reads.
enum { PDLVM_COMPILE_STRIP = 1 };

typedef struct {
  size_t size;
  PdlvmStrings includeDirectories;
  /// TableGen files, whose operations the patterns may use without including them.
  PdlvmStrings dialects;
  /// The path of `llvm-tblgen`. By default, the newest on the PATH.
  PdlvmString tablegen;
  /// The warning is valid only during the call.
  void (*onWarning)(PdlvmError warning, void* userData);
  void* userData;
  /// What reads patterns in MLIR's binary format, as for `pdlvmContextSetOptTool`.
  PdlvmString optTool;
  uint32_t flags;
  /// `pdlvmCheck` calls it at each pattern, with `userData`.
  PdlvmInterruptCheck isInterrupted;
} PdlvmCompileOptions;

PdlvmError pdlvmCompile(const PdlvmSource* sources, size_t numSources,
                        const PdlvmCompileOptions* options, PdlvmProgram* created);
/// Defines the operations of a TableGen file. Of the options it uses the paths.
PdlvmError pdlvmContextLoadDialect(PdlvmContext context, PdlvmString path,
                                   const PdlvmCompileOptions* options);

/// These two read and verify the content of a `.pdlbc` file.
PdlvmError pdlvmProgramLoad(const void* bytes, size_t size, PdlvmProgram* created);
PdlvmError pdlvmProgramLoadFile(PdlvmString path, PdlvmProgram* created);
PdlvmError pdlvmProgramSave(PdlvmProgram program, PdlvmWriter write, void* userData);
/// Replaces the file all at once.
PdlvmError pdlvmProgramSaveFile(PdlvmProgram program, PdlvmString path);
/// A copy without the `disabled` patterns and, unless `enabled` is empty, with only those. Each
/// entry is a pattern's name, its file or `FILE:LINE`, and one that fits no pattern is an error.
PdlvmError pdlvmProgramSelect(PdlvmProgram program, PdlvmStrings disabled, PdlvmStrings enabled,
                              PdlvmProgram* created);
void pdlvmProgramDestroy(PdlvmProgram program);
/// Defines the operations that the program carries, as linking it does. Do this before parsing IR
/// for `pdlvmExplain`.
PdlvmError pdlvmContextAddDefinitions(PdlvmContext context, PdlvmProgram program);

/// A hook that a program calls, as `pdlvmHooksAddConstraint` and `pdlvmHooksAddRewrite` take it.
typedef struct {
  PdlvmString name;
  PdlvmString signature;
  bool isRewrite;
} PdlvmImport;
/// Visits each once, those of the standard library too. It is valid only during the call.
PdlvmError pdlvmProgramVisitImports(PdlvmProgram program,
                                    void (*visit)(const PdlvmImport* import, void* userData),
                                    void* userData);

// ---- Hooks: the native functions that patterns call ----

/// Returns whether the constraint holds or the rewrite worked. If so, it has set every result.
/// Constraints must be pure, and several threads may call a hook at once.
typedef bool (*PdlvmHook)(PdlvmCall call, void* userData);

PdlvmHooks pdlvmHooksCreate(void);
/// What has been linked keeps the hooks that it needs.
void pdlvmHooksDestroy(PdlvmHooks hooks);
/// `signature` reads `(Op, Attr)` or `(Value, TypeRange) -> (Value)`, with the kinds `Op`, `Value`,
/// `Type` and `Attr` and a `Range` of each. A later hook takes the place of one of the same name
/// and signature.
PdlvmError pdlvmHooksAddConstraint(PdlvmHooks hooks, PdlvmString name, PdlvmString signature,
                                   PdlvmHook hook, void* userData, PdlvmDestructor destroy);
PdlvmError pdlvmHooksAddRewrite(PdlvmHooks hooks, PdlvmString name, PdlvmString signature,
                                PdlvmHook hook, void* userData, PdlvmDestructor destroy);

/// A hook library defines a function of this type named `pdlvmRegisterHooks`, and adds its hooks
/// there. It does not destroy `hooks`.
typedef PdlvmError PdlvmHookEntryPoint(PdlvmHooks hooks);
/// Loads a hook library, as `--hooks` does. It stays loaded.
PdlvmError pdlvmHooksLoadLibrary(PdlvmHooks hooks, PdlvmString path);

PdlvmContext pdlvmCallGetContext(PdlvmCall call);
/// NULL in a constraint, or if memory has run out.
PdlvmRewriter pdlvmCallGetRewriter(PdlvmCall call);
/// Stops the run with an error that names the pattern and the hook, whatever the hook then returns.
/// Gives false.
bool pdlvmCallStop(PdlvmCall call, PdlvmString message);

// The arguments, by position. Ranges are valid until the hook returns.

PdlvmOp pdlvmCallGetOp(PdlvmCall call, size_t index);
PdlvmValue pdlvmCallGetValue(PdlvmCall call, size_t index);
PdlvmType pdlvmCallGetType(PdlvmCall call, size_t index);
PdlvmAttr pdlvmCallGetAttr(PdlvmCall call, size_t index);
PdlvmOps pdlvmCallGetOps(PdlvmCall call, size_t index);
PdlvmValues pdlvmCallGetValues(PdlvmCall call, size_t index);
PdlvmTypes pdlvmCallGetTypes(PdlvmCall call, size_t index);
PdlvmAttrs pdlvmCallGetAttrs(PdlvmCall call, size_t index);

// The results, by position. A null handle gives false, so that returning what these give makes the
// hook fail. A position or a kind that the signature lacks is an error, which stops the driver.

bool pdlvmCallSetOp(PdlvmCall call, size_t index, PdlvmOp op);
bool pdlvmCallSetValue(PdlvmCall call, size_t index, PdlvmValue value);
bool pdlvmCallSetType(PdlvmCall call, size_t index, PdlvmType type);
bool pdlvmCallSetAttr(PdlvmCall call, size_t index, PdlvmAttr attr);
bool pdlvmCallSetOps(PdlvmCall call, size_t index, PdlvmOps ops);
bool pdlvmCallSetValues(PdlvmCall call, size_t index, PdlvmValues values);
bool pdlvmCallSetTypes(PdlvmCall call, size_t index, PdlvmTypes types);
bool pdlvmCallSetAttrs(PdlvmCall call, size_t index, PdlvmAttrs attrs);

// ---- Pattern sets and drivers ----

/// A conversion may apply the pattern to what it has itself created.
enum { PDLVM_PATTERN_BOUNDED_RECURSION = 1 };

/// A pattern written in C.
typedef struct {
  size_t size;
  PdlvmString name;
  /// The name of the operations that it is offered. Empty for all.
  PdlvmString root;
  uint32_t benefit;
  uint32_t flags;
  /// Returns whether it matched. The insertion point is before `op`.
  bool (*matchAndRewrite)(PdlvmOp op, PdlvmRewriter rewriter, void* userData);
  void* userData;
  PdlvmDestructor destroy;
  /// What it may create. A conversion prefers the patterns that are fewest steps from legal.
  PdlvmStrings generatedOps;
} PdlvmPattern;

/// Programs and C patterns, tried in order of benefit. Once filled, threads may share it.
PdlvmPatternSet pdlvmPatternSetCreate(PdlvmContext context);
PdlvmPatternSet pdlvmPatternSetRetain(PdlvmPatternSet patterns);
void pdlvmPatternSetRelease(PdlvmPatternSet patterns);
/// Links the program, which defines the operations that it carries: do it before parsing IR that
/// has them. `hooks` may be NULL. Neither needs to outlive the call.
PdlvmError pdlvmPatternSetAddProgram(PdlvmPatternSet patterns, PdlvmProgram program,
                                     PdlvmHooks hooks);
PdlvmError pdlvmPatternSetAddPattern(PdlvmPatternSet patterns, const PdlvmPattern* pattern);
PdlvmContext pdlvmPatternSetGetContext(PdlvmPatternSet patterns);
/// The patterns in bytecode come first, then those in C.
size_t pdlvmPatternSetGetSize(PdlvmPatternSet patterns);
PdlvmString pdlvmPatternSetGetName(PdlvmPatternSet patterns, size_t index);

/// Holds the current pattern set of a host. Any threads may store and acquire at once.
PdlvmSlot pdlvmSlotCreate(void);
void pdlvmSlotDestroy(PdlvmSlot slot);
/// Retains `patterns`, which may be NULL, and releases the set before it. Nothing more can be added
/// to the set, and its context is frozen.
void pdlvmSlotStore(PdlvmSlot slot, PdlvmPatternSet patterns);
/// The current set, which the caller releases.
PdlvmPatternSet pdlvmSlotAcquire(PdlvmSlot slot);

enum {
  /// By default a driver verifies the IR before and after, and blames a pattern for breaking it.
  PDLVM_APPLY_NO_VERIFY = 1,
  /// These two are for the greedy driver.
  PDLVM_APPLY_TOP_DOWN = 2,
  PDLVM_APPLY_FOLD = 4,
  /// Verifies after each rewrite.
  PDLVM_APPLY_VERIFY_EACH = 8,
  /// Succeeds directly after `maxRewrites` rewrites. Otherwise one more is an error.
  PDLVM_APPLY_STOP_AT_LIMIT = 16,
  /// The trace shows operations in generic form.
  PDLVM_APPLY_TRACE_GENERIC = 32
};

/// A row of the statistics.
typedef struct {
  /// The pattern's name, or else its place.
  PdlvmString name;
  uint64_t rewrites;
  uint64_t lost;
  uint64_t failed;
} PdlvmPatternCounts;

typedef struct {
  size_t size;
  uint32_t flags;
  uint64_t maxIterations;
  uint64_t maxRewrites;
  const PdlvmListener* listener;
  /// These two get what `--trace` and `--stats` print.
  PdlvmWriter trace;
  PdlvmWriter statistics;
  /// For those two.
  void* userData;
  /// The name and the text that the IR was parsed from. With them, the trace has its values' names.
  PdlvmSource input;
  /// At the end, gets the numbers of each pattern, with `userData`.
  void (*onCounts)(const PdlvmPatternCounts* counts, void* userData);
} PdlvmApplyOptions;

/// The drivers work inside `root`. After an error, the IR is only fit to be destroyed.
PdlvmError pdlvmApplyPatternsGreedily(PdlvmOp root, PdlvmPatternSet patterns,
                                      const PdlvmApplyOptions* options);
PdlvmError pdlvmWalkAndApplyPatterns(PdlvmOp root, PdlvmPatternSet patterns,
                                     const PdlvmApplyOptions* options);

// ---- Conversion ----

typedef uint32_t PdlvmAnswer;
/// `PDLVM_PASS` leaves the question to an older callback.
enum { PDLVM_NO, PDLVM_YES, PDLVM_PASS };

/// Adds any number of new types to `results` and says yes; or no, if `type` cannot be converted.
/// The answer is remembered.
typedef PdlvmAnswer (*PdlvmTypeConversion)(PdlvmType type, PdlvmTypeSink results, void* userData);
/// Builds a value of each of `types` from `inputs`, and stores it in `results`. False, or an error
/// in the rewriter, leaves it to an older callback. The rewriter can build, but not change or
/// erase. A source materialization has one type, and no `originalType`.
typedef bool (*PdlvmMaterialization)(PdlvmRewriter rewriter, PdlvmTypes types, PdlvmValues inputs,
                                     PdlvmLoc loc, PdlvmType originalType, PdlvmValue* results,
                                     void* userData);

/// For the types of one context. The newest callback is asked first, and a type that none answers
/// for cannot be converted. Once filled, threads may share it.
PdlvmTypeConverter pdlvmTypeConverterCreate(void);
/// The pattern sets and targets that use it keep it alive.
void pdlvmTypeConverterRelease(PdlvmTypeConverter converter);
PdlvmError pdlvmTypeConverterAddConversion(PdlvmTypeConverter converter,
                                           PdlvmTypeConversion conversion, void* userData,
                                           PdlvmDestructor destroy);
/// If this fails, the type cannot be converted.
bool pdlvmTypeSinkAdd(PdlvmTypeSink sink, PdlvmType type);
/// From converted values back to the old type, for code that is not converted.
PdlvmError pdlvmTypeConverterAddSourceMaterialization(PdlvmTypeConverter converter,
                                                      PdlvmMaterialization materialization,
                                                      void* userData, PdlvmDestructor destroy);
/// From a value to its converted types, for code that is.
PdlvmError pdlvmTypeConverterAddTargetMaterialization(PdlvmTypeConverter converter,
                                                      PdlvmMaterialization materialization,
                                                      void* userData, PdlvmDestructor destroy);
/// `results` is valid until a conversion is added.
bool pdlvmTypeConverterConvertType(PdlvmTypeConverter converter, PdlvmType type,
                                   PdlvmTypes* results);
/// Whether the types of its operands and results convert to themselves.
bool pdlvmTypeConverterIsOpLegal(PdlvmTypeConverter converter, PdlvmOp op);
/// The same for the arguments of its blocks.
bool pdlvmTypeConverterIsRegionLegal(PdlvmTypeConverter converter, PdlvmRegion region);

/// What becomes of each argument of a block. One that is not mentioned is dropped.
PdlvmSignature pdlvmSignatureCreate(size_t numInputs);
/// As the converter has it. NULL if a type cannot be converted.
PdlvmSignature pdlvmSignatureCreateForBlock(PdlvmTypeConverter converter, PdlvmBlock block);
void pdlvmSignatureDestroy(PdlvmSignature signature);
/// Appends arguments that stand for the old argument `input`.
bool pdlvmSignatureAddInputs(PdlvmSignature signature, size_t input, PdlvmTypes types);
/// Appends arguments that stand for no old one.
bool pdlvmSignatureAddNewInputs(PdlvmSignature signature, PdlvmTypes types);
/// Drops the old argument `input` in favour of `replacements`.
bool pdlvmSignatureRemapInput(PdlvmSignature signature, size_t input, PdlvmValues replacements);
/// Valid until the signature changes.
PdlvmTypes pdlvmSignatureGetConvertedTypes(PdlvmSignature signature);

typedef PdlvmAnswer (*PdlvmLegalityCallback)(PdlvmOp op, void* userData);

typedef uint32_t PdlvmScope;
/// What a rule is for. `PDLVM_SCOPE_UNKNOWN` is all that has no other rule, and takes no name.
enum { PDLVM_SCOPE_OP, PDLVM_SCOPE_DIALECT, PDLVM_SCOPE_UNKNOWN };

/// Which operations may remain after a conversion. Once filled, threads may share it.
PdlvmTarget pdlvmTargetCreate(PdlvmContext context);
void pdlvmTargetDestroy(PdlvmTarget target);
PdlvmError pdlvmTargetAddLegal(PdlvmTarget target, PdlvmScope scope, PdlvmString name);
PdlvmError pdlvmTargetAddIllegal(PdlvmTarget target, PdlvmScope scope, PdlvmString name);
PdlvmError pdlvmTargetAddDynamicallyLegal(PdlvmTarget target, PdlvmScope scope, PdlvmString name,
                                          PdlvmLegalityCallback callback, void* userData,
                                          PdlvmDestructor destroy);
/// Whenever such an operation is legal, so is all that it holds, unless `callback` says no. That
/// may be NULL. Not for `PDLVM_SCOPE_UNKNOWN`.
PdlvmError pdlvmTargetMarkRecursivelyLegal(PdlvmTarget target, PdlvmScope scope, PdlvmString name,
                                           PdlvmLegalityCallback callback, void* userData,
                                           PdlvmDestructor destroy);
PdlvmError pdlvmTargetMarkConvertedIfUnreachable(PdlvmTarget target, PdlvmString opName);
/// `PDLVM_PASS` if no rule says.
PdlvmAnswer pdlvmTargetIsLegal(PdlvmTarget target, PdlvmOp op);

/// A set for conversions. Its programs may call `convertValue` and the like, and its C patterns get
/// remapped operands. `converter` may be NULL.
PdlvmPatternSet pdlvmPatternSetCreateForConversion(PdlvmContext context,
                                                   PdlvmTypeConverter converter);

enum { PDLVM_SIGNATURES_FUNC = 1, PDLVM_SIGNATURES_CF = 2, PDLVM_SIGNATURES_SCF = 4 };

/// Adds patterns for the operations of these dialects that only pass values on, and makes those
/// legal exactly when their types are. The set has a converter.
PdlvmError pdlvmPatternSetAddSignaturePatterns(PdlvmPatternSet patterns, PdlvmTarget target,
                                               uint32_t dialects);

// In a conversion, replacements and erasures wait until it has succeeded, and the rewriter can do
// these too.

bool pdlvmRewriterIsConverting(PdlvmRewriter rewriter);
/// In a C pattern: what stands for an operand of its root. Valid until the pattern returns.
PdlvmValues pdlvmRewriterGetRemappedOperand(PdlvmRewriter rewriter, size_t index);
/// What stands for `value`, cast if need be. False, with no error, if its type cannot be converted.
bool pdlvmRewriterGetRemappedValues(PdlvmRewriter rewriter, PdlvmValue value, PdlvmValues* results);
/// NULL unless exactly one value stands for it.
PdlvmValue pdlvmRewriterGetRemappedValue(PdlvmRewriter rewriter, PdlvmValue value);
/// As `pdlvmTypeConverterConvertType`, with the running pattern's converter.
bool pdlvmRewriterConvertType(PdlvmRewriter rewriter, PdlvmType type, PdlvmTypes* results);
/// With a list for each result.
bool pdlvmRewriterReplaceOpWithMultiple(PdlvmRewriter rewriter, PdlvmOp op,
                                        const PdlvmValues* replacements, size_t numResults);
bool pdlvmRewriterReplaceAllUsesWithMultiple(PdlvmRewriter rewriter, PdlvmValue from,
                                             PdlvmValues to);
/// Gives the block that takes the place of `block`.
PdlvmBlock pdlvmRewriterApplySignature(PdlvmRewriter rewriter, PdlvmBlock block,
                                       PdlvmSignature signature);
/// Converts the arguments of each block. `entry` may be NULL. False, with no error, if a type
/// cannot be converted.
bool pdlvmRewriterConvertRegionTypes(PdlvmRewriter rewriter, PdlvmRegion region,
                                     PdlvmSignature entry);
/// Whether `op`, or something around it, is to be erased.
bool pdlvmRewriterWasOpReplaced(PdlvmRewriter rewriter, PdlvmOp op);

enum {
  PDLVM_CONVERT_NO_VERIFY = 1,
  /// Leaves a cast where converted and unconverted code meet.
  PDLVM_CONVERT_NO_MATERIALIZATIONS = 2,
  /// By default an operation that is not legal is folded before the patterns are tried.
  PDLVM_CONVERT_FOLD_AFTER = 4,
  PDLVM_CONVERT_FOLD_NEVER = 8
};

typedef struct {
  size_t size;
  uint32_t flags;
  const PdlvmListener* listener;
  /// Gets the legalization tree.
  PdlvmWriter trace;
  /// At the end, gets the operations that a partial conversion leaves though they are not legal, or
  /// those that an analysis finds legal or legalizable.
  void (*report)(PdlvmOps ops, void* userData);
  /// For those two.
  void* userData;
} PdlvmConvertOptions;

/// Fails if an operation remains that is illegal. The IR is then as it was.
PdlvmError pdlvmApplyPartialConversion(PdlvmOp root, PdlvmTarget target, PdlvmPatternSet patterns,
                                       const PdlvmConvertOptions* options);
/// Fails if an operation remains that is not legal.
PdlvmError pdlvmApplyFullConversion(PdlvmOp root, PdlvmTarget target, PdlvmPatternSet patterns,
                                    const PdlvmConvertOptions* options);
/// Changes nothing, and only reports.
PdlvmError pdlvmApplyAnalysisConversion(PdlvmOp root, PdlvmTarget target, PdlvmPatternSet patterns,
                                        const PdlvmConvertOptions* options);
/// Removes the unrealized casts inside `root` that cancel or are unused.
PdlvmError pdlvmReconcileUnrealizedCasts(PdlvmOp root);

enum { PDLVM_MODE_PARTIAL, PDLVM_MODE_FULL, PDLVM_MODE_ANALYSIS };
/// What the operations are that no rule names.
enum { PDLVM_UNKNOWN_NEITHER, PDLVM_UNKNOWN_LEGAL, PDLVM_UNKNOWN_ILLEGAL };

/// The options of `pdlvm convert`.
typedef struct {
  size_t size;
  uint32_t mode;
  uint32_t unknown;
  /// A name with a dot is an operation's, and any other a dialect's.
  PdlvmStrings legal;
  PdlvmStrings illegal;
  PdlvmStrings recursivelyLegal;
  /// Each reads `FROM=TO[,TO...]`.
  PdlvmStrings types;
  /// `PDLVM_CONVERT_NO_VERIFY`, and at most one of the two for folding.
  uint32_t flags;
} PdlvmConversionRules;

/// The conversion that `pdlvm convert` would run, with no callback to write. `program` and `hooks`
/// may be NULL. It links the program: do it before parsing IR whose operations that defines.
PdlvmError pdlvmConversionCreate(PdlvmContext context, PdlvmProgram program, PdlvmHooks hooks,
                                 const PdlvmConversionRules* rules, PdlvmConversion* created);
void pdlvmConversionDestroy(PdlvmConversion conversion);
/// `trace` gets the legalization tree, and `report` the lines of an analysis. Either may be NULL.
/// Threads may run one conversion at once.
PdlvmError pdlvmConversionRun(PdlvmConversion conversion, PdlvmOp root, PdlvmWriter trace,
                              PdlvmWriter report, void* userData);

// ---- Explaining and checking patterns ----

/// Shows every pattern that does not match, and not only the nearest few.
enum { PDLVM_EXPLAIN_ALL = 1 };

typedef struct {
  size_t size;
  uint32_t flags;
  /// Only the operations that start on this line.
  uint32_t line;
  /// Only the pattern with this name, or at this `FILE:LINE`.
  PdlvmString pattern;
  /// What the IR was parsed from. With it, values have their names and lines are quoted.
  PdlvmSource input;
  /// What the program was compiled from, so that its lines are quoted.
  const PdlvmSource* sources;
  size_t numSources;
  /// Gets each operation's remark and the writer's user data. The writer then gets only the
  /// summary.
  void (*onRemark)(PdlvmError remark, void* userData);
} PdlvmExplainOptions;

/// Writes what `pdlvm explain` prints for the operations inside `root`, and changes none of them.
/// It links the program, as `pdlvmPatternSetAddProgram` does. `hooks` may be NULL.
PdlvmError pdlvmExplain(PdlvmOp root, PdlvmProgram program, PdlvmHooks hooks,
                        const PdlvmExplainOptions* options, PdlvmWriter write, void* userData);

/// `kind` is a word such as `overlap`. `example` is a function that shows the problem, or empty.
/// The text of `warning` has both. All three are valid only during the call.
typedef void (*PdlvmCheckReporter)(PdlvmString kind, PdlvmError warning, PdlvmString example,
                                   void* userData);

/// Reports each warning of `pdlvm check`, apart from the `disabled` kinds. Warnings are no failure.
PdlvmError pdlvmCheck(const PdlvmSource* sources, size_t numSources,
                      const PdlvmCompileOptions* options, PdlvmStrings disabled,
                      PdlvmCheckReporter report, void* userData);

// ---- Pipelines ----

/// May change `op` and what it holds. Several threads may run it at once, on other operations. The
/// error that it returns passes to the library.
typedef PdlvmError (*PdlvmPass)(PdlvmOp op, void* userData);

/// Has `apply`, `convert`, `cse`, `dce` and `reconcile-casts`.
PdlvmPassRegistry pdlvmPassRegistryCreate(void);
/// Pipelines keep what they need of it.
void pdlvmPassRegistryDestroy(PdlvmPassRegistry registry);
/// `opName` is the only operation that the pass runs on, or empty.
PdlvmError pdlvmPassRegistryAddPass(PdlvmPassRegistry registry, PdlvmString name,
                                    PdlvmString opName, PdlvmPass pass, void* userData,
                                    PdlvmDestructor destroy);
/// For `apply{patterns=NAME}`, where any other name is a file's. `program` need not outlive it.
PdlvmError pdlvmPassRegistryAddProgram(PdlvmPassRegistry registry, PdlvmString name,
                                       PdlvmProgram program);

/// By default the IR is verified first, and after each pass.
enum { PDLVM_PIPELINE_NO_VERIFY = 1 };

typedef struct {
  size_t size;
  uint32_t flags;
  /// An upper bound, which counts the caller. The default is 1.
  uint32_t numThreads;
  /// For the patterns of `apply` and `convert`.
  PdlvmHooks hooks;
  const PdlvmCompileOptions* compileOptions;
} PdlvmPipelineOptions;

/// Reads `builtin.module(func.func(apply{patterns=a.pdlbc},cse))`, and links its patterns: do it
/// before parsing IR whose operations they define. A null `registry` is a new one.
PdlvmError pdlvmPipelineParse(PdlvmContext context, PdlvmString text, PdlvmPassRegistry registry,
                              const PdlvmPipelineOptions* options, PdlvmPipeline* created);
void pdlvmPipelineDestroy(PdlvmPipeline pipeline);
/// Threads may run one pipeline at once. After an error, the IR is only fit to be destroyed.
PdlvmError pdlvmPipelineRun(PdlvmPipeline pipeline, PdlvmOp op);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif
#ifdef __cplusplus
}
#endif

// NOLINTEND(modernize-*, readability-identifier-naming, readability-enum-initial-value)

#endif
