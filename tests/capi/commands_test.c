// What the command does, through the C API.

#include "tests/capi/harness.h"

static const char* const kRules =
    "Pattern Twice => replace op<high.add>(x: Value, x) with op<low.twice>(x);\n"
    "Pattern Never => replace op<high.add>(op<high.zero>, y: Value) with y;\n";
static const char* const kInput =
    "func.func @f(%a: i64) -> i64 {\n"
    "  %sum = \"high.add\"(%a, %a) : (i64, i64) -> i64\n"
    "  return %sum : i64\n"
    "}\n";

static PdlvmOp parseInput(PdlvmModule* module) {
  CHECK_OK(pdlvmModuleParse(context, S(kInput), S("in.mlir"), 0, module));
  return pdlvmModuleGetOp(*module);
}

static PdlvmPatternSet linkRules(const char* rules, PdlvmHooks hooks) {
  PdlvmProgram program = compile(rules);
  PdlvmPatternSet patterns = pdlvmPatternSetCreate(context);
  CHECK_OK(pdlvmPatternSetAddProgram(patterns, program, hooks));
  pdlvmProgramDestroy(program);
  return patterns;
}

static void theVersionsAreKnown(void) {
  CHECK_HAS(pdlvmGetVersion(), ".");
  PdlvmProgram program = compile(kRules);
  CHECK_OK(pdlvmProgramSave(program, append, NULL));
  CHECK((uint32_t)taken().data[8] == pdlvmGetFormatVersion());
  pdlvmProgramDestroy(program);
}

static void aRunIsTracedAndCounted(void) {
  PdlvmModule module = NULL;
  PdlvmOp root = parseInput(&module);
  PdlvmPatternSet patterns = linkRules(kRules, NULL);
  PdlvmApplyOptions options = {sizeof options, .trace = append, .statistics = append,
                               .input = {S("in.mlir"), S(kInput)}};
  CHECK_OK(pdlvmApplyPatternsGreedily(root, patterns, &options));
  const PdlvmString text = taken();
  CHECK_HAS(text, "on high.add at in.mlir:2:10");
  CHECK_HAS(text, "+ %sum = \"low.twice\"(%a)");
  CHECK_HAS(text, "1 of 2 pattern(s) never fired");
  pdlvmPatternSetRelease(patterns);
  pdlvmModuleDestroy(module);
}

static void aRunStopsAtItsLimitOrAtBrokenIr(void) {
  PdlvmPatternSet patterns = linkRules(
      "Pattern Bad => replace op<high.add>(x: Value, x) with op<arith.addf>(x, x);", NULL);
  PdlvmOp root = parse(kInput);
  PdlvmApplyOptions options = {sizeof options, PDLVM_APPLY_STOP_AT_LIMIT};
  CHECK_OK(pdlvmWalkAndApplyPatterns(root, patterns, &options));
  CHECK(find(root, "high.add") != NULL);
  options.flags = PDLVM_APPLY_NO_VERIFY | PDLVM_APPLY_VERIFY_EACH;
  CHECK_FAILS(pdlvmWalkAndApplyPatterns(root, patterns, &options), "pattern 'Bad' broke the IR");
  pdlvmPatternSetRelease(patterns);
}

static bool giveUp(PdlvmCall call, void* userData) {
  (void)userData;
  pdlvmCallStop(call, S("no cost model"));
  return true;
}

static void aConstraintStopsTheRun(void) {
  PdlvmHooks hooks = pdlvmHooksCreate();
  CHECK_OK(pdlvmHooksAddConstraint(hooks, S("IsCheap"), S("(Op)"), giveUp, NULL, NULL));
  PdlvmPatternSet patterns = linkRules(
      "Constraint IsCheap(op: Op);"
      "Pattern P { let root = op<high.add>(x: Value, x); IsCheap(root); replace root with x; }",
      hooks);
  PdlvmOp root = parse(kInput);
  CHECK_FAILS(pdlvmApplyPatternsGreedily(root, patterns, NULL),
              "pattern 'P' calls the hook \"IsCheap\", which reports an error: no cost model");
  CHECK(find(root, "high.add") != NULL);
  pdlvmPatternSetRelease(patterns);
  pdlvmHooksDestroy(hooks);
}

static void patternsAreExplained(void) {
  PdlvmModule module = NULL;
  PdlvmOp root = parseInput(&module);
  const PdlvmSource source = {S("rules.pdll"), S(kRules)};
  PdlvmExplainOptions options = {sizeof options, .line = 2, .input = {S("in.mlir"), S(kInput)},
                                 .sources = &source, .numSources = 1};
  for (uint32_t flags = 0; flags <= PDLVM_COMPILE_STRIP; ++flags) {
    const PdlvmCompileOptions compiling = {sizeof compiling, .flags = flags};
    PdlvmProgram program = NULL;
    CHECK_OK(pdlvmCompile(&source, 1, &compiling, &program));
    options.pattern = S("");
    CHECK_OK(pdlvmExplain(root, program, NULL, &options, append, NULL));
    const PdlvmString text = taken();
    CHECK_HAS(text, "high.add matches 'Twice'");
    CHECK_HAS(text, "Pattern Never =>");
    CHECK_HAS(text, flags == 0 ? "operand 0 is a block argument" : "no debug section");
    options.pattern = S("Twize");
    CHECK_FAILS(pdlvmExplain(root, program, NULL, &options, append, NULL), "did you mean");
    pdlvmProgramDestroy(program);
  }
  pdlvmModuleDestroy(module);
}

