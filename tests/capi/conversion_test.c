#include "tests/capi/harness.h"

static PdlvmAnswer keepType(PdlvmType from, PdlvmTypeSink results, void* userData) {
  (void)userData;
  return pdlvmTypeSinkAdd(results, from) ? PDLVM_YES : PDLVM_NO;
}

/// An i64 becomes two i32, an f64 an f32, and an f80 cannot be converted.
static PdlvmAnswer narrowType(PdlvmType from, PdlvmTypeSink results, void* userData) {
  (void)userData;
  if (from == type("i64")) {
    pdlvmTypeSinkAdd(results, type("i32"));
    pdlvmTypeSinkAdd(results, type("i32"));
  } else if (from == type("f64")) {
    pdlvmTypeSinkAdd(results, type("f32"));
  } else {
    return from == type("f80") ? PDLVM_NO : PDLVM_PASS;
  }
  return PDLVM_YES;
}

static bool bridge(PdlvmRewriter rewriter, PdlvmTypes types, PdlvmValues inputs, PdlvmLoc loc,
                   PdlvmType originalType, PdlvmValue* results, void* name) {
  CHECK(loc != NULL && (originalType != NULL) == pdlvmStringEqual(S(name), S("low.split")));
  PdlvmOp op = buildOp(rewriter, name, inputs, types);
  for (size_t i = 0; i < types.size; ++i) results[i] = pdlvmOpGetResult(op, i);
  return true;
}

typedef struct {
  PdlvmTypeConverter converter;
  PdlvmTarget target;
  PdlvmPatternSet patterns;
} Lowering;

static Lowering begin(void) {
  Lowering l = {pdlvmTypeConverterCreate(), pdlvmTargetCreate(context), NULL};
  CHECK_OK(pdlvmTypeConverterAddConversion(l.converter, keepType, NULL, NULL));
  CHECK_OK(pdlvmTypeConverterAddConversion(l.converter, narrowType, NULL, NULL));
  CHECK_OK(pdlvmTypeConverterAddSourceMaterialization(l.converter, bridge, "low.join", NULL));
  CHECK_OK(pdlvmTypeConverterAddTargetMaterialization(l.converter, bridge, "low.split", NULL));
  CHECK_OK(pdlvmTargetAddLegal(l.target, PDLVM_SCOPE_DIALECT, S("low")));
  CHECK_OK(pdlvmTargetAddLegal(l.target, PDLVM_SCOPE_OP, S("builtin.module")));
  CHECK_OK(pdlvmTargetAddIllegal(l.target, PDLVM_SCOPE_DIALECT, S("high")));
  l.patterns = pdlvmPatternSetCreateForConversion(context, l.converter);
  // The set keeps it alive.
  pdlvmTypeConverterRelease(l.converter);
  return l;
}

static void addPattern(Lowering l, const char* root, bool (*rewrite)(PdlvmOp, PdlvmRewriter, void*),
                       void* userData) {
  PdlvmPattern pattern = {sizeof pattern, S(root), S(root), .matchAndRewrite = rewrite,
                          .userData = userData};
  CHECK_OK(pdlvmPatternSetAddPattern(l.patterns, &pattern));
}

static void end(Lowering l) {
  pdlvmPatternSetRelease(l.patterns);
  pdlvmTargetDestroy(l.target);
}

static bool lowerNeg(PdlvmOp op, PdlvmRewriter rewriter, void* userData) {
  (void)userData;
  PdlvmTypes types;
  PdlvmValues same;
  PdlvmValues parts = pdlvmRewriterGetRemappedOperand(rewriter, 0);
  CHECK(pdlvmRewriterIsConverting(rewriter) && !pdlvmRewriterGetRemappedOperand(rewriter, 1).size);
  CHECK(pdlvmRewriterGetRemappedValues(rewriter, pdlvmOpGetOperand(op, 0), &same));
  CHECK(parts.size == 2 && same.size == 2 && same.data[1] == parts.data[1]);
  CHECK(!pdlvmRewriterGetRemappedValue(rewriter, pdlvmOpGetOperand(op, 0)));
  CHECK(pdlvmRewriterGetRemappedValue(rewriter, parts.data[0]) == parts.data[0]);
  CHECK(pdlvmRewriterConvertType(rewriter, pdlvmValueGetType(pdlvmOpGetResult(op, 0)), &types));

  PdlvmOp low = buildOp(rewriter, "low.neg", parts, types);
  PdlvmValues results = LIST(Value, pdlvmOpGetResult(low, 0), pdlvmOpGetResult(low, 1));
  CHECK(!pdlvmRewriterWasOpReplaced(rewriter, op));
  CHECK(pdlvmRewriterReplaceOpWithMultiple(rewriter, op, &results, 1));
  return pdlvmRewriterWasOpReplaced(rewriter, op);
}

