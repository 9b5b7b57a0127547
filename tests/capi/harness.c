#include "tests/capi/harness.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

PdlvmContext context;

static int numFailures;
static PdlvmModule modules[32];
static size_t numModules;
static char buffer[1 << 16];
static size_t bufferSize;

void check(const char* file, int line, bool holds, const char* condition) {
  if (holds) return;
  fprintf(stderr, "%s:%d: failed: %s\n", file, line, condition);
  ++numFailures;
}

void checkText(const char* file, int line, PdlvmString string, const char* text, bool isWhole) {
  size_t size = strlen(text);
  bool found = isWhole && pdlvmStringEqual(string, S(text));
  for (size_t at = 0; !isWhole && !found && at + size <= string.size; ++at) {
    found = memcmp(string.data + at, text, size) == 0;
  }
  check(file, line, found, text);
  if (!found && string.size != 0) fprintf(stderr, "  got: %.*s\n", (int)string.size, string.data);
}

void checkError(const char* file, int line, PdlvmError error, const char* text) {
  checkText(file, line, pdlvmErrorGetText(error), text ? text : "", text == NULL);
  pdlvmErrorDestroy(error);
}

PdlvmOp parse(const char* text) {
  if (numModules == COUNT(modules)) abort();
  CHECK_OK(pdlvmModuleParse(context, S(text), S("in.mlir"), 0, &modules[numModules]));
  return pdlvmModuleGetOp(modules[numModules++]);
}

PdlvmType type(const char* text) {
  PdlvmType parsed;
  CHECK_OK(pdlvmTypeParse(context, S(text), &parsed));
  return parsed;
}

PdlvmAttr attr(const char* text) {
  PdlvmAttr parsed;
  CHECK_OK(pdlvmAttrParse(context, S(text), &parsed));
  return parsed;
}

PdlvmProgram compile(const char* pdll) {
  PdlvmProgram program;
  CHECK_OK(pdlvmCompile(&(PdlvmSource){S("rules.pdll"), S(pdll)}, 1, NULL, &program));
  return program;
}

typedef struct {
  const char* name;
  PdlvmOp found;
} Search;

static PdlvmWalkAction stopAtName(PdlvmOp op, void* userData) {
  Search* search = userData;
  if (!pdlvmStringEqual(pdlvmOpGetName(op), S(search->name))) return PDLVM_WALK_ADVANCE;
  search->found = op;
  return PDLVM_WALK_STOP;
}

PdlvmOp find(PdlvmOp root, const char* name) {
  Search search = {name, NULL};
  pdlvmOpWalk(root, stopAtName, NULL, &search);
  return search.found;
}

PdlvmValue resultOf(PdlvmOp root, const char* name) {
  return pdlvmOpGetResult(find(root, name), 0);
}

PdlvmBlock bodyOf(PdlvmOp op) { return pdlvmRegionGetFirstBlock(pdlvmOpGetRegion(op, 0)); }

PdlvmOp buildOp(PdlvmRewriter rewriter, const char* name, PdlvmValues operands, PdlvmTypes types) {
  PdlvmOpState state = {sizeof state, S(name), .operands = operands, .resultTypes = types};
  return pdlvmRewriterBuildOp(rewriter, &state);
}

void append(PdlvmString piece, void* userData) {
  (void)userData;
  if (piece.size > sizeof buffer - bufferSize) abort();
  if (piece.size != 0) memcpy(buffer + bufferSize, piece.data, piece.size);
  bufferSize += piece.size;
}

PdlvmString taken(void) {
  PdlvmString text = {buffer, bufferSize};
  bufferSize = 0;
  return text;
}

PdlvmString printed(PdlvmOp op) {
  CHECK_OK(pdlvmOpPrint(op, 0, append, NULL));
  return taken();
}

static PdlvmWalkAction appendName(PdlvmOp op, void* root) {
  if (op == root) return PDLVM_WALK_ADVANCE;
  PdlvmString name = pdlvmOpGetName(op);
  const char* start = (const char*)memchr(name.data, '.', name.size) + 1;
  append((PdlvmString){start, name.size - (size_t)(start - name.data)}, NULL);
  append(S(" "), NULL);
  return PDLVM_WALK_ADVANCE;
}

PdlvmString outline(PdlvmOp root) {
  pdlvmOpWalk(root, appendName, NULL, root);
  return taken();
}

void count(void* counter) { ++*(int*)counter; }

const char* writeScratch(const char* name, const char* text) {
  static char path[4096];
  snprintf(path, sizeof path, "%s/%s", getenv("TEST_TMPDIR"), name);
  FILE* file = fopen(path, "w");
  CHECK(file != NULL && fputs(text, file) >= 0 && fclose(file) == 0);
  return path;
}

/// Also lists the tests in the report that Bazel asks for.
int main(void) {
  const char* path = getenv("XML_OUTPUT_FILE");
  FILE* report = fopen(path ? path : "/dev/null", "w");
  if (!report) return 1;
  fputs("<testsuites><testsuite>\n", report);
  for (const Test* test = kTests; test->name; ++test) {
    int before = numFailures;
    context = pdlvmContextCreate();
    test->run();
    // The modules keep it alive.
    pdlvmContextRelease(context);
    context = NULL;
    while (numModules != 0) {
      pdlvmModuleDestroy(modules[--numModules]);
      modules[numModules] = NULL;
    }
    taken();
    fprintf(report, "<testcase name=\"%s\">%s</testcase>\n", test->name,
            numFailures == before ? "" : "<failure/>");
  }
  fputs("</testsuite></testsuites>\n", report);
  return fclose(report) != 0 || numFailures != 0;
}
