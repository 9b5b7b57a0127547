#!/bin/sh
exec python3 -B -m tests.prove "$@"
