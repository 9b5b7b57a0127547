// RUN: bash %S/Inputs/round-trip.sh %s
// RUN: bash %S/Inputs/same-text.sh %s

module {
  func.func @all(%arg0: i32, %arg1: f32, %arg2: vector<4xi32>, %arg3: memref<?xi32>, %arg4: i1, %arg5: vector<4xi1>) {
    %0 = arith.addi %arg0, %arg0 : i32
    %1 = arith.subi %arg0, %arg0 : i32
    %2 = arith.muli %arg0, %arg0 : i32
    %3 = arith.divsi %arg0, %arg0 : i32
    %4 = arith.divui %arg0, %arg0 : i32
    %5 = arith.ceildivsi %arg0, %arg0 : i32
    %6 = arith.ceildivui %arg0, %arg0 : i32
    %7 = arith.floordivsi %arg0, %arg0 : i32
    %8 = arith.remsi %arg0, %arg0 : i32
    %9 = arith.remui %arg0, %arg0 : i32
    %10 = arith.andi %arg0, %arg0 : i32
    %11 = arith.ori %arg0, %arg0 : i32
    %12 = arith.xori %arg0, %arg0 : i32
    %13 = arith.shli %arg0, %arg0 : i32
    %14 = arith.shrsi %arg0, %arg0 : i32
    %15 = arith.shrui %arg0, %arg0 : i32
    %16 = arith.maxsi %arg0, %arg0 : i32
    %17 = arith.maxui %arg0, %arg0 : i32
    %18 = arith.minsi %arg0, %arg0 : i32
    %19 = arith.minui %arg0, %arg0 : i32
    %20 = arith.addf %arg1, %arg1 : f32
    %21 = arith.subf %arg1, %arg1 : f32
    %22 = arith.mulf %arg1, %arg1 : f32
    %23 = arith.divf %arg1, %arg1 : f32
    %24 = arith.remf %arg1, %arg1 : f32
    %25 = arith.maximumf %arg1, %arg1 : f32
    %26 = arith.minimumf %arg1, %arg1 : f32
    %27 = arith.maxnumf %arg1, %arg1 : f32
    %28 = arith.minnumf %arg1, %arg1 : f32
    %29 = arith.negf %arg1 fastmath<fast> : f32
    %30 = arith.addi %arg2, %arg2 overflow<nsw, nuw> {t.note} : vector<4xi32>
    %31 = arith.shli %arg0, %arg0 overflow<nuw> : i32
    %32 = arith.divsi %arg0, %arg0 exact : i32
    %33 = arith.shrui %arg0, %arg0 exact : i32
    %34 = arith.mulf %arg1, %arg1 fastmath<nnan,contract> : f32
    %sum, %overflow = arith.addui_extended %arg2, %arg2 : vector<4xi32>, vector<4xi1>
    %low, %high = arith.mulsi_extended %arg0, %arg0 : i32
    %low_0, %high_1 = arith.mului_extended %arg0, %arg0 : i32
    %35 = arith.extsi %arg0 : i32 to i64
    %36 = arith.extui %arg2 : vector<4xi32> to vector<4xi64>
    %37 = arith.trunci %arg0 overflow<nsw> : i32 to i8
    %38 = arith.extf %arg1 fastmath<none> : f32 to f64
    %39 = arith.truncf %arg1 : f32 to f16
    %40 = arith.truncf %arg1 toward_zero fastmath<afn> : f32 to bf16
    %41 = arith.scaling_extf %arg1, %arg1 : f32, f32 to f64
    %42 = arith.scaling_truncf %arg1, %arg1 upward : f32, f32 to f16
    %43 = arith.sitofp %arg0 : i32 to f32
    %44 = arith.uitofp %arg0 : i32 to f32
    %45 = arith.fptosi %arg1 : f32 to i8
    %46 = arith.fptoui %arg1 : f32 to i8
    %47 = arith.index_cast %arg0 : i32 to index
    %48 = arith.index_castui %arg3 : memref<?xi32> to memref<?xindex>
    %49 = arith.bitcast %arg1 : f32 to i32
    %50 = arith.cmpi uge, %arg0, %arg0 : i32
    %51 = arith.cmpf true, %arg1, %arg1 : f32
    %52 = arith.cmpf olt, %arg1, %arg1 fastmath<ninf> : f32
    %53 = arith.select %arg4, %arg2, %arg2 : vector<4xi32>
    %54 = arith.select %arg5, %arg2, %arg2 {t.note} : vector<4xi1>, vector<4xi32>
    %true = arith.constant true
    %c-7 = arith.constant {t.note} -7 : index
    %cst = arith.constant 1.500000e+00 : f16
    %cst_2 = arith.constant dense<[1, 2]> : tensor<2xi8>
    %cst_3 = arith.constant dense<1> : vector<[2]xi8>
    return
  }
}