static const char kNeg[] =
    "%a = \"t.a\"() : () -> i64\n"
    "%b = \"high.neg\"(%a) : (i64) -> i64\n"
    "\"t.use\"(%b) : (i64) -> ()";

static void appendNames(PdlvmOps ops, void* name) {
  for (size_t i = 0; i < ops.size; ++i) {
    if (name == NULL || pdlvmStringEqual(pdlvmOpGetName(ops.data[i]), S(name))) {
      append(pdlvmOpGetName(ops.data[i]), NULL);
    }
  }
}

static void onErased(PdlvmOp op, void* name) { appendNames(LIST(Op, op), name); }

static void aTypeIsSplitAndBridged(void) {
  Lowering l = begin();
  addPattern(l, "high.neg", lowerNeg, NULL);
  PdlvmOp module = parse(kNeg);
  PdlvmConvertOptions options = {sizeof options, .report = appendNames, .userData = "high.neg"};
  CHECK_OK(pdlvmApplyAnalysisConversion(module, l.target, l.patterns, &options));
  CHECK_IS(taken(), "high.neg");
  CHECK_FAILS(pdlvmApplyFullConversion(module, l.target, l.patterns, NULL),
              "legalize operation 't.a'");
  CHECK_IS(outline(module), "a neg use ");

  PdlvmListener listener = {sizeof listener, "high.neg", .opErased = onErased};
  options = (PdlvmConvertOptions){sizeof options, .listener = &listener, .report = appendNames};
  CHECK_OK(pdlvmApplyPartialConversion(module, l.target, l.patterns, &options));
  CHECK_IS(taken(), "high.negt.at.use");
  CHECK_IS(outline(module), "a split neg join use ");

  module = parse(kNeg);
  options =
      (PdlvmConvertOptions){sizeof options, PDLVM_CONVERT_NO_MATERIALIZATIONS, .trace = append};
  CHECK_OK(pdlvmApplyPartialConversion(module, l.target, l.patterns, &options));
  CHECK_HAS(taken(), "pattern 'high.neg'\n");
  CHECK_IS(outline(module), "a unrealized_conversion_cast neg unrealized_conversion_cast use ");
  end(l);
}

static bool changeAndGiveUp(PdlvmOp op, PdlvmRewriter rewriter, void* numCalls) {
  count(numCalls);
  CHECK(pdlvmRewriterStartOpModification(rewriter, op));
  CHECK(pdlvmRewriterSetAttr(rewriter, op, S("cancelled"), attr("unit")));
  CHECK(pdlvmRewriterCancelOpModification(rewriter, op));
  CHECK(!pdlvmOpGetAttr(op, S("cancelled")));
  CHECK(pdlvmRewriterStartOpModification(rewriter, pdlvmOpGetNext(op)));
  CHECK(pdlvmRewriterSetAttr(rewriter, pdlvmOpGetNext(op), S("undone"), attr("unit")));
  CHECK(pdlvmRewriterFinalizeOpModification(rewriter, pdlvmOpGetNext(op)));
  CHECK(pdlvmRewriterEraseOp(rewriter, op));
  return false;
}

static void bytecodeConvertsWithSignaturesAfterARollback(void) {
  Lowering l = begin();
  int numCalls = 0;
  PdlvmPattern pattern = {sizeof pattern,
                          S("Fickle"),
                          S("high.neg"),
                          9,
                          PDLVM_PATTERN_BOUNDED_RECURSION,
                          changeAndGiveUp,
                          &numCalls,
                          .generatedOps = LIST(String, S("low.neg"))};
  CHECK_OK(pdlvmPatternSetAddPattern(l.patterns, &pattern));
  PdlvmProgram program = compile(
      "#include \"mlir/Transforms/DialectConversion.pdll\"\n"
      "Pattern => replace op<high.neg>(x: Value) -> (t: Type)\n"
      "  with op<low.neg>(convertValue(x)) -> (convertType(t));");
  CHECK_OK(pdlvmPatternSetAddProgram(l.patterns, program, NULL));
  pdlvmProgramDestroy(program);
  CHECK_OK(pdlvmPatternSetAddSignaturePatterns(
      l.patterns, l.target, PDLVM_SIGNATURES_FUNC | PDLVM_SIGNATURES_CF | PDLVM_SIGNATURES_SCF));

  PdlvmOp module = parse(
      "func.func @f(%x: f64) -> f64 {\n"
      "  %n = \"high.neg\"(%x) : (f64) -> f64\n"
      "  %r = scf.execute_region -> f64 { scf.yield %n : f64 }\n"
      "  cf.br ^exit(%r : f64)\n"
      "^exit(%y: f64): return %y : f64\n"
      "}");
  CHECK_OK(pdlvmApplyFullConversion(module, l.target, l.patterns, NULL));
  CHECK(numCalls == 1 && !pdlvmOpGetAttr(find(module, "scf.execute_region"), S("undone")));
  CHECK_IS(outline(module), "func neg execute_region yield br return ");
  CHECK_HAS(printed(module), "@f(%arg0: f32) -> f32");

  PdlvmPatternSet plain = pdlvmPatternSetCreate(context);
  CHECK_FAILS(pdlvmApplyFullConversion(module, l.target, plain, NULL), "CreateForConversion");
  pdlvmPatternSetRelease(plain);
  end(l);
}

