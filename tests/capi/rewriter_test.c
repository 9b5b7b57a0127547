#include "tests/capi/harness.h"

static const char kUses[] =
    "%a = \"t.a\"() : () -> i32\n"
    "%b = \"t.b\"() : () -> i32\n"
    "\"t.first\"(%a, %a) : (i32, i32) -> ()\n"
    "\"t.outer\"() ({ \"t.inner\"(%a) : (i32) -> () }) : () -> ()\n";

static const char kBlocks[] =
    "\"t.f\"() ({\n"
    "  \"t.br\"()[^b] : () -> ()\n"
    "^b:\n"
    "  \"t.b\"() : () -> ()\n"
    "^c(%x: i32):\n"
    "  \"t.c\"(%x) : (i32) -> ()\n"
    "}) : () -> ()\n"
    "\"t.g\"() ({}) : () -> ()\n"
    "%v = \"t.v\"() : () -> i32\n";

static void finish(PdlvmRewriter rewriter) {
  CHECK_OK(pdlvmRewriterTakeError(rewriter));
  pdlvmRewriterDestroy(rewriter);
}

static void aFunctionIsBuiltFromNothing(void) {
  PdlvmOp module = parse("");
  PdlvmType i32 = type("i32");
  PdlvmLoc loc = pdlvmFileLineColLocGet(context, S("a.c"), 9, 1);
  PdlvmRewriter rewriter = pdlvmRewriterCreate(context, NULL);
  CHECK(pdlvmRewriterGetContext(rewriter) == context && !pdlvmRewriterIsConverting(rewriter));

  PdlvmOpState state = {sizeof state, S("func.func"), .numRegions = 1};
  state.attributes =
      LIST(NamedAttr, {S("sym_name"), attr("\"f\"")}, {S("function_type"), attr("(i32) -> i32")});
  PdlvmOp function = pdlvmRewriterBuildOp(rewriter, &state);
  CHECK(function && !pdlvmOpGetBlock(function) && !pdlvmOpGetDiscardableAttrs(function));
  CHECK(pdlvmRewriterSetInsertionPoint(rewriter, bodyOf(module), NULL));
  CHECK(pdlvmRewriterInsert(rewriter, function));

  PdlvmRegion region = pdlvmOpGetRegion(function, 0);
  PdlvmBlock exit = pdlvmRewriterBuildBlock(rewriter, region, NULL, NONE(Type), NONE(Loc));
  PdlvmBlock entry =
      pdlvmRewriterBuildBlock(rewriter, region, exit, LIST(Type, i32), LIST(Loc, loc));
  PdlvmValue x = pdlvmBlockGetArgument(entry, 0);
  CHECK(pdlvmRewriterGetInsertionBlock(rewriter) == entry);
  CHECK(pdlvmLocGetPosition(context, pdlvmValueGetLoc(x)).line == 9);
  state = (PdlvmOpState){sizeof state, S("cf.br"), .successors = LIST(Block, exit)};
  PdlvmOp branch = pdlvmRewriterBuildOp(rewriter, &state);

  CHECK(pdlvmRewriterSetInsertionPointAfterValue(rewriter, x));
  CHECK(pdlvmRewriterGetInsertionPoint(rewriter) == branch);
  state = (PdlvmOpState){sizeof state, S("arith.muli"), loc, LIST(Value, x, x),
                         .flags = PDLVM_OP_INFER_RESULT_TYPES};
  PdlvmOp square = pdlvmRewriterBuildOp(rewriter, &state);
  CHECK(pdlvmLocGetPosition(context, pdlvmOpGetLoc(square)).line == 9);
  CHECK(pdlvmRewriterSetInsertionPointBefore(rewriter, square));
  state = (PdlvmOpState){sizeof state, S("t.before"), .properties = attr("{p}")};
  pdlvmRewriterBuildOp(rewriter, &state);
  CHECK(pdlvmRewriterSetInsertionPointAfter(rewriter, square));
  buildOp(rewriter, "t.after", NONE(Value), NONE(Type));
  CHECK(pdlvmRewriterSetInsertionPoint(rewriter, exit, NULL));
  buildOp(rewriter, "func.return", LIST(Value, pdlvmOpGetResult(square, 0)), NONE(Type));
  finish(rewriter);

  CHECK_OK(pdlvmOpVerify(module));
  CHECK_IS(outline(module), "func before muli after br return ");
  CHECK_HAS(printed(module), "\"t.before\"() <{p}>");
}

