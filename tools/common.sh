# shellcheck shell=bash
# What the scripts share: the packages, their installer and the build. Sourcing it moves to the top
# of the checkout.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# Debian's packages, by what needs them. The CUDA toolkit is used if present and never installed.
declare -A packages=(
  [build]="g++ gfortran cmake ninja-build pkg-config ocl-icd-opencl-dev opencl-clhpp-headers
           pocl-opencl-icd libfftw3-dev libvkfft-dev nlohmann-json3-dev libcli11-dev libxxhash-dev
           librandom123-dev libeigen3-dev python3-venv
           libopenmpi-dev openmpi-bin libfftw3-mpi-dev"
  [demo]="gmsh"
  [test]="libcmocka-dev libmpfr-dev python3 locales calculix-ccx oclgrind libpetsc-real3.18-dev
          iproute2"
  [package]="dpkg-dev file git make"
  [lint]="git clang clang-format clang-tidy shellcheck python3-venv"
)

jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}
# Compilers take fewer page faults with huge pages, and most of the tests' time is in compilers.
export GLIBC_TUNABLES=${GLIBC_TUNABLES:-glibc.malloc.hugetlb=1}

step() {
  printf '\n== %s\n' "$*"
}

is_installed() {
  dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed
}

# install_packages GROUP...
install_packages() {
  local group package missing=() as_root=()
  for group; do
    for package in ${packages[$group]}; do
      is_installed "$package" || missing+=("$package")
    done
  done
  ((${#missing[@]} > 0)) || return 0

  if [[ ! -e /etc/debian_version ]]; then
    step "This needs your system's equivalents of these Debian packages: ${missing[*]}"
    return
  fi
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "Packages are missing and there is no sudo. As root: apt-get install ${missing[*]}" >&2
      return 1
    fi
    as_root=(sudo)
  fi
  step "Installing ${missing[*]}"
  # One unreachable repository fails the update, though the others may hold all that is needed.
  "${as_root[@]}" apt-get update -q || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -q -y --no-install-recommends "${missing[@]}"
}

# Debian's fparser is too old. CMake looks in this environment, unless FERRY_PYTHON names another.
install_fparser() {
  local wanted=tools/translate-requirements.txt venv=build/venv
  if [[ -n ${FERRY_PYTHON-} ]] || cmp -s $wanted $venv/requirements.txt; then
    return
  fi
  step "Installing fparser in $venv"
  python3 -m venv $venv
  $venv/bin/pip install --quiet --disable-pip-version-check -r $wanted
  cp $wanted $venv/requirements.txt
}

# build PRESET
build() {
  install_fparser
  step "Building the preset '$1'"
  cmake --preset "$1" -DFERRY_WITH_TRANSLATOR=ON
  cmake --build --preset "$1" --parallel "$jobs"
}
