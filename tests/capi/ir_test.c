#include "tests/capi/harness.h"

static const char kFunction[] =
    "func.func @f(%x: i32) -> i32 {\n"
    "  %c = arith.constant 7 : i32\n"
    "  %sum = arith.addi %x, %c {note = \"hi\"} : i32\n"
    "  cf.br ^exit(%sum : i32)\n"
    "^exit(%y: i32):\n"
    "  \"t.use\"(%y, %c) : (i32, i32) -> ()\n"
    "  return %y : i32\n"
    "}\n";

static void errorsHavePositionsNotesAndText(void) {
  PdlvmModule module = (PdlvmModule)&module;
  PdlvmError error = pdlvmModuleParse(
      context, S("%a = \"t.a\"() : () -> i1\n%a = \"t.b\"() : () -> i1"), S("in.mlir"), 0, &module);
  CHECK(module == NULL);
  CHECK_HAS(pdlvmErrorGetMessage(error), "redefinition");
  CHECK_IS(pdlvmErrorGetPosition(error).file, "in.mlir");
  CHECK(pdlvmErrorGetPosition(error).line == 2 && pdlvmErrorGetPosition(error).column == 1);
  CHECK(pdlvmErrorGetNumNotes(error) == 1 && pdlvmErrorGetNotePosition(error, 0).line == 1);
  CHECK_HAS(pdlvmErrorGetNoteMessage(error, 0), "defined here");
  CHECK(pdlvmErrorGetNoteMessage(error, 1).size == 0);
  CHECK_FAILS(error, "%a = \"t.b\"() : () -> i1\n^\n");

  CHECK_FAILS(pdlvmErrorCreate(S("mine")), "error: mine\n");
  CHECK_FAILS(pdlvmErrorCreateAtOp(find(parse(kFunction), "cf.br"), S("is odd")),
              "in.mlir:4:3: error: 'cf.br' op is odd");
  CHECK_FAILS(pdlvmModuleParse(NULL, S(""), S(""), 0, &module),
              "pdlvmModuleParse: the context is null");
  CHECK_FAILS(pdlvmModuleParse(context, S(""), S(""), 0, NULL), "the result is null");
  CHECK_FAILS(pdlvmModuleParse(context, (PdlvmString){NULL, 3}, S(""), 0, &module), "no data");
  CHECK_FAILS(pdlvmOpPrint(parse(""), 0, NULL, NULL), "the writer is null");
}

static void modulesAreParsedVerifiedAndPrinted(void) {
  PdlvmModule module;
  const char* invalid = "%0 = \"arith.addi\"() : () -> i32";
  CHECK_FAILS(pdlvmModuleParse(context, S(invalid), S("a"), 0, &module), "a:1:6: error: 'arith");
  CHECK_OK(pdlvmModuleParse(context, S(invalid), S("a"), PDLVM_PARSE_NO_VERIFY, &module));
  CHECK_FAILS(pdlvmOpVerify(pdlvmModuleGetOp(module)), "'arith.addi' op");
  CHECK_HAS(printed(pdlvmModuleGetOp(module)), "\"arith.addi\"()");
  pdlvmModuleDestroy(module);

  const char* path = writeScratch("in.mlir",
                                  "\"t.a\"() {v = dense_resource<r> : tensor<1xi8>} : () -> ()\n"
                                  "{-# dialect_resources: {builtin: {r: \"0x0100000007\"}} #-}");
  CHECK_OK(pdlvmModuleParseFile(context, S(path), 0, &module));
  CHECK_OK(pdlvmModulePrint(module, PDLVM_PRINT_GENERIC | PDLVM_PRINT_DEBUG_INFO, append, NULL));
  PdlvmString text = taken();
  CHECK_HAS(text, "\"builtin.module\"");
  CHECK_HAS(text, "in.mlir\":1:1");
  CHECK_HAS(text, "0x0100000007");
  pdlvmModuleDestroy(module);
  CHECK_FAILS(pdlvmModuleParseFile(context, S("missing.mlir"), 0, &module), "missing.mlir");

  CHECK_HAS(printed(find(parse(kFunction), "arith.addi")), "{note = \"hi\"} : i32");
  // The length counts, and no NUL.
  CHECK_OK(pdlvmModuleParse(context, (PdlvmString){"module {} junk", 9}, S("a"), 0, &module));
  pdlvmModuleDestroy(module);
  CHECK(pdlvmContextRetain(context) == context);
  pdlvmContextRelease(context);
}