static void operationsFold(void) {
  PdlvmOp module = parse("%c = arith.constant 3 : i32  %s = arith.muli %c, %c : i32");
  PdlvmValue three = resultOf(module, "arith.constant");
  PdlvmRewriter rewriter = pdlvmRewriterCreate(context, NULL);
  pdlvmRewriterSetInsertionPoint(rewriter, bodyOf(module), NULL);
  PdlvmValues results;
  PdlvmOpState state = {sizeof state, S("arith.addi"), NULL, LIST(Value, three, three),
                        .flags = PDLVM_OP_INFER_RESULT_TYPES};
  CHECK(pdlvmRewriterBuildOrFold(rewriter, &state, &results) && results.size == 1);
  CHECK(pdlvmOpGetAttr(pdlvmValueGetDefiningOp(results.data[0]), S("value")) == attr("6 : i32"));
  CHECK(pdlvmRewriterTryFold(rewriter, find(module, "arith.muli"), &results) && results.size == 1);
  CHECK(pdlvmOpGetAttr(pdlvmValueGetDefiningOp(results.data[0]), S("value")) == attr("9 : i32"));
  CHECK(!pdlvmRewriterTryFold(rewriter, module, &results));
  finish(rewriter);
  CHECK_IS(outline(module), "constant muli constant constant ");
}

static void clonesFollowAMapping(void) {
  PdlvmOp module = parse(kUses);
  PdlvmOp outer = find(module, "t.outer");
  PdlvmValue b = resultOf(module, "t.b");
  PdlvmRewriter rewriter = pdlvmRewriterCreate(context, NULL);
  PdlvmMapping mapping = pdlvmMappingCreate();
  CHECK(pdlvmMappingMapValue(mapping, resultOf(module, "t.a"), b));
  CHECK(pdlvmMappingLookupValue(mapping, resultOf(module, "t.a")) == b);
  CHECK(!pdlvmMappingLookupValue(mapping, b) && !pdlvmMappingMapValue(mapping, b, NULL));
  pdlvmRewriterSetInsertionPointAfter(rewriter, outer);
  PdlvmOp clone = pdlvmRewriterClone(rewriter, outer, mapping);
  CHECK(pdlvmOpGetOperand(find(clone, "t.inner"), 0) == b);
  CHECK(pdlvmMappingLookupOp(mapping, outer) == clone);
  CHECK(pdlvmMappingLookupBlock(mapping, bodyOf(outer)) == bodyOf(clone));

  PdlvmOp shell = pdlvmRewriterCloneWithoutRegions(rewriter, outer, NULL);
  CHECK(pdlvmOpGetNumRegions(shell) == 1 && !bodyOf(shell));
  CHECK(pdlvmRewriterCloneRegion(rewriter, pdlvmOpGetRegion(outer, 0), pdlvmOpGetRegion(shell, 0),
                                 NULL, NULL));
  CHECK_IS(outline(module), "a b first outer inner outer inner outer inner ");

  PdlvmOp branch = find(parse(kBlocks), "t.br");
  PdlvmBlock last = pdlvmBlockGetNext(pdlvmOpGetSuccessor(branch, 0));
  CHECK(pdlvmMappingMapBlock(mapping, pdlvmOpGetSuccessor(branch, 0), last));
  pdlvmRewriterSetInsertionPointAfter(rewriter, branch);
  CHECK(pdlvmOpGetSuccessor(pdlvmRewriterClone(rewriter, branch, mapping), 0) == last);
  pdlvmMappingDestroy(mapping);
  finish(rewriter);
}

static bool isSecond(PdlvmUse use, void* numCalls) {
  count(numCalls);
  return pdlvmUseGetOperandNumber(use) == 1;
}

static void usesAreReplaced(void) {
  // Which of the three uses of %a become %b, and whether t.a stays.
  const char* expected[] = {"bbb", "bbb", "bbb+", "aab+", "bbb+", "aab+", "aba+"};
  for (size_t way = 0; way < COUNT(expected); ++way) {
    PdlvmOp module = parse(kUses);
    PdlvmOp op = find(module, "t.a");
    PdlvmOp first = find(module, "t.first");
    PdlvmOp inner = find(module, "t.inner");
    PdlvmValue a = resultOf(module, "t.a");
    PdlvmValue b = resultOf(module, "t.b");
    PdlvmRewriter r = pdlvmRewriterCreate(context, NULL);
    int numCalls = 0;
    if (way == 0) CHECK(pdlvmRewriterReplaceOp(r, op, LIST(Value, b)));
    if (way == 1) CHECK(pdlvmRewriterReplaceOpWithOp(r, op, find(module, "t.b")));
    if (way == 2) CHECK(pdlvmRewriterReplaceAllOpUses(r, op, LIST(Value, b)));
    if (way == 3)
      CHECK(pdlvmRewriterReplaceOpUsesWithinBlock(r, op, LIST(Value, b), pdlvmOpGetBlock(inner)));
    if (way == 4) CHECK(pdlvmRewriterReplaceAllUses(r, a, b));
    if (way == 5) CHECK(pdlvmRewriterReplaceAllUsesExcept(r, a, b, first));
    if (way == 6) CHECK(pdlvmRewriterReplaceUsesIf(r, a, b, isSecond, &numCalls) && numCalls == 3);
    finish(r);
    append(S(pdlvmOpGetOperand(first, 0) == b ? "b" : "a"), NULL);
    append(S(pdlvmOpGetOperand(first, 1) == b ? "b" : "a"), NULL);
    append(S(pdlvmOpGetOperand(inner, 0) == b ? "b" : "a"), NULL);
    append(S(find(module, "t.a") ? "+" : ""), NULL);
    CHECK_IS(taken(), expected[way]);
  }
}

