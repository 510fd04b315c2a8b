// A kernel launch that moves a box between two arrays, and may permute its axes.
#pragma once

#include "mpi/planning/box.hpp"
#include "transpose/blocking.hpp"

#include <utility>

namespace ferry::mpi {

class BoxCopy {
public:
  /// The box is not empty.
  BoxCopy(Device &device, ValueType type, const Layout &from, const Layout &to, const Order &order)
      : blocking_(transpose::choose_blocking(from, to, {order.begin(), order.end()},
                                             traits(type).bytes,
                                             device.properties().takes_cpu_paths)),
        kernel_(device, std::exchange(blocking_.source, {}), blocking_.kernel),
        from_first_(from.first()), to_first_(to.first()) {}

  /// Each array starts after the first `skip` values of its buffer.
  void run(Queue &queue, const Buffer &from, int64_t from_skip, const Buffer &to,
           int64_t to_skip) const {
    blocking_.launch(queue, kernel_, from, from_first_ + from_skip, to, to_first_ + to_skip);
  }

private:
  transpose::Blocking blocking_;
  Kernel kernel_;
  int64_t from_first_;
  int64_t to_first_;
};

} // namespace ferry::mpi
