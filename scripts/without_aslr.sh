#!/bin/sh
# Runs a command at fixed addresses, where the system allows that. g++ 12's ThreadSanitizer cannot
# start under the wide randomisation of newer kernels.
if setarch -R true 2> /dev/null; then
  exec setarch -R "$@"
fi
exec "$@"