static void blocksAreMovedSplitInlinedAndErased(void) {
  PdlvmOp module = parse(kBlocks);
  PdlvmOp f = find(module, "t.f");
  PdlvmOp branch = find(module, "t.br");
  PdlvmBlock b = pdlvmOpGetBlock(find(module, "t.b"));
  PdlvmBlock c = pdlvmOpGetBlock(find(module, "t.c"));
  PdlvmValue v = resultOf(module, "t.v");
  PdlvmRewriter rewriter = pdlvmRewriterCreate(context, NULL);

  CHECK(pdlvmRewriterReplaceAllBlockUses(rewriter, b, c) && pdlvmOpGetSuccessor(branch, 0) == c);
  CHECK(pdlvmRewriterSetSuccessor(rewriter, branch, 0, b) && pdlvmOpGetSuccessor(branch, 0) == b);
  CHECK(pdlvmRewriterMoveOp(rewriter, find(module, "t.v"), bodyOf(module), f));
  CHECK(pdlvmRewriterMoveBlock(rewriter, c, pdlvmOpGetRegion(f, 0), b));
  CHECK_IS(outline(module), "v f br c b g ");
  CHECK(pdlvmRewriterInlineBlock(rewriter, c, b, NULL, LIST(Value, v)));
  CHECK(pdlvmOpGetOperand(pdlvmBlockGetLastOp(b), 0) == v);
  CHECK(pdlvmRewriterInlineRegion(rewriter, pdlvmOpGetRegion(f, 0),
                                  pdlvmOpGetRegion(find(module, "t.g"), 0), NULL));
  CHECK_IS(outline(module), "v f g br b c ");
  PdlvmBlock rest = pdlvmRewriterSplitBlock(rewriter, b, find(module, "t.c"));
  CHECK(rest && rest == pdlvmBlockGetNext(b));
  CHECK(pdlvmRewriterEraseBlocks(rewriter, LIST(Block, rest)) && pdlvmRewriterEraseOp(rewriter, f));
  finish(rewriter);
  CHECK_IS(outline(module), "v g br b ");
}

static void operationsChangeInPlace(void) {
  PdlvmOp module = parse(kUses);
  PdlvmOp first = find(module, "t.first");
  PdlvmValue a = resultOf(module, "t.a");
  PdlvmValue b = resultOf(module, "t.b");
  PdlvmRewriter rewriter = pdlvmRewriterCreate(context, NULL);
  CHECK(pdlvmRewriterSetOperands(rewriter, first, LIST(Value, b, a, a)));
  CHECK(pdlvmRewriterSetOperand(rewriter, first, 2, b));
  CHECK(pdlvmRewriterSetResultType(rewriter, find(module, "t.b"), 0, type("i1")));
  CHECK(pdlvmRewriterSetAttr(rewriter, first, S("kept"), attr("1")));
  CHECK(pdlvmRewriterSetAttr(rewriter, first, S("gone"), attr("2")));
  CHECK(pdlvmRewriterSetAttr(rewriter, first, S("gone"), NULL));
  CHECK(pdlvmRewriterSetLoc(rewriter, first, NULL) && !pdlvmOpGetLoc(first));
  finish(rewriter);
  CHECK_HAS(printed(module), "\"t.first\"(%1, %0, %1) {kept = 1 : i64} : (i1, i32, i1)");
}

