#include "grids.h"

int main(int argc, char **argv) {
  start_ranks(argc, argv);
  int failures = run_decomposition_tests();
  failures += run_redistribution_tests();
  failures += run_halo_tests();
  failures += run_fft_tests();
  failures += run_box_change_tests();
  failures += run_array_tests();
  failures += run_file_tests();
  failures += run_collective_tests();
  failures += run_comm_tests();
  stop_ranks();
  return failures;
}
