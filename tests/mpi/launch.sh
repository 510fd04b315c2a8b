#!/bin/sh
# Runs an mpiexec command line on this machine alone, with more ranks than cores if need be.
export OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1
export OMPI_MCA_rmaps_base_oversubscribe=1 PRTE_MCA_rmaps_default_mapping_policy=:oversubscribe
export OMPI_MCA_hwloc_base_binding_policy=none OMPI_MCA_mpi_yield_when_idle=1
export OMPI_MCA_pml=ob1 OMPI_MCA_btl=self,vader OMPI_MCA_oob_tcp_if_include=lo
export OMPI_MCA_btl_vader_single_copy_mechanism=none # Containers often forbid the default.
export OMPI_MCA_osc=^ucx # Debian also turns off the component that makes windows without RDMA.
# With hwloc's OpenCL part, the ranks may see only the first of OCL_ICD_FILENAMES. Its plugins and
# its search of the PCI bus take half of the time to start a rank.
export HWLOC_COMPONENTS=-opencl,-pci,-linuxio HWLOC_PLUGINS_PATH=/dev/null
export UCX_TLS=self,sm
export LSAN_OPTIONS=detect_leaks=0 # Open MPI and Python keep memory to the end.
export POCL_MAX_PTHREAD_COUNT=1 POCL_CPU_MAX_CU_COUNT=1 FERRY_THREADS=1

# On a small machine the ranks take turns on one core, which no other launch uses meanwhile. A rank
# that waits then hands its core to the rank that it waits for. Spread over the cores, it would spin
# while that rank queues behind another test. FERRY_TEST_SPREAD_RANKS=1 leaves them spread.
cores=$(sed -n 's/^Cpus_allowed_list://p' /proc/self/status | tr ',-' '\n ' |
  while read -r first last; do seq "$first" "${last:-$first}"; done)
if [ -z "${FERRY_TEST_SPREAD_RANKS-}" ] && [ "$(echo "$cores" | wc -l)" -le 4 ]; then
  for core in $cores; do
    folder=/sys/devices/system/cpu/cpu$core
    if [ -r "$folder" ] && exec 9<"$folder" && flock --nonblock 9; then
      exec taskset --cpu-list "$core" "$@"
    fi
  done
fi
exec "$@"
