"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xi32>) -> vector<4xi32>, sym_name = "scale"}> ({
  ^bb0(%arg0: vector<4xi32>):
    %1 = "arith.constant"() <{value = dense<3> : vector<4xi32>}> : () -> vector<4xi32>
    %2 = "arith.shli"(%arg0, %1) <{overflowFlags = #arith.overflow<none>}> : (vector<4xi32>, vector<4xi32>) -> vector<4xi32>
    "func.return"(%2) : (vector<4xi32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (f32, f32) -> f32, sym_name = "subtract"}> ({
  ^bb0(%arg0: f32, %arg1: f32):
    %1 = "arith.subf"(%arg0, %arg1) <{fastmath = #arith.fastmath<nnan>}> {demo.from = "arith.addf", demo.id = 7 : i64} : (f32, f32) -> f32
    "func.return"(%1) : (f32) -> ()
  }) : () -> ()
  "demo.scope"() ({
    "demo.second"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (f32) -> (), sym_name = "copy"}> ({
  ^bb0(%arg0: f32):
    %1 = "arith.cmpf"(%arg0, %arg0) <{fastmath = #arith.fastmath<fast>, predicate = 4 : i64}> {a = 1 : i64, b = 1 : i64} : (f32, f32) -> i1
    %2 = "arith.mulf"(%arg0, %arg0) <{fastmath = #arith.fastmath<fast>}> {a = 2 : i64, b = 1 : i64} : (f32, f32) -> f32
    %3 = "arith.mulf"(%arg0, %arg0) <{fastmath = #arith.fastmath<nnan>}> {a = 1 : i64, b = 1 : i64} : (f32, f32) -> f32
    %4 = "arith.divf"(%arg0, %arg0) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %5 = "edge.unknown"() : () -> f32
    %6 = "edge.groups"() <{p = 1 : i64}> {fastmath = 3 : i64, operandSegmentSizes = array<i32: 0>} : () -> f32
    %7 = "arith.divf"(%arg0, %arg0) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %8 = "edge.unknown"() {a = 1 : i64, b = 1 : i64, fastmath = #arith.fastmath<fast>, predicate = 4 : i64} : () -> f32
    "edge.keep"(%1, %2) : (i1, f32) -> ()
    "edge.keep"(%1, %3) : (i1, f32) -> ()
    "edge.keep"(%4, %5) : (f32, f32) -> ()
    "edge.keep"(%6, %7) : (f32, f32) -> ()
    "edge.keep"(%1, %8) : (i1, f32) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (f32) -> (), sym_name = "inherent"}> ({
  ^bb0(%arg0: f32):
    %1 = "arith.cmpf"(%arg0, %arg0) <{fastmath = #arith.fastmath<none>, predicate = 1 : i64}> : (f32, f32) -> i1
    %2 = "edge.unknown"() <{p = 2 : i64}> : () -> i1
    "edge.keep"(%1) : (i1) -> ()
    "edge.set"(%1) {name = "predicate", value = 99 : i64} : (i1) -> ()
    "edge.set"(%1) {name = "fastmath", value} : (i1) -> ()
    "edge.set"(%2) {name = "", value} : (i1) -> ()
    "edge.keep"(%2) : (i1) -> ()
    "edge.remove"(%1) {name = "predicate"} : (i1) -> ()
    "edge.keep"(%1) : (i1) -> ()
    "edge.keep"(%1) : (i1) -> ()
    "edge.keep"(%2) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  %0 = "edge.outer"() ({
    "edge.inner"(%0) ({
    }) : (i1) -> ()
  }) : () -> i1
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "0: HasAttr(root, 'size')"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "1: GetAttr(root, 'size')"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 4 : i32} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "2: GetAttrOr(root, 'align', 16)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 16 : i64} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "3: TypeOf(ones)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    %6 = "the.answer"() : () -> vector<4xi8>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "4: SameType(TypeOf(a), type<'i32'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "5: IsInteger(type<'ui8'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "6: IsSignlessInteger(type<'ui8'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q6"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "7: IsIndex(TypeOf(zero))"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "8: IsFloat(type<'bf16'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "9: IsComplex(type<'complex<f32>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "10: IsShaped(type<'memref<*xf32>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "11: IsVector(TypeOf(ones))"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "12: IsTensor(type<'tensor<*xf32>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "13: IsMemRef(type<'memref<4xf32>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "14: HasRank(type<'tensor<*xf32>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q14"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "15: HasStaticShape(type<'tensor<2x8xf32>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "16: Rank(type<'tensor<?x8xf32>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 2 : i64} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "17: Shape(type<'tensor<2x8xf32>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = array<i64: 2, 8>} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "18: Dim(type<'tensor<?x8xf32>'>, -1)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 8 : i64} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "19: DimInRange(type<'vector<8xf32>'>, 0, 4, 8)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "20: DimDivisibleBy(type<'vector<12xf32>'>, 0, 4)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "21: IsDynamicDim(type<'tensor<?x8xf32>'>, 0)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "22: NumElements(type<'tensor<2x8xf32>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 16 : i64} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "23: ElementType(TypeOf(ones))"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    %6 = "the.answer"() : () -> i8
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "24: BitWidth(type<'vector<4xf16>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 16 : i64} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "25: MakeIntegerType(24)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    %6 = "the.answer"() : () -> i24
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "26: MakeVectorType(attr<'[2, 4]'>, type<'f32'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    %6 = "the.answer"() : () -> vector<2x4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "27: MakeTensorType(Shape(type<'memref<?x8xi1>'>), type<'f32'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    %6 = "the.answer"() : () -> tensor<?x8xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "28: MakeMemRefType(attr<'array<i32: 3>'>, type<'i8'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    %6 = "the.answer"() : () -> memref<3xi8>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "29: WithElementType(TypeOf(ones), type<'i1'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    %6 = "the.answer"() : () -> vector<4xi1>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "30: ConstantValue(ones)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = -1 : i8} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "31: SplatValue(attr<'dense<2.5> : tensor<8xf32>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 2.500000e+00 : f32} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "32: SplatLike(255, TypeOf(ones))"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = dense<-1> : vector<4xi8>} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "33: SplatLike(3, type<'f32'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 3.000000e+00 : f32} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "34: IsZero(-0.0)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "35: IsOne(attr<'dense<1> : vector<2xi8>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "36: IsAllOnes(attr<'255 : ui8'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "37: IsPowerOfTwo(64)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "38: IsNear(attr<'0.7071 : f32'>, 0.70710678, 1e-4)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "39: ConstantZero(zero)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "40: ConstantOne(one)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "41: ConstantAllOnes(ones)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "42: NumValues(values)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 3 : i64} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "43: ValueAt(values, -1)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"(%arg2) : (f32) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "44: SliceValues(values, 1, 2)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"(%arg0, %arg2) : (i32, f32) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "45: ConcatValues(values, SliceValues(values, 0, 1))"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"(%arg0, %arg0, %arg2, %arg0) : (i32, i32, f32, i32) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "46: AllValuesEqual(SliceValues(values, 0, 2))"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "47: TypesOf(values)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    %6:3 = "the.answer"() : () -> (i32, i32, f32)
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "48: NumTypes(types)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 3 : i64} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "49: TypeAt(types, 0)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    %6 = "the.answer"() : () -> i1
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "50: SliceTypes(types, -2, 2)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    %6:2 = "the.answer"() : () -> (f16, f16)
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "51: ConcatTypes(types, TypesOf(values))"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    %6:6 = "the.answer"() : () -> (i1, f16, f16, i32, i32, f32)
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "52: AllTypesEqual(types)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q52"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "53: ArraySize(attr<'[1, unit]'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 2 : i64} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "54: ArrayAt(attr<'array<i32: 5, 6>'>, 1)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 6 : i32} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "55: SliceArray(attr<'[1, 2, 3]'>, 1, 2)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = [2, 3]} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "56: ConcatArrays(attr<'array<i8: 1>'>, attr<'array<i8: 2>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = array<i8: 1, 2>} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "57: Append(attr<'array<i32: 1>'>, 2)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = array<i32: 1, 2>} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "58: AllElementsEqual(attr<'[7, 7]'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "59: Add(attr<'127 : i8'>, 1)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = -128 : i8} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "60: Sub(attr<'1.5 : f32'>, 2)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = -5.000000e-01 : f32} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "61: Mul(6, 7)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 42 : i64} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "62: Div(-7, 2)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = -3 : i64} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "63: Div(1, 0)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q63"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "64: DivU(attr<'-2 : i8'>, 2)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 127 : i8} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "65: Rem(-7, 2)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = -1 : i64} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "66: RemU(attr<'-1 : i8'>, 10)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 5 : i8} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "67: Min(-1, 1)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = -1 : i64} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "68: MinU(-1, 1)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 1 : i64} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "69: Max(0.5, 2.0)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 2.000000e+00 : f64} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "70: MaxU(-1, 1)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = -1 : i64} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "71: Neg(attr<'5 : index'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = -5 : index} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "72: Abs(-2.5)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 2.500000e+00 : f64} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "73: BitAnd(12, 10)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 8 : i64} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "74: BitOr(12, 10)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 14 : i64} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "75: BitXor(12, 10)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 6 : i64} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "76: BitNot(attr<'0 : ui8'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 255 : ui8} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "77: Shl(attr<'1 : i128'>, 64)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 18446744073709551616 : i128} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "78: Shr(attr<'-8 : i8'>, 1)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = -4 : i8} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "79: ShrU(attr<'-8 : i8'>, 1)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 124 : i8} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "80: Log2(attr<'32 : i16'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 5 : i16} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "81: Eq(0.0, -0.0)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "82: Ne('a', 'b')"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "83: Lt(-1, 0)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "84: Le(2.0, 2.0)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "85: Gt(attr<'200 : ui8'>, 100)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "86: Ge(1, 2)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q86"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "87: LtU(-1, 0)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q87"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "88: LeU(0, -1)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "89: GtU(-1, 0)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "90: GeU(3, 3)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "91: CompareIntegers(2, -1, 0)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = true} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "92: CompareFloats(2, 1.0, 2.0)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = false} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "93: CastInteger(attr<'-1 : i8'>, type<'i32'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = -1 : i32} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "94: CastIntegerU(attr<'-1 : i8'>, type<'i32'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 255 : i32} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "95: InTypeOf(100, attr<'0 : i8'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 100 : i8} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "96: InTypeOf(200, attr<'0 : i8'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q96"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "97: BitsInTypeOf(0xFF, attr<'0 : i8'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = -1 : i8} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "98: HasOneUse(b)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "99: IsUnused(root.1)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "100: IsBlockArgument(a)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "101: SameValue(a, ValueAt(values, 0))"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "102: InSameBlock(root, sum)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "103: OpName(sum)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = "arith.addi"} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "104: ParentName(root)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = "func.func"} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "105: HasParent(root, 'builtin.module')"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q105"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "106: NumRegions(root)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 0 : i64} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "107: DistinctOperands(sum)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"(%arg0, %arg1) : (i32, i32) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "108: OtherOperand(sum, a)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"(%arg1) : (i32) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "109: HasAttr(root, 'absent')"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q109"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "110: HasAttr(sum, 'overflowFlags')"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "111: GetAttr(root, 1)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q111"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "112: GetAttrOr(root, 'size', 16)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 4 : i32} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "113: GetAttrOr(root, attr<'unit'>, 16)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q113"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "114: IsInteger(type<'index'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q114"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "115: IsShaped(type<'!demo.box<4xf32>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q115"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "116: IsFloat(type<'vector<4xf32>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q116"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "117: Rank(type<'f32'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q117"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "118: Rank(type<'tensor<*xf32>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q118"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "119: Rank(type<'vector<f32>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 0 : i64} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "120: Shape(type<'tensor<f32>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = array<i64>} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "121: Shape(type<'vector<2x[4]xf32>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = array<i64: 2, -9223372036854775808>} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "122: HasStaticShape(type<'vector<[4]xf32>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q122"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "123: Dim(type<'tensor<?x8xf32>'>, 0)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q123"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "124: Dim(type<'tensor<2x8xf32>'>, 2)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q124"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "125: Dim(type<'tensor<2x8xf32>'>, -3)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q125"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "126: Dim(type<'tensor<2x8xf32>'>, attr<'18446744073709551617 : i128'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q126"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "127: Dim(type<'tensor<2x8xf32>'>, attr<'1 : i128'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 8 : i64} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "128: Dim(type<'tensor<2x8xf32>'>, 1.0)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q128"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "129: IsDynamicDim(type<'tensor<?xf32>'>, 1)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q129"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "130: DimInRange(type<'vector<8xf32>'>, 0, 9, 16)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q130"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "131: DimInRange(type<'vector<8xf32>'>, 0, 0, 7)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q131"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "132: DimDivisibleBy(type<'vector<12xf32>'>, 0, 8)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q132"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "133: DimDivisibleBy(type<'vector<12xf32>'>, 0, 0)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q133"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "134: NumElements(type<'tensor<4294967296x4294967296xi8>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q134"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "135: NumElements(type<'tensor<0x3xi8>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 0 : i64} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "136: BitWidth(type<'index'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q136"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "137: BitWidth(type<'complex<f32>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q137"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "138: MakeIntegerType(-1)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q138"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "139: MakeIntegerType(16777216)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q139"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "140: MakeVectorType(attr<'[0]'>, type<'f32'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q140"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "141: MakeVectorType(attr<'[2]'>, type<'vector<2xf32>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q141"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "142: MakeTensorType(attr<'[-1]'>, type<'f32'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q142"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "143: MakeTensorType(attr<'[]'>, type<'!demo.box'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    %6 = "the.answer"() : () -> tensor<!demo.box>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "144: WithElementType(type<'memref<4xf32, strided<[2]>, 3>'>, type<'i8'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    %6 = "the.answer"() : () -> memref<4xi8, strided<[2]>, 3>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "145: WithElementType(type<'vector<[4]xf32>'>, type<'i1'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    %6 = "the.answer"() : () -> vector<[4]xi1>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "146: WithElementType(type<'f32'>, type<'i1'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    %6 = "the.answer"() : () -> i1
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "147: ConstantValue(a)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q147"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "148: ConstantValue(sum.0)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q148"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "149: SplatValue(attr<'dense<[1, 2]> : tensor<2xi8>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q149"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "150: SplatValue(attr<'dense<[true, true]> : tensor<2xi1>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = true} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "151: SplatValue(attr<'dense<-2> : tensor<2xi100>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = -2 : i100} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "152: SplatValue(1)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q152"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "153: SplatLike(256, type<'i8'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q153"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "154: SplatLike(-129, type<'i8'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q154"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "155: SplatLike(200, type<'si8'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q155"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "156: SplatLike(-1, type<'ui8'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q156"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "157: SplatLike(-1, type<'tensor<3xi5>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = dense<-1> : tensor<3xi5>} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "158: SplatLike(-2, type<'tensor<3xi100>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = dense<-2> : tensor<3xi100>} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "159: SplatLike(1, type<'vector<[9]xi1>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = dense<true> : vector<[9]xi1>} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "160: SplatLike(1, type<'tensor<?xi8>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q160"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "161: SplatLike(1, type<'memref<2xi8>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q161"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "162: SplatLike(1.0, type<'i8'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q162"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "163: SplatLike(16777217, type<'f32'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q163"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "164: SplatLike(0.1, type<'f32'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 1.000000e-01 : f32} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "165: SplatLike(1e10, type<'f16'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q165"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "166: IsZero(attr<'dense<[0, 1]> : tensor<2xi8>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q166"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "167: IsAllOnes(-1.0)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q167"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "168: IsNear(1.0, 1.5, 0.25)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q168"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "169: IsNear(attr<'0x7F800000 : f32'>, attr<'0x7C00 : f16'>, 0)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "170: IsNear(attr<'0x7FC00000 : f32'>, attr<'0x7FC00000 : f32'>, 1)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q170"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "171: ValueAt(values, 3)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q171"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "172: SliceValues(values, 2, 2)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q172"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "173: SliceValues(values, 1, -1)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q173"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "174: NumValues(SliceValues(values, 3, 0))"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 0 : i64} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "175: AllValuesEqual(values)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q175"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "176: AllTypesEqual(SliceTypes(types, 0, 0))"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "177: ArraySize('text')"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q177"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "178: ArrayAt(attr<'[]'>, 0)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q178"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "179: ArrayAt(attr<'array<i1: false, true>'>, 1)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = true} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "180: ArrayAt(attr<'array<f32: 1.5>'>, 0)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 1.500000e+00 : f32} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "181: ArrayAt(attr<'array<i128: -3>'>, 0)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = -3 : i128} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "182: ConcatArrays(attr<'array<i8: 1>'>, attr<'array<i16: 2>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q182"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "183: ConcatArrays(attr<'array<i64: 1>'>, attr<'[2]'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q183"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "184: Append(attr<'array<i8>'>, 256)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q184"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "185: Append(attr<'array<i1>'>, 1)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = array<i1: true>} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "186: Append(attr<'[]'>, attr<'[1]'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = [[1]]} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "187: Append(attr<'[]'>, attr<'[[1]]'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q187"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "188: AllElementsEqual(attr<'array<i16: 257, 1>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q188"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "189: Add(attr<'1 : i8'>, attr<'1 : i16'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q189"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "190: Add(attr<'1 : i64'>, attr<'1 : index'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q190"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "191: Add(attr<'1.0 : f80'>, attr<'1.0 : f80'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q191"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "192: Add(attr<'dense<1> : vector<2xi8>'>, attr<'dense<1> : vector<2xi8>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q192"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "193: Add(attr<'2048.0 : f16'>, 1)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 2.048000e+03 : f16} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "194: Add(attr<'258.0 : bf16'>, 1)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 2.600000e+02 : bf16} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "195: Mul(attr<'65504.0 : f16'>, 2)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 0x7C00 : f16} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "196: Sub(attr<'0x7F800000 : f32'>, attr<'0x7F800000 : f32'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 0x7FC00000 : f32} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "197: Div(Shl(attr<'1 : i1000'>, 998), Shl(attr<'-1 : i1000'>, 990))"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = -256 : i1000} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "198: Log2(Shl(attr<'1 : i1000000'>, 999999))"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 999999 : i1000000} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "199: Mul(attr<'-6 : i1000000'>, 7)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = -42 : i1000000} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "200: Mul(Shl(attr<'1 : i1000000'>, 70000), 7)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q200"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "201: DivU(1.0, 1.0)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q201"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "202: BitAnd(1.0, 1.0)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q202"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "203: Eq(attr<'1 : i8'>, attr<'1 : i16'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q203"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "204: Ne(attr<'1 : i8'>, attr<'2 : i16'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q204"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "205: Eq(attr<'[1]'>, attr<'[1]'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "206: Ne(attr<'unit'>, attr<'unit'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q206"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "207: Lt('a', 'b')"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q207"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "208: CompareIntegers(10, 1, 1)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q208"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "209: CompareIntegers(0, 1.0, 1.0)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q209"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "210: CompareFloats(1, 1, 1)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q210"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "211: CastInteger(1.0, type<'i32'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q211"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "212: CastInteger(attr<'255 : ui8'>, type<'vector<2xi16>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 255 : i16} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "213: InTypeOf(1, attr<'false'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = true} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "214: InTypeOf(2, attr<'false'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q214"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "215: InTypeOf(200, attr<'0 : ui8'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 200 : ui8} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "216: InTypeOf(-1, attr<'0 : ui128'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q216"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "217: InTypeOf(1, 'text')"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q217"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "218: BitsInTypeOf(-2, attr<'0 : ui8'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 254 : ui8} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "219: BitsInTypeOf(256, attr<'0 : i8'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q219"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "220: BitAnd(attr<'-3 : i8'>, 0x80)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = -128 : i8} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "221: BitAnd(attr<'7 : ui8'>, ~1)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 6 : ui8} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "222: DivU(attr<'-1 : i8'>, 200)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 1 : i8} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "223: Div(attr<'-1 : i8'>, 200)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q223"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "224: Mul(attr<'2.0 : f32'>, 1.0 / 4)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 5.000000e-01 : f32} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "225: Add(1, 2.5)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 3.500000e+00 : f64} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "226: HasOneUse(a)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q226"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "227: IsUnused(b)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q227"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "228: IsBlockArgument(zero)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q228"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "229: DistinctOperands(root)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q229"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "230: OtherOperand(sum, zero)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %1 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %2 = "arith.constant"() <{value = 0 : index}> : () -> index
    %3 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %4 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %5:3 = "demo.op"(%1, %2, %3, %4, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q230"(%5#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
