/// What the C tests share. A failed check is printed and counted, and the test goes on.

#ifndef PDLVM_TESTS_CAPI_HARNESS_H
#define PDLVM_TESTS_CAPI_HARNESS_H

// NOLINTBEGIN(modernize-*): C.

#include "pdlvm.h"

#define S(text) pdlvmString(text)
#define COUNT(array) (sizeof(array) / sizeof(*(array)))
/// `LIST(Value, a, b)` is a PdlvmValues.
#define LIST(Kind, ...) \
  ((Pdlvm##Kind##s){(Pdlvm##Kind[]){__VA_ARGS__}, COUNT(((Pdlvm##Kind[]){__VA_ARGS__}))})
#define INTS(...) ((PdlvmInts){(int64_t[]){__VA_ARGS__}, COUNT(((int64_t[]){__VA_ARGS__}))})
#define NONE(Kind) ((Pdlvm##Kind##s){NULL, 0})

#define CHECK(condition) check(__FILE__, __LINE__, (condition), #condition)
#define CHECK_IS(string, text) checkText(__FILE__, __LINE__, (string), (text), true)
#define CHECK_HAS(string, text) checkText(__FILE__, __LINE__, (string), (text), false)
/// These two destroy the error.
#define CHECK_OK(error) checkError(__FILE__, __LINE__, (error), NULL)
#define CHECK_FAILS(error, text) checkError(__FILE__, __LINE__, (error), (text))

void check(const char* file, int line, bool holds, const char* condition);
void checkText(const char* file, int line, PdlvmString string, const char* text, bool isWhole);
void checkError(const char* file, int line, PdlvmError error, const char* text);

/// A new one for each test.
extern PdlvmContext context;

/// A module that lasts until the test ends.
PdlvmOp parse(const char* text);
PdlvmType type(const char* text);
PdlvmAttr attr(const char* text);
PdlvmProgram compile(const char* pdll);
/// The first of this name in `root`.
PdlvmOp find(PdlvmOp root, const char* name);
PdlvmValue resultOf(PdlvmOp root, const char* name);
PdlvmBlock bodyOf(PdlvmOp op);
PdlvmOp buildOp(PdlvmRewriter rewriter, const char* name, PdlvmValues operands, PdlvmTypes types);

/// `append` writes to one buffer, which `taken` empties. The text is valid until the next write.
void append(PdlvmString piece, void* userData);
PdlvmString taken(void);
PdlvmString printed(PdlvmOp op);
/// The names of the operations in `root`, less their dialects, each followed by a space.
PdlvmString outline(PdlvmOp root);

/// A PdlvmDestructor for an `int`, which it increments.
void count(void* counter);
/// A file in the test's own folder. The path is valid until the next call.
const char* writeScratch(const char* name, const char* text);

typedef struct {
  const char* name;
  void (*run)(void);
} Test;

#define TEST(function) {#function, function}

/// Each program defines these. The last has no name.
extern const Test kTests[];

// NOLINTEND(modernize-*)

#endif
