// Moves protons through a slab, and sorts them by their status. The methods are in
// slab_transport.cl and statuses.cl, in kernels/particles.
#pragma once

#include "particles/matter/slab.hpp"
#include "particles/order/selection.hpp"
#include "particles/push/boris.hpp"

namespace ferry::particles {

Source slab_transport_source(ValueType type, bool for_cpu);

struct StatusCounts {
  int64_t inside, out, stopped;
};

class SlabTransport {
public:
  SlabTransport(const Arrays &arrays, const BorisPusher &pusher, Selection &selection)
      : arrays_(arrays), pusher_(pusher), selection_(selection) {}

  void step(const Slab &slab, double dt, int64_t first_step, int64_t step_count);
  StatusCounts count_statuses(const Slab &slab);
  StatusCounts partition(const Slab &slab);

private:
  struct Resources {
    Kernel step, count_statuses, keys_by_status;
    Buffer counts;
  };

  /// Makes them at the first call. It refuses other particles than protons.
  const Resources &resources();
  ArgumentList slab_arguments(const Slab &slab) const;
  ArgumentList status_arguments(const Slab &slab) const;

  const Arrays &arrays_;
  const BorisPusher &pusher_;
  Selection &selection_;
  std::optional<Resources> resources_;
};

} // namespace ferry::particles
