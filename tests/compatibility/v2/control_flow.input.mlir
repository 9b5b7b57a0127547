"builtin.module"() ({
  "func.func"() <{function_type = (i32, i32) -> (i32, i32), sym_name = "choose"}> ({
  ^bb0(%arg0: i32, %arg1: i32):
    %0 = "arith.constant"() <{value = true}> : () -> i1
    %1 = "arith.constant"() <{value = false}> : () -> i1
    %2 = "scf.if"(%0) ({
      %4 = "arith.muli"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "scf.yield"(%4) : (i32) -> ()
    }, {
      "scf.yield"(%arg1) : (i32) -> ()
    }) : (i1) -> i32
    %3 = "scf.if"(%1) ({
      "scf.yield"(%arg0) : (i32) -> ()
    }, {
      %4 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "scf.yield"(%4) : (i32) -> ()
    }) : (i1) -> i32
    "scf.if"(%1) ({
      "func.call"() <{callee = @effect}> : () -> ()
      "scf.yield"() : () -> ()
    }, {
    }) : (i1) -> ()
    "scf.if"(%0) ({
      "func.call"() <{callee = @effect}> : () -> ()
      "scf.yield"() : () -> ()
    }, {
    }) : (i1) -> ()
    "func.return"(%2, %3) : (i32, i32) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, i1) -> i32, sym_name = "branch"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: i1):
    %0 = "arith.constant"() <{value = true}> : () -> i1
    %1 = "arith.constant"() <{value = false}> : () -> i1
    "cf.cond_br"(%0, %arg0, %arg1)[^bb1, ^bb3] <{operandSegmentSizes = array<i32: 1, 1, 1>}> : (i1, i32, i32) -> ()
  ^bb1(%2: i32):  // 2 preds: ^bb0, ^bb2
    "cf.cond_br"(%1, %arg0, %2, %arg1)[^bb3, ^bb2] <{operandSegmentSizes = array<i32: 1, 1, 2>}> : (i1, i32, i32, i32) -> ()
  ^bb2(%3: i32, %4: i32):  // pred: ^bb1
    "cf.cond_br"(%arg2, %4, %3)[^bb1, ^bb3] <{operandSegmentSizes = array<i32: 1, 1, 1>}> : (i1, i32, i32) -> ()
  ^bb3(%5: i32):  // 3 preds: ^bb0, ^bb1, ^bb2
    "func.return"(%5) : (i32) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32) -> i32, sym_name = "loops"}> ({
  ^bb0(%arg0: i32, %arg1: i32):
    %0 = "arith.constant"() <{value = 0 : i32}> : () -> i32
    %1 = "arith.constant"() <{value = 1 : i32}> : () -> i32
    %2 = "arith.constant"() <{value = -1 : i32}> : () -> i32
    %3 = "scf.for"(%arg1, %arg1, %1, %arg0) ({
    ^bb0(%arg2: i32, %arg3: i32):
      "scf.yield"(%arg2) : (i32) -> ()
    }) : (i32, i32, i32, i32) -> i32
    %4 = "scf.for"(%0, %2, %1, %3) ({
    ^bb0(%arg2: i32, %arg3: i32):
      "scf.yield"(%arg2) : (i32) -> ()
    }) : (i32, i32, i32, i32) -> i32
    %5 = "scf.for"(%2, %0, %1, %4) <{unsignedCmp}> ({
    ^bb0(%arg2: i32, %arg3: i32):
      "scf.yield"(%arg2) : (i32) -> ()
    }) : (i32, i32, i32, i32) -> i32
    %6 = "scf.for"(%0, %2, %1, %5) <{unsignedCmp}> ({
    ^bb0(%arg2: i32, %arg3: i32):
      %8 = "arith.addi"(%arg3, %arg2) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "scf.yield"(%8) : (i32) -> ()
    }) : (i32, i32, i32, i32) -> i32
    %7 = "scf.for"(%2, %0, %1, %6) ({
    ^bb0(%arg2: i32, %arg3: i32):
      %8 = "arith.addi"(%arg3, %arg2) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "scf.yield"(%8) : (i32) -> ()
    }) : (i32, i32, i32, i32) -> i32
    "func.return"(%7) : (i32) -> ()
  }) : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "effect", sym_visibility = "private"}> ({
  }) : () -> ()
}) : () -> ()
