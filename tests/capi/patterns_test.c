#include <stdlib.h>

#include "tests/capi/harness.h"

static const char kAToB[] = "Pattern AToB => replace op<t.a> with op<t.b>;";
static const char kA[] = "\"t.a\"() : () -> ()";

static PdlvmPatternSet link(PdlvmProgram program, PdlvmHooks hooks) {
  PdlvmPatternSet patterns = pdlvmPatternSetCreate(context);
  CHECK_OK(pdlvmPatternSetAddProgram(patterns, program, hooks));
  pdlvmProgramDestroy(program);
  pdlvmHooksDestroy(hooks);
  return patterns;
}

/// Also releases `patterns`.
static PdlvmError applyOnce(PdlvmOp module, PdlvmPatternSet patterns) {
  PdlvmError error = pdlvmApplyPatternsGreedily(module, patterns, NULL);
  pdlvmPatternSetRelease(patterns);
  return error;
}

static void checkTurnsAToB(PdlvmProgram program) {
  PdlvmOp module = parse(kA);
  CHECK_OK(applyOnce(module, link(program, NULL)));
  CHECK_IS(outline(module), "b ");
}

static void programsAreSavedAndLoaded(void) {
  PdlvmProgram program = compile(kAToB);
  PdlvmString path = S(writeScratch("a.pdlbc", "no bytecode"));
  PdlvmProgram loaded;
  CHECK_FAILS(pdlvmProgramLoadFile(path, &loaded), "a.pdlbc: error: ");
  CHECK_OK(pdlvmProgramSaveFile(program, path));
  CHECK_OK(pdlvmProgramLoadFile(path, &loaded));
  checkTurnsAToB(loaded);

  CHECK_OK(pdlvmProgramSave(program, append, NULL));
  PdlvmString bytes = taken();
  CHECK_FAILS(pdlvmProgramLoad(bytes.data, bytes.size - 1, &loaded), "truncated");
  CHECK(loaded == NULL);
  CHECK_OK(pdlvmProgramLoad(bytes.data, bytes.size, &loaded));
  checkTurnsAToB(loaded);
  CHECK_FAILS(pdlvmProgramSaveFile(program, S("no/such/folder")), "no/such/folder");
  pdlvmProgramDestroy(program);
}

static void keepWarning(PdlvmError warning, void* numWarnings) {
  count(numWarnings);
  append(pdlvmErrorGetText(warning), NULL);
}

static void textsAndFilesAreCompiled(void) {
  PdlvmProgram program;
  int numWarnings = 0;
  PdlvmCompileOptions options = {sizeof options, LIST(String, S(getenv("TEST_TMPDIR"))),
                                 .onWarning = keepWarning, .userData = &numWarnings};
  PdlvmSource sources[] = {{.name = S(writeScratch("ab.pdll", kAToB))},
                           {S("main.pdll"), S("#include \"ab.pdll\"")}};
  CHECK_OK(pdlvmCompile(sources, 1, NULL, &program));
  checkTurnsAToB(program);
  CHECK_FAILS(pdlvmCompile(sources + 1, 1, NULL, &program), "#include \"ab.pdll\"\n");
  CHECK_OK(pdlvmCompile(sources + 1, 1, &options, &program));
  checkTurnsAToB(program);

  sources[0] = (PdlvmSource){S("main.pdll"),
                             S("Pattern => replace op<t.a>(x: Value) with op<t.b>(op<t.c>(x));")};
  CHECK_FAILS(pdlvmCompile(sources, 2, NULL, &program), "two different texts are named");
  CHECK_OK(pdlvmCompile(sources, 1, &options, &program));
  pdlvmProgramDestroy(program);
  CHECK(numWarnings == 1);
  CHECK_HAS(taken(), ": warning: ");
}

