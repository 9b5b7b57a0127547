#!/bin/sh
exec "${PDLVM_JAX_PYTHON:?run this with ./dev test --jax}" -B -m "tests.stablehlo.$1" "$2"
