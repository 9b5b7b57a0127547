// RUN: bash %S/Inputs/round-trip.sh %s
// RUN: bash %S/Inputs/same-text.sh %s

module {
  func.func @branches(%arg0: i1, %arg1: i32, %arg2: f32) {
    cf.assert %arg0, "it \22holds\22\0A" {t.note}
    cf.br ^bb1
  ^bb1:  // 2 preds: ^bb0, ^bb5
    cf.br ^bb2(%arg1, %arg2 : i32, f32) {t.note}
  ^bb2(%0: i32, %1: f32):  // 2 preds: ^bb1, ^bb3
    cf.cond_br %arg0, ^bb3, ^bb3
  ^bb3:  // 2 preds: ^bb2, ^bb2
    cf.cond_br %arg0 weights([1, 9]), ^bb2(%0, %1 : i32, f32), ^bb4(%0 : i32) {t.note}
  ^bb4(%2: i32):  // 2 preds: ^bb3, ^bb5
    return
  ^bb5:  // no predecessors
    cf.cond_br %arg0 weights([]), ^bb1, ^bb4(%arg1 : i32)
  }
  func.func @switches(%arg0: i1, %arg1: i8, %arg2: ui16, %arg3: i128) {
    cf.switch %arg1 : i8, [
      default: ^bb1(%arg1 : i8)]
  ^bb1(%0: i8):  // 2 preds: ^bb0, ^bb1
    cf.switch %arg1 : i8, [
      default: ^bb2,
      255: ^bb1(%0 : i8),
      3: ^bb2,
      4: ^bb3(%arg0, %arg1 : i1, i8)
    ] {t.note}
  ^bb2:  // 5 preds: ^bb1, ^bb1, ^bb2, ^bb4, ^bb4
    cf.switch %arg0 : i1, [
      default: ^bb3(%arg0, %arg1 : i1, i8),
      1: ^bb2,
      0: ^bb4
    ]
  ^bb3(%1: i1, %2: i8):  // 2 preds: ^bb1, ^bb2
    cf.switch %arg2 : ui16, [
      default: ^bb4,
      65535: ^bb4
    ]
  ^bb4:  // 4 preds: ^bb2, ^bb3, ^bb3, ^bb4
    cf.switch %arg3 : i128, [
      default: ^bb4,
      7: ^bb2,
      7: ^bb2
    ]
  }
}
