#!/usr/bin/env bash
# The toy host works, is small, and has nothing in it but the runtime.
source tests/package/common.sh

toy=$files/examples/toy_host/toy_host
rules=$files/examples/toy_host/rules.pdlbc

prints "$toy" "$rules" x 0 add 2 3 add mul <<< 'toy.return(toy.mul(toy.x, 5))'
prints "$toy" "$rules" y 1 1 add mul <<< 'toy.return(toy.add(toy.y, toy.y))'
prints "$toy" "$rules" 21 2 mul <<< 'toy.return(42)'
prints "$toy" "$rules" x 1 add <<< 'toy.return(toy.add(toy.x, 1))'

refuses() {
  ! "$toy" "${@:2}" 2> error || fail "accepted ${*:2}"
  grep "error: .*$1" error
}
refuses 'needs two operands' "$rules" x add
head --bytes=100 "$rules" > cut.pdlbc
refuses truncated cut.pdlbc x
echo 'Pattern => erase op<toy.x> -> (type<"f32">);' | "$PDLVM/bin/pdlvm" compile - -o f32.pdlbc
refuses f32 f32.pdlbc x

nm --demangle "$toy" > symbols
grep --quiet 'pdlvm::bytecode::verify' symbols
! grep --extended-regexp 'pdlvm::(ir|pdll|ods|matcher|frontend)::|llvm::|mlir::' symbols ||
  fail "it links more than the runtime"
! loads "$toy" 'libLLVM|libMLIR|libpdlvm' || fail "it loads more than the runtime"

strip "$toy" -o stripped
size=$(stat --format=%s stripped)
echo "Stripped, it has $size bytes."
((size < 500000)) || fail "that is too large"
