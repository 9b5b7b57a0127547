#!/usr/bin/env bash
# Usage: same-text.sh FILE
# pdlvm and MLIR print FILE alike, byte for byte, apart from the empty line that ends MLIR's text.
set -euo pipefail

mlir-opt --allow-unregistered-dialect "$1" | diff <(pdlvm opt "$1" && echo) -
