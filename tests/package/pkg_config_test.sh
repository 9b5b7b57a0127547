#!/usr/bin/env bash
# A C program is built through pkg-config, against the shared library and against the static one.
source tests/package/common.sh

copy_example c
cat > expected.mlir << 'END'
module {
  func.func @scale(%arg0: i32) -> (i32, i32) {
    %c33_i32 = arith.constant 33 : i32
    %c5_i32 = arith.constant 5 : i32
    %0 = arith.shli %arg0, %c5_i32 : i32
    %1 = arith.muli %arg0, %c33_i32 : i32
    return %0, %1 : i32, i32
  }
}
END

# pkg-config quotes the space in the path for a shell, so the flags go through Make.
cat > Makefile << 'END'
shared: main.c hooks.c
	$(CC) $^ $(shell pkg-config --cflags --libs pdlvm) -o $@
static: main.c hooks.c
	$(CC) $^ $(shell pkg-config --cflags --libs pdlvm-static) -o $@
hooks.so: hooks.c
	$(CC) -shared -fPIC $^ $(shell pkg-config --cflags pdlvm) -o $@
END
export PKG_CONFIG_PATH="$PDLVM/lib/pkgconfig"
make shared static hooks.so CC='cc -std=c99 -pedantic -Wall -Wextra -Werror'

LD_LIBRARY_PATH=$PDLVM/lib prints ./shared rules.pdll input.mlir < expected.mlir
loads shared libpdlvm.so.0
prints ./static rules.pdll input.mlir < expected.mlir
! loads static libpdlvm || fail "the static program loads the library"
prints "$PDLVM/bin/pdlvm" apply input.mlir -p rules.pdll --hooks ./hooks.so < expected.mlir

# The files for C++. All headers that need no MLIR compile together.
find "$PDLVM/include" -name '*.h' -not -path '*/mlir/*' -printf '#include "%P"\n' > all.cc
cat >> all.cc << 'END'
int main() {
  pdlvm::ir::Context context;
  pdlvm::ir::registerStandardDialects(context);
  return pdlvm::ir::parseModule(context, "module {}", "input").ok() ? 0 : 1;
}
END
cat > runtime.cc << 'END'
#include "pdlvm/bytecode/file_format.h"
int main() { return pdlvm::bytecode::deserialize("not bytecode").ok() ? 1 : 0; }
END
cat >> Makefile << 'END'
all: all.cc
	$(CXX) -std=c++20 $^ $(shell pkg-config --cflags --libs pdlvm-cpp) -o $@
runtime: runtime.cc
	$(CXX) -std=c++20 $^ $(shell pkg-config --cflags --libs pdlvm-runtime) -o $@
END
make all runtime
./all
./runtime
pkg-config --libs pdlvm-mlir | grep -- -lpdlvm-mlir

# The changelog's command takes each header of the first release to one that is installed.
sed 's/.*/#include "&"/' "$files/tests/package/headers-0.1.0.txt" > old.cc
upgrade=$(grep '^sed -i' "$files/CHANGELOG.md")
bash -c "${upgrade/FILES/old.cc}"
cut -d '"' -f 2 old.cc | (cd "$PDLVM/include" && xargs ls)
