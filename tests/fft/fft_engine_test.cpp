// Problems with axes of every kind, in any order and with any strides, against the defining sum. An
// engine may decline a problem, but must never give a wrong answer to one.
#include "runtime/devices/selector.hpp"
#include "runtime/memory/transfer.hpp"

#include <algorithm>
#include <complex>
#include <csetjmp>
#include <cstdarg>
#include <numbers>

extern "C" {
#include <cmocka.h>
}

namespace {

using namespace ferry;
using device::FftAxis;
using device::FftProblem;
using enum device::AxisKind;
using Complex = std::complex<double>;

/// An index along each axis, and where that value lies in its array.
struct Point {
  std::vector<int64_t> indices;
  int64_t position = 0;
};

std::vector<Point> points_of(const FftProblem &problem, bool of_spectrum) {
  std::vector<Point> points(1);
  for (const FftAxis &axis : problem.axes) {
    std::vector<Point> longer;
    for (int64_t index = 0; index < (of_spectrum ? axis.spectrum_length() : axis.length); ++index) {
      for (Point point : points) {
        point.indices.push_back(index);
        point.position += index * (of_spectrum ? axis.spectrum_stride : axis.signal_stride);
        longer.push_back(point);
      }
    }
    points = longer;
  }
  return points;
}

Complex weight(const FftProblem &problem, const Point &j, const Point &k) {
  double turns = 0;
  for (size_t axis = 0; axis < problem.axes.size(); ++axis) {
    if (problem.axes[axis].is_transformed()) {
      turns += static_cast<double>(j.indices[axis] * k.indices[axis]) /
               static_cast<double>(problem.axes[axis].length);
    } else if (j.indices[axis] != k.indices[axis]) {
      return 0;
    }
  }
  return std::polar(1.0, -2 * std::numbers::pi * turns);
}

Complex value_at(const std::vector<double> &values, const Point &point, bool is_real) {
  return is_real ? Complex(values.at(point.position))
                 : Complex(values.at(2 * point.position), values.at(2 * point.position + 1));
}

/// Gives nothing if the engine declines.
std::vector<double> transform(Queue &queue, const FftProblem &problem,
                              const std::vector<double> &values) {
  const auto engine = queue.device().driver().plan_fft(problem);
  if (!engine) {
    assert_false(problem.is_dense_batch());
    return {};
  }
  const Buffer in = upload(queue, values);
  const Buffer out(queue.device(), ValueType::float64, problem.out_bytes() / 8);
  const Buffer work(queue.device(), ValueType::float64, engine->work_bytes() / 8 + 1);
  fill_with_zeros(queue, out);
  engine->run(queue.driver(), in.memory(), out.memory(), &work.memory());
  return download<double>(queue, out);
}

void check(FftProblem problem) {
  Queue queue(select_device(""));
  std::vector<double> signal(problem.signal_bytes() / 8);
  std::ranges::generate(signal, [at = 0]() mutable { return std::sin(std::pow(++at, 2)); });
  const std::vector<double> spectrum = transform(queue, problem, signal);
  if (spectrum.empty()) {
    return;
  }
  const std::vector<Point> points = points_of(problem, false);
  for (const Point &k : points_of(problem, true)) {
    Complex sum = 0;
    for (const Point &j : points) {
      sum += value_at(signal, j, problem.is_real()) * weight(problem, j, k);
    }
    assert_true(std::abs(value_at(spectrum, k, false) - sum) < 1e-11);
  }

  problem.backward = true;
  const std::vector<double> back = transform(queue, problem, spectrum);
  const int64_t factor = problem.signal_count() / problem.transform_count();
  for (const Point &j : points) {
    const Complex expected = static_cast<double>(factor) * value_at(signal, j, problem.is_real());
    assert_true(std::abs(value_at(back, j, problem.is_real()) - expected) < 1e-11);
  }
}

FftProblem dense(ValueType type, const std::vector<FftAxis> &axes) {
  return FftProblem{type, axes}.with_dense_strides();
}

void only_leading_dense_axes_make_a_dense_batch(void ** /*state*/) {
  const auto is_batch = [](ValueType type, const std::vector<FftAxis> &axes) {
    return dense(type, axes).is_dense_batch();
  };
  assert_true(is_batch(ValueType::float64, {{6, halved}, {3, fourier}, {2, none}, {2, none}}));
  assert_false(is_batch(ValueType::float64, {{6, fourier}, {4, halved}}));
  assert_false(is_batch(ValueType::complex128, {{3, none}, {4, fourier}}));
  assert_false(is_batch(ValueType::complex128, std::vector<FftAxis>(4, {2, fourier})));
  assert_false((FftProblem{.axes = {{4, fourier, 2, 1}}}.is_dense_batch()));
}

void in_place_a_real_signal_has_padded_rows(void ** /*state*/) {
  const FftProblem problem =
      FftProblem{ValueType::float32, {{5, halved}, {4, none}}, false, true}.with_dense_strides();
  assert_int_equal(problem.axes[1].signal_stride, 6);
  assert_int_equal(problem.axes[1].spectrum_stride, 3);
  assert_int_equal(problem.signal_bytes(), 6 * 4 * 4);
}

void skip_without_library() {
  if (select_device("").properties().takes_cpu_paths) {
    skip();
  }
}

void dense_arrays_equal_the_sum(void ** /*state*/) {
  skip_without_library();
  check(dense(ValueType::float64, {{40, halved}, {3, none}, {2, none}}));
  check(dense(ValueType::complex128, {{5, none}, {6, fourier}, {2, none}}));
  check(dense(ValueType::complex128, {{3, none}, {2, none}, {2, none}, {35, fourier}}));
  check(dense(ValueType::complex128, {{4, fourier}, {3, none}, {5, fourier}}));
  check(dense(ValueType::float64, {{3, fourier}, {2, none}, {6, halved}, {2, fourier}}));
}

void strided_arrays_equal_the_sum(void ** /*state*/) {
  skip_without_library();
  check({ValueType::float64, {{7, halved, 1, 1}, {3, fourier, 9, 6}}});
  check({ValueType::complex128, {{36, fourier, 2, 3}, {3, none, 80, 1}}});
}

} // namespace

int main() {
  const CMUnitTest tests[] = {
      cmocka_unit_test(only_leading_dense_axes_make_a_dense_batch),
      cmocka_unit_test(in_place_a_real_signal_has_padded_rows),
      cmocka_unit_test(dense_arrays_equal_the_sum),
      cmocka_unit_test(strided_arrays_equal_the_sum),
  };
  return cmocka_run_group_tests(tests, nullptr, nullptr);
}
