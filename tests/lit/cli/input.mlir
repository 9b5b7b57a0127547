// RUN: pdlvm opt %s | FileCheck %s
// RUN: pdlvm opt < %s | FileCheck %s
// RUN: cat %s | pdlvm opt - | FileCheck %s
// RUN: pdlvm opt <(cat %s) | FileCheck %s
// RUN: cp %s "%t é.mlir" && pdlvm opt "%t é.mlir" | FileCheck %s
// RUN: pdlvm opt -Ione -I two --threads=4 %s | FileCheck %s
// RUN: pdlvm opt -I two %s | FileCheck %s
// CHECK: module {
// CHECK-NEXT: "test.op"() : () -> (){{$}}

// RUN: pdlvm opt --generic %s | FileCheck %s --check-prefix=GENERIC
// GENERIC: "builtin.module"() ({

// RUN: pdlvm opt --debuginfo < %s | FileCheck %s --check-prefix=LOCATION
// LOCATION: loc("<stdin>":[[@LINE+1]]:1)
"test.op"() : () -> ()

// RUN: exits 1 pdlvm opt %t.missing 2>&1 | FileCheck %s --check-prefix=MISSING
// MISSING: error: cannot read '{{.*}}.missing': No such file or directory

// RUN: exits 1 pdlvm opt %S 2>&1 | FileCheck %s --check-prefix=DIRECTORY
// DIRECTORY: error: cannot read '{{.*}}': it is a directory, not a file