static PdlvmWalkAction enterOp(PdlvmOp op, void* actionAtFunction) {
  append(S("<"), NULL);
  return pdlvmOpHasTrait(op, PDLVM_TRAIT_SYMBOL_TABLE) || pdlvmOpGetNumRegions(op) == 0
             ? PDLVM_WALK_ADVANCE
             : *(PdlvmWalkAction*)actionAtFunction;
}

static PdlvmWalkAction leaveOp(PdlvmOp op, void* userData) {
  append(pdlvmOpGetName(op), userData);
  append(S(">"), userData);
  return PDLVM_WALK_ADVANCE;
}

static void walksAdvanceSkipAndStop(void) {
  PdlvmOp module = parse("func.func @f() { return }  \"t.a\"() : () -> ()");
  CHECK(pdlvmOpWalk(module, enterOp, leaveOp, &(PdlvmWalkAction){PDLVM_WALK_ADVANCE}));
  CHECK_IS(taken(), "<<<func.return>func.func><t.a>builtin.module>");
  CHECK(pdlvmOpWalk(module, enterOp, leaveOp, &(PdlvmWalkAction){PDLVM_WALK_SKIP}));
  CHECK_IS(taken(), "<<func.func><t.a>builtin.module>");
  CHECK(!pdlvmOpWalk(module, enterOp, leaveOp, &(PdlvmWalkAction){PDLVM_WALK_STOP}));
  CHECK_IS(taken(), "<<");
}

