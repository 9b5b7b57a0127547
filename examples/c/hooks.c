// The hooks of rules.pdll. As a hook library, it links nothing:
//
//   cc -shared -fPIC $(pkg-config --cflags pdlvm) hooks.c -o hooks.so
//   pdlvm apply input.mlir -p rules.pdll --hooks hooks.so

#include <pdlvm.h>

static bool isPowerOfTwo(PdlvmCall call, void* userData) {
  // Empty for an attribute that is no integer.
  PdlvmInts words = pdlvmIntegerAttrGetWords(pdlvmCallGetAttr(call, 0));
  (void)userData;
  return words.size == 1 && words.data[0] > 0 && (words.data[0] & (words.data[0] - 1)) == 0;
}

static bool takeLog2(PdlvmCall call, void* userData) {
  PdlvmAttr number = pdlvmCallGetAttr(call, 0);
  int64_t log = 0;
  (void)userData;
  while (pdlvmIntegerAttrGetInt(number) >> log > 1) ++log;
  return pdlvmCallSetAttr(
      call, 0, pdlvmIntegerAttrGet(pdlvmCallGetContext(call), pdlvmAttrGetType(number), log));
}

PdlvmError pdlvmRegisterHooks(PdlvmHooks hooks) {
  PdlvmError error = pdlvmHooksAddConstraint(hooks, pdlvmString("isPowerOfTwo"),
                                             pdlvmString("(Attr)"), isPowerOfTwo, NULL, NULL);
  if (error) return error;
  return pdlvmHooksAddRewrite(hooks, pdlvmString("log2"), pdlvmString("(Attr) -> (Attr)"), takeLog2,
                              NULL, NULL);
}
