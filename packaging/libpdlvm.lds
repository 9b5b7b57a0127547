/* The shared library exports the C API. The C++ in it stays private. */
{
  global: pdlvm[A-Z]*;
  local: *;
};
