#!/usr/bin/env bash
# A tool with a dialect of its own is built against the package, as C++17 without RTTI or exceptions.
source tests/package/common.sh

copy_example out_of_tree
cmake -B build -G Ninja -DCMAKE_PREFIX_PATH="$PDLVM;$(llvm-config-22 --prefix)"
cmake --build build --verbose | grep -e '-std=gnu++17 .*money_opt.cc' -e 'no-exceptions.*money_opt.cc' | grep --invert-match '++20'
# shellcheck source=tests/package/out_of_tree.sh
source "$files/tests/package/out_of_tree.sh"