static void dialectsAreLoadedUnlessTheContextIsFrozen(void) {
  PdlvmString path = S("examples/dialect/Matrix.td");
  PdlvmCompileOptions options = {sizeof options, .dialects = {&path, 1}};
  PdlvmProgram program;
  CHECK_OK(pdlvmCompile(
      &(PdlvmSource){S("r.pdll"), S("Pattern => replace op<matrix.add>(x: Value, x) with x;")}, 1,
      &options, &program));
  PdlvmContext frozen = pdlvmContextCreate();
  pdlvmContextFreeze(frozen);
  PdlvmPatternSet patterns = pdlvmPatternSetCreate(frozen);
  CHECK_FAILS(pdlvmContextLoadDialect(frozen, path, NULL), "frozen");
  CHECK_FAILS(pdlvmPatternSetAddProgram(patterns, program, NULL), "defines 'matrix.add'");
  CHECK_FAILS(applyOnce(parse(""), patterns), "different contexts");
  pdlvmContextRelease(frozen);

  options.tablegen = S("no-such-tblgen");
  CHECK_FAILS(pdlvmContextLoadDialect(context, path, &options), "no-such-tblgen");
  CHECK_OK(pdlvmContextLoadDialect(context, path, NULL));
  pdlvmContextFreeze(context);
  PdlvmOp module = parse(
      "%a = \"t.a\"() : () -> tensor<f32>  %b = matrix.add %a, %a : tensor<f32>"
      "\"t.use\"(%b) : (tensor<f32>) -> ()");
  CHECK_OK(applyOnce(module, link(program, NULL)));
  CHECK_IS(outline(module), "a use ");
}

static bool hasMark(PdlvmCall call, void* userData) {
  (void)userData;
  CHECK(pdlvmCallGetContext(call) == context && pdlvmCallGetRewriter(call) == NULL);
  CHECK(!pdlvmCallGetValue(call, 0) && !pdlvmCallGetOp(call, 1) && !pdlvmCallGetOps(call, 0).size);
  return pdlvmCallSetAttr(call, 0, pdlvmOpGetAttr(pdlvmCallGetOp(call, 0), S("mark")));
}

/// Makes an operation of all its arguments, and gives them back with it.
static bool echo(PdlvmCall call, void* userData) {
  (void)userData;
  PdlvmOp op = buildOp(pdlvmCallGetRewriter(call), "t.made", pdlvmCallGetValues(call, 3),
                       pdlvmCallGetTypes(call, 4));
  return pdlvmCallSetValue(call, 0, pdlvmCallGetValue(call, 0)) &&
         pdlvmCallSetType(call, 1, pdlvmCallGetType(call, 1)) &&
         pdlvmCallSetAttr(call, 2, pdlvmCallGetAttr(call, 2)) &&
         pdlvmCallSetValues(call, 3, pdlvmCallGetValues(call, 3)) &&
         pdlvmCallSetTypes(call, 4, pdlvmCallGetTypes(call, 4)) && pdlvmCallSetOp(call, 5, op);
}

static void hooksTakeAndGiveEachKind(void) {
  int numDestroyed = 0;
  PdlvmHooks hooks = pdlvmHooksCreate();
  CHECK_OK(
      pdlvmHooksAddConstraint(hooks, S("mark"), S("(Op)->(Attr)"), hasMark, &numDestroyed, count));
  CHECK_OK(pdlvmHooksAddRewrite(hooks, S("echo"),
                                S("(Value, Type, Attr, ValueRange, TypeRange) -> (Value, Type, "
                                  "Attr, ValueRange, TypeRange, Op)"),
                                echo, NULL, NULL));
  PdlvmPatternSet patterns =
      link(compile("Constraint mark(o: Op) -> Attr;\n"
                   "Rewrite echo(v: Value, t: Type, a: Attr, vs: ValueRange, ts: TypeRange)\n"
                   "  -> (Value, Type, Attr, ValueRange, TypeRange, Op);\n"
                   "Pattern {\n"
                   "  let root = op<t.a>(v: Value, vs: ValueRange) -> (t: Type, ts: TypeRange);\n"
                   "  let m = mark(root);\n"
                   "  rewrite root with {\n"
                   "    let e = echo(v, t, m, vs, ts);\n"
                   "    replace root with op<t.b>(e.3, e.0, e.5) {m = e.2} -> (e.1, e.4);\n"
                   "  };\n"
                   "}"),
           hooks);
  PdlvmOp module = parse(
      "%x:2 = \"t.x\"() : () -> (i1, i2)\n"
      "%0:2 = \"t.a\"(%x#0, %x#1) {mark = 5} : (i1, i2) -> (i3, i4)\n"
      "%1 = \"t.a\"(%x#0) : (i1) -> i3");
  CHECK(numDestroyed == 0);
  CHECK_OK(applyOnce(module, patterns));
  CHECK(numDestroyed == 1);
  CHECK_IS(outline(module), "x made b a ");
  CHECK_HAS(printed(module), "{m = 5 : i64} : (i2, i1, i4) -> (i3, i4)");
}