static void operationsAreInspected(void) {
  PdlvmOp module = parse(kFunction);
  PdlvmOp function = find(module, "func.func");
  PdlvmOp constant = find(module, "arith.constant");
  PdlvmOp add = find(module, "arith.addi");
  PdlvmOp branch = find(module, "cf.br");
  PdlvmOp use = find(module, "t.use");
  CHECK(pdlvmOpGetContext(add) == context && pdlvmOpGetParentOp(add) == function);
  CHECK(pdlvmOpGetPrev(add) == constant && pdlvmOpGetNext(add) == branch);
  CHECK(pdlvmOpGetNumOperands(add) == 2 && pdlvmOpGetNumResults(add) == 1);
  CHECK(pdlvmOpIsAncestor(module, add) && !pdlvmOpIsAncestor(add, module));
  CHECK(pdlvmOpIsBeforeInBlock(constant, add) && !pdlvmOpIsBeforeInBlock(add, constant));
  CHECK(!pdlvmOpIsBeforeInBlock(add, use) && !pdlvmOpIsBeforeInBlock(module, module));
  CHECK(pdlvmOpGetAttr(constant, S("value")) == attr("7 : i32"));
  CHECK(pdlvmOpGetProperties(constant) == attr("{value = 7 : i32}"));
  CHECK(pdlvmOpGetDiscardableAttrs(add) == attr("{note = \"hi\"}"));
  CHECK(pdlvmLocGetPosition(context, pdlvmOpGetLoc(add)).line == 3);

  CHECK(pdlvmOpHasTrait(add, PDLVM_TRAIT_DEFINED) && !pdlvmOpHasTrait(use, PDLVM_TRAIT_DEFINED));
  CHECK(pdlvmOpHasTrait(add, PDLVM_TRAIT_PURE) && pdlvmOpHasTrait(add, PDLVM_TRAIT_COMMUTATIVE));
  CHECK(pdlvmOpHasTrait(branch, PDLVM_TRAIT_TERMINATOR) && !pdlvmOpHasTrait(add, 99));
  CHECK(pdlvmOpHasTrait(constant, PDLVM_TRAIT_CONSTANT_LIKE));
  CHECK(pdlvmOpHasTrait(function, PDLVM_TRAIT_ISOLATED_FROM_ABOVE));
  CHECK(pdlvmOpHasTrait(function, PDLVM_TRAIT_SYMBOL));

  PdlvmRegion region = pdlvmOpGetRegion(function, 0);
  PdlvmBlock entry = pdlvmOpGetBlock(add);
  PdlvmBlock exit = pdlvmOpGetSuccessor(branch, 0);
  CHECK(pdlvmOpGetNumSuccessors(branch) == 1 && pdlvmRegionGetParentOp(region) == function);
  CHECK(pdlvmRegionGetFirstBlock(region) == entry && pdlvmRegionGetLastBlock(region) == exit);
  CHECK(pdlvmBlockGetNext(entry) == exit && pdlvmBlockGetPrev(exit) == entry);
  CHECK(pdlvmBlockGetFirstOp(entry) == constant && pdlvmBlockGetLastOp(entry) == branch);
  CHECK(pdlvmBlockGetParent(exit) == region && pdlvmBlockGetNumArguments(exit) == 1);
  CHECK(pdlvmBlockVisitPredecessors(exit, leaveOp, NULL));
  CHECK_IS(taken(), "cf.br>");

  PdlvmValue y = pdlvmBlockGetArgument(exit, 0);
  CHECK(y == pdlvmOpGetOperand(use, 0) && pdlvmValueGetType(y) == type("i32"));
  CHECK(pdlvmValueGetDefiningOp(y) == NULL && pdlvmValueGetParentBlock(y) == exit);
  CHECK(pdlvmLocGetPosition(context, pdlvmValueGetLoc(y)).line == 5);
  CHECK(pdlvmValueGetIndex(
            pdlvmOpGetResult(find(parse("%0:2 = \"t.a\"() : () -> (i1, i1)"), "t.a"), 1)) == 1);

  PdlvmUse newest = pdlvmValueGetFirstUse(pdlvmOpGetResult(constant, 0));
  CHECK(pdlvmUseGetOwner(newest) == use && pdlvmUseGetOperandNumber(newest) == 1);
  CHECK(pdlvmUseGetOwner(pdlvmUseGetNext(newest)) == add);
  CHECK(pdlvmUseGetNext(pdlvmUseGetNext(newest)) == NULL);
}

static void questionsWithNoAnswerGiveNull(void) {
  PdlvmOp add = find(parse(kFunction), "arith.addi");
  const size_t indices[] = {2, (size_t)1 << 32, SIZE_MAX};
  for (size_t i = 0; i < COUNT(indices); ++i) {
    CHECK(!pdlvmOpGetOperand(add, indices[i]) && !pdlvmOpGetResult(add, indices[i]));
    CHECK(!pdlvmOpGetRegion(add, indices[i]) && !pdlvmOpGetSuccessor(add, indices[i]));
    CHECK(!pdlvmBlockGetArgument(pdlvmOpGetBlock(add), indices[i]));
    CHECK(!pdlvmDictionaryAttrGetEntry(attr("{a}"), indices[i]).value);
    CHECK(!pdlvmDenseElementsAttrGetElement(context, attr("dense<1> : vector<2xi8>"), indices[i]));
  }
  CHECK(!pdlvmOpGetAttr(add, S("absent")) && pdlvmOpGetName(NULL).size == 0);
  CHECK(!pdlvmValueGetType(pdlvmOpGetOperand(pdlvmValueGetDefiningOp(NULL), 0)));
  CHECK(pdlvmTypeGetKind(NULL) == PDLVM_TYPE_NULL && pdlvmAttrGetKind(NULL) == PDLVM_ATTR_NULL);
  CHECK(pdlvmIntegerAttrGetInt(attr("\"7\"")) == 0 && !pdlvmArrayAttrGetValue(attr("7")).size);
  CHECK(!pdlvmTypeGetElementType(type("i1")) && !pdlvmTypeGetBitWidth(type("none")));
  CHECK(!pdlvmIndexTypeGet(NULL) && !pdlvmLocFromAttr(attr("unit")));
}

