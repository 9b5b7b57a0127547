// RUN: cd %S
// DEFINE: %{convert} = pdlvm convert trace.mlir -p Inputs/lower.pdll --legal low,arith.constant
// RUN: %{convert} --trace 2> %t | FileCheck %s --check-prefix=IR
// RUN: FileCheck %s --match-full-lines --strict-whitespace < %t
// RUN: %{convert} 2>&1 > /dev/null | count 0
// IR: "low.neg"

//      CHECK:'builtin.module': legal
// CHECK-NEXT:'arith.constant' at trace.mlir:[[#@LINE+1]]:6: legal
%0 = arith.constant 0 : i32

// CHECK-NEXT:'high.neg' at trace.mlir:[[#@LINE+7]]:6: not known to be legal
// CHECK-NEXT:  pattern 'HighToMiddle'
// CHECK-NEXT:    'middle.neg': not known to be legal
// CHECK-NEXT:      pattern 'MiddleToLow'
// CHECK-NEXT:        'low.neg': legal
// CHECK-NEXT:        => applied
// CHECK-NEXT:    => applied
%1 = "high.neg"(%0) : (i32) -> i32

// CHECK-NEXT:'high.stuck' at trace.mlir:[[#@LINE+4]]:6: not known to be legal
// CHECK-NEXT:  pattern 'Stuck'
// CHECK-NEXT:    => would create 'lost.stuck', which nothing can make legal
// CHECK-NEXT:  => not legalized
%2 = "high.stuck"(%1) : (i32) -> i32

// CHECK-NEXT:'arith.addi' at trace.mlir:[[#@LINE+3]]:6: not known to be legal
// CHECK-NEXT:  fold
// CHECK-NEXT:    => folded
%3 = arith.addi %2, %0 : i32
