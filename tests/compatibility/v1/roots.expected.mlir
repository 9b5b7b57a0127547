"builtin.module"() ({
  "func.func"() <{function_type = (f32, f32, f32) -> (f32, f32), sym_name = "rotate"}> ({
  ^bb0(%arg0: f32, %arg1: f32, %arg2: f32):
    %0:2 = "math.sincos"(%arg2) <{fastmath = #arith.fastmath<none>}> : (f32) -> (f32, f32)
    %1 = "arith.mulf"(%arg1, %0#0) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %2 = "arith.mulf"(%arg0, %0#1) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %3 = "arith.subf"(%2, %1) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %4 = "math.sin"(%3) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    "func.return"(%3, %4) : (f32, f32) -> ()
  }) : () -> ()
}) : () -> ()