static void typesAreBuiltAndInspected(void) {
  PdlvmType i8 = type("i8");
  PdlvmType f32 = type("f32");
  PdlvmAttr layout = attr("strided<[2]>");
  const struct {
    PdlvmType built;
    const char* text;
    PdlvmTypeKind kind;
  } rows[] = {
      {pdlvmIntegerTypeGet(context, 7, PDLVM_UNSIGNED), "ui7", PDLVM_TYPE_INTEGER},
      {pdlvmIndexTypeGet(context), "index", PDLVM_TYPE_INDEX},
      {pdlvmFloatTypeGet(context, S("bf16")), "bf16", PDLVM_TYPE_FLOAT},
      {pdlvmNoneTypeGet(context), "none", PDLVM_TYPE_NONE},
      {pdlvmComplexTypeGet(context, f32), "complex<f32>", PDLVM_TYPE_COMPLEX},
      {pdlvmFunctionTypeGet(context, LIST(Type, i8, f32), NONE(Type)), "(i8, f32) -> ()",
       PDLVM_TYPE_FUNCTION},
      {pdlvmTupleTypeGet(context, LIST(Type, i8)), "tuple<i8>", PDLVM_TYPE_TUPLE},
      {pdlvmVectorTypeGet(context, INTS(2, 3), i8), "vector<2x3xi8>", PDLVM_TYPE_VECTOR},
      {pdlvmRankedTensorTypeGet(context, INTS(PDLVM_DYNAMIC), i8, attr("unit")),
       "tensor<?xi8, unit>", PDLVM_TYPE_RANKED_TENSOR},
      {pdlvmUnrankedTensorTypeGet(context, i8), "tensor<*xi8>", PDLVM_TYPE_UNRANKED_TENSOR},
      {pdlvmMemRefTypeGet(context, INTS(4), i8, layout, attr("1")), "memref<4xi8, strided<[2]>, 1>",
       PDLVM_TYPE_MEMREF},
      {pdlvmShapedTypeClone(context, type("memref<*xi8>"), f32), "memref<*xf32>",
       PDLVM_TYPE_UNRANKED_MEMREF},
      {type("!t.box<i8>"), "!t.box<i8>", PDLVM_TYPE_OPAQUE},
  };
  for (size_t i = 0; i < COUNT(rows); ++i) {
    CHECK(rows[i].built == type(rows[i].text) && pdlvmTypeGetKind(rows[i].built) == rows[i].kind);
    CHECK_OK(pdlvmTypePrint(rows[i].built, append, NULL));
    CHECK_IS(taken(), rows[i].text);
  }

  CHECK(pdlvmTypeGetBitWidth(f32) == 32);
  CHECK(pdlvmIntegerTypeGetSignedness(type("si3")) == PDLVM_SIGNED);
  CHECK(pdlvmTypeGetElementType(type("complex<f32>")) == f32);
  CHECK(pdlvmTypeGetElementType(type("tensor<*xi8>")) == i8);
  CHECK(pdlvmFunctionTypeGetInputs(type("(i1, i8) -> f32")).data[1] == i8);
  CHECK(pdlvmFunctionTypeGetResults(type("(i1, i8) -> f32")).data[0] == f32);
  CHECK(pdlvmTupleTypeGetTypes(type("tuple<i1, i1, i1>")).size == 3);
  PdlvmInts shape = pdlvmShapedTypeGetShape(type("tensor<?x5xi8>"));
  CHECK(shape.size == 2 && shape.data[0] == PDLVM_DYNAMIC && shape.data[1] == 5);
  CHECK(pdlvmRankedTensorTypeGetEncoding(type("tensor<i8, 3>")) == attr("3"));
  CHECK(pdlvmMemRefTypeGetLayout(type("memref<4xi8, strided<[2]>>")) == layout);
  CHECK(pdlvmMemRefTypeGetMemorySpace(type("memref<4xi8, 2>")) == attr("2"));
  CHECK(pdlvmMemRefTypeGetMemorySpace(type("memref<*xi8, 2>")) == attr("2"));
  CHECK_IS(pdlvmOpaqueTypeGetDialect(type("!t.box<i8>")), "t");
  CHECK_IS(pdlvmOpaqueTypeGetBody(type("!t.box<i8>")), "box<i8>");
}

