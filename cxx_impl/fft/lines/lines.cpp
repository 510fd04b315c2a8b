#include "fft/lines/lines.hpp"

#include "fft/plans/geometry.hpp"
#include "runtime/memory/transfer.hpp"

#include <cmath>
#include <numbers>

namespace ferry::fft {

Source lines_source(ValueType real_type) {
  return Source()
      .define("REAL", traits(real_type).kernel_name)
      .define("COMPLEX", traits(complex_type_of(real_type)).kernel_name);
}

Buffer upload_roots(Queue &queue, const Lines &lines, std::span<const double> powers) {
  std::vector<double> parts;
  for (const double power : powers) {
    const long double angle = -2 * std::numbers::pi_v<long double> * power / lines.length;
    parts.push_back(static_cast<double>(std::cos(angle)));
    parts.push_back(static_cast<double>(std::sin(angle)));
  }
  return upload_rounded(queue, complex_type_of(lines.real_type), parts);
}

Buffer upload_roots(Queue &queue, const Lines &lines, double step) {
  std::vector<double> powers(lines.length);
  for (int64_t j = 0; j < lines.length; ++j) {
    powers[j] = static_cast<double>(j) * step;
  }
  return upload_roots(queue, lines, powers);
}

} // namespace ferry::fft
