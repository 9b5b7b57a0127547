// A loop: z to the power n.
func.func private @power(%z: !cplx.number, %n: index) -> !cplx.number {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0.0 : f32
  %unit = arith.constant 1.0 : f32
  %one = cplx.make %unit, %zero
  %result = scf.for %i = %c0 to %n step %c1 iter_args(%product = %one) -> !cplx.number {
    %next = cplx.mul %product, %z
    scf.yield %next : !cplx.number
  }
  return %result : !cplx.number
}

// Branches: adds the offset to z if its real part is negative.
func.func private @shift(%z: !cplx.number, %offset: !cplx.number) -> !cplx.number {
  %zero = arith.constant 0.0 : f32
  %re = cplx.re %z
  %is_negative = arith.cmpf olt, %re, %zero : f32
  cf.cond_br %is_negative, ^add, ^done(%z : !cplx.number)
^add:
  %sum = cplx.add %z, %offset
  cf.br ^done(%sum : !cplx.number)
^done(%result: !cplx.number):
  return %result : !cplx.number
}

// Calls: (2 + 3i)^3 is -46 + 9i, and shifting that by 2 + 3i gives -44 + 12i.
func.func @main() -> (f32, f32) {
  %two = arith.constant 2.0 : f32
  %three = arith.constant 3.0 : f32
  %n = arith.constant 3 : index
  %z = cplx.make %two, %three
  %cube = call @power(%z, %n) : (!cplx.number, index) -> !cplx.number
  %result = call @shift(%cube, %z) : (!cplx.number, !cplx.number) -> !cplx.number
  %re = cplx.re %result
  %im = cplx.im %result
  return %re, %im : f32, f32
}