static void attributesAreBuiltAndInspected(void) {
  PdlvmType i8 = type("i8");
  PdlvmType pair = type("vector<2xi8>");
  PdlvmAttr one = attr("1 : i8");
  const int8_t bytes[] = {1, -2};
  const struct {
    PdlvmAttr built;
    const char* text;
    PdlvmAttrKind kind;
  } rows[] = {
      {pdlvmUnitAttrGet(context), "unit", PDLVM_ATTR_UNIT},
      {pdlvmBoolAttrGet(context, true), "true", PDLVM_ATTR_INTEGER},
      {pdlvmIntegerAttrGet(context, i8, 257), "1 : i8", PDLVM_ATTR_INTEGER},
      {pdlvmIntegerAttrGetFromWords(context, type("i80"), INTS(0, 1)), "18446744073709551616 : i80",
       PDLVM_ATTR_INTEGER},
      {pdlvmFloatAttrGet(context, type("f16"), 0.5), "5.000000e-01 : f16", PDLVM_ATTR_FLOAT},
      {pdlvmZeroAttrGet(context, i8), "0 : i8", PDLVM_ATTR_INTEGER},
      {pdlvmOneAttrGet(context, pair), "dense<1> : vector<2xi8>", PDLVM_ATTR_DENSE_ELEMENTS},
      {pdlvmStringAttrGet(context, (PdlvmString){"a\0b", 3}), "\"a\\00b\"", PDLVM_ATTR_STRING},
      {pdlvmTypeAttrGet(context, i8), "i8", PDLVM_ATTR_TYPE},
      {pdlvmArrayAttrGet(context, LIST(Attr, one, one)), "[1 : i8, 1 : i8]", PDLVM_ATTR_ARRAY},
      {pdlvmDictionaryAttrGet(context, LIST(NamedAttr, {S("b"), one}, {S("a"), one})),
       "{a = 1 : i8, b = 1 : i8}", PDLVM_ATTR_DICTIONARY},
      {pdlvmSymbolRefAttrGet(context, LIST(String, S("a"), S("b"))), "@a::@b",
       PDLVM_ATTR_SYMBOL_REF},
      {pdlvmDenseArrayAttrGet(context, i8, bytes, 2), "array<i8: 1, -2>", PDLVM_ATTR_DENSE_ARRAY},
      {pdlvmDenseElementsAttrGet(context, pair, LIST(Attr, one, attr("2 : i8"))),
       "dense<[1, 2]> : vector<2xi8>", PDLVM_ATTR_DENSE_ELEMENTS},
      {pdlvmDenseElementsAttrGetFromRawData(context, pair, bytes, 2),
       "dense<[1, -2]> : vector<2xi8>", PDLVM_ATTR_DENSE_ELEMENTS},
      {pdlvmAffineMapAttrGetIdentity(context, 1), "affine_map<(d0) -> (d0)>",
       PDLVM_ATTR_AFFINE_MAP},
      {attr("#t.tag<1>"), "#t.tag<1>", PDLVM_ATTR_OPAQUE},
      {attr("strided<[2]>"), "strided<[2]>", PDLVM_ATTR_OTHER},
  };
  for (size_t i = 0; i < COUNT(rows); ++i) {
    CHECK(rows[i].built == attr(rows[i].text) && pdlvmAttrGetKind(rows[i].built) == rows[i].kind);
    CHECK_OK(pdlvmAttrPrint(rows[i].built, append, NULL));
    CHECK_IS(taken(), rows[i].text);
  }

  CHECK(pdlvmAttrGetType(one) == i8 && pdlvmTypeAttrGetValue(attr("i8")) == i8);
  CHECK(pdlvmIntegerAttrGetInt(attr("-2 : i8")) == -2);
  CHECK(pdlvmIntegerAttrGetUInt(attr("-2 : i8")) == 254);
  CHECK(pdlvmIntegerAttrGetWords(attr("0x30000000000000000 : i80")).data[1] == 3);
  CHECK(pdlvmFloatAttrGetValue(attr("1.5 : f32")) == 1.5);
  CHECK(pdlvmArrayAttrGetValue(attr("[0, 1 : i8]")).data[1] == one);
  CHECK(pdlvmDictionaryAttrGetSize(attr("{b, a}")) == 2);
  CHECK_IS(pdlvmDictionaryAttrGetEntry(attr("{b, a}"), 1).name, "b");
  CHECK(pdlvmDictionaryAttrLookup(attr("{b, a = 1 : i8}"), S("a")) == one);
  CHECK_IS(pdlvmStringAttrGetValue(pdlvmSymbolRefAttrGetPath(attr("@a::@b")).data[1]), "b");
  CHECK_IS(pdlvmOpaqueAttrGetDialect(attr("#t.tag<1>")), "t");
  CHECK_IS(pdlvmOpaqueAttrGetBody(attr("#t.tag<1>")), "tag<1>");
  CHECK(pdlvmDenseArrayAttrGetElementType(attr("array<i8>")) == i8);
  CHECK_IS(pdlvmDenseArrayAttrGetRawData(attr("array<i8: 65, 66>")), "AB");
  PdlvmAttr dense = attr("dense<[65, 1]> : vector<2xi8>");
  CHECK_IS(pdlvmDenseElementsAttrGetRawData(dense), "A\1");
  CHECK(pdlvmDenseElementsAttrGetElement(context, dense, 1) == one);
  CHECK(!pdlvmDenseElementsAttrIsSplat(dense));
  CHECK(pdlvmDenseElementsAttrIsSplat(attr("dense<[1, 1]> : vector<2xi8>")));
}

