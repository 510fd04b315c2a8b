#!/bin/sh
# Runs the Python of the machine that runs the tests, which need not be the one that built them.
if ! python=$(python3 -S -c 'import sys; print(sys.executable); sys.exit(sys.version_info < (3, 11))' \
  2>/dev/null); then
  echo "Skipped: needs Python 3.11 or later"
  exit 77
fi
# The name python3 may lead to a script that takes longer than Python does to start.
exec "$python" -B "$@"
