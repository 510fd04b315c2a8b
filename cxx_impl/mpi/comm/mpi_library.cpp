#include "mpi/comm/mpi_library.hpp"

#include "core/log.hpp"
#include "mpi/comm/ranks.hpp"
#include "mpi/planning/cuda_awareness.hpp"

#include <array>
#include <dlfcn.h>

namespace ferry::mpi {
namespace {

bool is_loaded(const char *library) {
  void *const handle = dlopen(library, RTLD_LAZY | RTLD_NOLOAD);
  if (handle != nullptr) {
    dlclose(handle);
  }
  return handle != nullptr;
}

MpiLibrary find_library() {
  std::array<char, MPI_MAX_LIBRARY_VERSION_STRING> version{};
  int length = 0;
  check(MPI_Get_library_version(version.data(), &length), "give its version");
  // Only some libraries have these symbols.
  const auto query = reinterpret_cast<int (*)()>(dlsym(RTLD_DEFAULT, "MPIX_Query_cuda_support"));
  const auto *const support = static_cast<const bool *>(dlsym(RTLD_DEFAULT, "opal_cuda_support"));
  return {.version = version.data(),
          .query = query != nullptr && query() == 1,
          .opal_cuda_support = support != nullptr ? std::optional(*support) : std::nullopt,
          .has_ucx = is_loaded("libucp.so.0"),
          .has_ucx_cuda = is_loaded("libuct_cuda.so.0"),
          .has_pml_ucx = is_loaded("mca_pml_ucx.so"),
          .has_btl_smcuda = is_loaded("mca_btl_smcuda.so")};
}

} // namespace

bool mpi_takes_cuda_memory() {
  const bool is_aware = is_cuda_aware(find_library());
  log_at(LogLevel::info, "MPI is ", is_aware ? "" : "not ", "CUDA-aware in this run");
  return is_aware;
}

} // namespace ferry::mpi