static void whatMlirLacksIsNotBuilt(void) {
  PdlvmType i8 = type("i8");
  PdlvmType none = type("none");
  PdlvmAttr one = attr("1 : i8");
  CHECK(!pdlvmIntegerTypeGet(context, 1U << 24, 0) && !pdlvmIntegerTypeGet(context, 1, 3));
  CHECK(!pdlvmFloatTypeGet(context, S("f33")) && !pdlvmComplexTypeGet(context, none));
  CHECK(!pdlvmTupleTypeGet(context, LIST(Type, i8, NULL)));
  CHECK(!pdlvmTupleTypeGet(context, (PdlvmTypes){NULL, 1}));
  CHECK(!pdlvmVectorTypeGet(context, INTS(0), i8));
  CHECK(!pdlvmVectorTypeGet(context, INTS(2), type("complex<f32>")));
  CHECK(!pdlvmRankedTensorTypeGet(context, INTS(-1), i8, NULL));
  CHECK(!pdlvmMemRefTypeGet(context, INTS(1, 1), i8, attr("strided<[2]>"), NULL));
  CHECK(!pdlvmMemRefTypeGet(context, INTS(1), i8, NULL, attr("unit")));
  CHECK(!pdlvmShapedTypeClone(context, type("tensor<i8>"), none));
  CHECK(!pdlvmIntegerAttrGet(context, none, 1) && !pdlvmFloatAttrGet(context, i8, 1));
  CHECK(!pdlvmIntegerAttrGetFromWords(context, i8, (PdlvmInts){NULL, 0}));
  CHECK(!pdlvmZeroAttrGet(context, none) && !pdlvmSymbolRefAttrGet(context, NONE(String)));
  CHECK(!pdlvmDenseArrayAttrGet(context, type("i1"), "\2", 1));
  CHECK(!pdlvmDenseArrayAttrGet(context, type("i64"), "", SIZE_MAX));
  CHECK(!pdlvmDenseElementsAttrGet(context, type("vector<3xi8>"), LIST(Attr, one, one)));
  CHECK(!pdlvmDenseElementsAttrGet(context, type("vector<3xi16>"), LIST(Attr, one)));
  CHECK(!pdlvmDenseElementsAttrGetFromRawData(context, type("tensor<?xi8>"), "a", 1));
  CHECK_FAILS(pdlvmTypeParse(context, S("i8 i8"), &i8), "error: ");
  CHECK(i8 == NULL);
}

