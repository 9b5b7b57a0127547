func.func @choose(%x: i32, %y: i32) -> (i32, i32) {
  %true = arith.constant true
  %false = arith.constant false
  %a = scf.if %true -> i32 {
    %product = arith.muli %x, %y : i32
    scf.yield %product : i32
  } else {
    scf.yield %y : i32
  }
  %b = scf.if %false -> i32 {
    scf.yield %x : i32
  } else {
    %sum = arith.addi %x, %y : i32
    scf.yield %sum : i32
  }
  scf.if %false {
    func.call @effect() : () -> ()
  }
  scf.if %true {
    func.call @effect() : () -> ()
  }
  return %a, %b : i32, i32
}

func.func @branch(%x: i32, %y: i32, %unknown: i1) -> i32 {
  %true = arith.constant true
  %false = arith.constant false
  cf.cond_br %true, ^first(%x : i32), ^last(%y : i32)
^first(%a: i32):
  cf.cond_br %false, ^last(%x : i32), ^second(%a, %y : i32, i32)
^second(%b: i32, %c: i32):
  cf.cond_br %unknown, ^first(%c : i32), ^last(%b : i32)
^last(%d: i32):
  return %d : i32
}

// Only the last two loops run.
func.func @loops(%x: i32, %n: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %ones = arith.constant -1 : i32
  %a = scf.for %i = %n to %n step %one iter_args(%s = %x) -> i32 : i32 {
    scf.yield %i : i32
  }
  %b = scf.for %i = %zero to %ones step %one iter_args(%s = %a) -> i32 : i32 {
    scf.yield %i : i32
  }
  %c = scf.for unsigned %i = %ones to %zero step %one iter_args(%s = %b) -> i32 : i32 {
    scf.yield %i : i32
  }
  %d = scf.for unsigned %i = %zero to %ones step %one iter_args(%s = %c) -> i32 : i32 {
    %t = arith.addi %s, %i : i32
    scf.yield %t : i32
  }
  %e = scf.for %i = %ones to %zero step %one iter_args(%s = %d) -> i32 : i32 {
    %t = arith.addi %s, %i : i32
    scf.yield %t : i32
  }
  return %e : i32
}

func.func private @effect()
