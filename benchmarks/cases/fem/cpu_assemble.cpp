// Assembly on one thread of the host, against the loop of textbook_assembly.F90.
#include "harness/box.hpp"
#include "harness/case.hpp"
#include "harness/instruction_set.hpp"

#include <cstdlib>

#if FERRY_WITH_FORTRAN
extern "C" {
using TextbookAssembly = void(int64_t element_count, const int32_t *connectivity,
                              const double *coordinates, double lambda, double mu,
                              const int32_t *row_starts, const int32_t *columns,
                              int64_t value_count, double *values);
TextbookAssembly textbook_assembly_portable, textbook_assembly_avx2, textbook_assembly_avx512;
}

namespace bench::cpu_assemble {
namespace {

/// Limits the host back end to one thread while it lives.
class OneThread {
public:
  OneThread() { setenv(variable, "1", 1); }
  ~OneThread() { setenv(variable, before_.c_str(), 1); }
  OneThread(const OneThread &) = delete;
  OneThread &operator=(const OneThread &) = delete;

private:
  static constexpr const char *variable = "FERRY_THREADS";
  std::string before_ = std::getenv(variable) != nullptr ? std::getenv(variable) : "";
};

template <class Value>
Value *address_of(ferry_buffer on_host) {
  return static_cast<Value *>(ask<void *>(ferry_buffer_get_native, on_host));
}

TextbookAssembly *widest_textbook_assembly() {
  const InstructionSet widest = widest_instruction_set();
  return widest == InstructionSet::avx512 ? textbook_assembly_avx512
         : widest == InstructionSet::avx2 ? textbook_assembly_avx2
                                          : textbook_assembly_portable;
}

std::vector<Timing> run(Bench &bench) {
  const OneThread one_thread;
  const Box box(FERRY_HEX8, bench.size(32, 3));
  const std::vector<double> coordinates = box.coordinates(0);
  const Fem fem = box.plan(bench, FERRY_ELASTICITY);
  const Matrix matrix(ferry_fem_create_matrix, fem);
  const Pattern pattern = upload_pattern(bench, matrix);
  const Buffer values = bench.zeros(FERRY_DOUBLE, length(pattern.columns));
  const Buffer expected = bench.zeros(FERRY_DOUBLE, length(values));

  const Work assemble = [&] {
    check(ferry_fem_set_coordinates_host(fem, coordinates.data(), std::ssize(coordinates)));
    check(ferry_fem_assemble(fem, matrix));
  };
  const Work baseline = [&] {
    widest_textbook_assembly()(
        std::ssize(box.connectivity) / 8, box.connectivity.data(), coordinates.data(), lame_lambda,
        lame_mu, address_of<int32_t>(pattern.row_starts), address_of<int32_t>(pattern.columns),
        length(expected), address_of<double>(expected));
  };
  assemble();
  baseline();
  check(ferry_matrix_get_csr_values(matrix, values));
  bench.expect_close("the matrix", values, expected, 1e-11);
  const auto input_bytes = static_cast<int64_t>(std::span(box.connectivity).size_bytes() +
                                                std::span(coordinates).size_bytes());
  return {time_on_host(bench, 7, assemble, {"textbook Fortran", baseline})
              .with_bytes(input_bytes + byte_count(values))};
}

} // namespace
} // namespace bench::cpu_assemble
#endif

namespace bench::cpu_assemble {

void add_cases([[maybe_unused]] Cases &cases) {
#if FERRY_WITH_FORTRAN
  cases.push_back({{{"cpu.assemble.hex8.elasticity", 4}}, run});
#endif
}

} // namespace bench::cpu_assemble
