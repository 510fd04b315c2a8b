// A plan for tridiagonal systems, one on each line of an array.
#pragma once

#include "runtime/memory/host_form.hpp"
#include "tridiagonal/sweeps.hpp"

#include <optional>

namespace ferry::tridiagonal {

Source stored_factors_source(const Method &method, bool is_shared);

class Tridiagonal {
public:
  /// The lower diagonal, the diagonal and the upper diagonal.
  using Coefficients = std::array<Buffer, 3>;
  struct HostCoefficient {
    const void *data;
    int64_t count;
  };

  Tridiagonal(std::shared_ptr<Queue> queue, ValueType type, const Shape &shape, int32_t axis);

  ValueType type() const { return type_; }
  ValueType coefficient_type() const { return traits(type_).component; }
  const Layout &layout() const { return layout_; }
  /// The shape of each array of coefficients.
  Shape coefficient_shape(bool is_shared) const;

  /// Each of these two discards the factors if it changes anything.
  void set_layout(const Shape &shape, const Shape &offset);
  void set_cyclic(bool is_cyclic);

  void factor(const Coefficients &coefficients, bool is_shared);
  void factor_host(const std::array<HostCoefficient, 3> &coefficients, bool is_shared);
  void solve(const Buffer &rhs, const Buffer &solution);
  void solve_host(const void *rhs, int64_t rhs_count, void *solution, int64_t solution_count);
  void solve_in_place(const Buffer &values);
  void solve_in_place_host(void *values, int64_t count);

private:
  /// The kernels and the memory for one kind of coefficients, which later factors reuse.
  struct Prepared {
    Prepared(Device &device, const Method &chosen, const Lines &lines, bool shared);

    bool is_shared;
    Method method;
    Sweeps sweeps;
    Kernel factor;
    int64_t pitch;
    Buffer table;
    Buffer report;
  };

  /// Waits for the factors, and fails if a line has none.
  void require_pivots(const Prepared &prepared) const;
  std::string describe_line(int64_t line) const;
  void discard_factors();

  std::shared_ptr<Queue> queue_;
  ValueType type_;
  size_t axis_;
  Layout layout_;
  bool is_cyclic_ = false;
  std::optional<Prepared> prepared_;
  bool is_factored_ = false;
  HostForm host_form_;
};

} // namespace ferry::tridiagonal
