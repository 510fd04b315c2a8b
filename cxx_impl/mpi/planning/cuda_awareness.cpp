#include "mpi/planning/cuda_awareness.hpp"

#include "core/error.hpp"

#include <algorithm>
#include <charconv>
#include <sstream>

namespace ferry::mpi {
namespace {

bool is_switched_on(const char *variable) {
  return parse_switch(environment(variable)).value_or(false);
}

/// Open MPI and UCX choose components by a list such as "self,tcp". A list that starts with ^
/// names those to leave out, and an empty one allows all.
bool allows_any(const char *variable, std::initializer_list<std::string_view> names) {
  const std::string list = environment(variable);
  const bool excludes = list.starts_with('^');
  std::istringstream items(list.substr(excludes ? 1 : 0));
  for (std::string item; std::getline(items, item, ',');) {
    if (std::ranges::find(names, item) != names.end()) {
      return !excludes;
    }
  }
  return excludes || list.empty() || list == "all";
}

bool is_open_mpi_aware(const MpiLibrary &library, int major_version) {
  // Before version 5, the query tells only how the library was built.
  if (!library.query || !library.opal_cuda_support.value_or(major_version >= 5)) {
    return false;
  }
  // No version knows whether UCX can handle the memory that it passes on.
  if (major_version < 5 ? library.has_pml_ucx
                        : library.has_ucx && allows_any("OMPI_MCA_pml", {"ucx"})) {
    return library.has_ucx_cuda && allows_any("UCX_TLS", {"cuda", "cuda_copy"});
  }
  // Before version 5, the plain shared-memory component crashes on device memory.
  return major_version >= 5 || library.has_btl_smcuda;
}

} // namespace

bool is_cuda_aware(const MpiLibrary &library) {
  if (const std::string setting = environment("FERRY_MPI_CUDA_AWARE"); !setting.empty()) {
    const std::optional<bool> is_on = parse_switch(setting);
    require(is_on.has_value(), "FERRY_MPI_CUDA_AWARE is \"", setting, "\"; it must be on or off");
    return *is_on;
  }
  const std::string_view version = library.version;
  if (constexpr std::string_view open_mpi = "Open MPI v"; version.starts_with(open_mpi)) {
    int major = 0;
    std::from_chars(version.data() + open_mpi.size(), version.data() + version.size(), major);
    return is_open_mpi_aware(library, major);
  }
  // With this variable, Cray's MPI_Init aborts unless it can support device memory.
  if (version.find("CRAY MPICH") != std::string_view::npos) {
    return environment("MPICH_GPU_SUPPORT_ENABLED") == "1";
  }
  // MVAPICH's query tells only how the library was built, and a build without CUDA ignores the
  // variables. Their names have changed with the releases.
  if (version.starts_with("MVAPICH2")) {
    return library.query && is_switched_on("MV2_USE_CUDA");
  }
  if (version.starts_with("MVAPICH")) {
    return library.query && (is_switched_on("MVP_USE_CUDA") || is_switched_on("MVP_ENABLE_GPU"));
  }
  // MPICH's query takes both the build and MPIR_CVAR_ENABLE_GPU into account.
  return library.query;
}

} // namespace ferry::mpi
