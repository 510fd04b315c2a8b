// The files that hold compiled programs: those of earlier releases, and the cache's entries.
#include "core/error.hpp"
#include "runtime/programs/binary_file.hpp"

#include <csetjmp>
#include <cstdarg>
#include <cstddef>
#include <random>
#include <unistd.h>

extern "C" {
#include <cmocka.h>
}

using namespace ferry;

namespace {

namespace fs = std::filesystem;

constexpr const char *target = "a device under host";
constexpr std::array<unsigned char, 8> released_code{0x7f, 'c', 'o', 'd', 'e', 0, 0xff, '\n'};

void check_description(const device::Binary &binary) {
  assert_string_equal(binary.log.c_str(), "a warning");
  assert_int_equal(binary.kernels.size(), 1);
  const device::Signature &kernel = binary.kernels.at(0);
  assert_string_equal(kernel.name.c_str(), "scale");
  assert_string_equal(kernel.symbol.c_str(), "scale_1");
  assert_int_equal(kernel.parameters.size(), 2);
  assert_string_equal(kernel.parameters.at(0).type.c_str(), "double*");
  assert_int_equal(kernel.parameters.at(1).bytes, 4);
}

void a_file_of_version_1_opens_whole(void ** /*state*/) {
  const device::Binary binary = load_binary(RELEASED_PROGRAM, target);
  assert_true(binary.code == std::string(released_code.begin(), released_code.end()));
  check_description(binary);
}

void any_code_comes_back_from_both_kinds_of_file(void ** /*state*/) {
  const fs::path path = fs::temp_directory_path() / concat("ferry-binary-", getpid());
  device::Binary binary = load_binary(RELEASED_PROGRAM, target);
  std::mt19937 random(7);
  // CBOR writes a length in another way past 23, 255 and 65,535.
  for (const size_t bytes : {0, 1, 23, 24, 255, 256, 65535, 65536}) {
    binary.code.resize(bytes);
    for (char &byte : binary.code) {
      byte = static_cast<char>(random());
    }
    for (const auto save : {save_binary, save_cache_entry}) {
      save(path, binary, target);
      const device::Binary loaded = load_binary(path, target);
      assert_true(loaded.code == binary.code);
      check_description(loaded);

      fs::resize_file(path, fs::file_size(path) - 1);
      bool is_refused = true;
      ignoring_errors([&] {
        load_binary(path, target);
        is_refused = false;
      });
      assert_true(is_refused);
    }
  }
  fs::remove(path);
}

} // namespace

int main() {
  const CMUnitTest tests[] = {cmocka_unit_test(a_file_of_version_1_opens_whole),
                              cmocka_unit_test(any_code_comes_back_from_both_kinds_of_file)};
  return cmocka_run_group_tests(tests, nullptr, nullptr);
}