static bool giveLists(PdlvmCall call, void* userData) {
  (void)userData;
  CHECK(!pdlvmCallSetOps(call, 0, LIST(Op, NULL)));
  return pdlvmCallSetOps(call, 0, LIST(Op, pdlvmCallGetOp(call, 0))) &&
         pdlvmCallSetAttrs(call, 1, LIST(Attr, attr("1"), attr("2")));
}

static bool takeLists(PdlvmCall call, void* userData) {
  (void)userData;
  CHECK(pdlvmCallGetAttrs(call, 1).size == 2 && pdlvmCallGetAttrs(call, 1).data[1] == attr("2"));
  return pdlvmRewriterEraseOp(pdlvmCallGetRewriter(call), pdlvmCallGetOps(call, 0).data[0]);
}

static void hooksTakeAndGiveTheRangesThatPdllLacks(void) {
  const char* text =
      "pdl.pattern : benefit(1) { %op = operation \"t.a\"  rewrite %op {\n"
      "  %r:2 = apply_native_rewrite \"give\"(%op : !pdl.operation)\n"
      "      : !pdl.range<operation>, !pdl.range<attribute>\n"
      "  apply_native_rewrite \"take\"(%r#0, %r#1 : !pdl.range<operation>, !pdl.range<attribute>)\n"
      "}}";
  PdlvmProgram program;
  CHECK_OK(pdlvmCompile(&(PdlvmSource){S("rules.mlir"), S(text)}, 1, NULL, &program));
  PdlvmHooks hooks = pdlvmHooksCreate();
  CHECK_OK(pdlvmHooksAddRewrite(hooks, S("give"), S("(Op) -> (OpRange, AttrRange)"), giveLists,
                                NULL, NULL));
  CHECK_OK(
      pdlvmHooksAddRewrite(hooks, S("take"), S("(OpRange, AttrRange)"), takeLists, NULL, NULL));
  PdlvmOp module = parse(kA);
  CHECK_OK(applyOnce(module, link(program, hooks)));
  CHECK_IS(outline(module), "");
}

static bool forgetResult(PdlvmCall call, void* userData) { return call != userData; }
static bool setWrongKind(PdlvmCall call, void* userData) {
  (void)userData;
  return pdlvmCallSetType(call, 0, type("i1"));
}
static bool eraseNull(PdlvmCall call, void* userData) {
  return pdlvmRewriterEraseOp(pdlvmCallGetRewriter(call), userData);
}

static void hooksThatMisbehaveAreErrors(void) {
  const char* asRewrite =
      "Rewrite h(o: Op) -> Attr;  Pattern P { let r = op<t.a>; replace r with op<t.b> {v = h(r)}; "
      "}";
  const char* asConstraint =
      "Constraint h(o: Op) -> Attr;  Pattern P { let r = op<t.a>; let v = h(r); replace r with "
      "op<t.b> {v = v}; }";
  const struct {
    const char* pdll;
    PdlvmHook hook;
    const char* error;
  } rows[] = {
      {asRewrite, forgetResult, "pattern 'P' calls the hook \"h\", which leaves out a result"},
      {asRewrite, setWrongKind, "sets a result that is not in its signature (Op) -> (Attr)"},
      {asRewrite, eraseNull, "pattern 'P' fails in a call: pdlvmRewriterEraseOp: an operation is"},
      {asConstraint, forgetResult, "pattern 'P' calls the hook \"h\", which leaves out a result"},
  };
  for (size_t i = 0; i < COUNT(rows); ++i) {
    PdlvmHooks hooks = pdlvmHooksCreate();
    CHECK_OK(pdlvmHooksAddRewrite(hooks, S("h"), S("(Op) -> (Attr)"), rows[i].hook, NULL, NULL));
    CHECK_OK(pdlvmHooksAddConstraint(hooks, S("h"), S("(Op) -> (Attr)"), rows[i].hook, NULL, NULL));
    CHECK_FAILS(applyOnce(parse(kA), link(compile(rows[i].pdll), hooks)), rows[i].error);
  }

  int numDestroyed = 0;
  PdlvmHooks hooks = pdlvmHooksCreate();
  const char* malformed[] = {"", "Op", "(Op", "(Op,)", "(Op Op)", "(Ops)", "() -> Op", "() x"};
  for (size_t i = 0; i < COUNT(malformed); ++i) {
    CHECK_FAILS(pdlvmHooksAddRewrite(hooks, S("h"), S(malformed[i]), echo, &numDestroyed, count),
                "is no signature");
  }
  CHECK(numDestroyed == COUNT(malformed));
  CHECK_OK(pdlvmHooksAddRewrite(hooks, S("h"), S("()"), echo, NULL, NULL));
  PdlvmPatternSet patterns = pdlvmPatternSetCreate(context);
  PdlvmProgram program = compile(asRewrite);
  CHECK_FAILS(pdlvmPatternSetAddProgram(patterns, program, hooks), "(Op) -> (Attr)");
  pdlvmProgramDestroy(program);
  pdlvmPatternSetRelease(patterns);
  pdlvmHooksDestroy(hooks);
}

