"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2xi8>, tensor<0xi8>, tensor<?xi8>) -> (), sym_name = "filter"}> ({
  ^bb0(%arg0: tensor<2xi8>, %arg1: tensor<0xi8>, %arg2: tensor<?xi8>):
    "t.kept"(%arg0) : (tensor<2xi8>) -> ()
    "t.filter"(%arg1, %arg2) : (tensor<0xi8>, tensor<?xi8>) -> ()
    "t.kept"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?xi8>, tensor<2xi8>) -> (), sym_name = "unanswered"}> ({
  ^bb0(%arg0: tensor<?xi8>, %arg1: tensor<2xi8>):
    "t.either.yes"(%arg0) : (tensor<?xi8>) -> ()
    "t.any.yes"(%arg0, %arg1) : (tensor<?xi8>, tensor<2xi8>) -> ()
    "t.neither"(%arg0) : (tensor<?xi8>) -> ()
    "t.neither.yes"(%arg1) : (tensor<2xi8>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i8, i8) -> (), sym_name = "bound"}> ({
  ^bb0(%arg0: i8, %arg1: i8):
    %0 = "t.neg"(%arg0) : (i8) -> i8
    %1 = "t.neg"(%arg1) : (i8) -> i8
    "t.sources"(%arg0, %arg1) {places = [0, 2]} : (i8, i8) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "grid"}> ({
    "t.grid"() {rows = [[0, 0], [3, 5], [6, 10]], sum = 24 : i64} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i8, i8, i8) -> (), sym_name = "ends"}> ({
  ^bb0(%arg0: i8, %arg1: i8, %arg2: i8):
    "t.turned"(%arg2, %arg1, %arg1, %arg0) : (i8, i8, i8, i8) -> ()
    "t.ends"(%arg0) : (i8) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "created"}> ({
    %0:2 = "t.split"() : () -> (i8, f32)
    %1 = "t.part"(%0#0) {index = 0 : i64} : (i8) -> i8
    %2 = "t.part"(%0#1) {index = 1 : i64} : (f32) -> f32
    "t.whole"(%1, %2) {widths = [8, 32]} : (i8, f32) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "types"}> ({
    "t.element"() {of = f32} : () -> ()
    "t.holds"() {type = 1 : i64} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
