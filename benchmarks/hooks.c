// The hooks of the workload `hooks`. Upstream's are in upstream/job.cc.

#include <pdlvm.h>

static int64_t numberOf(PdlvmCall call) {
  return pdlvmIntegerAttrGetInt(pdlvmCallGetAttr(call, 0));
}

static bool giveNumber(PdlvmCall call, int64_t number) {
  PdlvmType type = pdlvmAttrGetType(pdlvmCallGetAttr(call, 0));
  return pdlvmCallSetAttr(call, 0, pdlvmIntegerAttrGet(pdlvmCallGetContext(call), type, number));
}

static bool isInteger(PdlvmCall call, void* userData) {
  (void)userData;
  return pdlvmTypeGetKind(pdlvmCallGetType(call, 0)) == PDLVM_TYPE_INTEGER;
}

static bool isPowerOfTwo(PdlvmCall call, void* userData) {
  const int64_t number = numberOf(call);
  (void)userData;
  return number > 0 && (number & (number - 1)) == 0;
}

static bool isNegative(PdlvmCall call, void* userData) {
  (void)userData;
  return numberOf(call) < 0;
}

static bool takeLog2(PdlvmCall call, void* userData) {
  (void)userData;
  return giveNumber(call, __builtin_ctzll(numberOf(call)));
}

static bool negate(PdlvmCall call, void* userData) {
  (void)userData;
  return giveNumber(call, -numberOf(call));
}

static PdlvmError addConstraint(PdlvmHooks hooks, const char* name, const char* signature,
                                PdlvmHook hook) {
  return pdlvmHooksAddConstraint(hooks, pdlvmString(name), pdlvmString(signature), hook, NULL,
                                 NULL);
}

static PdlvmError addRewrite(PdlvmHooks hooks, const char* name, PdlvmHook hook) {
  return pdlvmHooksAddRewrite(hooks, pdlvmString(name), pdlvmString("(Attr) -> (Attr)"), hook, NULL,
                              NULL);
}

PdlvmError pdlvmRegisterHooks(PdlvmHooks hooks) {
  PdlvmError error = addConstraint(hooks, "isInteger", "(Type)", isInteger);
  if (!error) error = addConstraint(hooks, "isPowerOfTwo", "(Attr)", isPowerOfTwo);
  if (!error) error = addConstraint(hooks, "isNegative", "(Attr)", isNegative);
  if (!error) error = addRewrite(hooks, "log2", takeLog2);
  if (!error) error = addRewrite(hooks, "negate", negate);
  return error;
}
