// DEFINE: %{opt} = pdlvm opt %s -o /dev/null --pass-pipeline='any(func.func(cse),func.func(dce),cse)'

// RUN: %{opt} --dump-pass-pipeline 2>&1 | FileCheck %s --check-prefix=DUMP --match-full-lines
// DUMP: any(func.func(cse,dce),cse)

// RUN: %{opt} --print-ir-before-all --print-ir-after-all --threads 1 2> %t.one
// RUN: %{opt} --print-ir-before-all --print-ir-after-all --threads 2 2> %t.two
// RUN: diff %t.one %t.two && grep 'IR Dump' %t.two | count 10

// RUN: %{opt} --print-ir-before=dce --print-ir-after=dce,apply 2>&1 \
// RUN:   | FileCheck %s --check-prefix=NAMED --implicit-check-not='IR Dump'
// NAMED:      IR Dump Before dce ('func.func' operation: @unchanged)
// NAMED:      IR Dump After dce ('func.func' operation: @unchanged)
// NAMED:      IR Dump Before dce ('func.func' operation: @changed)
// NAMED-NEXT: func.func @changed(%arg0: i32) {
// NAMED-NEXT:   %0 = arith.addi %arg0, %arg0 : i32
// NAMED-NEXT:   return
// NAMED:      IR Dump After dce ('func.func' operation: @changed)
// NAMED-NEXT: func.func @changed(%arg0: i32) {
// NAMED-NEXT:   return

// RUN: %{opt} --print-ir-after-change 2>&1 \
// RUN:   | FileCheck %s --check-prefix=CHANGE --implicit-check-not='IR Dump'
// CHANGE: IR Dump After cse ('func.func' operation: @changed)
// CHANGE: IR Dump After dce ('func.func' operation: @changed)

// RUN: %{opt} --pass-timing --timing=json 2>&1 \
// RUN:   | FileCheck %s --check-prefix=TIME --strict-whitespace
// TIME:      {{[0-9.]+}} s  func.func(...)
// TIME-NEXT: {{[0-9.]+}} s    cse
// TIME-NEXT: {{[0-9.]+}} s    dce
// TIME-NEXT: {{[0-9.]+}} s  cse
// TIME-NEXT: {"load": {{[0-9.]+}}, "parse": {{[0-9.]+}}, "rewrite": {{[0-9.]+}}, "verify": {{[0-9.]+}}, "print":

func.func @unchanged() {
  return
}

func.func @changed(%a: i32) {
  %0 = arith.addi %a, %a : i32
  %1 = arith.muli %0, %0 : i32
  return
}
