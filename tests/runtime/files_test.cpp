// Whole files, as the tuner and the cache of kernels share them between processes.
#include "core/error.hpp"
#include "core/files/files.hpp"

#include <atomic>
#include <csetjmp>
#include <cstdarg>
#include <cstddef>
#include <fstream>
#include <thread>
#include <unistd.h>

extern "C" {
#include <cmocka.h>
}

using namespace ferry;

namespace {

namespace fs = std::filesystem;

void a_file_that_is_being_replaced_is_read_whole(void ** /*state*/) {
  const fs::path folder = fs::temp_directory_path() / concat("ferry-files-", getpid());
  fs::create_directory(folder);
  const std::string brief = "brief";
  const std::string lengthy(100, 'x');
  std::ofstream(folder / "0") << brief;
  std::ofstream(folder / "1") << lengthy;
  std::ofstream(folder / "file") << brief;

  std::atomic<bool> is_done = false;
  std::thread writer([&] {
    for (int turn = 1; !is_done; turn = 1 - turn) {
      fs::create_hard_link(folder / std::to_string(turn), folder / "draft");
      fs::rename(folder / "draft", folder / "file");
    }
  });
  constexpr int reads = 5000;
  int whole = 0;
  for (int read = 0; read < reads; ++read) {
    ignoring_errors([&] {
      const std::string content = read_file(folder / "file");
      whole += content == brief || content == lengthy ? 1 : 0;
    });
  }
  is_done = true;
  writer.join();
  fs::remove_all(folder);
  assert_int_equal(whole, reads);
}

} // namespace

int main() {
  const CMUnitTest tests[] = {cmocka_unit_test(a_file_that_is_being_replaced_is_read_whole)};
  return cmocka_run_group_tests(tests, nullptr, nullptr);
}