static void misuseIsAnErrorAndChangesNothing(void) {
  PdlvmOp module = parse(kUses);
  PdlvmOp a = find(module, "t.a");
  PdlvmOp b = find(module, "t.b");
  PdlvmOp outer = find(module, "t.outer");
  PdlvmValue gone = pdlvmOpGetResult(b, 0);
  PdlvmRewriter r = pdlvmRewriterCreate(context, NULL);
#define REFUSED(call, text) (CHECK(!(call)), CHECK_FAILS(pdlvmRewriterTakeError(r), text))
  REFUSED(pdlvmRewriterEraseOp(r, a), "the rewrite erases 't.a', which 't.inner' still uses");
  REFUSED(pdlvmRewriterEraseOp(r, NULL), "pdlvmRewriterEraseOp: an operation is null");
  REFUSED(pdlvmRewriterEraseOp(r, module), "the outermost module must stay");
  REFUSED(pdlvmRewriterReplaceOp(r, a, NONE(Value)), "with 0 value(s)");
  REFUSED(pdlvmRewriterSetOperand(r, a, 0, gone), "an index is out of range");
  REFUSED(pdlvmRewriterInsert(r, a), "in a block already");
  REFUSED(pdlvmRewriterSetInsertionPoint(r, bodyOf(outer), a), "'before' is not in the block");
  REFUSED(pdlvmRewriterSetInsertionPointAfter(r, module), "in no block");
  REFUSED(pdlvmRewriterMoveOp(r, outer, bodyOf(outer), NULL), "into itself");
  REFUSED(pdlvmRewriterGetRemappedValue(r, gone), "only in a conversion");
  REFUSED(buildOp(r, "", NONE(Value), NONE(Type)), "no valid name");
  REFUSED(buildOp(r, "t.new", LIST(Value, NULL), NONE(Type)), "a value is null");
  PdlvmOpState state = {sizeof state, S("arith.addi"), .flags = PDLVM_OP_INFER_RESULT_TYPES};
  REFUSED(pdlvmRewriterBuildOp(r, &state), "cannot be inferred");
  state.size = 0;
  REFUSED(pdlvmRewriterBuildOp(r, &state), "'size'");
  CHECK_IS(outline(module), "a b first outer inner ");
  CHECK(pdlvmRewriterEraseOp(r, b));
  REFUSED(buildOp(r, "t.new", LIST(Value, gone), NONE(Type)), "a value has been erased");
  CHECK(!pdlvmRewriterEraseOp(NULL, a));
  finish(r);
}

static void note(const char* event, PdlvmOp op, void* numEvents) {
  count(numEvents);
  append(S(event), NULL);
  append(pdlvmOpGetName(op), NULL);
  append(S(";"), NULL);
}
static void onInserted(PdlvmOp op, bool wasMoved, void* n) { note(wasMoved ? ">" : "+", op, n); }
static void onBlock(PdlvmBlock block, bool wasMoved, void* n) {
  note(wasMoved ? ">^" : "+^", pdlvmBlockGetFirstOp(block), n);
}
static void onModified(PdlvmOp op, void* n) { note("~", op, n); }
static void onReplaced(PdlvmOp op, PdlvmValues with, void* n) {
  note(with.size ? "=" : "?", op, n);
}
static void onErased(PdlvmOp op, void* n) { note("-", op, n); }
static void onBlockErased(PdlvmBlock block, void* n) { note("-^", pdlvmBlockGetFirstOp(block), n); }

static void aListenerHearsOfEachChange(void) {
  int numEvents = 0;
  PdlvmListener listener = {sizeof listener, &numEvents, onInserted, onBlock,
                            onModified,      onReplaced, onErased,   .blockErased = onBlockErased};
  PdlvmOp module = parse(kUses);
  PdlvmOp outer = find(module, "t.outer");
  PdlvmRewriter rewriter = pdlvmRewriterCreate(context, &listener);
  pdlvmRewriterBuildBlock(rewriter, pdlvmOpGetRegion(outer, 0), NULL, NONE(Type), NONE(Loc));
  pdlvmRewriterMoveOp(rewriter, buildOp(rewriter, "t.new", NONE(Value), NONE(Type)), bodyOf(module),
                      NULL);
  pdlvmRewriterEraseOp(rewriter, outer);
  pdlvmRewriterReplaceOpWithOp(rewriter, find(module, "t.a"), find(module, "t.b"));
  finish(rewriter);
  CHECK_IS(taken(), "+^;+t.new;>t.new;-t.inner;-^;-^;-t.outer;=t.a;~t.first;~t.first;-t.a;");
  CHECK(numEvents == 11);
}

const Test kTests[] = {
    TEST(aFunctionIsBuiltFromNothing),
    TEST(operationsFold),
    TEST(clonesFollowAMapping),
    TEST(usesAreReplaced),
    TEST(blocksAreMovedSplitInlinedAndErased),
    TEST(operationsChangeInPlace),
    TEST(misuseIsAnErrorAndChangesNothing),
    TEST(aListenerHearsOfEachChange),
    {NULL, NULL},
};
