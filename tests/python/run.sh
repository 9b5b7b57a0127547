#!/usr/bin/env bash
# usage: run.sh VARIABLE [PYTEST ARGUMENT...], where the variable holds the path of a Python.
set -euo pipefail

export PDLVM_SYSTEM_PYTHON=/usr/bin/python3
python=${!1:?run this with ./dev test --jax}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
tar --extract --directory="$scratch" --file=python/wheel.tar
cp tests/python/*.py docs/python.md examples/python/* "$scratch"
cd "$scratch"

# One environment has nothing else, and the other has pytest and NumPy.
"$python" -m venv --without-pip bare
"$python" -m venv --without-pip --system-site-packages full
for environment in bare full; do
  "$python" -m pip --python $environment/bin/python install --quiet --no-index ./*.whl
done
PATH='' bare/bin/python -c 'import pdlvm; pdlvm.Rules.from_source("").apply("")'

# The tests with JAX must not be skipped where it is meant to be.
[[ $1 == PDLVM_JAX_PYTHON ]] || rm test_jax.py
PATH='' full/bin/python -B -X dev -m pytest --quiet --junitxml="${XML_OUTPUT_FILE:-report.xml}" \
  ./test_*.py "${@:2}"