static void aHookLibraryIsLoaded(void) {
  PdlvmHooks hooks = pdlvmHooksCreate();
  CHECK_FAILS(pdlvmHooksLoadLibrary(hooks, S("missing.so")), "missing.so: error: cannot load");
  CHECK_OK(pdlvmHooksLoadLibrary(hooks, S("examples/c/hooks.so")));
  PdlvmProgram program;
  CHECK_OK(pdlvmCompile(&(PdlvmSource){.name = S("examples/c/rules.pdll")}, 1, NULL, &program));
  PdlvmOp module =
      parse("%c = arith.constant 4 : i8  %m = arith.muli %c, %c : i8  \"t.use\"(%m) : (i8) -> ()");
  CHECK_OK(applyOnce(module, link(program, hooks)));
  CHECK_IS(outline(module), "constant constant shli use ");
}

static bool decline(PdlvmOp op, PdlvmRewriter rewriter, void* userData) {
  (void)userData;
  buildOp(rewriter, "t.undone", NONE(Value), NONE(Type));
  return pdlvmRewriterNotifyMatchFailure(rewriter, pdlvmOpGetLoc(op), S("not today"));
}
static bool replaceByName(PdlvmOp op, PdlvmRewriter rewriter, void* name) {
  return pdlvmRewriterReplaceOpWithOp(rewriter, op,
                                      buildOp(rewriter, name, NONE(Value), NONE(Type)));
}

static void onBegin(size_t pattern, PdlvmOp op, void* patterns) {
  append(pdlvmPatternSetGetName(patterns, pattern), NULL);
  append(S("@"), NULL);
  append(pdlvmOpGetName(op), NULL);
}
static void onEnd(size_t pattern, bool applied, void* patterns) {
  CHECK(pattern < pdlvmPatternSetGetSize(patterns));
  append(S(applied ? " yes;" : " no;"), NULL);
}
static void onFailure(PdlvmLoc loc, PdlvmString reason, void* patterns) {
  CHECK(pdlvmLocGetPosition(pdlvmPatternSetGetContext(patterns), loc).line == 1);
  append(S(" "), NULL);
  append(reason, NULL);
}

