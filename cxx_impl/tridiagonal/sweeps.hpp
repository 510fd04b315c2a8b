// Chooses and launches the kernel that solves factored tridiagonal systems, one on each line of an
// array. Where the factors come from is the caller's business; see kernels/tridiagonal/lines.cl.
#pragma once

#include "core/layout.hpp"
#include "runtime/programs/kernel.hpp"

namespace ferry::tridiagonal {

inline constexpr int32_t max_axes = 4;

/// The lines along one axis of a box. They are numbered with the first other axis fastest.
struct Lines {
  /// The box must not be empty.
  Lines(const Layout &layout, size_t axis);

  /// Launches a kernel that takes `before`, the LINE_PARAMETERS and `after`.
  void launch(Queue &queue, const Kernel &kernel, Groups groups,
              std::initializer_list<device::Argument> before,
              std::initializer_list<device::Argument> after) const;

  int64_t length;
  int64_t stride;
  int64_t count = 1;
  int64_t first;
  std::array<int64_t, max_axes - 1> counts{1, 1, 1}; ///< Along the other axes.
  std::array<int64_t, max_axes - 1> strides{};
};

/// How the lines are divided among the work-items.
struct Method {
  static Method choose(const device::Properties &device, ValueType type, const Lines &lines,
                       bool is_cyclic);

  /// The program, with the file of kernels that defines find_factors().
  Source source(Source macros, std::string_view factors_file) const;
  bool scans() const { return width > 0; }
  /// For a kernel in which each work-item takes `lanes` of the lines.
  Groups groups_for(int64_t lines) const {
    return Groups::covering(divide_up(lines, lanes), group_size);
  }
  /// The entries in a row of a table that has one for each line.
  int64_t pitch_for(int64_t lines) const { return divide_up(lines, lanes) * lanes; }

  ValueType type;
  bool is_cyclic;
  int64_t segment = 16;
  int64_t lanes = 1;
  int64_t group_size = 1;
  int32_t width = 0; ///< The lines of a group in scan.cl; 0 for sweeps.cl.
  bool is_contiguous = false;
  bool unrolls = false;
};

class Sweeps {
public:
  /// The FACTOR_PARAMETERS.
  struct Factors {
    const Buffer &rows;
    const Buffer &table;
    int64_t pitch;
  };

  /// `source` comes from method.source().
  Sweeps(Device &device, const Method &method, const Source &source);

  /// Solves for `scale` times `in`. The buffers may be the same.
  void run(Queue &queue, const Lines &lines, const Factors &factors, const Buffer &in,
           const Buffer &out, double scale) const;

private:
  Method method_;
  Kernel kernel_;
};

} // namespace ferry::tridiagonal
