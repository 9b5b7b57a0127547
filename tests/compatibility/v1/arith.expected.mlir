"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32) -> i32, sym_name = "offset"}> ({
  ^bb0(%arg0: i32, %arg1: i32):
    %0 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %1 = "arith.constant"() <{value = 5 : i32}> : () -> i32
    %2 = "arith.shli"(%0, %1) <{overflowFlags = #arith.overflow<nsw>}> : (i32, i32) -> i32
    "func.return"(%2) : (i32) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (vector<4xi8>, vector<4xi8>) -> vector<4xi8>, sym_name = "lanes"}> ({
  ^bb0(%arg0: vector<4xi8>, %arg1: vector<4xi8>):
    %0 = "arith.constant"() <{value = dense<15> : vector<4xi8>}> : () -> vector<4xi8>
    %1 = "arith.andi"(%arg0, %0) : (vector<4xi8>, vector<4xi8>) -> vector<4xi8>
    %2 = "arith.minui"(%1, %arg1) : (vector<4xi8>, vector<4xi8>) -> vector<4xi8>
    "func.return"(%2) : (vector<4xi8>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (f32, f32) -> f32, sym_name = "half"}> ({
  ^bb0(%arg0: f32, %arg1: f32):
    %0 = "arith.subf"(%arg0, %arg1) <{fastmath = #arith.fastmath<nnan>}> : (f32, f32) -> f32
    %1 = "arith.constant"() <{value = 5.000000e-01 : f32}> : () -> f32
    %2 = "arith.mulf"(%0, %1) <{fastmath = #arith.fastmath<fast>}> : (f32, f32) -> f32
    "func.return"(%2) : (f32) -> ()
  }) : () -> ()
}) : () -> ()
