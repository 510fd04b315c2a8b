// The real Fourier transform V of N values v is, for even N, read from the complex transform Z of
// z(p) = v(2p) + i v(2p + 1). With w = exp(-2 pi i / N) and m = N / 2,
//
//   2 V(k) = (1 - i w^k) Z(k) + (1 + i w^k) conj Z(m - k).
//
// For odd N, z is v. No two lines ever share a transform, so none takes up another's errors.
//
// Kinds II and III are real transforms of the reordered line (Makhoul, "A fast cosine transform in
// one and two dimensions", IEEE Trans. ASSP 28, 1980), and kind I is one of the line's even or odd
// extension. Kind IV is a complex transform between two rotations, of half the length if that is
// even.
#include "fft/cpu/recipe.hpp"

#include <algorithm>
#include <memory>

namespace ferry::fft::cpu {
namespace {

using device::AxisKind;

/// A row times a sign. The sign 0 stands for a number that is always zero, and is not stored.
struct Signed {
  int64_t row = 0;
  int sign = 0;

  Exact factor() const { return {static_cast<long double>(sign)}; }
};

/// Where the two parts of a complex number are kept. At least one of them is.
struct Parts {
  Signed x;
  Signed y;

  Term read() const {
    if (x.sign == 0 || y.sign == 0) {
      return x.sign != 0 ? x.factor() * Term::real(x.row)
                         : imaginary_unit * y.factor() * Term::real(y.row);
    }
    const Term both{x.row, y.row};
    return x.factor() * (x.sign == y.sign ? both : both.conjugate());
  }

  Entry write(const Term &a, const Term &b) const {
    const Term whole = read();
    const Exact by = y.sign == 0   ? x.factor()
                     : x.sign == 0 ? Exact{0, -1} * y.factor()
                                   : whole.factor.conjugate();
    return {whole.x, whole.y, by * a, by * b};
  }
  Entry write(const Term &a) const { return write(a, Exact{0} * a); }
};

/// A transform that is a real Fourier transform of `length` values in disguise.
struct RealForm {
  int64_t length;
  int64_t signal_rows;
  int64_t spectrum_rows;
  /// Where v(p) is; empty if it is row p.
  std::function<Signed(int64_t)> signal;
  /// Where turn(k) V(k) is, for k from `first` to length / 2 - first.
  std::function<Parts(int64_t)> spectrum;
  int64_t first = 0;
  /// Whether turn(k) is 2 exp(-pi i k / 2N), and not 1. Backward it lacks the 2.
  bool is_turned = false;