static void affineMapsAreBuiltAndInspected(void) {
  PdlvmAffineExpr d1 = pdlvmAffineDimExprGet(context, 1);
  PdlvmAffineExpr s0 = pdlvmAffineSymbolExprGet(context, 0);
  PdlvmAffineExpr four = pdlvmAffineConstantExprGet(context, 4);
  PdlvmAffineExpr mod = pdlvmAffineBinaryExprGet(context, PDLVM_AFFINE_MOD, d1, four);
  CHECK(pdlvmAffineExprGetKind(mod) == PDLVM_AFFINE_MOD);
  CHECK(pdlvmAffineExprGetKind(s0) == PDLVM_AFFINE_SYMBOL && pdlvmAffineExprGetValue(four) == 4);
  CHECK(pdlvmAffineExprGetLHS(mod) == d1 && pdlvmAffineExprGetRHS(mod) == four);
  CHECK(!pdlvmAffineExprGetLHS(d1) && !pdlvmAffineBinaryExprGet(context, PDLVM_AFFINE_MUL, d1, d1));
  CHECK(!pdlvmAffineBinaryExprGet(context, PDLVM_AFFINE_DIM, d1, four));

  PdlvmAttr map = pdlvmAffineMapAttrGet(context, 2, 1, LIST(AffineExpr, mod, s0));
  CHECK(map == attr("affine_map<(a, b)[s] -> (b mod 4, s)>"));
  CHECK(pdlvmAffineMapAttrGetNumDims(map) == 2 && pdlvmAffineMapAttrGetNumSymbols(map) == 1);
  CHECK(pdlvmAffineMapAttrGetResults(map).data[1] == s0);
  CHECK(pdlvmAffineMapAttrGetShifted(context, map, 1) ==
        attr("affine_map<(a, b)[s] -> (b mod 4 + 1, s + 1)>"));
  CHECK(!pdlvmAffineMapAttrGet(context, 1, 1, LIST(AffineExpr, mod)));
}

static void locationsAreBuiltAndInspected(void) {
  PdlvmLoc point = pdlvmFileLineColLocGet(context, S("a.c"), 3, 4);
  PdlvmLoc fused =
      pdlvmFusedLocGet(context, LIST(Loc, pdlvmLocFromAttr(attr("loc(\"n\")")), NULL, point), NULL);
  CHECK(pdlvmLocToAttr(context, fused) == attr("loc(fused[\"n\", \"a.c\":3:4])"));
  CHECK(pdlvmLocToAttr(context, NULL) == attr("loc(unknown)"));
  PdlvmPosition position = pdlvmLocGetPosition(context, fused);
  CHECK_IS(position.file, "a.c");
  CHECK(position.line == 3 && position.column == 4);
}

const Test kTests[] = {
    TEST(errorsHavePositionsNotesAndText),
    TEST(modulesAreParsedVerifiedAndPrinted),
    TEST(walksAdvanceSkipAndStop),
    TEST(operationsAreInspected),
    TEST(questionsWithNoAnswerGiveNull),
    TEST(typesAreBuiltAndInspected),
    TEST(attributesAreBuiltAndInspected),
    TEST(whatMlirLacksIsNotBuilt),
    TEST(affineMapsAreBuiltAndInspected),
    TEST(locationsAreBuiltAndInspected),
    {NULL, NULL},
};
