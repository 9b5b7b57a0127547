"builtin.module"() ({
  "func.func"() <{function_type = (tensor<2xi8>, tensor<0xi8>, tensor<?xi8>) -> (), sym_name = "filter"}> ({
  ^bb0(%arg0: tensor<2xi8>, %arg1: tensor<0xi8>, %arg2: tensor<?xi8>):
    "t.filter"(%arg1, %arg0, %arg1) : (tensor<0xi8>, tensor<2xi8>, tensor<0xi8>) -> ()
    "t.filter"(%arg1, %arg2) : (tensor<0xi8>, tensor<?xi8>) -> ()
    "t.filter"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?xi8>, tensor<2xi8>) -> (), sym_name = "unanswered"}> ({
  ^bb0(%arg0: tensor<?xi8>, %arg1: tensor<2xi8>):
    "t.either"(%arg0) : (tensor<?xi8>) -> ()
    "t.any"(%arg0, %arg1) : (tensor<?xi8>, tensor<2xi8>) -> ()
    "t.neither"(%arg0) : (tensor<?xi8>) -> ()
    "t.neither"(%arg1) : (tensor<2xi8>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i8, i8) -> (), sym_name = "bound"}> ({
  ^bb0(%arg0: i8, %arg1: i8):
    %0 = "t.neg"(%arg0) : (i8) -> i8
    %1 = "t.neg"(%arg1) : (i8) -> i8
    "t.negated"(%0, %arg0, %1) : (i8, i8, i8) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "grid"}> ({
    "t.multiply"() {by = array<i64: 3, 5>} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i8, i8, i8) -> (), sym_name = "ends"}> ({
  ^bb0(%arg0: i8, %arg1: i8, %arg2: i8):
    "t.ends"(%arg0, %arg1, %arg1, %arg2) : (i8, i8, i8, i8) -> ()
    "t.ends"(%arg0) : (i8) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "created"}> ({
    "t.create"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "types"}> ({
    "t.holds"() {type = tensor<2xf32>} : () -> ()
    "t.holds"() {type = 1 : i64} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