static void noteWarning(PdlvmString kind, PdlvmError warning, PdlvmString example, void* userData) {
  append(kind, userData);
  CHECK_HAS(pdlvmErrorGetMessage(warning), "feeds itself");
  CHECK_HAS(example, "func.func");
}

static void patternsAreChecked(void) {
  const PdlvmSource source = {S("loop.pdll"), S("Pattern => replace op<a.b> with op<a.b>;")};
  PdlvmString kind = S("endless");
  CHECK_OK(pdlvmCheck(&source, 1, NULL, NONE(String), noteWarning, NULL));
  CHECK_IS(taken(), "endless");
  CHECK_OK(pdlvmCheck(&source, 1, NULL, (PdlvmStrings){&kind, 1}, noteWarning, NULL));
  CHECK_IS(taken(), "");
  kind = S("eternal");
  CHECK_FAILS(pdlvmCheck(&source, 1, NULL, (PdlvmStrings){&kind, 1}, noteWarning, NULL), "eternal");
}

static PdlvmError convert(PdlvmOp root, const PdlvmConversionRules* rules) {
  PdlvmProgram program = compile(kRules);
  PdlvmConversion conversion = NULL;
  PdlvmError error = pdlvmConversionCreate(context, program, NULL, rules, &conversion);
  pdlvmProgramDestroy(program);
  if (error == NULL) error = pdlvmConversionRun(conversion, root, NULL, append, NULL);
  pdlvmConversionDestroy(conversion);
  return error;
}

static void aConversionIsDescribedByOptions(void) {
  PdlvmOp root = parse(kInput);
  PdlvmConversionRules rules = {sizeof rules, PDLVM_MODE_ANALYSIS, .legal = LIST(String, S("low")),
                                .illegal = LIST(String, S("high"))};
  CHECK_OK(convert(root, &rules));
  CHECK_HAS(taken(), "'high.add' can be legalized");

  rules.mode = PDLVM_MODE_PARTIAL;
  rules.types = LIST(String, S("i64=i32"));
  CHECK_OK(convert(root, &rules));
  CHECK_HAS(printed(root), "@f(%arg0: i32) -> i32");
  CHECK(find(root, "low.twice") != NULL);

  rules.illegal = LIST(String, S("hihg"));
  CHECK_FAILS(convert(root, &rules), "did you mean `high`");
  rules.types = LIST(String, S("i64"));
  CHECK_FAILS(convert(root, &rules), "i64");
}

static void aPipelineConverts(void) {
  PdlvmPipeline pipeline = NULL;
  CHECK_OK(pdlvmPipelineParse(context, S("builtin.module(convert{type=i64=i32})"), NULL, NULL,
                              &pipeline));
  PdlvmOp root = parse(kInput);
  CHECK_OK(pdlvmPipelineRun(pipeline, root));
  CHECK_HAS(printed(root), "@f(%arg0: i32) -> i32");
  pdlvmPipelineDestroy(pipeline);
}

static void patternsAreSelected(void) {
  PdlvmProgram program = compile(kRules);
  PdlvmProgram selected = NULL;
  const PdlvmString names[] = {S("Twice"), S("Thrice")};
  const PdlvmStrings none = {NULL, 0};
  CHECK_FAILS(pdlvmProgramSelect(program, none, (PdlvmStrings){names, 2}, &selected), "'Thrice'");
  CHECK_OK(pdlvmProgramSelect(program, (PdlvmStrings){names, 1}, none, &selected));
  PdlvmPatternSet patterns = pdlvmPatternSetCreate(context);
  CHECK_OK(pdlvmPatternSetAddProgram(patterns, selected, NULL));
  PdlvmOp root = parse(kInput);
  CHECK_OK(pdlvmApplyPatternsGreedily(root, patterns, NULL));
  CHECK(find(root, "high.add") != NULL);
  pdlvmPatternSetRelease(patterns);
  pdlvmProgramDestroy(selected);
  pdlvmProgramDestroy(program);
}

const Test kTests[] = {
    TEST(theVersionsAreKnown),
    TEST(aRunIsTracedAndCounted),
    TEST(aRunStopsAtItsLimitOrAtBrokenIr),
    TEST(aConstraintStopsTheRun),
    TEST(patternsAreExplained),
    TEST(patternsAreChecked),
    TEST(aConversionIsDescribedByOptions),
    TEST(aPipelineConverts),
    TEST(patternsAreSelected),
    {NULL, NULL},
};
