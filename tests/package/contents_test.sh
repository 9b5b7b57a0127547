#!/usr/bin/env bash
# What the archive holds. The second argument is the archive without MLIR.
source tests/package/common.sh

# Nothing in it tells of the machine, the user or the time.
tar --list --verbose --numeric-owner --utc --file="$files/$1" > listing
entry='^(.rwxr-xr-x|-rw-r--r--|l\S+) 0/0 +[0-9]+ 2000-01-01 00:00 '
! grep --invert-match --extended-regexp "$entry" listing || fail "these would differ between builds"
checkout=$(dirname "$(realpath "$files/WORKSPACE")")
! grep --recursive --fixed-strings -e "$checkout/" -e /execroot/ --files-with-matches "$PDLVM" ||
  fail "these files name the folder of the build"

prints env LC_ALL=C ls "$PDLVM/include" << 'END'
pdlvm
pdlvm.h
END
version=$(sed --quiet 's/^Version: //p' "$PDLVM/lib/pkgconfig/pdlvm.pc")
"$PDLVM/bin/pdlvm" --version | grep --fixed-strings "pdlvm $version ("
cmp "$PDLVM/LICENSE" "$checkout/LICENSE"

# Public headers include only each other, the compiler's and, for the MLIR host, MLIR.
check_includes() {
  grep --recursive --no-filename '^#include' "$1/include/pdlvm" | sort --unique > includes
  while read -r _ header _; do
    [[ $header =~ ^\<([a-z_]+|sanitizer/.*)\>$ || $header =~ $2 ]] ||
      [[ -f $1/include/${header:1:-1} ]] || fail "a public header includes $header"
  done < includes
}
check_includes "$PDLVM" '^.(mlir|llvm)/'

# The shared library exports the functions of the C header, and nothing else.
readelf --dynamic "$PDLVM/lib/libpdlvm.so" > dynamic
grep 'soname: \[libpdlvm\.so\.0\]' dynamic
! grep --extended-regexp 'RPATH|RUNPATH|LLVM' dynamic || fail "it is tied to this machine"
cc -E -P "$PDLVM/include/pdlvm.h" | grep --only-matching --perl-regexp '\bpdlvm\w+(?=\()' |
  sort --unique > declared
nm --dynamic --defined-only --extern-only --just-symbols "$PDLVM/lib/libpdlvm.so" | sort |
  diff - declared

# Nothing needs libfmt, and the MLIR host needs no type information of MLIR's.
for binary in bin/pdlvm lib/libpdlvm.so lib/pdlvm-mlir-plugin.so; do
  readelf --dynamic "$PDLVM/$binary" > dynamic
  ! grep libfmt dynamic || fail "$binary needs libfmt"
done
nm --undefined-only --demangle "$PDLVM/lib/libpdlvm-mlir.a" > undefined
! grep --extended-regexp 'typeinfo for (mlir|llvm)::' undefined || fail "the host needs RTTI"

# The other archive lacks the MLIR host and the plugin, and is otherwise the same.
mkdir lean
tar --extract --file="$files/$2" --directory=lean --strip-components=1
check_includes lean '^$'
mv "$PDLVM" full
! LC_ALL=C diff --recursive --brief full lean > differences || fail "the archives are the same"
prints cat differences << 'END'
Only in full/include/pdlvm: analysis
Only in full/include/pdlvm/engine/hosts: mlir
Only in full/include/pdlvm/engine: mlir
Only in full/lib: libpdlvm-mlir.a
Only in full/lib: pdlvm-mlir-plugin.so
Only in full/lib/pkgconfig: pdlvm-mlir.pc
END
