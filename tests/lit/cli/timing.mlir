// The flag leaves the argument after it alone, and its report is all of standard error.
// RUN: pdlvm opt --timing %s 2> %t.text < /dev/null | FileCheck %s
// RUN: FileCheck %s --check-prefix=TEXT --match-full-lines < %t.text
// RUN: pdlvm opt --timing=json %s 2> %t.json < /dev/null | FileCheck %s
// RUN: count 1 < %t.json
// RUN: python3 -m json.tool %t.json | FileCheck %s --check-prefix=JSON
// RUN: pdlvm opt %s 2>&1 > /dev/null | count 0

// CHECK: "test.op"
"test.op"() : () -> ()

// TEXT: parse {{[0-9.]+}} s
// TEXT-NEXT: verify {{[0-9.]+}} s
// TEXT-NEXT: print {{[0-9.]+}} s
// TEXT-NEXT: total {{[0-9.]+}} s

// JSON: {
// JSON-NEXT: "parse": {{[0-9]}}
// JSON-NEXT: "verify": {{[0-9]}}
// JSON-NEXT: "print": {{[0-9]}}
// JSON-NEXT: }
