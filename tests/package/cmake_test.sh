#!/usr/bin/env bash
# An MLIR tool is built through CMake, with a generated header, and so is a user of each library.
source tests/package/common.sh

mkdir 'the tool'
cd 'the tool'
copy_example mlir_tool
copy_example toy_host toy
copy_example embed embed
copy_example c c
cat >> CMakeLists.txt << 'END'
pdlvm_compile(toy/rules.pdlbc SOURCES toy.pdll INCLUDE_DIRECTORIES toy)
add_executable(toy_host toy/main.cc toy/rules.pdlbc)
target_link_libraries(toy_host PRIVATE pdlvm::runtime)

add_executable(embed embed/embed.cc)
target_link_libraries(embed PRIVATE pdlvm::cpp)

foreach(library c c_static)
  add_executable(with_${library} c/main.c c/hooks.c)
  target_link_libraries(with_${library} PRIVATE pdlvm::${library})
endforeach()

file(GENERATE OUTPUT plugin_path CONTENT $<TARGET_FILE:pdlvm::plugin>)
END
mv toy/rules.pdll toy/included.pdll
echo '#include "included.pdll"' > toy.pdll

cmake -B build -G Ninja -DCMAKE_PREFIX_PATH="$PDLVM;$(llvm-config-22 --prefix)"
cmake --build build

cat > expected.mlir << 'END'
module {
  func.func @scale(%arg0: i32) -> (i32, i32) {
    %c3_i32 = arith.constant 3 : i32
    %c6_i32 = arith.constant 6 : i32
    %0 = arith.muli %arg0, %c6_i32 : i32
    %1 = arith.shli %arg0, %c3_i32 : i32
    return %0, %1 : i32, i32
  }
}
END
prints build/tool input.mlir < expected.mlir

copy_example peephole peephole
"$PDLVM/bin/pdlvm" compile peephole/rules.pdll -o peephole.pdlbc
prints build/tool input.mlir peephole.pdlbc < expected.mlir

prints build/toy_host build/toy/rules.pdlbc 21 2 mul <<< 'toy.return(42)'
build/embed | grep 'arith.constant 5 : i32'
build/with_c c/rules.pdll c/input.mlir | grep arith.shli
build/with_c_static c/rules.pdll c/input.mlir | grep arith.shli
loads build/with_c libpdlvm
! loads build/with_c_static libpdlvm || fail "the static program loads the library"
test -f "$(< build/plugin_path)"

# The depfile reaches the build.
cmake --build build | grep 'no work to do'
sed --in-place /Double/d toy/included.pdll
cmake --build build
prints build/toy_host build/toy/rules.pdlbc 21 2 mul <<< 'toy.return(toy.mul(21, 2))'
