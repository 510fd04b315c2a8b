#include "mpi/fft/distributed_fft.hpp"

#include "mpi/comm/collective_host_form.hpp"
#include "mpi/grids/box_change.hpp"
#include "mpi/grids/redistribution.hpp"
#include "mpi/tuning/tuned_plans.hpp"

#include <algorithm>

namespace ferry::mpi {

DistributedFft::DistributedFft(const Decomposition &signal, const Decomposition &spectrum,
                               const fft::Geometry &whole, const Order &order, FftMethod method)
    : signal_(signal), spectrum_(spectrum), whole_(whole), order_(order) {
  const Communicator &ranks = communicator();
  const ValueType type = whole.type;
  ranks.agree([&] {
    spectrum.require_on(ranks, "spectrum");
    require_order(order);
    require(type != ValueType::int32 && type != ValueType::int64, "type is ", traits(type).name,
            "; an FFT needs a real or complex type");
    if (whole.real_type() == ValueType::float64) {
      ranks.device().require_double("this FFT");
    }
  });
  ranks.require_same(type, "type");
  ranks.require_same(Triple{order[0], order[1], order[2]}, "order, counting from 0,");
  Triple kinds{};
  std::ranges::transform(whole.kinds, kinds.begin(),
                         [](fft::AxisKind kind) { return static_cast<int64_t>(kind); });
  ranks.require_same(kinds, "kinds, counting from FERRY_AXIS_NONE,");
  signal.require_same_everywhere("signal");
  spectrum.require_same_everywhere("spectrum");
  const Triple needed = permuted(to_triple(whole.spectrum_shape()), order);
  require(spectrum.shape() == needed, "spectrum has the shape ", format_shape(spectrum.shape()),
          ", but a ", whole.is_real() ? "real" : "complex", " signal of ",
          format_shape(signal.shape()), " in this order needs ", format_shape(needed));
  set_method(method);
}

DistributedFft DistributedFft::moved(const BoxChange &change) const {
  DistributedFft plan{change(signal_), change(spectrum_), whole_, order_, method_};
  plan.set_scaling(scaling_);
  return plan;
}

void DistributedFft::set_method(FftMethod method) {
  if (volume(signal_.shape()) > 0) {
    pipeline_ = tuned_pipeline(signal_, spectrum_, whole_, order_, method);
  }
  method_ = method;
}

void DistributedFft::set_scaling(fft::Fft::Scaling scaling) {
  scaling_ = scaling;
}

void DistributedFft::run(fft::Fft::Direction direction, const Buffer &in, const Buffer &out) {
  const bool backward = direction == fft::Fft::Direction::backward;
  const Decomposition &source = backward ? spectrum_ : signal_;
  const Decomposition &result = backward ? signal_ : spectrum_;
  communicator().agree([&] {
    require_holds(in, source, backward ? spectrum_type() : signal_type(), "in");
    require_holds(out, result, backward ? signal_type() : spectrum_type(), "out");
    require(!in || !out || &in.memory() == &out.memory() ||
                !overlap(in, source.layout().count(), out, result.layout().count()),
            "out overlaps in; pass the same buffer twice, to work in place, or separate ones");
  });
  if (pipeline_) {
    const bool scales =
        scaling_ == (backward ? fft::Fft::Scaling::backward : fft::Fft::Scaling::forward);
    communicator().run_batch(
        [&] { pipeline_->run(backward, in, out, scales ? 1 / whole_.round_trip_factor() : 1); });
  }
}

void DistributedFft::run_host(fft::Fft::Direction direction, const void *in, int64_t in_count,
                              void *out, int64_t out_count) {
  using enum HostArray::Access;
  const bool backward = direction == fft::Fft::Direction::backward;
  const Layout &source = (backward ? spectrum_ : signal_).layout();
  const Layout &result = (backward ? signal_ : spectrum_).layout();
  run_plan_on_host(
      communicator(), host_forms_[backward ? 1 : 0],
      {{"in", "in_count", in, in_count, source.count(), backward ? spectrum_type() : signal_type(),
        read},
       {"out", "out_count", out, out_count, result.count(),
        backward ? signal_type() : spectrum_type(), result.is_dense() ? write : update}},
      [&](std::span<const Buffer> buffers) { run(direction, buffers[0], buffers[1]); });
}

} // namespace ferry::mpi
