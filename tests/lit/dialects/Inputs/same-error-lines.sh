#!/usr/bin/env bash
# Usage: same-error-lines.sh FILE ERRORS
# MLIR must find fault with the same lines of the split FILE as ERRORS does.
set -euo pipefail

lines() { sed -nE 's/.*:([0-9]+):[0-9]+: error.*/\1/p' "$@" | uniq; }

exits 1 mlir-opt --allow-unregistered-dialect --split-input-file "$1" 2>&1 > /dev/null |
  lines | diff <(lines "$2") -
