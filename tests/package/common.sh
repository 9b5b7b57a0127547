#!/usr/bin/env bash
# Sourced by each test, which Bazel runs with an archive as its first argument. Leaves the test in
# an empty folder outside the checkout. `$files` holds the test's data, and `$PDLVM` is the package,
# unpacked and then moved to a path with a space.
set -euo pipefail

files=$PWD
cd "$TEST_TMPDIR"
tar --extract --file="$files/$1"
export PDLVM="$PWD/moved package"
mv pdlvm-* "$PDLVM"
mkdir work
cd work

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# Compares what a command prints with standard input.
prints() {
  "$@" < /dev/null > "$TEST_TMPDIR/printed"
  diff --unified - "$TEST_TMPDIR/printed" || fail "wrong output from $*"
}

# Whether a program loads a shared library whose name matches.
loads() {
  ldd "$1" > "$TEST_TMPDIR/libraries"
  grep --quiet --extended-regexp "^\s*($2)" "$TEST_TMPDIR/libraries"
}

copy_example() {
  cp --recursive --dereference --no-preserve=mode "$files/examples/$1/." "${2:-.}"
}
