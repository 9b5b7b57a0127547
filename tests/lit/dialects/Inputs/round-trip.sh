#!/usr/bin/env bash
# Usage: round-trip.sh FILE
# FILE, without its comments, is how pdlvm prints it, also by way of the generic form. MLIR must
# read both forms as the same IR.
set -euo pipefail

bare() { sed -E 's| *//.*||; /^$/d' "$@"; }
judge() { mlir-opt --allow-unregistered-dialect --mlir-print-op-generic "$@"; }

pdlvm opt "$1" | bare | diff <(bare "$1") -
pdlvm opt --generic "$1" | pdlvm opt | bare | diff <(bare "$1") -
pdlvm opt --generic "$1" | judge | diff <(judge "$1") -
judge "$1" | pdlvm opt | bare | diff <(bare "$1") -
