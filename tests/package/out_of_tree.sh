#!/usr/bin/env bash
# Checks examples/out_of_tree, which has been built in the folder `build`.

build/money-opt input.mlir --canonicalize > canonical.mlir
grep --fixed-strings 'return %0, %arg0 : i64, i64' canonical.mlir
build/money-opt input.mlir --money-simplify 2> log | diff canonical.mlir -
grep "'NoExchange' does not match: .*IsSameCurrency" log
grep '#2 NoExchange (.*simplify.pdll:7) on money.exchange at input.mlir:3:11' log
grep --fixed-strings "filepath: \"$PWD/simplify.pdll\"" build/pdll_compile_commands.yml
sed 's/"eur"/"usd"/' input.mlir | build/money-opt --canonicalize | grep 'from "EUR" to "USD"'
