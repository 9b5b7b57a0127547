// Other spellings are read, and printed in the usual one.
// RUN: pdlvm opt %s | FileCheck %s
// RUN: pdlvm opt %s | pdlvm opt --generic | FileCheck %s --check-prefix=GENERIC

func.func @f(%i: i32, %f: f32) {
  // CHECK: arith.addi %arg0, %arg0 overflow<nsw, nuw> : i32
  // GENERIC: <{overflowFlags = #arith.overflow<nsw, nuw>}>
  %0 = arith.addi %i, %i overflow<nuw,nsw> : i32
  // CHECK: arith.subi %arg0, %arg0 : i32
  // GENERIC: <{overflowFlags = #arith.overflow<none>}>
  %1 = "arith.subi"(%i, %i) : (i32, i32) -> i32
  // CHECK: arith.negf %arg1 fastmath<fast> : f32
  // GENERIC: <{fastmath = #arith.fastmath<fast>}>
  %2 = arith.negf %f fastmath<afn, contract, arcp, nsz, ninf, nnan, reassoc> : f32
  // CHECK: arith.cmpi slt, %arg0, %arg0 : i32
  // GENERIC: <{predicate = 2 : i64}>
  %3 = arith.cmpi "slt", %i, %i : i32
  func.return
}

// CHECK: scf.while (%arg1 = %arg0) : (i1) -> i1 {
!step = (i1) -> i1
func.func @alias(%a: i1) {
  %0 = scf.while (%x = %a) : !step {
    scf.condition(%x) %x : i1
  } do {
  ^bb0(%y: i1):
    scf.yield %y : i1
  }
  return
}

// A benefit that an i16 cannot hold is an i64.
// CHECK: pdl.pattern : benefit(32768)
// GENERIC: <{benefit = 32768 : i64}>
pdl.pattern : benefit(0x8000) {
  // CHECK: %0 = operation "t.op"{{$}}
  %0 = "pdl.operation"() {opName = "t.op", attributeValueNames = [], operand_segment_sizes = array<i32: 0, 0, 0>} : () -> !pdl.operation
  pdl.rewrite %0 with "r"
}

pdl_interp.func @matcher() {
  // CHECK: benefit(4294967295)
  // GENERIC: benefit = 4294967295 : i64
  pdl_interp.record_match @r : benefit(4294967295), loc([]) -> ^end
^end:
  pdl_interp.finalize
}
