// What the Python package cannot do with ctypes.
//
// A ctypes callback prints an exception and drops it, which loses Ctrl-C. The callbacks here keep
// it instead. And before Python 3.12, only a class in C can offer the buffer protocol.

// `Py_buffer` has been the same since Python 3.3, but the stable API names it only from 3.11. All
// the functions that are used here are in that of 3.10.
#define Py_LIMITED_API 0x030B0000  // NOLINT(readability-identifier-naming): Python's.
#define PY_SSIZE_T_CLEAN

#include <Python.h>
#include <pthread.h>
#include <time.h>
#include <unistd.h>

#include "pdlvm.h"

// ---- Callbacks. Their user data is a tuple of a callable, and the list of a job's exceptions.
// ----

/// Gives the result of the callable's call, or of something in its place.
typedef PyObject* (*Invoke)(PyObject* callable, const void* argument);

static void keepException(PyObject* exceptions) {
  PyObject* type = NULL;
  PyObject* value = NULL;
  PyObject* traceback = NULL;
  PyErr_Fetch(&type, &value, &traceback);
  PyErr_NormalizeException(&type, &value, &traceback);
  if (traceback != NULL) PyException_SetTraceback(value, traceback);
  // The list has room, so that this cannot fail.
  PyList_SetItem(exceptions, 0, value);
  Py_XDECREF(type);
  Py_XDECREF(traceback);
}

/// As Python exits, it ends a daemon thread by unwinding it. The library's frames would abort.
static void waitForExit(void* unused) {
  (void)unused;
  while (true) pause();
}

typedef enum { kFalse, kTrue, kRaised } Outcome;

/// Does nothing once the job has had an exception.
static Outcome callPython(void* userData, Invoke invoke, const void* argument) {
  if (!Py_IsInitialized()) return kRaised;
  volatile Outcome outcome = kRaised;
  pthread_cleanup_push(waitForExit, NULL);
  const PyGILState_STATE state = PyGILState_Ensure();
  PyObject* exceptions = PyTuple_GetItem(userData, 1);
  if (PyList_GetItem(exceptions, 0) == Py_None) {
    PyObject* result = invoke(PyTuple_GetItem(userData, 0), argument);
    if (result == NULL) keepException(exceptions);
    if (result != NULL) outcome = result == Py_True ? kTrue : kFalse;
    Py_XDECREF(result);
  }
  PyGILState_Release(state);
  pthread_cleanup_pop(0);
  return outcome;
}

static PyObject* passAddress(PyObject* callable, const void* address) {
  return PyObject_CallFunction(callable, "n", (Py_ssize_t)address);
}

static PyObject* checkSignals(PyObject* callable, const void* unused) {
  (void)callable;
  (void)unused;
  return PyErr_CheckSignals() == 0 ? PyBool_FromLong(0) : NULL;
}

/// A PdlvmHook.
bool pdlvmPythonHook(PdlvmCall call, void* userData) {
  const Outcome outcome = callPython(userData, passAddress, call);
  return outcome == kRaised ? pdlvmCallStop(call, pdlvmString("an exception")) : outcome == kTrue;
}

/// A PdlvmInterruptCheck. Taking the interpreter's lock may mean waiting for another thread.
bool pdlvmPythonIsInterrupted(void* userData) {
  enum { kMillisecondsBetweenChecks = 50 };
  static __thread int64_t lastCheck = 0;
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC_COARSE, &time);
  const int64_t now = (time.tv_sec * 1000) + (time.tv_nsec / 1000000);
  if (now - lastCheck < kMillisecondsBetweenChecks) return false;
  lastCheck = now;
  return callPython(userData, checkSignals, NULL) == kRaised;
}

/// For any callback that takes one pointer.
void pdlvmPythonReport(const void* subject, void* userData) {
  callPython(userData, passAddress, subject);
}