static void cPatternsRunBesideBytecode(void) {
  int numDestroyed = 0;
  PdlvmPatternSet patterns = link(compile(kAToB), NULL);
  PdlvmPattern pattern = {sizeof pattern, S("Shy"),      S("t.a"),        2, 0,
                          decline,        &numDestroyed, .destroy = count};
  CHECK_OK(pdlvmPatternSetAddPattern(patterns, &pattern));
  CHECK_FAILS(pdlvmPatternSetAddPattern(NULL, &pattern), "the pattern set is null");
  CHECK(numDestroyed == 1);
  pattern = (PdlvmPattern){sizeof pattern, S("BToC"), S("t.b"), .matchAndRewrite = replaceByName,
                           .userData = "t.c"};
  CHECK_OK(pdlvmPatternSetAddPattern(patterns, &pattern));
  CHECK(pdlvmPatternSetGetSize(patterns) == 3 && pdlvmPatternSetGetName(patterns, 3).size == 0);

  PdlvmListener listener = {sizeof listener, patterns, .patternBegin = onBegin, .patternEnd = onEnd,
                            .matchFailure = onFailure};
  PdlvmApplyOptions options = {sizeof options, .listener = &listener};
  PdlvmOp module = parse(kA);
  CHECK_OK(pdlvmApplyPatternsGreedily(module, patterns, &options));
  CHECK_IS(taken(), "Shy@t.a not today no;AToB@t.a yes;BToC@t.b yes;");
  CHECK_IS(outline(module), "c ");

  module = parse(kA);
  CHECK_OK(pdlvmWalkAndApplyPatterns(module, patterns, NULL));
  CHECK_IS(outline(module), "b ");

  options.flags = PDLVM_APPLY_TOP_DOWN | PDLVM_APPLY_FOLD;
  module = parse(
      "\"t.b\"() : () -> ()  \"t.a\"() : () -> ()  %c = arith.constant 1 : i8\n"
      "%s = arith.addi %c, %c : i8  \"t.use\"(%s) : (i8) -> ()");
  CHECK_OK(pdlvmApplyPatternsGreedily(module, patterns, &options));
  CHECK_HAS(taken(), "BToC@t.b yes;Shy@t.a");
  CHECK_HAS(printed(module), "arith.constant 2 : i8");
  CHECK_FAILS(pdlvmWalkAndApplyPatterns(module, patterns, &options), "for the greedy driver");

  options = (PdlvmApplyOptions){sizeof options, .maxRewrites = 1};
  CHECK_FAILS(pdlvmApplyPatternsGreedily(parse(kA), patterns, &options), "rewrite");
  options = (PdlvmApplyOptions){sizeof options, .maxIterations = 1};
  CHECK_FAILS(pdlvmApplyPatternsGreedily(parse(kA), patterns, &options), "iteration");
  pdlvmPatternSetRelease(patterns);
  CHECK(numDestroyed == 2);
}

static void aPatternThatBreaksTheIrIsBlamed(void) {
  PdlvmPatternSet patterns = pdlvmPatternSetCreate(context);
  PdlvmPattern pattern = {sizeof pattern, S("Bad"), S("t.a"), .matchAndRewrite = replaceByName,
                          .userData = "func.call"};
  CHECK_OK(pdlvmPatternSetAddPattern(patterns, &pattern));
  PdlvmOp module = parse(kA);
  PdlvmApplyOptions options = {sizeof options, .flags = PDLVM_APPLY_NO_VERIFY};
  CHECK_OK(pdlvmApplyPatternsGreedily(module, patterns, &options));
  CHECK_FAILS(pdlvmApplyPatternsGreedily(module, patterns, NULL), "'func.call' op");
  CHECK_FAILS(applyOnce(parse(kA), patterns), "pattern 'Bad'");
}

static void optionsMayBeOlderOrNewer(void) {
  PdlvmPatternSet patterns = link(compile(kAToB), NULL);
  struct {
    PdlvmApplyOptions known;
    uint64_t future;
  } options = {{.size = sizeof options}, 0};
  CHECK_OK(pdlvmApplyPatternsGreedily(parse(kA), patterns, &options.known));
  options.future = 1;
  CHECK_FAILS(pdlvmApplyPatternsGreedily(parse(kA), patterns, &options.known), "this version");
  options.known.maxIterations = 1;
  options.known.size = offsetof(PdlvmApplyOptions, maxIterations);
  CHECK_OK(pdlvmApplyPatternsGreedily(parse(kA), patterns, &options.known));
  pdlvmPatternSetRelease(patterns);
}

static PdlvmError markFunction(PdlvmOp op, void* userData) {
  (void)userData;
  if (find(op, "t.bad")) return pdlvmErrorCreateAtOp(op, S("is bad"));
  PdlvmRewriter rewriter = pdlvmRewriterCreate(pdlvmOpGetContext(op), NULL);
  pdlvmRewriterSetAttr(rewriter, op, S("t.seen"), pdlvmUnitAttrGet(context));
  PdlvmError error = pdlvmRewriterTakeError(rewriter);
  pdlvmRewriterDestroy(rewriter);
  return error;
}

