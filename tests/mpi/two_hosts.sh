#!/bin/sh
# two_hosts.sh MPIEXEC COMMAND...: runs the command on three ranks of two hosts that only TCP joins.
#
# The hosts are two network namespaces with a virtual cable between them and no other network. Each
# has its own name and shared memory. They lie within a private user and mount namespace, so they
# need no privileges and vanish with the processes. Exits as skipped where the system does not allow
# that, and fails if hardly anything crossed the cable.
set -eu
PATH=$PATH:/usr/sbin:/sbin
self=$(realpath "$0")
near=192.0.2.1 far=192.0.2.2

skip() {
  echo "$1"
  exit 77
}

case $1 in
--remote-shell) # Open MPI calls this in place of ssh, with a host and a command.
  shift 2
  # shellcheck disable=SC2016 # The inner shell expands it.
  exec ip netns exec far unshare --uts --ipc sh -c \
    'hostname far && mount -t tmpfs shm /dev/shm && export TMPDIR=/run/far && eval "$*"' sh "$@"
  ;;
--near-host)
  shift
  {
    mount -t tmpfs run /run && mount -t tmpfs shm /dev/shm && mkdir /run/near /run/far &&
      hostname near && ip netns add far && ip link add cable type veth peer name cable netns far
  } || skip "cannot join two network namespaces here"
  ip address add $near/24 dev cable
  ip -n far address add $far/24 dev cable
  for link in lo cable; do
    ip link set $link up
    ip -n far link set $link up
  done

  export TMPDIR=/run/near OMPI_MCA_btl=self,vader,tcp
  export OMPI_MCA_btl_tcp_if_include=cable OMPI_MCA_oob_tcp_if_include=cable
  export OMPI_MCA_plm_rsh_agent="$self --remote-shell" PRTE_MCA_plm_ssh_agent="$self --remote-shell"
  mpiexec=$1
  shift
  "$mpiexec" --host $near:2,$far:1 -n 3 "$@"
  received=$(awk '$1 == "cable:" { print $2 }' /proc/net/dev)
  echo "the near host received $received bytes"
  [ "$received" -gt 1000000 ]
  ;;
*)
  "$1" --version | grep -q 'Open MPI\|OpenRTE' || skip "this test starts ranks with Open MPI"
  command -v ip >/dev/null || skip "the program ip is missing"
  private="unshare --map-root-user --net --mount --uts --ipc"
  $private true || skip "cannot make namespaces here"
  exec $private "$self" --near-host "$@"
  ;;
esac
