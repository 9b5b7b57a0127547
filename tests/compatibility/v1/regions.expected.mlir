"builtin.module"() ({
  "func.func"() <{function_type = (index, index) -> (), sym_name = "loops"}> ({
  ^bb0(%arg0: index, %arg1: index):
    "scf.for"(%arg0, %arg1, %arg0) ({
    ^bb0(%arg2: index):
      "scf.for"(%arg0, %arg2, %arg0) ({
      ^bb0(%arg3: index):
        "t.use"(%arg2, %arg3) : (index, index) -> ()
        "scf.yield"() : () -> ()
      }) : (index, index, index) -> ()
      "scf.yield"() : () -> ()
    }) : (index, index, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i1) -> (), sym_name = "swapped"}> ({
  ^bb0(%arg0: i1):
    "b.if"(%arg0) ({
      "t.second"() : () -> ()
    }, {
      "t.first"() : () -> ()
    }) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i1) -> (), sym_name = "empty_region"}> ({
  ^bb0(%arg0: i1):
    "b.if"(%arg0) ({
      "t.only"() : () -> ()
    }, {
    }) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "counts"}> ({
    "b.none"() : () -> ()
    "b.one"() ({
    }) : () -> ()
    "t.count"() ({
    }, {
    }) : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
