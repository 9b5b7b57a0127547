"builtin.module"() ({
  "func.func"() <{function_type = (i8, i8) -> (i8, i8, i8), sym_name = "f"}> ({
  ^bb0(%arg0: i8, %arg1: i8):
    %0:2 = "t.both"(%arg0, %arg1) : (i8, i8) -> (i8, i8)
    %1 = "t.high"(%arg1, %arg0) : (i8, i8) -> i8
    "func.return"(%0#0, %1, %0#1) : (i8, i8, i8) -> ()
  }) : () -> ()
}) : () -> ()
