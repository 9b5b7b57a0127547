%a = "t.a"() {k = 1 : i32} : () -> i32
%b:2 = "t.b"(%a) <{resultSegmentSizes = array<i32: 1, 0, 1>}> {k = "s"} : (i32) -> (i32, i64)
%c = "t.c"(%a, %a) <{k = 2 : i64}> {k = 1 : i32} : (i32, i32) -> i64
"t.d"(%b#1, %b#0, %c) <{operandSegmentSizes = array<i32: 0, 2, 1>}> {k} : (i64, i32, i64) -> ()
"t.r"() ({
^bb0(%x: i32):
  "t.e"(%x) <{operandSegmentSizes = array<i32: 5, -1>}> : (i32) -> ()
}) : () -> ()
