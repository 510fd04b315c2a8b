// Reorders particles by a key: to remove the lost ones, for the cache, or by their owners.
#pragma once

#include "core/integer_array.hpp"
#include "particles/grid/grid.hpp"
#include "particles/order/radix_sort.hpp"
#include "particles/order/row_mover.hpp"

namespace ferry::particles {

Source keys_source(ValueType type, bool for_cpu);

struct Aperture {
  /// In the order of ferry_aperture.
  enum class Shape : int32_t { ellipse = 1, rectangle };

  Shape shape;
  std::array<double, 2> centre, half_widths;
};

class Selection {
public:
  explicit Selection(Arrays &arrays) : arrays_(arrays) {}

  RadixSort &order() { return order_; }
  RowMover &mover() { return mover_; }

  /// These put the lost particles behind the others, end the range before them, and return their
  /// number.
  int64_t remove(const Buffer &mask);
  int64_t remove_host(const IntegerArray &mask);
  int64_t remove_outside(const Aperture &aperture);

  void append(const Arrays &source);
  void sort_by_block(const Grid &grid);
  /// Finds the order by the boxes, which tile the grid and each have a first and an end node along
  /// each axis.
  void order_by_box(const Grid &grid, const std::vector<int32_t> &boxes);

private:
  struct Kernels {
    Kernel by_mask, by_aperture, by_block, by_box;
  };

  const Kernels &kernels();
  int64_t remove_by(const Kernel &kernel, const ArgumentList &arguments);

  Arrays &arrays_;
  RadixSort order_{arrays_};
  RowMover mover_{arrays_};
  std::optional<Kernels> kernels_;
  std::vector<int32_t> uploaded_boxes_;
  Buffer boxes_;
};

} // namespace ferry::particles
