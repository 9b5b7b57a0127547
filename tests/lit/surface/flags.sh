#!/usr/bin/env bash
# Lists each command with each flag that its help has.
set -euo pipefail
for command in "" $(pdlvm --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p'); do
  pdlvm ${command:+"$command"} --help | grep -oP '^  \K-[^ ]+' | tr , '\n' |
    sed "s/{.*//; s/^/pdlvm ${command:+$command }/"
done | LC_ALL=C sort
