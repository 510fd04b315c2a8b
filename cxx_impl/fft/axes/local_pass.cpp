#include "fft/axes/local_pass.hpp"

#include "fft/plans/geometry.hpp"
#include "runtime/memory/transfer.hpp"

#include <complex>
#include <numbers>

namespace ferry::fft {
namespace {

/// Up to this many values, a pass takes no longer than its launch.
constexpr int64_t max_small_count = int64_t{1} << 15;

/// The table `chirp` of local_pass.cl, for a transform of m values. The spectrum is summed directly
/// in extended precision, so that it adds no error of its own.
Buffer upload_chirp(Queue &queue, const Lines &lines, int64_t m) {
  using Exact = std::complex<long double>;
  constexpr long double pi = std::numbers::pi_v<long double>;
  const int64_t length = lines.length;
  std::vector<long double> cosines(length);
  for (int64_t j = 0; j < length; ++j) {
    cosines[j] = std::cos(2 * pi * j / length);
  }
  std::vector<Exact> table(length + m);
  for (int64_t j = 0; j < m; ++j) {
    table[length + j] = std::polar(1.0L, -pi * (j * j % (2 * m)) / m);
  }
  for (int64_t k = 0; 2 * k <= length; ++k) {
    Exact sum = 0;
    for (int64_t j = 0, power = 0; j < m; ++j, power += power + k < length ? k : k - length) {
      sum += table[length + j] * (cosines[power] * (j == 0 || 2 * j == length ? 1 : 2));
    }
    table[k] = table[k == 0 ? 0 : length - k] = std::conj(sum) / static_cast<long double>(length);
  }
  Buffer chirp(queue.device(), complex_type_of(lines.real_type), std::ssize(table));
  const auto upload_as = [&]<class Real>(Real) {
    const std::vector<std::complex<Real>> rounded(table.begin(), table.end());
    write(queue, rounded.data(), chirp, chirp.count());
  };
  lines.real_type == ValueType::float32 ? upload_as(float{}) : upload_as(double{});
  return chirp;
}

} // namespace

std::optional<LocalMethod> LocalMethod::choose(const device::Properties &device,
                                               ValueType real_type, const LineForm &form,
                                               const LinePlaces &places) {
  constexpr int64_t max_length = max_radix * max_radix * max_radix;
  const int64_t m = form.complex_length();
  const bool is_special = places.line_count() * form.n > max_small_count;
  const int64_t stride = is_special && !places.is_contiguous() ? places.along.in_stride : 1;
  if (const auto local = LocalLines::choose({real_type, m, stride}, device)) {
    return LocalMethod{*local, false, is_special};
  }
  if (2 * m - 2 <= max_length) {
    if (const auto local =
            LocalLines::choose({real_type, fast_length(2 * m - 2), stride}, device)) {
      return LocalMethod{*local, true, is_special};
    }
  }
  return std::nullopt;
}

Source LocalMethod::source(const LineForm &form, const LinePlaces &places) const {
  Source source = local.source();
  define_forms(source).define("CONVOLVES", convolves);
  if (is_special) {
    source.define("FORM", form.form).define("IS_TWIN", form.is_twin).define("VALUES", form.n);
    if (places.along.in_stride == 1 && places.along.out_stride == 1) {
      source.define("UNIT_STEPS", 1);
    }
  }
  return source.include("fft/axes/local_pass.cl");
}

LocalPass::LocalPass(Queue &queue, const LineForm &form, LinePlaces places,
                     const LocalMethod &method)
    : LinePass(queue, method.local.lines.real_type, form, std::move(places)), local_(method.local),
      kernel_(queue.device(), method.source(form, places_), "fft_axis_local"),
      twiddles_(local_.upload_twiddles(queue, 0)),
      chirp_(method.convolves ? upload_chirp(queue, local_.lines, form.complex_length())
                              : twiddles_) {}

void LocalPass::run(Queue &queue, const ArrayStart &in, const ArrayStart &out, double scale) {
  const int64_t lines = places_.line_count();
  std::vector<device::Argument> list = arguments(in, out, scale);
  list.insert(list.end(), {Kernel::pack(lines), Kernel::pack(twiddles_), Kernel::pack(chirp_)});
  kernel_.launch_packed(queue, local_.groups(lines), list);
}

} // namespace ferry::fft
