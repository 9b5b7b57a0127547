// A hook library that goes wrong in the way that a macro selects.

#include <pdlvm.h>

#ifdef UNDEFINED_SYMBOL
void pdlvmOfTheFuture(void);
#endif

static bool never(PdlvmCall call, void* userData) {
  (void)userData;
#ifdef UNDEFINED_SYMBOL
  pdlvmOfTheFuture();
#endif
#ifdef WRONG_RESULT
  pdlvmCallSetAttr(call, 0, pdlvmCallGetAttr(call, 0));
#endif
  return call == NULL;
}

PdlvmError pdlvmRegisterHooks(PdlvmHooks hooks) {
#ifdef FAILS
  return pdlvmErrorCreate(pdlvmString("no licence"));
#endif
  return pdlvmHooksAddConstraint(hooks, pdlvmString("isPowerOfTwo"), pdlvmString("(Attr)"), never,
                                 NULL, NULL);
}
