#!/usr/bin/env bash
# The table is what the installed .td files give. `./dev table` writes it again.
set -euo pipefail
"$1" | diff "$2" -
