"builtin.module"() ({
  "func.func"() <{function_type = (f32, f32, f32) -> (f32, f32), sym_name = "rotate"}> ({
  ^bb0(%arg0: f32, %arg1: f32, %arg2: f32):
    %0 = "math.sin"(%arg2) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %1 = "arith.mulf"(%arg1, %0) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %2 = "math.cos"(%arg2) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %3 = "arith.mulf"(%arg0, %2) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %4 = "arith.subf"(%3, %1) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %5 = "math.sin"(%4) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    "func.return"(%4, %5) : (f32, f32) -> ()
  }) : () -> ()
}) : () -> ()
