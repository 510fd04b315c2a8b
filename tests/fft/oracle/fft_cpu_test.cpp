// The FFT on CPUs against FFTW. Its long doubles give the answer, and its error in the precision of
// the problem gives the bound.
#include "fft/cpu/cpu_engine.hpp"
#include "fftw_lines.hpp"
#include "runtime/devices/selector.hpp"
#include "runtime/memory/transfer.hpp"

#include <algorithm>
#include <csetjmp>
#include <cstdarg>
#include <random>
#include <utility>

extern "C" {
#include <cmocka.h>
}

namespace {

using namespace ferry;
using device::AxisKind;
using device::FftAxis;
using device::FftProblem;
using oracle::Values;
using enum device::AxisKind;

constexpr std::array kinds{fourier, halved, halfcomplex, dct1, dct2, dct3,
                           dct4,    dst1,   dst2,        dst3, dst4};
/// Real numbers before the arrays, and the value of all that lie outside them.
constexpr int64_t margin = 6;
constexpr int untouched = 77;
constexpr double scale = 0.25;

std::mt19937_64 generator(1); // NOLINT(cert-msc51-cpp,cert-msc32-c,bugprone-random-generator-seed)

/// The errors of all problems so far, in units of the precision's epsilon.
struct {
  double count = 0;
  double sum = 0;
  double worst = 0;
  double fftws_sum = 0;
} errors;

int print_errors(void ** /*state*/) {
  if (errors.count > 0) {
    print_message("%.0f problems: the mean error is %.2f eps, the worst %.2f, FFTW's mean %.2f\n",
                  errors.count, errors.sum / errors.count, errors.worst,
                  errors.fftws_sum / errors.count);
  }
  return 0;
}

int64_t draw(int64_t least, int64_t most) {
  return least + static_cast<int64_t>(generator() % (most - least + 1));
}

Queue &cpu_queue() {
  static auto *const queue = new Queue(select_device(""));
  return *queue;
}

void skip_unless_cpu() {
  if (!cpu_queue().device().properties().takes_cpu_paths) {
    skip();
  }
}

/// Where each value of the whole dense array is stored, in real numbers; -1 if it is not.
std::vector<int64_t> positions_of(const FftProblem &problem, bool of_spectrum) {
  const int64_t parts = is_complex(of_spectrum ? problem.spectrum_type() : problem.type) ? 2 : 1;
  std::vector<int64_t> positions{margin};
  for (const FftAxis &axis : problem.axes) {
    const int64_t stride = parts * (of_spectrum ? axis.spectrum_stride : axis.signal_stride);
    std::vector<int64_t> longer;
    for (int64_t index = 0; index < axis.length; ++index) {
      const bool is_stored = !of_spectrum || index < axis.spectrum_length();
      for (const int64_t position : positions) {
        longer.push_back(is_stored && position >= 0 ? position + index * stride : -1);
      }
    }
    positions = std::move(longer);
  }
  return positions;
}

/// Backward, the values that a halved axis does not store count as the conjugates of those that it
/// does. The signal is then the real part of the transform of this array.
void fold_halved_axis(const FftProblem &problem, Values &values) {
  int64_t stride = 1;
  for (const FftAxis &axis : problem.axes) {
    for (int64_t at = 0; axis.kind == halved && at < std::ssize(values); ++at) {
      const int64_t k = at / stride % axis.length;
      values[at] *= 2 * k > axis.length ? 0 : k == 0 || 2 * k == axis.length ? 1 : 2;
    }
    stride *= axis.length;
  }
}

std::string describe(const FftProblem &problem) {
  std::string text = concat(traits(problem.type).kernel_name, problem.backward ? " backward" : "",
                            problem.in_place ? " in place" : "");
  for (const FftAxis &axis : problem.axes) {
    text += concat(" (", axis.length, " kind ", static_cast<int>(axis.kind), " strides ",
                   axis.signal_stride, ' ', axis.spectrum_stride, ')');
  }
  return text;
}

template <class Real>
std::vector<Real> run(const FftProblem &problem, const std::vector<Real> &input) {
  Queue &queue = cpu_queue();
  const auto to_device = [&](const std::vector<Real> &values) {
    Buffer buffer(queue.device(), traits(problem.type).component, std::ssize(values));
    write(queue, values.data(), buffer, buffer.count());
    return buffer;
  };
  std::vector<Real> values(input.size(), untouched);
  const Buffer in = to_device(input);
  const Buffer out = problem.in_place ? in : to_device(values);
  fft::make_cpu_engine(queue, problem)->run(queue, {in, margin}, {out, margin}, scale);
  const bool may_overwrite =
      problem.backward && problem.is_halved() && problem.transformed_lengths().size() > 1;
  if (!problem.in_place && !may_overwrite) {
    read(queue, in, values.data(), in.count());
    assert_memory_equal(values.data(), input.data(), input.size() * sizeof(Real));
  }
  read(queue, out, values.data(), out.count());
  return values;
}

template <class Real>
void check_in(const FftProblem &problem) {
  const std::vector<int64_t> from = positions_of(problem, problem.backward);
  const std::vector<int64_t> to = positions_of(problem, !problem.backward);
  const bool has_complex_in = is_complex(problem.backward ? problem.spectrum_type() : problem.type);
  const bool has_complex_out =
      is_complex(problem.backward ? problem.type : problem.spectrum_type());
  std::vector<Real> input(std::max(std::ranges::max(from), std::ranges::max(to)) + margin,
                          untouched);
  Values values(from.size());
  for (size_t at = 0; at < from.size(); ++at) {
    const auto part = [&](int64_t which) {
      return input[from[at] + which] = std::ldexp(static_cast<Real>(draw(-1e15, 1e15)), -50);
    };
    if (from[at] >= 0) {
      values[at] = {part(0), has_complex_in ? part(1) : 0};
    }
  }
  if (problem.backward) {
    fold_halved_axis(problem, values);
  }
  std::vector<Real> output = run(problem, input);
  const Values exact = oracle::transform<long double>(problem, values);
  const Values theirs = oracle::transform<Real>(problem, values);

  long double norm = 0;
  long double error = 0;
  long double their_error = 0;
  for (size_t at = 0; at < to.size(); ++at) {
    for (int which = 0; to[at] >= 0 && which < (has_complex_out ? 2 : 1); ++which) {
      const auto part = [=](auto value) { return which == 0 ? value.real() : value.imag(); };
      const auto square = [](long double value) { return value * value; };
      norm += square(part(exact[at]));
      error += square(std::exchange(output[to[at] + which], untouched) / scale - part(exact[at]));
      their_error += square(part(theirs[at]) - part(exact[at]));
    }
  }
  const long double unit = std::sqrt(norm) * std::numeric_limits<Real>::epsilon();
  const auto ours = static_cast<double>(std::sqrt(error) / unit);
  const auto fftws = static_cast<double>(std::sqrt(their_error) / unit);
  errors = {errors.count + 1, errors.sum + ours, std::max(errors.worst, ours),
            errors.fftws_sum + fftws};
  if (!(ours <= 1.5 * fftws + 1)) {
    fail_msg("%s: the error is %g eps, and FFTW's %g", describe(problem).c_str(), ours, fftws);
  }
  for (size_t at = 0; at < output.size(); ++at) {
    // In place, a real signal leaves some of its spectrum's room undefined.
    assert_true(output[at] == untouched || (problem.in_place && input[at] != untouched));
  }
}

/// Lays the axes out in order, with up to `most_gap` values between one's rows and the next's.
void check(bool is_double, std::vector<FftAxis> axes, bool backward, bool in_place,
           int64_t most_gap = 0, bool has_parts = false) {
  const bool is_halved = std::ranges::count(axes, halved, &FftAxis::kind) > 0;
  const bool is_real =
      is_halved || (!has_parts && std::ranges::count(axes, fourier, &FftAxis::kind) == 0);
  in_place = in_place && (!is_halved || axes[0].kind == halved);
  int64_t signal = in_place || draw(0, 3) > 0 ? 1 : 1 + most_gap;
  int64_t spectrum = in_place || draw(0, 3) > 0 ? 1 : 1 + most_gap;
  for (FftAxis &axis : axes) {
    axis.signal_stride = signal;
    axis.spectrum_stride = spectrum;
    spectrum *= axis.spectrum_length() + draw(0, most_gap);
    signal = in_place ? spectrum * (is_halved ? 2 : 1) : signal * (axis.length + draw(0, most_gap));
  }
  if (is_double) {
    check_in<double>(
        {is_real ? ValueType::float64 : ValueType::complex128, axes, backward, in_place});
  } else {
    check_in<float>(
        {is_real ? ValueType::float32 : ValueType::complex64, axes, backward, in_place});
  }
}

void check_somehow(const std::vector<FftAxis> &axes, int64_t most_gap = 0) {
  check(draw(0, 1) == 1, axes, draw(0, 1) == 1, draw(0, 1) == 1, most_gap, draw(0, 5) == 0);
}

void every_kind_on_short_lines(void ** /*state*/) {
  skip_unless_cpu();
  for (const AxisKind kind : kinds) {
    for (int64_t length = 2; length <= 70; ++length) {
      for (const bool backward : {false, true}) {
        std::vector<FftAxis> axes{{length, kind}, {draw(9, 40), none}};
        std::rotate(axes.begin(), axes.begin() + draw(0, 1), axes.end());
        check(draw(0, 1) == 1, axes, backward, draw(0, 1) == 1, draw(0, 1));
      }
    }
  }
}

void lengths_on_both_sides_of_what_a_tile_holds(void ** /*state*/) {
  skip_unless_cpu();
  for (const int64_t length : {134, 1009, 1279, 1283, 2560, 2562, 5118, 5120, 5184}) {
    for (const AxisKind kind : {fourier, halved, kinds.at(draw(2, kinds.size() - 1))}) {
      check_somehow({{length, kind}, {9, none}});
      check_somehow({{9, none}, {length, kind}}, 1);
    }
  }
}

void every_kind_on_single_long_lines(void ** /*state*/) {
  skip_unless_cpu();
  for (const AxisKind kind : kinds) {
    for (const int64_t length : {512, 1001, 2062, 4099, 6000}) {
      check(true, {{length, kind}}, false, draw(0, 1) == 1, 1);
      check(false, {{length, kind}}, true, draw(0, 1) == 1, 1);
    }
  }
}

void very_long_lines(void ** /*state*/) {
  skip_unless_cpu();
  check(true, {{1 << 20, fourier}}, false, true);
  // Its second factor is a prime that is itself too long for a tile.
  check(false, {{int64_t{6} * 10007, fourier}}, true, false);
}

void long_lines_that_take_turns_in_the_work_array(void ** /*state*/) {
  skip_unless_cpu();
  check(false, {{6000, fourier}, {90, none}, {2, none}}, false, true, 1);
  check(true, {{180, none}, {6000, halved}}, true, false, 1);
}

void slabs_that_share_a_launch(void ** /*state*/) {
  skip_unless_cpu();
  for (const bool backward : {false, true}) {
    check(true, {{30, halved}, {20, fourier}, {33, fourier}}, backward, backward, 1);
    check(false, {{20, dct2}, {18, dst3}, {32, halved}, {2, none}}, backward, false, 1);
  }
}

void random_problems(void ** /*state*/) {
  skip_unless_cpu();
  for (int turn = 0; turn < 400; ++turn) {
    std::vector<FftAxis> axes(draw(2, 5), {2, none});
    bool is_halved = false;
    for (FftAxis &axis : axes) {
      axis.length = draw(axes.size() < 4 ? 5 : 2, axes.size() < 4 ? 24 : 7);
      axis.kind = draw(0, 2) == 0 && &axis != axes.data()
                      ? none
                      : kinds.at(draw(0, draw(0, 1) == 0 ? 1 : 10));
      axis.kind = axis.kind == halved && std::exchange(is_halved, true) ? fourier : axis.kind;
    }
    std::rotate(axes.begin(), axes.begin() + draw(0, 1), axes.end());
    check_somehow(axes, draw(0, 2));
  }
}

void a_line_that_is_not_finite_spoils_no_other(void ** /*state*/) {
  skip_unless_cpu();
  for (const AxisKind kind : kinds) {
    const int64_t length = 21;
    const FftProblem problem = FftProblem{
        kind == fourier ? ValueType::complex128 : ValueType::float64,
        {{length, kind},
         {3, none}}}.with_dense_strides();
    std::vector<double> input(2 * margin + 6 * length, 1);
    const std::vector<double> clean = run(problem, input);
    input[margin] = std::numeric_limits<double>::quiet_NaN();
    const std::vector<double> spoilt = run(problem, input);
    const int64_t second_line = margin + problem.spectrum_bytes() / 8 / 3;
    assert_true(std::isnan(spoilt[margin]));
    assert_true(std::equal(clean.begin() + second_line, clean.end(), spoilt.begin() + second_line));
  }
}

} // namespace

int main() {
  const CMUnitTest tests[] = {
      cmocka_unit_test(every_kind_on_short_lines),
      cmocka_unit_test(lengths_on_both_sides_of_what_a_tile_holds),
      cmocka_unit_test(every_kind_on_single_long_lines),
      cmocka_unit_test(very_long_lines),
      cmocka_unit_test(long_lines_that_take_turns_in_the_work_array),
      cmocka_unit_test(slabs_that_share_a_launch),
      cmocka_unit_test(random_problems),
      cmocka_unit_test(a_line_that_is_not_finite_spoils_no_other),
  };
  return cmocka_run_group_tests(tests, nullptr, print_errors);
}