static void pipelinesRunProgramsFilesAndCPasses(void) {
  int numDestroyed = 0;
  PdlvmPassRegistry registry = pdlvmPassRegistryCreate();
  PdlvmProgram program = compile(kAToB);
  CHECK_OK(pdlvmPassRegistryAddProgram(registry, S("ab"), program));
  CHECK_OK(pdlvmPassRegistryAddPass(registry, S("mark"), S("func.func"), markFunction,
                                    &numDestroyed, count));
  PdlvmPipelineOptions options = {sizeof options, .numThreads = 2, .hooks = pdlvmHooksCreate()};
  CHECK_OK(pdlvmHooksLoadLibrary(options.hooks, S("examples/c/hooks.so")));

  PdlvmPipeline pipeline;
  CHECK_FAILS(pdlvmPipelineParse(context, S("any(mark)"), NULL, NULL, &pipeline), "any(mark)\n");
  CHECK_FAILS(pdlvmPipelineParse(context, S("builtin.module(mark)"), registry, NULL, &pipeline),
              "func.func");
  CHECK_OK(pdlvmPipelineParse(
      context, S("builtin.module(func.func(apply{patterns=ab,examples/c/rules.pdll},cse,mark))"),
      registry, &options, &pipeline));
  pdlvmHooksDestroy(options.hooks);
  pdlvmProgramDestroy(program);
  pdlvmPassRegistryDestroy(registry);

  PdlvmOp module = parse(
      "func.func @f() { \"t.a\"() : () -> ()  return }\n"
      "func.func @g() -> i8 { %c = arith.constant 2 : i8  %m = arith.muli %c, %c : i8  return %m : "
      "i8 }");
  CHECK_OK(pdlvmPipelineRun(pipeline, module));
  CHECK_IS(outline(module), "func b return func constant constant shli return ");
  CHECK(pdlvmOpGetAttr(find(module, "func.func"), S("t.seen")) != NULL);
  CHECK_FAILS(pdlvmPipelineRun(pipeline, parse("func.func @f() { \"t.bad\"() : () -> () }")),
              "'func.func' op is bad");
  CHECK(numDestroyed == 0);
  pdlvmPipelineDestroy(pipeline);
  CHECK(numDestroyed == 1);
}

static void otherSyntaxGoesThroughTheOptTool(void) {
  const char* text =
      "func.func @f(%p: !llvm.ptr) -> i32 {\n"
      "  %0 = llvm.load %p : !llvm.ptr -> i32\n"
      "  return %0 : i32\n"
      "}";
  PdlvmModule module;
  CHECK_OK(pdlvmModuleParse(context, S(text), S("mine.mlir"), 0, &module));
  PdlvmOp op = pdlvmModuleGetOp(module);
  CHECK_OK(applyOnce(
      op, link(compile("Pattern => replace op<llvm.load>(p: Value<type<\"!llvm.ptr<0>\">>) "
                       "with op<llvm.ptrtoint>(p);"),
               NULL)));
  CHECK_OK(pdlvmModulePrint(module, 0, append, NULL));
  CHECK_HAS(taken(), "llvm.ptrtoint %arg0 : !llvm.ptr to i32");
  CHECK_FAILS(applyOnce(op, link(compile("Pattern Bad => replace op<llvm.ptrtoint>(p: Value) "
                                         "with op<llvm.sext>(p);"),
                                 NULL)),
              "mine.mlir:2:8: error: pattern 'Bad' broke the IR: 'llvm.sext' op");
  CHECK_FAILS(pdlvmModulePrint(module, 0, append, NULL), "'llvm.sext' op");
  pdlvmModuleDestroy(module);

  CHECK_OK(pdlvmContextSetOptTool(context, S("none")));
  CHECK_FAILS(pdlvmModuleParse(context, S(text), S("mine.mlir"), 0, &module), "the dialect 'llvm'");
}

const Test kTests[] = {
    TEST(programsAreSavedAndLoaded),
    TEST(textsAndFilesAreCompiled),
    TEST(dialectsAreLoadedUnlessTheContextIsFrozen),
    TEST(hooksTakeAndGiveEachKind),
    TEST(hooksTakeAndGiveTheRangesThatPdllLacks),
    TEST(hooksThatMisbehaveAreErrors),
    TEST(aHookLibraryIsLoaded),
    TEST(cPatternsRunBesideBytecode),
    TEST(aPatternThatBreaksTheIrIsBlamed),
    TEST(optionsMayBeOlderOrNewer),
    TEST(pipelinesRunProgramsFilesAndCPasses),
    TEST(otherSyntaxGoesThroughTheOptTool),
    {NULL, NULL},
};
