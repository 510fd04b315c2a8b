// Which MPI libraries are given device memory, judged from what they report and their settings.
#include "core/error.hpp"
#include "mpi/planning/cuda_awareness.hpp"

#include <cstdlib>
#include <string>

// clang-format off
#include <csetjmp>
#include <cstdarg>
#include <utility>
extern "C" {
#include <cmocka.h>
}
// clang-format on

namespace {

using namespace ferry::mpi;

void device_memory_goes_only_to_an_mpi_that_takes_it_in_this_run(void ** /*state*/) {
  const std::string open_4 = "Open MPI v4.1.6, package: Debian OpenMPI";
  const std::string open_5 = "Open MPI v5.0.7, package: Open MPI";
  const std::string cray = "MPI VERSION    : CRAY MPICH version 8.1.28.2 (ANL base 3.4a2)";
  const std::string mpich = "MPICH Version:\t4.0.2";
  const std::string mvapich_2 = "MVAPICH2 Version      :\t2.3.7";
  const std::string mvapich_3 = "MVAPICH Version:\t3.0";
  const MpiLibrary over_ucx{open_5, true, true, true, true};
  const MpiLibrary over_plain_ucx{open_5, true, true, true, false};
  const struct {
    bool is_aware;
    MpiLibrary library;
    const char *variable = "FERRY_MPI_CUDA_AWARE";
    const char *value = "";
  } cases[] = {
      {false, {open_4, true}},
      {false,
       {.version = open_4, .query = true, .opal_cuda_support = false, .has_btl_smcuda = true}},
      {true, {.version = open_4, .query = true, .opal_cuda_support = true, .has_btl_smcuda = true}},
      {false, {open_4, true, true, true, true}},
      {true, {open_4, true, true, true, true, true}},
      {false, {open_4, true, true, true, false, true}},
      {true, {open_5, true}},
      {false, {open_5, false, true}},
      {true, over_ucx},
      {true, over_ucx, "UCX_TLS", "rc,cuda_copy"},
      {true, over_ucx, "UCX_TLS", "^dc"},
      {false, over_ucx, "UCX_TLS", "self,sm"},
      {false, over_ucx, "UCX_TLS", "^cuda"},
      {false, over_plain_ucx},
      {true, over_plain_ucx, "OMPI_MCA_pml", "ob1"},
      {true, over_plain_ucx, "OMPI_MCA_pml", "^ucx"},
      {true, {mpich, true}},
      {false, {mpich, false}, "MPICH_GPU_SUPPORT_ENABLED", "1"},
      {false, {cray, true}},
      {true, {cray, false}, "MPICH_GPU_SUPPORT_ENABLED", "1"},
      {false, {mvapich_2, true}},
      {false, {mvapich_2, true}, "MV2_USE_CUDA", "0"},
      {false, {mvapich_2, false}, "MV2_USE_CUDA", "1"},
      {true, {mvapich_2, true}, "MV2_USE_CUDA", "1"},
      {false, {mvapich_3, true}, "MV2_USE_CUDA", "1"},
      {true, {mvapich_3, true}, "MVP_USE_CUDA", "1"},
      {true, {mvapich_3, true}, "MVP_ENABLE_GPU", "1"},
      {false, {mpich, true}, "FERRY_MPI_CUDA_AWARE", "off"},
      {true, {open_4, false}, "FERRY_MPI_CUDA_AWARE", "on"},
  };
  for (const auto &each : cases) {
    for (const auto &other : cases) {
      unsetenv(other.variable);
    }
    setenv(each.variable, each.value, 1);
    assert_int_equal(is_cuda_aware(each.library), each.is_aware);
  }
  setenv("FERRY_MPI_CUDA_AWARE", "perhaps", 1);
  std::string message;
  try {
    is_cuda_aware(over_ucx);
  } catch (const ferry::Error &error) {
    message = error.what();
  }
  assert_true(message.starts_with("FERRY_MPI_CUDA_AWARE is"));
}

} // namespace

int main() {
  const CMUnitTest tests[] = {
      cmocka_unit_test(device_memory_goes_only_to_an_mpi_that_takes_it_in_this_run),
  };
  return cmocka_run_group_tests(tests, nullptr, nullptr);
}
