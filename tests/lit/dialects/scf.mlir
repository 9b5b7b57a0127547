// RUN: bash %S/Inputs/round-trip.sh %s
// RUN: bash %S/Inputs/same-text.sh %s

module {
  func.func @for(%arg0: index, %arg1: i32, %arg2: f32) {
    scf.for %arg3 = %arg0 to %arg0 step %arg0 {
    }
    scf.for unsigned %arg3 = %arg1 to %arg1 step %arg1  : i32 {
      scf.for %arg4 = %arg0 to %arg0 step %arg0 {
        "t.use"(%arg3, %arg4) : (i32, index) -> ()
      }
    } {t.note}
    %0 = scf.for %arg3 = %arg0 to %arg0 step %arg0 iter_args(%arg4 = %arg1) -> (i32) {
      scf.yield {t.note} %arg4 : i32
    }
    %1:2 = scf.for %arg3 = %arg1 to %arg1 step %0 iter_args(%arg4 = %arg1, %arg5 = %arg2) -> (i32, f32)  : i32 {
      scf.yield %arg3, %arg5 : i32, f32
    }
    return
  }
  func.func @if(%arg0: i1, %arg1: i32) {
    scf.if %arg0 {
      func.call @if(%arg0, %arg1) : (i1, i32) -> ()
    }
    scf.if %arg0 {
    } else {
    } {t.note}
    %0 = scf.if %arg0 -> (i32) {
      scf.yield %arg1 : i32
    } else {
      scf.yield %arg1 : i32
    }
    %1:2 = scf.if %arg0 -> (i32, i1) {
      scf.yield %0, %arg0 : i32, i1
    } else {
      scf.yield %arg1, %arg0 : i32, i1
    }
    return
  }
  func.func @while(%arg0: i1, %arg1: i32, %arg2: f32) {
    scf.while : () -> () {
      scf.condition(%arg0)
    } do {
      scf.yield
    } attributes {t.note}
    %0 = scf.while (%arg3 = %arg1, %arg4 = %arg0) : (i32, i1) -> f32 {
      scf.condition(%arg4) {t.note} %arg2 : f32
    } do {
    ^bb0(%arg3: f32):
      scf.yield %arg1, %arg0 : i32, i1
    }
    return
  }
  func.func @execute_region(%arg0: i1, %arg1: i32) {
    scf.execute_region {
      scf.yield
    }
    %0 = scf.execute_region -> i32 no_inline {
      cf.cond_br %arg0, ^bb1, ^bb2
    ^bb1:  // pred: ^bb0
      scf.yield %arg1 : i32
    ^bb2:  // pred: ^bb0
      "t.stop"() : () -> ()
    } {t.note}
    %1:2 = scf.execute_region -> (i32, i1) {
      scf.yield %0, %arg0 : i32, i1
    }
    %2 = scf.execute_region -> (() -> ()) {
      %3 = "t.make"() : () -> (() -> ())
      scf.yield %3 : () -> ()
    }
    return
  }
}
