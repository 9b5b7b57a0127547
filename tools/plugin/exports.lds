{
  global:
    mlirGetPassPluginInfo;
    /* MLIR's variables that cache the identity of a trait, and their guards. A private copy would
       look it up by a name that g++ and clang spell differently, and no operation would have it. */
    _ZZN4mlir6detail14TypeIDResolver*;
    _ZGVZN4mlir6detail14TypeIDResolver*;
  local: *;
};
