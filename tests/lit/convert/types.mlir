// Commas and equals signs within brackets or strings are part of a type.
// RUN: pdlvm convert %s --type 'tuple<i1, i2>=tuple<i3, i4>, (i5, i6) -> (i7, i8)' \
// RUN:   --type '!t.set<a = 1, b = 2>=!t.text<">,=">' --type 'f16=f16' | FileCheck %s

// CHECK: @f(tuple<i3, i4>, (i5, i6) -> (i7, i8), !t.text<">,=">, f16)
func.func private @f(tuple<i1, i2>, !t.set<a = 1, b = 2>, f16)

// Only function types convert inside.
// CHECK: @g((() -> !t.text<">,=">) -> (), tuple<tuple<i1, i2>>)
func.func private @g((() -> !t.set<a = 1, b = 2>) -> (), tuple<tuple<i1, i2>>)
