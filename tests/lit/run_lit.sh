#!/bin/sh
# Runs one folder of lit tests under Bazel.
set -eu
exec lit-22 --verbose --no-progress-bar --param "pdlvm=$PWD/pdlvm" \
  --xunit-xml-output "$XML_OUTPUT_FILE" "tests/lit/$1"
