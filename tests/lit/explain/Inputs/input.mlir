func.func @f(%a: i32, %b: i32) {
  %zero = arith.constant 0 : i32
  %seven = arith.constant 7 : i32
  %product = arith.muli %a, %b : i32
  %0 = arith.addi %a, %product : i32
  %1 = arith.addi %product, %seven : i32
  %2 = arith.addi %zero, %zero : i32
  %3 = arith.shli %a, %seven : i32
  "t.spill"(%a) : (i32) -> ()
  "t.spill"(%b) {slot = 1} : (i32) -> ()
  "t.spill"(%a, %b) {slot = 1} : (i32, i32) -> ()
  "t.store"(%b) : (i32) -> ()
  "t.use"(%0, %1, %2, %3) : (i32, i32, i32, i32) -> ()
  %dead = arith.addi %b, %b : i32
  return
}
