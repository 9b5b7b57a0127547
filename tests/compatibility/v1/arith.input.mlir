"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32) -> i32, sym_name = "offset"}> ({
  ^bb0(%arg0: i32, %arg1: i32):
    %0 = "arith.constant"() <{value = 3 : i32}> : () -> i32
    %1 = "arith.constant"() <{value = 4 : i32}> : () -> i32
    %2 = "arith.constant"() <{value = 8 : i32}> : () -> i32
    %3 = "arith.addi"(%arg0, %0) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.addi"(%3, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %5 = "arith.subi"(%4, %0) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %6 = "arith.muli"(%1, %2) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %7 = "arith.muli"(%6, %5) <{overflowFlags = #arith.overflow<nsw>}> : (i32, i32) -> i32
    "func.return"(%7) : (i32) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (vector<4xi8>, vector<4xi8>) -> vector<4xi8>, sym_name = "lanes"}> ({
  ^bb0(%arg0: vector<4xi8>, %arg1: vector<4xi8>):
    %0 = "arith.constant"() <{value = dense<16> : vector<4xi8>}> : () -> vector<4xi8>
    %1 = "arith.remui"(%arg0, %0) : (vector<4xi8>, vector<4xi8>) -> vector<4xi8>
    %2 = "arith.cmpi"(%1, %arg1) <{predicate = 6 : i64}> : (vector<4xi8>, vector<4xi8>) -> vector<4xi1>
    %3 = "arith.select"(%2, %1, %arg1) : (vector<4xi1>, vector<4xi8>, vector<4xi8>) -> vector<4xi8>
    "func.return"(%3) : (vector<4xi8>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (f32, f32) -> f32, sym_name = "half"}> ({
  ^bb0(%arg0: f32, %arg1: f32):
    %0 = "arith.constant"() <{value = 2.000000e+00 : f32}> : () -> f32
    %1 = "arith.negf"(%arg1) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
    %2 = "arith.addf"(%1, %arg0) <{fastmath = #arith.fastmath<nnan>}> : (f32, f32) -> f32
    %3 = "arith.divf"(%2, %0) <{fastmath = #arith.fastmath<fast>}> : (f32, f32) -> f32
    "func.return"(%3) : (f32) -> ()
  }) : () -> ()
}) : () -> ()