static PyObject* passBytes(PyObject* callable, const void* argument) {
  const PdlvmString* bytes = argument;
  return PyObject_CallFunction(callable, "y#", bytes->size != 0 ? bytes->data : "",
                               (Py_ssize_t)bytes->size);
}

/// A PdlvmWriter.
void pdlvmPythonWrite(PdlvmString piece, void* userData) {
  callPython(userData, passBytes, &piece);
}

/// A PdlvmCheckReporter. The callable gets the warning's address, its kind and its example, in
/// three calls.
void pdlvmPythonReportWarning(PdlvmString kind, PdlvmError warning, PdlvmString example,
                              void* userData) {
  pdlvmPythonReport(warning, userData);
  pdlvmPythonWrite(kind, userData);
  pdlvmPythonWrite(example, userData);
}

// ---- The base class of dense constants ----

/// `self._export(is_contiguous)` describes the data, which lasts as long as `self` does.
static int getBuffer(PyObject* self, Py_buffer* view, int flags) {
  view->obj = NULL;
  if ((flags & PyBUF_WRITABLE) != 0 || (flags & PyBUF_F_CONTIGUOUS) == PyBUF_F_CONTIGUOUS) {
    PyErr_SetString(PyExc_BufferError, "a constant is read-only, and in row-major order");
    return -1;
  }
  const bool takesAnyStrides = (flags & PyBUF_C_CONTIGUOUS) == PyBUF_STRIDES &&
                               (flags & PyBUF_ANY_CONTIGUOUS) == PyBUF_STRIDES;
  PyObject* layout = PyObject_CallMethod(self, "_export", "i", takesAnyStrides ? 0 : 1);
  if (layout == NULL) return -1;

  Py_ssize_t data = 0;
  Py_ssize_t shape = 0;
  Py_ssize_t strides = 0;
  char* format = NULL;
  if (!PyArg_ParseTuple(layout, "nnnyinn", &data, &view->len, &view->itemsize, &format, &view->ndim,
                        &shape, &strides)) {
    Py_DECREF(layout);
    return -1;
  }
  // NOLINTBEGIN(performance-no-int-to-ptr): ctypes gives addresses as numbers.
  view->buf = (void*)data;
  view->shape = (flags & PyBUF_ND) != 0 ? (Py_ssize_t*)shape : NULL;
  view->strides = (flags & PyBUF_STRIDES) == PyBUF_STRIDES ? (Py_ssize_t*)strides : NULL;
  // NOLINTEND(performance-no-int-to-ptr)
  if (view->shape == NULL) view->ndim = 1;
  view->format = (flags & PyBUF_FORMAT) != 0 ? format : NULL;
  view->readonly = 1;
  view->suboffsets = NULL;
  view->internal = layout;
  Py_IncRef(self);
  view->obj = self;
  return 0;
}

static void releaseBuffer(PyObject* self, Py_buffer* view) {
  (void)self;
  Py_DecRef(view->internal);
}

static PyType_Slot bufferSlots[] = {
    {Py_bf_getbuffer, (void*)getBuffer}, {Py_bf_releasebuffer, (void*)releaseBuffer}, {0, NULL}};
static PyType_Spec bufferSpec = {"pdlvm._bridge.Buffer", sizeof(PyObject), 0,
                                 Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE, bufferSlots};
static PyModuleDef moduleDefinition = {PyModuleDef_HEAD_INIT, .m_name = "pdlvm._bridge",
                                       .m_size = -1};

// NOLINTNEXTLINE(readability-identifier-naming, bugprone-reserved-identifier): Python's rule.
PyMODINIT_FUNC PyInit__bridge(void) {
  PyObject* module = PyModule_Create(&moduleDefinition);
  PyObject* type = module != NULL ? PyType_FromSpec(&bufferSpec) : NULL;
  const bool isDone = type != NULL && PyModule_AddObjectRef(module, "Buffer", type) == 0;
  Py_XDECREF(type);
  if (!isDone) Py_CLEAR(module);
  return module;
}
