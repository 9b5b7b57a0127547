#!/usr/bin/env bash
# The unpacked command runs the demo from another folder, and needs nothing beside it.
source tests/package/common.sh

copy_example peephole
"$PDLVM/bin/pdlvm" compile rules.pdll -o rules.pdlbc
prints "$PDLVM/bin/pdlvm" apply input.mlir -p rules.pdlbc << 'END'
module {
  func.func @scale(%arg0: i32, %arg1: i32) -> i32 {
    %c3_i32 = arith.constant 3 : i32
    %0 = arith.shli %arg0, %c3_i32 : i32
    return %0 : i32
  }
}
END
! loads "$PDLVM/bin/pdlvm" 'libLLVM|libMLIR|libyaml' || fail "the command loads LLVM or libyaml"
"$PDLVM/bin/pdlvm-lsp" --help | grep -e --pdll-compilation-database

# The PDLL files in the package are the ones that are built into the command.
cat > convert.pdll << 'END'
#include "mlir/Transforms/DialectConversion.pdll"
Pattern => replace op<toy.copy>(x: Value) with convertValue(x);
END
"$PDLVM/bin/pdlvm" compile convert.pdll --emit=pdl -o built_in.mlir
"$PDLVM/bin/pdlvm" compile convert.pdll --emit=pdl -I "$PDLVM/share/pdlvm/include" \
  -o packaged.mlir --depfile convert.d
cmp built_in.mlir packaged.mlir
grep --quiet share/pdlvm/include/mlir/Transforms/DialectConversion.pdll convert.d

# Build files that are written by hand.
export PATH="$PDLVM/bin:$PATH"
cat > Makefile << 'END'
%.pdlbc: %.pdll
	pdlvm compile $< -o $@ --depfile $@.d
-include $(wildcard *.pdlbc.d)
END
echo '#include "rules.pdll"' > all.pdll
touch --date=2001-01-01 ./*.pdll
make all.pdlbc
make --question all.pdlbc
touch --date=2100-01-01 rules.pdll
! make --question all.pdlbc || fail "Make missed a change to an included file"

cat > build.ninja << 'END'
rule pdlvm
  command = pdlvm compile $in -o $out --depfile $out.d
  depfile = $out.d
  deps = gcc
END
echo 'build ninja.pdlbc: pdlvm all.pdll' >> build.ninja
ninja
ninja -t deps ninja.pdlbc | grep rules.pdll

# The plugin, too, runs the demo.
mlir-opt-22 input.mlir --load-pass-plugin="$PDLVM/lib/pdlvm-mlir-plugin.so" \
  --pass-pipeline='builtin.module(pdlvm-apply{patterns=rules.pdll})' -o output.mlir
grep 'arith.shli %arg0, %c3_i32' output.mlir
