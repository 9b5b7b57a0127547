// Rewrites a file with patterns and the hooks in hooks.c:
//
//   cc main.c hooks.c $(pkg-config --cflags --libs pdlvm) -o rewrite
//   ./rewrite rules.pdll input.mlir

#include <pdlvm.h>
#include <stdio.h>

PdlvmHookEntryPoint pdlvmRegisterHooks;

static void writeTo(PdlvmString piece, void* file) { fwrite(piece.data, 1, piece.size, file); }

int main(int argc, char** argv) {
  if (argc != 3) {
    fputs("usage: rewrite PATTERNS INPUT\n", stderr);
    return 2;
  }
  PdlvmSource rules = {.name = pdlvmString(argv[1])};
  PdlvmContext context = pdlvmContextCreate();
  PdlvmHooks hooks = pdlvmHooksCreate();
  PdlvmPatternSet patterns = pdlvmPatternSetCreate(context);
  PdlvmProgram program = NULL;
  PdlvmModule module = NULL;

  PdlvmError error = pdlvmRegisterHooks(hooks);
  if (!error) error = pdlvmCompile(&rules, 1, NULL, &program);
  if (!error) error = pdlvmPatternSetAddProgram(patterns, program, hooks);
  if (!error) error = pdlvmModuleParseFile(context, pdlvmString(argv[2]), 0, &module);
  if (!error) error = pdlvmApplyPatternsGreedily(pdlvmModuleGetOp(module), patterns, NULL);
  if (!error) error = pdlvmModulePrint(module, 0, writeTo, stdout);
  if (error) writeTo(pdlvmErrorGetText(error), stderr);

  int status = error ? 1 : 0;
  pdlvmErrorDestroy(error);
  pdlvmModuleDestroy(module);
  pdlvmProgramDestroy(program);
  pdlvmPatternSetRelease(patterns);
  pdlvmHooksDestroy(hooks);
  pdlvmContextRelease(context);
  return status;
}