  Signed at(int64_t p) const { return signal ? signal(p) : Signed{p, 1}; }
  Parts pair(int64_t p) const {
    return length % 2 == 0 ? Parts{at(2 * p), at(2 * p + 1)} : Parts{at(p), {}};
  }
  int64_t complex_length() const { return length % 2 == 0 ? length / 2 : length; }
  bool is_own_pairs() const { return length % 2 == 0 && !signal; }
};

Recipe real_forward(const RealForm &form) {
  const int64_t n = form.length;
  const int64_t m = form.complex_length();
  Recipe recipe{form.signal_rows, {}};
  if (!form.is_own_pairs()) {
    recipe.phases.push_back(Phase::mix(m, 2 * m, 1, [form](int64_t p) {
      return Entry{2 * p, 2 * p + 1, form.pair(p).read()};
    }));
  }
  recipe.phases.push_back(Phase::fourier(m, false));
  const auto entry = [form, n, m, roots = Roots(4 * n)](int64_t index) {
    const int64_t k = index + form.first;
    const Parts parts = form.spectrum(k);
    const Exact turn = form.is_turned ? Exact{2} * roots(k) : Exact{1};
    if (m == n) {
      return parts.write(turn * (k == 0 ? Term::real(0) : Term::value(k)));
    }
    // In this form the imaginary part is exactly zero.
    if (k == 0 || k == m) {
      return parts.write(turn * Term::real(0), turn * Exact{k == 0 ? 1.0 : -1.0} * Term::real(1));
    }
    const Exact w = imaginary_unit * roots(4 * k);
    return parts.write(turn * Exact{0.5} * (Exact{1} - w) * Term::value(k),
                       turn * Exact{0.5} * (Exact{1} + w) * Term::value(m - k).conjugate());
  };
  recipe.phases.push_back(
      Phase::mix(n / 2 + 1 - 2 * form.first, form.spectrum_rows, m == n ? 1 : 2, entry));
  return recipe;
}

Recipe real_backward(const RealForm &form) {
  const int64_t n = form.length;
  const int64_t m = form.complex_length();
  const auto entry = [form, n, m, roots = Roots(4 * n)](int64_t k) -> Entry {
    const auto read = [&](int64_t at) {
      return (form.is_turned ? roots(at).conjugate() : Exact{1}) * form.spectrum(at).read();
    };
    if (m == n) {
      return {2 * k, 2 * k + 1, 2 * k < n ? read(k) : read(n - k).conjugate()};
    }
    const Exact w = imaginary_unit * roots(4 * k).conjugate();
    return {2 * k, 2 * k + 1, (Exact{1} + w) * read(k), (Exact{1} - w) * read(m - k).conjugate()};
  };
  Recipe recipe{form.spectrum_rows,
                {Phase::mix(m, 2 * m, m == n ? 1 : 2, entry), Phase::fourier(m, true)}};
  if (!form.is_own_pairs()) {
    recipe.phases.push_back(Phase::mix(
        m, form.signal_rows, 1, [form](int64_t p) { return form.pair(p).write(Term::value(p)); }));
  }
  return recipe;
}

/// The even values in order, and then the odd ones backwards and times `odd_sign`.
Signed reordered(int64_t p, int64_t n, int odd_sign) {
  return 2 * p < n ? Signed{2 * p, 1} : Signed{2 * (n - p) - 1, odd_sign};
}

RealForm halved_form(int64_t n, bool backward) {
  return {n, n, n / 2 * 2 + 2, nullptr, [=](int64_t k) {
            const bool is_ignored = backward && (k == 0 || 2 * k == n);
            return Parts{{2 * k, 1}, {2 * k + 1, is_ignored ? 0 : 1}};
          }};
}

RealForm halfcomplex_form(int64_t n) {
  return {n, n, n, nullptr, [=](int64_t k) {
            return Parts{{k, 1}, {n - k, k == 0 || 2 * k == n ? 0 : 1}};
          }};
}

RealForm dct1_form(int64_t n) {
  const int64_t period = 2 * (n - 1);
  return {period, n, n,
          [=](int64_t p) {
            return Signed{std::min(p, period - p), 1};
          },
          [](int64_t k) {
            return Parts{{k, 1}, {}};
          }};
}

RealForm dst1_form(int64_t n) {
  const int64_t period = 2 * (n + 1);
  const auto signal = [=](int64_t p) {
    return p % (n + 1) == 0 ? Signed{} : p <= n ? Signed{p - 1, 1} : Signed{period - p - 1, -1};
  };
  return {period, n, n, signal, [](int64_t k) { return Parts{{}, {k - 1, -1}}; }, 1};
}

/// A sine transform is the cosine transform of the values with alternating signs, backwards.
RealForm second_kind_form(int64_t n, bool is_sine) {
  const auto spectrum = [=](int64_t k) {
    const auto row = [=](int64_t at) { return is_sine ? n - 1 - at : at; };
    return Parts{{row(k), 1}, {row(n - k), k == 0 ? 0 : -1}};
  };
  return {n, n, n, [=](int64_t p) { return reordered(p, n, is_sine ? -1 : 1); }, spectrum, 0, true};
}

Recipe fourth_kind(int64_t n, bool is_sine) {
  const bool is_even = n % 2 == 0;
  const int64_t m = is_even ? n / 2 : n;
  const auto roots = std::make_shared<const Roots>(8 * n);
  const auto before = [=](int64_t p) -> Entry {
    const Signed low{2 * p, 1};
    const Signed high{n - 1 - 2 * p, 1};
    const Parts parts = !is_even  ? Parts{reordered(p, n, is_sine ? 1 : -1), {}}
                        : is_sine ? Parts{high, low}
                                  : Parts{low, high};
    return {2 * p, 2 * p + 1, (*roots)(4 * p + 1) * parts.read()};
  };
  const auto after = [=](int64_t k) {
    const Term value = Exact{2} * (*roots)((is_even ? 4 : 2) * k) * Term::value(k);
    const Parts parts = is_even   ? Parts{{2 * k, 1}, {n - 1 - 2 * k, is_sine ? 1 : -1}}
                        : is_sine ? Parts{{}, {k, -1}}
                                  : Parts{{k, 1}, {}};
    return parts.write(value);
  };
  return {n,
          {Phase::mix(m, 2 * m, 1, before), Phase::fourier(m, false), Phase::mix(m, n, 1, after)}};
}

} // namespace

int64_t Recipe::most_rows() const {
  return std::max(rows, std::ranges::max_element(phases, {}, &Phase::rows)->rows);
}

Recipe recipe_for(AxisKind kind, int64_t length, bool backward) {
  const auto real = [](const RealForm &form, bool is_backward) {
    return is_backward ? real_backward(form) : real_forward(form);
  };
  switch (kind) {
  case AxisKind::halved:
    return real(halved_form(length, backward), backward);
  case AxisKind::halfcomplex:
    return real(halfcomplex_form(length), backward);
  case AxisKind::dct1:
    return real_forward(dct1_form(length));
  case AxisKind::dst1:
    return real_forward(dst1_form(length));
  case AxisKind::dct2:
  case AxisKind::dst2:
    return real(second_kind_form(length, kind == AxisKind::dst2), backward);
  case AxisKind::dct3:
  case AxisKind::dst3:
    return real(second_kind_form(length, kind == AxisKind::dst3), !backward);
  case AxisKind::dct4:
  case AxisKind::dst4:
    return fourth_kind(length, kind == AxisKind::dst4);
  default:
    return {2 * length, {Phase::fourier(length, backward)}};
  }
}

} // namespace ferry::fft::cpu
