#!/usr/bin/env bash
# The host back end's compiler under the sanitizers. Most programs run briefly, and compile fastest
# at -Og. The few that hold the Krylov methods' inner loops run three times as fast at -O3.
# They keep the rounding of -Og, which fuses no multiplication with an addition.
# Bash keeps the signals blocked that Ferry blocks for a compiler, and dash does not.
for word; do
  case $word in
  *.cpp)
    if grep -qE '^FERRY_ENTRY\((multiply|project_on_basis),' "$word"; then
      exec c++ "$@" -O3 -ffp-contract=off
    fi
    ;;
  esac
done
exec c++ "$@"
