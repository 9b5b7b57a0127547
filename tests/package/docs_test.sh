#!/bin/sh
exec python3 -B tests/package/check_blocks.py "$@"