static PdlvmAnswer hasLegalRegion(PdlvmOp op, void* converter) {
  return pdlvmTypeConverterIsRegionLegal(converter, pdlvmOpGetRegion(op, 0)) ? PDLVM_YES : PDLVM_NO;
}

static bool convertAllArguments(PdlvmOp op, PdlvmRewriter rewriter, void* userData) {
  (void)userData;
  return pdlvmRewriterConvertRegionTypes(rewriter, pdlvmOpGetRegion(op, 0), NULL) &&
         pdlvmRewriterSetAttr(rewriter, op, S("done"), attr("unit"));
}

/// Narrows the first argument, replaces the second, and adds one.
static bool convertByHand(PdlvmOp op, PdlvmRewriter rewriter, void* userData) {
  (void)userData;
  PdlvmValue constant =
      pdlvmOpGetResult(buildOp(rewriter, "low.constant", NONE(Value), LIST(Type, type("i1"))), 0);
  PdlvmSignature signature = pdlvmSignatureCreate(2);
  CHECK(pdlvmSignatureAddInputs(signature, 0, LIST(Type, type("f32"))));
  CHECK(pdlvmSignatureRemapInput(signature, 1, LIST(Value, constant)));
  CHECK(pdlvmSignatureAddNewInputs(signature, LIST(Type, type("index"))));
  CHECK(!pdlvmSignatureAddInputs(signature, 2, NONE(Type)));
  PdlvmBlock block = pdlvmRewriterApplySignature(rewriter, bodyOf(op), signature);
  pdlvmSignatureDestroy(signature);
  return block == bodyOf(op) && pdlvmRewriterSetAttr(rewriter, op, S("done"), attr("unit"));
}

static bool forwardParts(PdlvmOp op, PdlvmRewriter rewriter, void* userData) {
  (void)userData;
  return pdlvmRewriterReplaceAllUsesWithMultiple(rewriter, pdlvmOpGetResult(op, 0),
                                                 pdlvmRewriterGetRemappedOperand(rewriter, 0)) &&
         pdlvmRewriterSetAttr(rewriter, op, S("done"), attr("unit"));
}

static PdlvmAnswer isDone(PdlvmOp op, void* userData) {
  (void)userData;
  return pdlvmOpGetAttr(op, S("done")) ? PDLVM_YES : PDLVM_NO;
}

static void blockSignaturesAreConverted(void) {
  Lowering l = begin();
  addPattern(l, "t.all", convertAllArguments, NULL);
  addPattern(l, "t.hand", convertByHand, NULL);
  addPattern(l, "t.copy", forwardParts, NULL);
  CHECK_OK(pdlvmTargetAddDynamicallyLegal(l.target, PDLVM_SCOPE_DIALECT, S("t"), hasLegalRegion,
                                          l.converter, NULL));
  CHECK_OK(
      pdlvmTargetAddDynamicallyLegal(l.target, PDLVM_SCOPE_OP, S("t.copy"), isDone, NULL, NULL));
  PdlvmOp module = parse(
      "\"t.all\"() ({ ^bb0(%a: i64):\n"
      "  %c = \"t.copy\"(%a) : (i64) -> i64  \"low.use\"(%c) : (i64) -> () }) : () -> ()\n"
      "\"t.hand\"() ({ ^bb0(%b: f64, %f: i1): \"low.flag\"(%f) : (i1) -> () }) : () -> ()");
  PdlvmSignature signature =
      pdlvmSignatureCreateForBlock(l.converter, bodyOf(find(module, "t.all")));
  CHECK(pdlvmSignatureGetConvertedTypes(signature).size == 2);
  pdlvmSignatureDestroy(signature);
  CHECK(!pdlvmTypeConverterIsOpLegal(l.converter, find(module, "low.use")));
  CHECK(pdlvmTypeConverterIsOpLegal(l.converter, find(module, "low.flag")));
  PdlvmTypes types;
  CHECK(pdlvmTypeConverterConvertType(l.converter, type("f64"), &types));
  CHECK(types.size == 1 && types.data[0] == type("f32"));
  CHECK(!pdlvmTypeConverterConvertType(l.converter, type("f80"), &types));

  CHECK_OK(pdlvmApplyFullConversion(module, l.target, l.patterns, NULL));
  CHECK_HAS(printed(module), "^bb0(%arg0: i32, %arg1: i32):");
  CHECK_HAS(printed(module), "^bb0(%arg0: f32, %arg1: index):");
  CHECK(pdlvmOpGetOperand(find(module, "low.flag"), 0) == resultOf(module, "low.constant"));
  CHECK_IS(pdlvmOpGetName(pdlvmValueGetDefiningOp(pdlvmOpGetOperand(find(module, "low.use"), 0))),
           "low.join");
  end(l);
}

