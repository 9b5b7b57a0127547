"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> (), sym_name = "others"}> ({
  ^bb0(%arg0: f32):
    "t.stored"(%arg0) : (f32) -> ()
    "t.loop"() ({
    ^bb0(%arg1: index):
      "t.store"(%arg1, %arg0) : (index, f32) -> ()
      "t.noise"() : () -> ()
      "t.end"() : () -> ()
    }) : () -> ()
    "t.some"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (f32, i8) -> (), sym_name = "nested"}> ({
  ^bb0(%arg0: f32, %arg1: i8):
    "t.outer"() ({
    ^bb0(%arg2: index, %arg3: f32, %arg4: i8, %arg5: i1):
      "t.inner"(%arg5) ({
        "t.end"(%arg2, %arg3, %arg4, %arg0) : (index, f32, i8, f32) -> ()
      }) : (i1) -> ()
      "t.end"() : () -> ()
    }) : () -> ()
    "t.after"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (f32, i8) -> (), sym_name = "helper"}> ({
  ^bb0(%arg0: f32, %arg1: i8):
    "t.both"() ({
      "t.end"(%arg0) : (f32) -> ()
    }, {
      "t.end"(%arg1) : (i8) -> ()
    }) : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i8, i8) -> (i8, i8), sym_name = "callee"}> ({
  ^bb0(%arg0: i8, %arg1: i8):
    %0 = "arith.addi"(%arg1, %arg0) <{overflowFlags = #arith.overflow<none>}> : (i8, i8) -> i8
    "func.return"(%0, %arg0) : (i8, i8) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i8, i8) -> (i8, i8), sym_name = "swap"}> ({
  ^bb0(%arg0: i8, %arg1: i8):
    %0 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i8, i8) -> i8
    "func.return"(%0, %arg1) : (i8, i8) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (f32, i8) -> (), sym_name = "again"}> ({
  ^bb0(%arg0: f32, %arg1: i8):
    %0 = "t.wide"(%arg1) : (i8) -> i32
    "t.any"(%arg1)[^bb1] <{p = 1 : i64}> ({
      "t.inside"(%arg0) : (f32) -> ()
    }) {d = 2 : i64, done} : (i8) -> ()
  ^bb1:  // pred: ^bb0
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i8) -> i8, sym_name = "flags"}> ({
  ^bb0(%arg0: i8):
    %0 = "arith.shli"(%arg0, %arg0) <{overflowFlags = #arith.overflow<nsw>}> {t.id = 1 : i64} : (i8, i8) -> i8
    %1 = "arith.xori"(%0, %arg0) {t.id = 2 : i64} : (i8, i8) -> i8
    %2 = "arith.addi"(%1, %arg0) <{overflowFlags = #arith.overflow<none>}> {t.id = 1 : i64} : (i8, i8) -> i8
    "func.return"(%2) : (i8) -> ()
  }) : () -> ()
}) : () -> ()
