// ((a + b) - b + 0) * 8
"func.func"() <{sym_name = "scale", function_type = (i32, i32) -> i32}> ({
^bb0(%a: i32, %b: i32):
  %zero = "arith.constant"() <{value = 0 : i32}> : () -> i32
  %eight = "arith.constant"() <{value = 8 : i32}> : () -> i32
  %sum = "arith.addi"(%a, %b) : (i32, i32) -> i32
  %difference = "arith.subi"(%sum, %b) : (i32, i32) -> i32
  %same = "arith.addi"(%difference, %zero) : (i32, i32) -> i32
  %product = "arith.muli"(%same, %eight) : (i32, i32) -> i32
  "func.return"(%product) : (i32) -> ()
}) : () -> ()
