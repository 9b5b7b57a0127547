"builtin.module"() ({
  "func.func"() <{function_type = (i8) -> (), sym_name = "shape"}> ({
  ^bb0(%arg0: i8):
    %0 = "arith.constant"() <{value = 0 : i8}> : () -> i8
    %1 = "arith.constant"() <{value = 1 : i8}> : () -> i8
    "ask.not_zero"(%arg0) : (i8) -> ()
    "ask.not_zero"(%0) : (i8) -> ()
    "ask.not_zero"(%1) : (i8) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i8) -> (), sym_name = "twice"}> ({
  ^bb0(%arg0: i8):
    %0 = "arith.constant"() <{value = 0 : i8}> : () -> i8
    "ask.zero"(%arg0) : (i8) -> ()
    "ask.zero"(%0) : (i8) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i8, i8, i8) -> (), sym_name = "search"}> ({
  ^bb0(%arg0: i8, %arg1: i8, %arg2: i8):
    "t.other"(%arg0, %arg2) : (i8, i8) -> ()
    "t.store"(%arg0, %arg1) : (i8, i8) -> ()
    "ask.never_stored"(%arg0) : (i8) -> ()
    "ask.never_stored"(%arg1) : (i8) -> ()
    "ask.never_stored"(%arg2) : (i8) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i8, i8) -> (), sym_name = "search_in_a_search"}> ({
  ^bb0(%arg0: i8, %arg1: i8):
    %0 = "t.load"(%arg0) : (i8) -> i8
    %1 = "t.load"(%arg1) : (i8) -> i8
    %2 = "t.load"(%arg1) : (i8) -> i8
    "t.use"(%1) : (i8) -> ()
    "ask.all_loads_dead"(%arg0) : (i8) -> ()
    "ask.all_loads_dead"(%arg1) : (i8) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i8, i8) -> (), sym_name = "next_pattern"}> ({
  ^bb0(%arg0: i8, %arg1: i8):
    "t.store"(%arg0, %arg1) : (i8, i8) -> ()
    "ask.which"(%arg0) : (i8) -> ()
    "ask.which"(%arg1) : (i8) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i8, i8, i8) -> (), sym_name = "commutative"}> ({
  ^bb0(%arg0: i8, %arg1: i8, %arg2: i8):
    %0 = "arith.constant"() <{value = 0 : i8}> : () -> i8
    "t.add"(%arg0, %0) : (i8, i8) -> ()
    "t.add"(%0, %arg1) : (i8, i8) -> ()
    "t.add"(%arg2, %arg0) : (i8, i8) -> ()
    "ask.no_zero_sum"(%arg0) : (i8) -> ()
    "ask.no_zero_sum"(%arg1) : (i8) -> ()
    "ask.no_zero_sum"(%arg2) : (i8) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
