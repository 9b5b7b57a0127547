#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d0)>
"builtin.module"() ({
  "func.func"() <{function_type = (vector<4xi32>) -> vector<4xi32>, sym_name = "scale"}> ({
  ^bb0(%arg0: vector<4xi32>):
    %3 = "arith.constant"() <{value = dense<3> : vector<4xi32>}> : () -> vector<4xi32>
    %4 = "arith.shli"(%arg0, %3) <{overflowFlags = #arith.overflow<none>}> : (vector<4xi32>, vector<4xi32>) -> vector<4xi32>
    "func.return"(%4) : (vector<4xi32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (f32, f32) -> f32, sym_name = "subtract"}> ({
  ^bb0(%arg0: f32, %arg1: f32):
    %3 = "arith.subf"(%arg0, %arg1) <{fastmath = #arith.fastmath<nnan>}> {demo.from = "arith.addf", demo.id = 7 : i64} : (f32, f32) -> f32
    "func.return"(%3) : (f32) -> ()
  }) : () -> ()
  %0 = "demo.make"() : () -> i32
  %1 = "demo.begin"(%0) : (i32) -> i32
  "demo.end"(%1) : (i32) -> ()
  "demo.scope"() ({
    "demo.second"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (index, index, index) -> (), sym_name = "count"}> ({
  ^bb0(%arg0: index, %arg1: index, %arg2: index):
    "scf.for"(%arg0, %arg1, %arg2) ({
    ^bb0(%arg3: index):
      %3 = "arith.subi"(%arg3, %arg0) <{overflowFlags = #arith.overflow<none>}> : (index, index) -> index
      "demo.use"(%3) : (index) -> ()
      "scf.yield"() : () -> ()
    }) : (index, index, index) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (f32, i8) -> f32, sym_name = "one"}> ({
  ^bb0(%arg0: f32, %arg1: i8):
    "func.return"(%arg0) : (f32) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<8xf32>) -> f32, sym_name = "total"}> ({
  ^bb0(%arg0: tensor<8xf32>):
    %3 = "demo.sum"(%arg0) : (tensor<8xf32>) -> f32
    "func.return"(%3) : (f32) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<8xf32>) -> f32, sym_name = "largest"}> ({
  ^bb0(%arg0: tensor<8xf32>):
    %3 = "demo.fold"(%arg0) ({
    ^bb0(%arg1: f32, %arg2: f32):
      %4 = "arith.maximumf"(%arg1, %arg2) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "demo.yield"(%4) : (f32) -> ()
    }) : (tensor<8xf32>) -> f32
    "func.return"(%3) : (f32) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32) -> i32, sym_name = "twice"}> ({
  ^bb0(%arg0: i32):
    %3 = "arith.muli"(%arg0, %arg0) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.muli"(%3, %3) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    "func.return"(%4) : (i32) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i1, i32) -> i32, sym_name = "branch"}> ({
  ^bb0(%arg0: i1, %arg1: i32):
    "cf.br"(%arg1)[^bb1] : (i32) -> ()
  ^bb1(%3: i32):  // pred: ^bb0
    "func.return"(%3) : (i32) -> ()
  }) : () -> ()
  "builtin.module"() <{sym_name = "library"}> ({
    "func.func"() <{function_type = (f32) -> f32, sym_name = "gamma_f32", sym_visibility = "private"}> ({
    }) : () -> ()
    "func.func"() <{function_type = (f32) -> f32, sym_name = "same"}> ({
    ^bb0(%arg0: f32):
      "func.return"(%arg0) : (f32) -> ()
    }) : () -> ()
    "func.func"() <{function_type = (f32) -> f32, sym_name = "main"}> ({
    ^bb0(%arg0: f32):
      %3 = "func.call"(%arg0) <{callee = @gamma_f32}> : (f32) -> f32
      "func.return"(%3) : (f32) -> ()
    }) : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<2xi8>, tensor<0xi8>, tensor<3xi8>) -> tensor<5xi8>, sym_name = "join"}> ({
  ^bb0(%arg0: tensor<2xi8>, %arg1: tensor<0xi8>, %arg2: tensor<3xi8>):
    %3 = "demo.flat"(%arg0) : (tensor<2xi8>) -> tensor<2xi8>
    %4 = "demo.flat"(%arg2) : (tensor<3xi8>) -> tensor<3xi8>
    %5 = "demo.join"(%3, %4) {sizes = array<i64: 2, 3>} : (tensor<2xi8>, tensor<3xi8>) -> tensor<5xi8>
    "func.return"(%5) : (tensor<5xi8>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<4xi8>) -> tensor<4xi8>, sym_name = "narrow"}> ({
  ^bb0(%arg0: tensor<4xi8>):
    %3 = "demo.widen"(%arg0) : (tensor<4xi8>) -> tensor<4xi32>
    %4 = "demo.rotate"(%3) {by = 1 : i64} : (tensor<4xi32>) -> tensor<4xi32>
    %5 = "demo.rotate"(%arg0) {by = 1 : i64} : (tensor<4xi8>) -> tensor<4xi8>
    "func.return"(%5) : (tensor<4xi8>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32) -> (), sym_name = "read"}> ({
  ^bb0(%arg0: i32):
    %3 = "demo.copy"(%arg0) : (i32) -> i32
    "demo.read"(%arg0, %3) : (i32, i32) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (f32, f32) -> f32, sym_name = "keep"}> ({
  ^bb0(%arg0: f32, %arg1: f32):
    %3 = "arith.addf"(%arg0, %arg1) <{fastmath = #arith.fastmath<nnan>}> {demo.id = 7 : i64} : (f32, f32) -> f32
    "func.return"(%3) : (f32) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (f32) -> (), sym_name = "copy"}> ({
  ^bb0(%arg0: f32):
    %3 = "arith.cmpf"(%arg0, %arg0) <{fastmath = #arith.fastmath<fast>, predicate = 4 : i64}> {a = 1 : i64, b = 1 : i64} : (f32, f32) -> i1
    %4 = "arith.mulf"(%arg0, %arg0) <{fastmath = #arith.fastmath<fast>}> {a = 2 : i64, b = 1 : i64} : (f32, f32) -> f32
    %5 = "arith.mulf"(%arg0, %arg0) <{fastmath = #arith.fastmath<nnan>}> {a = 1 : i64, b = 1 : i64} : (f32, f32) -> f32
    %6 = "arith.divf"(%arg0, %arg0) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %7 = "edge.unknown"() : () -> f32
    %8 = "edge.groups"() <{p = 1 : i64}> {fastmath = 3 : i64, operandSegmentSizes = array<i32: 0>} : () -> f32
    %9 = "arith.divf"(%arg0, %arg0) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
    %10 = "edge.unknown"() {a = 1 : i64, b = 1 : i64, fastmath = #arith.fastmath<fast>, predicate = 4 : i64} : () -> f32
    "edge.keep"(%3, %4) : (i1, f32) -> ()
    "edge.keep"(%3, %5) : (i1, f32) -> ()
    "edge.keep"(%6, %7) : (f32, f32) -> ()
    "edge.keep"(%8, %9) : (f32, f32) -> ()
    "edge.keep"(%3, %10) : (i1, f32) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (f32) -> (), sym_name = "inherent"}> ({
  ^bb0(%arg0: f32):
    %3 = "arith.cmpf"(%arg0, %arg0) <{fastmath = #arith.fastmath<none>, predicate = 1 : i64}> : (f32, f32) -> i1
    %4 = "edge.unknown"() <{p = 2 : i64}> : () -> i1
    "edge.keep"(%3) : (i1) -> ()
    "edge.set"(%3) {name = "predicate", value = 99 : i64} : (i1) -> ()
    "edge.set"(%3) {name = "fastmath", value} : (i1) -> ()
    "edge.set"(%4) {name = "", value} : (i1) -> ()
    "edge.keep"(%4) : (i1) -> ()
    "edge.remove"(%3) {name = "predicate"} : (i1) -> ()
    "edge.keep"(%3) : (i1) -> ()
    "edge.keep"(%3) : (i1) -> ()
    "edge.keep"(%4) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  %2 = "edge.outer"() ({
    "edge.inner"(%2) ({
    }) : (i1) -> ()
  }) : () -> i1
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "0: HasAttr(root, 'size')"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "1: GetAttr(root, 'size')"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 4 : i32} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "2: GetAttrOr(root, 'align', 16)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 16 : i64} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "3: TypeOf(ones)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    %8 = "the.answer"() : () -> vector<4xi8>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "4: TypeOfAttr(ConstantValue(one))"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    %8 = "the.answer"() : () -> f32
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "5: SameType(TypeOf(a), type<'i32'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "6: IsInteger(type<'ui8'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "7: IsSignlessInteger(type<'ui8'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q7"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "8: IsIndex(TypeOf(zero))"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "9: IsFloat(type<'bf16'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "10: IsComplex(type<'complex<f32>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "11: IsShaped(type<'memref<*xf32>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "12: IsVector(TypeOf(ones))"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "13: IsTensor(type<'tensor<*xf32>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "14: IsMemRef(type<'memref<4xf32>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "15: HasRank(type<'tensor<*xf32>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q15"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "16: HasStaticShape(type<'tensor<2x8xf32>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "17: Rank(type<'tensor<?x8xf32>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 2 : i64} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "18: Shape(type<'tensor<2x8xf32>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = array<i64: 2, 8>} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "19: Dim(type<'tensor<?x8xf32>'>, -1)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 8 : i64} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "20: DimInRange(type<'vector<8xf32>'>, 0, 4, 8)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "21: DimDivisibleBy(type<'vector<12xf32>'>, 0, 4)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "22: IsDynamicDim(type<'tensor<?x8xf32>'>, 0)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "23: NumElements(type<'tensor<2x8xf32>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 16 : i64} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "24: ElementType(TypeOf(ones))"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    %8 = "the.answer"() : () -> i8
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "25: BitWidth(type<'vector<4xf16>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 16 : i64} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "26: MakeIntegerType(24)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    %8 = "the.answer"() : () -> i24
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "27: MakeVectorType(attr<'[2, 4]'>, type<'f32'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    %8 = "the.answer"() : () -> vector<2x4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "28: MakeTensorType(Shape(type<'memref<?x8xi1>'>), type<'f32'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    %8 = "the.answer"() : () -> tensor<?x8xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "29: MakeMemRefType(attr<'array<i32: 3>'>, type<'i8'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    %8 = "the.answer"() : () -> memref<3xi8>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "30: WithElementType(TypeOf(ones), type<'i1'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    %8 = "the.answer"() : () -> vector<4xi1>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "31: IsFunctionType(type<'() -> ()'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "32: MakeFunctionType(types, TypeOf(a))"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    %8 = "the.answer"() : () -> ((i1, f16, f16) -> i32)
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "33: FunctionInputs(type<'(i8, f32) -> i1'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    %8:2 = "the.answer"() : () -> (i8, f32)
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "34: FunctionResults(type<'(i8, f32) -> i1'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    %8 = "the.answer"() : () -> i1
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "35: TypeAsAttr(TypeOf(a))"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = i32} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "36: AsType(attr<'f16'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    %8 = "the.answer"() : () -> f16
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "37: TypeSatisfies(TypeOf(ones), ['isa', 'vector'])"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "38: AttrSatisfies(6, ['power_of_two'])"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q38"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "39: ConstantValue(ones)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = -1 : i8} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "40: ConstantOf(ones)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = dense<-1> : vector<4xi8>} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "41: SplatValue(attr<'dense<2.5> : tensor<8xf32>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 2.500000e+00 : f32} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "42: SplatLike(255, TypeOf(ones))"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = dense<-1> : vector<4xi8>} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "43: SplatLike(3, type<'f32'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 3.000000e+00 : f32} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "44: IsZero(-0.0)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "45: IsOne(attr<'dense<1> : vector<2xi8>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "46: IsAllOnes(attr<'255 : ui8'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "47: IsPowerOfTwo(64)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "48: IsNear(attr<'0.7071 : f32'>, 0.70710678, 1e-4)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "49: ConstantZero(zero)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "50: ConstantOne(one)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "51: ConstantAllOnes(ones)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "52: NumValues(values)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 3 : i64} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "53: ValueAt(values, -1)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"(%arg2) : (f32) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "54: SliceValues(values, 1, 2)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"(%arg0, %arg2) : (i32, f32) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "55: ConcatValues(values, SliceValues(values, 0, 1))"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"(%arg0, %arg0, %arg2, %arg0) : (i32, i32, f32, i32) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "56: AllValuesEqual(SliceValues(values, 0, 2))"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "57: TypesOf(values)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    %8:3 = "the.answer"() : () -> (i32, i32, f32)
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "58: NumTypes(types)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 3 : i64} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "59: TypeAt(types, 0)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    %8 = "the.answer"() : () -> i1
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "60: SliceTypes(types, -2, 2)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    %8:2 = "the.answer"() : () -> (f16, f16)
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "61: ConcatTypes(types, TypesOf(values))"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    %8:6 = "the.answer"() : () -> (i1, f16, f16, i32, i32, f32)
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "62: AllTypesEqual(types)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q62"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "63: ArraySize(attr<'[1, unit]'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 2 : i64} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "64: ArrayAt(attr<'array<i32: 5, 6>'>, 1)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 6 : i32} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "65: SliceArray(attr<'[1, 2, 3]'>, 1, 2)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = [2, 3]} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "66: ConcatArrays(attr<'array<i8: 1>'>, attr<'array<i8: 2>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = array<i8: 1, 2>} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "67: Append(attr<'array<i32: 1>'>, 2)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = array<i32: 1, 2>} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "68: AllElementsEqual(attr<'[7, 7]'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "69: Sequence(2, 5)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = array<i64: 2, 3, 4>} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "70: Gather(attr<'array<i32: 5, 6, 7>'>, [2, 0])"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = array<i32: 7, 5>} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "71: GatherValues(values, [-1, 0])"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"(%arg2, %arg0) : (f32, i32) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "72: GatherTypes(types, [0, 0])"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    %8:2 = "the.answer"() : () -> (i1, i1)
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "73: Sum(BitWidth(t) for t in types)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 33 : i64} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "74: Product(attr<'array<i32: 5, 6>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 30 : i32} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "75: IndexOf(attr<'array<i32: 5, 6>'>, 6)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 1 : i64} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "76: SameElements(attr<'array<i32: 5, 6>'>, [5, 6])"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "77: DenseArray([1, 2], type<'i32'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = array<i32: 1, 2>} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "78: I64Array([1, 2])"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = array<i64: 1, 2>} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "79: Add(attr<'127 : i8'>, 1)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = -128 : i8} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "80: Sub(attr<'1.5 : f32'>, 2)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = -5.000000e-01 : f32} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "81: Mul(6, 7)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 42 : i64} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "82: Div(-7, 2)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = -3 : i64} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "83: Div(1, 0)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q83"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "84: DivU(attr<'-2 : i8'>, 2)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 127 : i8} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "85: Rem(-7, 2)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = -1 : i64} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "86: RemU(attr<'-1 : i8'>, 10)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 5 : i8} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "87: Min(-1, 1)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = -1 : i64} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "88: MinU(-1, 1)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 1 : i64} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "89: Max(0.5, 2.0)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 2.000000e+00 : f64} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "90: MaxU(-1, 1)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = -1 : i64} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "91: Neg(attr<'5 : index'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = -5 : index} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "92: Abs(-2.5)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 2.500000e+00 : f64} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "93: BitAnd(12, 10)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 8 : i64} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "94: BitOr(12, 10)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 14 : i64} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "95: BitXor(12, 10)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 6 : i64} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "96: BitNot(attr<'0 : ui8'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 255 : ui8} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "97: Shl(attr<'1 : i128'>, 64)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 18446744073709551616 : i128} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "98: Shr(attr<'-8 : i8'>, 1)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = -4 : i8} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "99: ShrU(attr<'-8 : i8'>, 1)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 124 : i8} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "100: Log2(attr<'32 : i16'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 5 : i16} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "101: Eq(0.0, -0.0)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "102: Ne('a', 'b')"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "103: Lt(-1, 0)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "104: Le(2.0, 2.0)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "105: Gt(attr<'200 : ui8'>, 100)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "106: Ge(1, 2)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q106"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "107: LtU(-1, 0)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q107"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "108: LeU(0, -1)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "109: GtU(-1, 0)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "110: GeU(3, 3)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "111: CompareIntegers(2, -1, 0)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = true} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "112: CompareFloats(2, 1.0, 2.0)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = false} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "113: CastInteger(attr<'-1 : i8'>, type<'i32'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = -1 : i32} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "114: CastIntegerU(attr<'-1 : i8'>, type<'i32'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 255 : i32} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "115: InTypeOf(100, attr<'0 : i8'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 100 : i8} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "116: InTypeOf(200, attr<'0 : i8'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q116"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "117: BitsInTypeOf(0xFF, attr<'0 : i8'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = -1 : i8} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "118: ElementInTypeOf(2, attr<'dense<1> : tensor<2xi8>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 2 : i8} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "119: ElementBitsInTypeOf(0xFF, attr<'dense<1> : tensor<2xi8>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = -1 : i8} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "120: Convert(-2.75, type<'i8'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = -2 : i8} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "121: Mul(attr<'dense<[1, 2]> : tensor<2xi8>'>, 3)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = dense<[3, 6]> : tensor<2xi8>} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "122: CompareIntegers(2, attr<'dense<[1, 5]> : tensor<2xi8>'>, 3)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = dense<[true, false]> : tensor<2xi1>} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "123: Convert(attr<'dense<[1, 5]> : tensor<2xi8>'>, type<'f32'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = dense<[1.000000e+00, 5.000000e+00]> : tensor<2xf32>} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "124: IsDense(attr<'dense<1> : vector<2xi8>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "125: ElementAt(attr<'dense<[[1, 2], [3, 4]]> : tensor<2x2xi8>'>, [1, 0])"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 3 : i8} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "126: ToArray(attr<'dense<7> : tensor<2xi8>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = [7 : i8, 7 : i8]} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "127: ToDense([1, 2], type<'tensor<2x1xf32>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = dense<[[1.000000e+00], [2.000000e+00]]> : tensor<2x1xf32>} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "128: Reshape(attr<'dense<[1, 2]> : tensor<2xi8>'>, type<'tensor<1x2xi8>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = dense<[[1, 2]]> : tensor<1x2xi8>} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "129: Transpose(attr<'dense<[[1, 2]]> : tensor<1x2xi8>'>, [1, 0])"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = dense<[[1], [2]]> : tensor<2x1xi8>} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "130: Slice(attr<'dense<[1, 2, 3, 4]> : tensor<4xi8>'>, [1], [4], [2])"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = dense<[2, 4]> : tensor<2xi8>} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "131: Broadcast(attr<'dense<[1, 2]> : tensor<2xi8>'>, type<'tensor<2x2xi8>'>, [0])"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = dense<[[1, 1], [2, 2]]> : tensor<2x2xi8>} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "132: IdentityMap(2)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = #map} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "133: ProjectionMap(3, [2, 0])"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = #map1} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "134: MapDimensions(attr<'affine_map<(i, j) -> (j)>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = array<i64: 1>} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "135: IsIdentityMap(attr<'affine_map<(i, j) -> (j, i)>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q135"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "136: IsPermutationMap(attr<'affine_map<(i, j) -> (j, i)>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "137: Mnemonic(attr<'#hw.int<2>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = "hw.int"} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "138: NumParameters(type<'!quant.uniform<i8:f32, 0.5:3>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 4 : i64} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "139: Parameter(attr<'#demo.dot<lhs = [1], rhs = [0]>'>, 'rhs')"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = [0]} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "140: Parameter(type<'!quant.uniform<i8:f32, 0.5:3>'>, 2)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 5.000000e-01 : f64} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "141: ParameterOr(attr<'#demo.dot<lhs = [1]>'>, 'batch', [])"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = []} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "142: WithParameter(attr<'#hw.int<2> : !hw.bits<12>'>, 0, 1)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = #hw.int<1> : !hw.bits<12>} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "143: MakeAttr('demo.pair', [1, 'a'])"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = #demo.pair<1, "a">} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "144: MakeType('hw.bits', [12])"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    %8 = "the.answer"() : () -> !hw.bits<12>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "145: Join([4, 8, type<'f32'>], 'x')"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = "4x8xf32"} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "146: SymbolRef('main')"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = @main} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "147: SymbolName(attr<'@outer::@inner'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = "inner"} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "148: HasOneUse(b)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "149: IsUnused(root.1)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "150: IsBlockArgument(a)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "151: SameValue(a, ValueAt(values, 0))"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "152: InSameBlock(root, sum)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "153: OpName(sum)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = "arith.addi"} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "154: ParentName(root)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = "func.func"} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "155: HasParent(root, 'builtin.module')"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q155"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "156: NumRegions(root)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 0 : i64} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "157: NumSuccessors(root)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 0 : i64} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "158: Operands(sum)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"(%arg0, %arg1) : (i32, i32) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "159: DistinctOperands(sum)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"(%arg0, %arg1) : (i32, i32) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "160: OtherOperand(sum, a)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"(%arg1) : (i32) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "161: HasAttr(root, 'absent')"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q161"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "162: HasAttr(sum, 'overflowFlags')"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "163: GetAttr(root, 1)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q163"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "164: GetAttrOr(root, 'size', 16)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 4 : i32} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "165: GetAttrOr(root, attr<'unit'>, 16)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q165"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "166: IsInteger(type<'index'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q166"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "167: IsShaped(type<'!demo.box<4xf32>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q167"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "168: IsFloat(type<'vector<4xf32>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q168"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "169: Rank(type<'f32'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q169"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "170: Rank(type<'tensor<*xf32>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q170"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "171: Rank(type<'vector<f32>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 0 : i64} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "172: Shape(type<'tensor<f32>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = array<i64>} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "173: Shape(type<'vector<2x[4]xf32>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = array<i64: 2, -9223372036854775808>} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "174: HasStaticShape(type<'vector<[4]xf32>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q174"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "175: Dim(type<'tensor<?x8xf32>'>, 0)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q175"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "176: Dim(type<'tensor<2x8xf32>'>, 2)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q176"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "177: Dim(type<'tensor<2x8xf32>'>, -3)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q177"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "178: Dim(type<'tensor<2x8xf32>'>, attr<'18446744073709551617 : i128'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q178"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "179: Dim(type<'tensor<2x8xf32>'>, attr<'1 : i128'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 8 : i64} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "180: Dim(type<'tensor<2x8xf32>'>, 1.0)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q180"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "181: IsDynamicDim(type<'tensor<?xf32>'>, 1)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q181"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "182: DimInRange(type<'vector<8xf32>'>, 0, 9, 16)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q182"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "183: DimInRange(type<'vector<8xf32>'>, 0, 0, 7)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q183"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "184: DimDivisibleBy(type<'vector<12xf32>'>, 0, 8)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q184"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "185: DimDivisibleBy(type<'vector<12xf32>'>, 0, 0)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q185"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "186: NumElements(type<'tensor<4294967296x4294967296xi8>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q186"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "187: NumElements(type<'tensor<0x3xi8>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 0 : i64} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "188: BitWidth(type<'index'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q188"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "189: BitWidth(type<'complex<f32>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q189"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "190: MakeIntegerType(-1)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q190"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "191: MakeIntegerType(16777216)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q191"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "192: MakeVectorType(attr<'[0]'>, type<'f32'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q192"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "193: MakeVectorType(attr<'[2]'>, type<'vector<2xf32>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q193"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "194: MakeTensorType(attr<'[-1]'>, type<'f32'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q194"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "195: MakeTensorType(attr<'[]'>, type<'!demo.box'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    %8 = "the.answer"() : () -> tensor<!demo.box>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "196: MakeVectorType(attr<'[2]'>, type<'!llvm.struct<(i32)>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q196"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "197: MakeVectorType(attr<'[2]'>, type<'!llvm.ptr<3>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    %8 = "the.answer"() : () -> vector<2x!llvm.ptr<3>>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "198: MakeMemRefType(attr<'[2]'>, type<'!llvm.ptr'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q198"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "199: WithElementType(type<'memref<2xi8>'>, type<'!demo.box'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q199"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "200: WithElementType(type<'memref<4xf32, strided<[2]>, 3>'>, type<'i8'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    %8 = "the.answer"() : () -> memref<4xi8, strided<[2]>, 3>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "201: WithElementType(type<'vector<[4]xf32>'>, type<'i1'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    %8 = "the.answer"() : () -> vector<[4]xi1>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "202: WithElementType(type<'f32'>, type<'i1'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    %8 = "the.answer"() : () -> i1
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "203: ConstantValue(a)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q203"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "204: ConstantValue(sum.0)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q204"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "205: SplatValue(attr<'dense<[1, 2]> : tensor<2xi8>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q205"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "206: SplatValue(attr<'dense<[true, true]> : tensor<2xi1>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = true} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "207: SplatValue(attr<'dense<-2> : tensor<2xi100>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = -2 : i100} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "208: SplatValue(1)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q208"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "209: SplatLike(256, type<'i8'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q209"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "210: SplatLike(-129, type<'i8'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q210"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "211: SplatLike(200, type<'si8'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q211"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "212: SplatLike(-1, type<'ui8'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q212"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "213: SplatLike(-1, type<'tensor<3xi5>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = dense<-1> : tensor<3xi5>} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "214: SplatLike(-2, type<'tensor<3xi100>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = dense<-2> : tensor<3xi100>} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "215: SplatLike(1, type<'vector<[9]xi1>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = dense<true> : vector<[9]xi1>} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "216: SplatLike(1, type<'tensor<?xi8>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q216"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "217: SplatLike(1, type<'memref<2xi8>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q217"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "218: SplatLike(1.0, type<'i8'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q218"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "219: SplatLike(16777217, type<'f32'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q219"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "220: SplatLike(0.1, type<'f32'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 1.000000e-01 : f32} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "221: SplatLike(1e10, type<'f16'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q221"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "222: IsZero(attr<'dense<[0, 1]> : tensor<2xi8>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q222"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "223: IsAllOnes(-1.0)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q223"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "224: IsNear(1.0, 1.5, 0.25)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q224"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "225: IsNear(attr<'0x7F800000 : f32'>, attr<'0x7C00 : f16'>, 0)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "226: IsNear(attr<'0x7FC00000 : f32'>, attr<'0x7FC00000 : f32'>, 1)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q226"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "227: ValueAt(values, 3)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q227"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "228: SliceValues(values, 2, 2)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q228"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "229: SliceValues(values, 1, -1)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q229"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "230: NumValues(SliceValues(values, 3, 0))"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 0 : i64} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "231: AllValuesEqual(values)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q231"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "232: AllTypesEqual(SliceTypes(types, 0, 0))"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "233: ArraySize('text')"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q233"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "234: ArrayAt(attr<'[]'>, 0)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q234"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "235: ArrayAt(attr<'array<i1: false, true>'>, 1)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = true} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "236: ArrayAt(attr<'array<f32: 1.5>'>, 0)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 1.500000e+00 : f32} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "237: ArrayAt(attr<'array<i128: -3>'>, 0)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = -3 : i128} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "238: ConcatArrays(attr<'array<i8: 1>'>, attr<'array<i16: 2>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q238"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "239: ConcatArrays(attr<'array<i64: 1>'>, attr<'[2]'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q239"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "240: Append(attr<'array<i8>'>, 256)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q240"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "241: Append(attr<'array<i1>'>, 1)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = array<i1: true>} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "242: Append(attr<'[]'>, attr<'[1]'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = [[1]]} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "243: Append(attr<'[]'>, attr<'[[1]]'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q243"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "244: AllElementsEqual(attr<'array<i16: 257, 1>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q244"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "245: Add(attr<'1 : i8'>, attr<'1 : i16'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q245"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "246: Add(attr<'1 : i64'>, attr<'1 : index'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q246"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "247: Add(attr<'1.0 : f80'>, attr<'1.0 : f80'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q247"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "248: Add(attr<'dense<1> : vector<2xi8>'>, attr<'dense<1> : vector<2xi8>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = dense<2> : vector<2xi8>} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "249: Add(attr<'2048.0 : f16'>, 1)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 2.048000e+03 : f16} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "250: Add(attr<'258.0 : bf16'>, 1)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 2.600000e+02 : bf16} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "251: Mul(attr<'65504.0 : f16'>, 2)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 0x7C00 : f16} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "252: Sub(attr<'0x7F800000 : f32'>, attr<'0x7F800000 : f32'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 0x7FC00000 : f32} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "253: Div(Shl(attr<'1 : i1000'>, 998), Shl(attr<'-1 : i1000'>, 990))"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = -256 : i1000} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "254: Log2(Shl(attr<'1 : i1000000'>, 999999))"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 999999 : i1000000} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "255: Mul(attr<'-6 : i1000000'>, 7)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = -42 : i1000000} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "256: Mul(Shl(attr<'1 : i1000000'>, 70000), 7)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q256"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "257: DivU(1.0, 1.0)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q257"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "258: BitAnd(1.0, 1.0)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q258"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "259: Eq(attr<'1 : i8'>, attr<'1 : i16'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q259"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "260: Ne(attr<'1 : i8'>, attr<'2 : i16'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q260"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "261: Eq(attr<'[1]'>, attr<'[1]'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "262: Ne(attr<'unit'>, attr<'unit'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q262"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "263: Lt('a', 'b')"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q263"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "264: CompareIntegers(10, 1, 1)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q264"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "265: CompareIntegers(0, 1.0, 1.0)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q265"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "266: CompareFloats(1, 1, 1)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q266"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "267: CastInteger(1.0, type<'i32'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q267"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "268: CastInteger(attr<'255 : ui8'>, type<'vector<2xi16>'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 255 : i16} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "269: InTypeOf(1, attr<'false'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = true} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "270: InTypeOf(2, attr<'false'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q270"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "271: InTypeOf(200, attr<'0 : ui8'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 200 : ui8} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "272: InTypeOf(-1, attr<'0 : ui128'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q272"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "273: InTypeOf(1, 'text')"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q273"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "274: BitsInTypeOf(-2, attr<'0 : ui8'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 254 : ui8} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "275: BitsInTypeOf(256, attr<'0 : i8'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q275"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "276: BitAnd(attr<'-3 : i8'>, 0x80)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = -128 : i8} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "277: BitAnd(attr<'7 : ui8'>, ~1)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 6 : ui8} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "278: DivU(attr<'-1 : i8'>, 200)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 1 : i8} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "279: Div(attr<'-1 : i8'>, 200)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q279"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "280: Mul(attr<'2.0 : f32'>, 1.0 / 4)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 5.000000e-01 : f32} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "281: Add(1, 2.5)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 3.500000e+00 : f64} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "282: Dim(type<'tensor<2x8xf32>'>, 0xFFFFFFFFFFFFFFFF)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q282"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "283: Append(attr<'array<i128>'>, 0xFFFFFFFFFFFFFFFF)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = array<i128: 18446744073709551615>} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "284: CastInteger(1 << 63, type<'i128'>)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 9223372036854775808 : i128} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "285: Add(attr<'1 : i8'>, 010)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 11 : i8} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "286: Shr(-5, 1)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = -3 : i64} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "287: ShrU(-1, 1)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = 9223372036854775807 : i64} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "288: Rem(-7.5, 2)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "the.answer"() {value = -1.500000e+00 : f64} : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "289: Shl(1, -1)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q289"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "290: HasOneUse(a)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q290"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "291: IsUnused(b)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q291"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "292: IsBlockArgument(zero)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q292"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "293: DistinctOperands(root)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q293"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (i32, i32, f32) -> (), sym_name = "294: OtherOperand(sum, zero)"}> ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    %3 = "arith.addi"(%arg0, %arg1) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
    %4 = "arith.constant"() <{value = 0 : index}> : () -> index
    %5 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
    %6 = "arith.constant"() <{value = dense<-1> : vector<4xi8>}> : () -> vector<4xi8>
    %7:3 = "demo.op"(%3, %4, %5, %6, %arg0, %arg0, %arg2) {size = 4 : i32} : (i32, index, f32, vector<4xi8>, i32, i32, f32) -> (i1, f16, f16)
    "ask.q294"(%7#0) : (i1) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
