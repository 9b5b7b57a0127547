"builtin.module"() ({
  "func.func"() <{function_type = (f32) -> (), sym_name = "others"}> ({
  ^bb0(%arg0: f32):
    "t.loop"() ({
    ^bb0(%arg1: index):
      "t.store"(%arg1, %arg0) : (index, f32) -> ()
      "t.end"() : () -> ()
    }) : () -> ()
    "t.loop"() ({
    ^bb0(%arg1: index):
      "t.store"(%arg1, %arg0) : (index, f32) -> ()
      "t.noise"() : () -> ()
      "t.end"() : () -> ()
    }) : () -> ()
    "t.loose"() ({
      "t.noise"() : () -> ()
      "t.end"() : () -> ()
    }) : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (f32, i8) -> (), sym_name = "nested"}> ({
  ^bb0(%arg0: f32, %arg1: i8):
    "t.nest"(%arg0, %arg0, %arg1) : (f32, f32, i8) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (f32, i8) -> (), sym_name = "helper"}> ({
  ^bb0(%arg0: f32, %arg1: i8):
    "t.pair"(%arg0, %arg1) : (f32, i8) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i8, i8) -> (i8, i8), sym_name = "callee"}> ({
  ^bb0(%arg0: i8, %arg1: i8):
    %0:2 = "func.call"(%arg1, %arg0) <{callee = @swap}> : (i8, i8) -> (i8, i8)
    "func.return"(%0#0, %0#1) : (i8, i8) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i8, i8) -> (i8, i8), sym_name = "swap"}> ({
  ^bb0(%arg0: i8, %arg1: i8):
    %0 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i8, i8) -> i8
    "func.return"(%0, %arg1) : (i8, i8) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (f32, i8) -> (), sym_name = "again"}> ({
  ^bb0(%arg0: f32, %arg1: i8):
    %0 = "t.wide"(%arg1) : (i8) -> i32
    "t.any"(%0)[^bb1] <{p = 1 : i64}> ({
      "t.inside"(%arg0) : (f32) -> ()
    }) {d = 2 : i64} : (i32) -> ()
  ^bb1:  // pred: ^bb0
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i8) -> i8, sym_name = "flags"}> ({
  ^bb0(%arg0: i8):
    %0 = "arith.muli"(%arg0, %arg0) <{overflowFlags = #arith.overflow<nsw>}> {t.id = 1 : i64} : (i8, i8) -> i8
    "func.return"(%0) : (i8) -> ()
  }) : () -> ()
}) : () -> ()