static void aTargetHasRulesOfEachScope(void) {
  Lowering l = begin();
  int numDestroyed = 0;
  PdlvmOp module = parse(
      "\"low.box\"() ({ \"high.a\"() : () -> () }) : () -> ()\n"
      "\"t.f\"() ({ \"t.end\"() {done} : () -> ()  ^dead: \"high.b\"() : () -> () }) {done} : () "
      "-> ()");
  PdlvmOp f = find(module, "t.f");
  CHECK(pdlvmTargetIsLegal(l.target, f) == PDLVM_PASS);
  CHECK_OK(pdlvmTargetAddIllegal(l.target, PDLVM_SCOPE_UNKNOWN, S("")));
  CHECK(pdlvmTargetIsLegal(l.target, f) == PDLVM_NO);
  CHECK_OK(pdlvmTargetAddDynamicallyLegal(l.target, PDLVM_SCOPE_UNKNOWN, S(""), isDone,
                                          &numDestroyed, count));
  CHECK(pdlvmTargetIsLegal(l.target, f) == PDLVM_YES);
  CHECK_FAILS(pdlvmTargetAddLegal(l.target, 7, S("t")), "scope");

  CHECK_FAILS(pdlvmApplyFullConversion(module, l.target, l.patterns, NULL), "'high.a'");
  CHECK_OK(
      pdlvmTargetMarkRecursivelyLegal(l.target, PDLVM_SCOPE_OP, S("low.box"), NULL, NULL, NULL));
  CHECK_OK(pdlvmTargetAddLegal(l.target, PDLVM_SCOPE_OP, S("low.box")));
  CHECK_FAILS(pdlvmApplyFullConversion(module, l.target, l.patterns, NULL), "'high.b'");
  CHECK_OK(pdlvmTargetMarkConvertedIfUnreachable(l.target, S("high.b")));
  CHECK_FAILS(pdlvmApplyFullConversion(module, l.target, l.patterns, NULL), "'high.b'");
  end(l);
  CHECK(numDestroyed == 1);
}

static void foldingCanBeTurnedOff(void) {
  Lowering l = begin();
  CHECK_OK(pdlvmTargetAddLegal(l.target, PDLVM_SCOPE_UNKNOWN, S("")));
  CHECK_OK(pdlvmTargetAddIllegal(l.target, PDLVM_SCOPE_OP, S("arith.addi")));
  PdlvmOp module = parse("%c = arith.constant 1 : i8  %s = arith.addi %c, %c : i8");
  PdlvmConvertOptions options = {sizeof options, .flags = PDLVM_CONVERT_FOLD_NEVER};
  CHECK_FAILS(pdlvmApplyFullConversion(module, l.target, l.patterns, &options), "'arith.addi'");
  options.flags = PDLVM_CONVERT_FOLD_AFTER;
  CHECK_OK(pdlvmApplyFullConversion(module, l.target, l.patterns, &options));
  CHECK_IS(outline(module), "constant constant ");
  end(l);
}

static void castsAreReconciled(void) {
  PdlvmOp module = parse(
      "%a = \"t.a\"() : () -> i1\n"
      "%b = builtin.unrealized_conversion_cast %a : i1 to i2\n"
      "%c = builtin.unrealized_conversion_cast %b : i2 to i1\n"
      "\"t.use\"(%c) : (i1) -> ()");
  CHECK_OK(pdlvmReconcileUnrealizedCasts(module));
  CHECK_IS(outline(module), "a use ");
}

const Test kTests[] = {
    TEST(aTypeIsSplitAndBridged),
    TEST(bytecodeConvertsWithSignaturesAfterARollback),
    TEST(blockSignaturesAreConverted),
    TEST(aTargetHasRulesOfEachScope),
    TEST(foldingCanBeTurnedOff),
    TEST(castsAreReconciled),
    {NULL, NULL},
};
