// The unscaled transforms that a back end's FFT library is asked for, described axis by axis.
#pragma once

#include "core/value_type.hpp"

#include <vector>

namespace ferry::device {

class Memory;
class Queue;

/// In the order of ferry_axis_kind. The kinds from `halfcomplex` on turn real lines into real
/// lines, and take the two parts of complex values separately. They are FFTW's R2HC, REDFT00,
/// REDFT10, REDFT01, REDFT11 and the same four RODFT. No back end's library is asked for them.
enum class AxisKind : int32_t {
  none,    ///< Not transformed: each index along the axis is a transform of its own.
  fourier, ///< X(k) = sum x(j) exp(-2 pi i j k / n). Backward has the opposite sign.
  /// As `fourier`, but only k <= n / 2 is stored. A real signal has one such axis if it has any
  /// of kind `fourier`, and a complex signal has none.
  halved,
  halfcomplex, ///< Re X(k) at k <= n / 2, and Im X(k) at n - k. Backward is FFTW's HC2R.
  dct1,
  dct2, ///< Backward, kinds II and III change places. Kinds I and IV are their own inverses.
  dct3,
  dct4,
  dst1,
  dst2,
  dst3,
  dst4,
};

constexpr bool is_real_to_real(AxisKind kind) {
  return kind >= AxisKind::halfcomplex;
}

/// Each stride counts values of its own array's type.
struct FftAxis {
  int64_t length; ///< In the signal. It is at least 2.
  AxisKind kind;
  int64_t signal_stride = 0;
  int64_t spectrum_stride = 0;

  bool operator==(const FftAxis &) const = default;
  bool is_transformed() const { return kind != AxisKind::none; }
  int64_t spectrum_length() const { return kind == AxisKind::halved ? length / 2 + 1 : length; }
};

struct FftProblem {
  ValueType type = ValueType::complex128; ///< The signal's.
  std::vector<FftAxis> axes;              ///< The fastest first. At least one is transformed.
  bool backward = false;
  bool in_place = false;

  /// Gives the axes the strides of dense arrays. In place, a real signal's first axis is the halved
  /// one, and is padded to the length that it has in the spectrum.
  FftProblem with_dense_strides() const;
  bool is_dense() const { return axes == with_dense_strides().axes; }
  /// Whether the arrays are dense, and their transformed axes, three at most, come before the
  /// others with the halved one first. The basic interface of each FFT library takes this case.
  bool is_dense_batch() const;

  bool is_real() const { return !is_complex(type); }
  bool is_halved() const;
  /// Real if the signal is real and no axis is halved.
  ValueType spectrum_type() const;
  bool is_double() const { return traits(type).component == ValueType::float64; }
  int64_t real_bytes() const { return traits(traits(type).component).bytes; }
  std::vector<int64_t> transformed_lengths() const;
  /// The product of the lengths of the axes that are not transformed.
  int64_t transform_count() const;
  /// The product of all lengths.
  int64_t signal_count() const;

  /// From an array's first value to the end of its last. In place, the signal has the spectrum's.
  int64_t signal_bytes() const;
  int64_t spectrum_bytes() const;
  int64_t in_bytes() const { return backward ? spectrum_bytes() : signal_bytes(); }
  int64_t out_bytes() const { return backward ? signal_bytes() : spectrum_bytes(); }
};

/// Runs one problem, from one thread at a time. Queued work completes even if the engine is
/// destroyed. Device::plan_fft makes one, or returns null for a problem that its library cannot do.
class FftEngine {
public:
  /// Of the arrays given to run(), in bytes.
  static constexpr int64_t alignment = 16;

  virtual ~FftEngine() = default;
  /// The size of run()'s `work`, which engines on one queue can share.
  virtual int64_t work_bytes() const { return 0; }
  /// In place, `in` is `out`. A backward real transform overwrites `in`, which must be exactly the
  /// spectrum of a real signal. `work` may be null if work_bytes() is 0.
  virtual void run(Queue &queue, const Memory &in, const Memory &out, const Memory *work) = 0;
};

} // namespace ferry::device
