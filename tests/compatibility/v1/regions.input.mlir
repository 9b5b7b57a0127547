"builtin.module"() ({
  "func.func"() <{function_type = (index, index) -> (), sym_name = "loops"}> ({
  ^bb0(%arg0: index, %arg1: index):
    "a.loop"(%arg0, %arg1, %arg0) ({
    ^bb0(%arg2: index):
      "a.loop"(%arg0, %arg2, %arg0) ({
      ^bb0(%arg3: index):
        "t.use"(%arg2, %arg3) : (index, index) -> ()
        "a.end"() : () -> ()
      }) : (index, index, index) -> ()
      "a.end"() : () -> ()
    }) : (index, index, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i1) -> (), sym_name = "swapped"}> ({
  ^bb0(%arg0: i1):
    "a.unless"(%arg0) ({
      "t.first"() : () -> ()
    }, {
      "t.second"() : () -> ()
    }) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i1) -> (), sym_name = "empty_region"}> ({
  ^bb0(%arg0: i1):
    "a.when"(%arg0) ({
      "t.only"() : () -> ()
    }) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "counts"}> ({
    "t.count"() : () -> ()
    "t.count"() ({
    }) : () -> ()
    "t.count"() ({
    }, {
    }) : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
