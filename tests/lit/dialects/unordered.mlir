// Graph regions, one-block regions of unknown operations and unreachable blocks have no order.
// RUN: bash %S/Inputs/round-trip.sh %s

module {
  "t.use"(%0) : (i32) -> ()
  %0 = "t.def"(%0) : (i32) -> i32
  func.func @f() {
    "t.graph"() ({
      "t.use"(%2) : (i32) -> ()
      %2 = "t.def"() : () -> i32
    }) : () -> ()
    return
  ^bb1:
    "t.use"(%1) : (i32) -> ()
    %1 = "t.def"() : () -> i32
    return
  }
}
