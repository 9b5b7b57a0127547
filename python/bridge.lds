/* The C API and the callbacks, for ctypes, and the module's entry point. */
{
  global: pdlvm[A-Z]*; PyInit_*;
  local: *;
};
