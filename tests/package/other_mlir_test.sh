#!/usr/bin/env bash
# pdlvm is built from source within a project, against an MLIR that is not the system's.
set -euo pipefail

files=$PWD
checkout=$(dirname "$(realpath WORKSPACE)")
mlir=${PDLVM_MLIR_PREFIX:?must name the folder of an installed MLIR}
cp --recursive "$checkout/examples/out_of_tree" "$TEST_TMPDIR/project"
cd "$TEST_TMPDIR/project"

# Its libraries may need the C++ runtime that is beside them. Without optimisation, the build takes
# a fraction of the time.
cmake -B build -G Ninja -DMLIR_DIR="$mlir/lib/cmake/mlir" -DLLVM_DIR="$mlir/lib/cmake/llvm" \
  -DCMAKE_EXE_LINKER_FLAGS="-L$mlir/lib -Wl,-rpath,$mlir/lib" \
  -DPDLVM_SOURCES="$checkout" -DPDLVM_BUILD_TESTS=ON
cmake --build build --parallel "$(nproc)"
# shellcheck source=tests/package/out_of_tree.sh
source "$files/tests/package/out_of_tree.sh"
build/pdlvm/pdlvm_mlir_test

plugin=build/pdlvm/pdlvm-mlir-plugin.so
arith=$checkout/examples/arith
run() {
  "$mlir/bin/mlir-opt" "$arith/input.mlir" --load-pass-plugin=$plugin --pass-pipeline="builtin.module($1)"
}
run "pdlvm-apply{patterns=$arith/rules.pdll tablegen=$mlir/bin/llvm-tblgen}" > hosted.mlir
build/pdlvm/pdlvm apply "$arith/input.mlir" -p "$arith/rules.pdll" | "$mlir/bin/mlir-opt" | diff - hosted.mlir
run canonicalize > canonical.mlir
run pdlvm-canonicalize | diff canonical.mlir -
run 'pdlvm-convert{type=i32=i64}' | grep 'func.func .*i64'

# The plugin for the system's MLIR refuses this one's tool.
status=0
"$mlir/bin/mlir-opt" /dev/null --load-pass-plugin="$files/tools/plugin/pdlvm-mlir-plugin.so" 2> log || status=$?
grep 'this pdlvm plugin was built for MLIR 22, but the tool has MLIR' log
((status == 1))
