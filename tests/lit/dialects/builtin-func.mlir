// RUN: bash %S/Inputs/round-trip.sh %s
// RUN: bash %S/Inputs/same-text.sh %s

module @outer attributes {t.note} {
  module {
  }
  module @"not an identifier" attributes {sym_visibility = "private"} {
    func.func private @same_name()
  }
  func.func private @same_name(i32 {t.a}, f32) -> (i32 {t.b = 1 : i64}, f32) attributes {no_inline, t.note}
  func.func nested @gives_function() -> ((i1) -> i1)
  func.func public @all(%arg0: i32 {t.a}, %arg1: f32) -> (i32, f32) {
    %0:2 = call @same_name(%arg0, %arg1) {no_inline} : (i32, f32) -> (i32, f32)
    %f = constant @gives_function : () -> ((i1) -> i1)
    %1 = call_indirect %f() : () -> ((i1) -> i1)
    %2 = builtin.unrealized_conversion_cast to i1
    %3 = call_indirect %1(%2) {t.note} : (i1) -> i1
    %4:2 = builtin.unrealized_conversion_cast %arg0, %arg1 : i32, f32 to i8, i16 {t.note}
    return {t.note} %0#0, %0#1 : i32, f32
  }
  func.func @empty() {
    return
  }
}
