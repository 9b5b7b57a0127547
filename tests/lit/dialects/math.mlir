// RUN: bash %S/Inputs/round-trip.sh %s
// RUN: bash %S/Inputs/same-text.sh %s

module {
  func.func @all(%arg0: f32, %arg1: i32, %arg2: vector<4xf16>, %arg3: vector<4xi8>, %arg4: tensor<?xf64>, %arg5: index) {
    %0 = math.absf %arg0 : f32
    %1 = math.acos %arg0 : f32
    %2 = math.acosh %arg0 : f32
    %3 = math.asin %arg0 : f32
    %4 = math.asinh %arg0 : f32
    %5 = math.atan %arg0 : f32
    %6 = math.atanh %arg0 : f32
    %7 = math.cbrt %arg0 : f32
    %8 = math.ceil %arg0 : f32
    %9 = math.cos %arg0 : f32
    %10 = math.cosh %arg0 : f32
    %11 = math.erf %arg0 : f32
    %12 = math.erfc %arg0 : f32
    %13 = math.exp %arg0 : f32
    %14 = math.exp2 %arg0 : f32
    %15 = math.expm1 %arg0 : f32
    %16 = math.floor %arg0 : f32
    %17 = math.log %arg0 : f32
    %18 = math.log10 %arg0 : f32
    %19 = math.log1p %arg0 : f32
    %20 = math.log2 %arg0 : f32
    %21 = math.round %arg0 : f32
    %22 = math.roundeven %arg0 : f32
    %23 = math.rsqrt %arg0 : f32
    %24 = math.sin %arg0 : f32
    %25 = math.sinh %arg0 : f32
    %26 = math.sqrt %arg0 : f32
    %27 = math.tan %arg0 : f32
    %28 = math.tanh %arg0 : f32
    %29 = math.trunc %arg0 : f32
    %30 = math.isfinite %arg0 : f32
    %31 = math.isinf %arg0 : f32
    %32 = math.isnan %arg0 : f32
    %33 = math.isnormal %arg0 : f32
    %sin, %cos = math.sincos %arg0 : f32
    %34 = math.atan2 %arg0, %arg0 : f32
    %35 = math.copysign %arg0, %arg0 : f32
    %36 = math.powf %arg0, %arg0 : f32
    %37 = math.absi %arg1 : i32
    %38 = math.ctlz %arg1 : i32
    %39 = math.ctpop %arg1 : i32
    %40 = math.cttz %arg1 : i32
    %41 = math.ipowi %arg5, %arg5 : index
    %42 = math.fpowi %arg0, %arg1 : f32, i32
    %43 = math.fma %arg0, %arg0, %arg0 : f32
    %44 = math.clampf %arg0 to [%arg0, %arg0] : f32
    %45 = math.exp %arg2 fastmath<nnan,ninf> {t.note} : vector<4xf16>
    %46 = math.powf %arg4, %arg4 fastmath<fast> : tensor<?xf64>
    %47 = math.fma %arg2, %arg2, %arg2 fastmath<contract> : vector<4xf16>
    %48 = math.clampf %arg4 to [%arg4, %arg4] fastmath<nsz> : tensor<?xf64>
    %49 = math.fpowi %arg2, %arg3 fastmath<afn> : vector<4xf16>, vector<4xi8>
    %50 = math.ctpop %arg3 {t.note} : vector<4xi8>
    %sin_0, %cos_1 = math.sincos %arg2 fastmath<fast> : vector<4xf16>
    %51 = math.isnan %cos_1 {fastmath = #arith.fastmath<fast>} : vector<4xf16>
    "t.use"(%51) : (vector<4xi1>) -> ()
    return
  }
}
