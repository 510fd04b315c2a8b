#include "grids/fft_arguments.hpp"
#include "mpi/fft/distributed_fft.hpp"
#include "mpi_handles.hpp"

using namespace ferry;
using namespace ferry::api;
using mpi::FftMethod;

static_assert(to_constant(FftMethod::automatic, FERRY_MPI_FFT_SLABS) == FERRY_MPI_FFT_AUTOMATIC &&
              to_constant(FftMethod::tuned, FERRY_MPI_FFT_SLABS) == FERRY_MPI_FFT_TUNED);

namespace {

void run(ferry_mpi_fft fft, fft::Fft::Direction direction, ferry_buffer in, ferry_buffer out) {
  const auto plan = find_to_run(fft, "fft");
  const auto [source, result] = find_together(in, "in", out, "out");
  plan->run(direction, source, result);
}

/// `describe` gives the transform of a signal of some type and shape.
template <class Describe>
void create_plan(ferry_mpi_decomposition signal, ferry_mpi_decomposition spectrum, ferry_type type,
                 const int32_t *order, ferry_mpi_fft *fft, const Describe &describe) {
  const auto from = find_first(signal, "signal");
  const auto checked = from->communicator().agree([&] {
    const fft::Geometry geometry = describe(to_value_type(type), mpi::to_shape(from->shape()));
    not_null(order, "order");
    not_null(fft, "fft");
    return std::pair(find(spectrum, "spectrum"), geometry);
  });
  create(fft, "fft", [&] {
    return mpi::following(std::make_shared<mpi::DistributedFft>(
                              *from, *checked.first, checked.second, to_triple(order, "order")),
                          {from.get(), checked.first.get()});
  });
}

} // namespace

ferry_status ferry_mpi_fft_create(ferry_mpi_decomposition signal, ferry_mpi_decomposition spectrum,
                                  ferry_type type, const int32_t order[3], ferry_mpi_fft *fft) {
  return guarded(__func__, [&] {
    create_plan(signal, spectrum, type, order, fft,
                [](ValueType of, const Shape &shape) { return fft::Geometry(of, shape); });
  });
}

ferry_status ferry_mpi_fft_create_by_axis(ferry_mpi_decomposition signal,
                                          ferry_mpi_decomposition spectrum, ferry_type type,
                                          const ferry_axis_kind kinds[3], const int32_t order[3],
                                          ferry_mpi_fft *fft) {
  return guarded(__func__, [&] {
    create_plan(signal, spectrum, type, order, fft, [&](ValueType of, const Shape &shape) {
      return fft::Geometry(of, shape, to_axis_kinds(3, kinds));
    });
  });
}

ferry_status ferry_mpi_fft_destroy(ferry_mpi_fft *fft) {
  return guarded(__func__, [&] { release(fft, "fft"); });
}

ferry_status ferry_mpi_fft_set_method(ferry_mpi_fft fft, ferry_mpi_fft_method method) {
  return guarded(__func__, [&] {
    const auto plan = find_first(fft, "fft");
    const auto chosen = plan->communicator().agree([&] {
      return to_enum(method, FftMethod::automatic, FftMethod::tuned, "method",
                     "ferry_mpi_fft_method");
    });
    plan->communicator().require_same_text(name_of_constant(method), "method");
    plan->set_method(chosen);
  });
}

ferry_status ferry_mpi_fft_set_scaling(ferry_mpi_fft fft, ferry_scaling scaling) {
  return guarded(__func__, [&] {
    const auto plan = find_first(fft, "fft");
    const auto chosen = plan->communicator().agree([&] {
      return to_enum(scaling, fft::Fft::Scaling::none, fft::Fft::Scaling::forward, "scaling",
                     "ferry_scaling");
    });
    plan->communicator().require_same_text(name_of_constant(scaling), "scaling");
    plan->set_scaling(chosen);
  });
}

ferry_status ferry_mpi_fft_get_signal_type(ferry_mpi_fft fft, ferry_type *type) {
  return guarded(__func__,
                 [&] { output(type, "type") = to_constant(find(fft, "fft")->signal_type()); });
}

ferry_status ferry_mpi_fft_get_spectrum_type(ferry_mpi_fft fft, ferry_type *type) {
  return guarded(__func__,
                 [&] { output(type, "type") = to_constant(find(fft, "fft")->spectrum_type()); });
}

ferry_status ferry_mpi_fft_forward(ferry_mpi_fft fft, ferry_buffer in, ferry_buffer out) {
  return guarded(__func__, [&] { run(fft, fft::Fft::Direction::forward, in, out); });
}

ferry_status ferry_mpi_fft_forward_host(ferry_mpi_fft fft, const void *in, int64_t in_count,
                                        void *out, int64_t out_count) {
  return guarded(__func__, [&] {
    const auto plan = find_to_run(fft, "fft");
    require_part("in", plan->signal());
    require_part("out", plan->spectrum());
    plan->run_host(fft::Fft::Direction::forward, in, in_count, out, out_count);
  });
}

ferry_status ferry_mpi_fft_backward(ferry_mpi_fft fft, ferry_buffer in, ferry_buffer out) {
  return guarded(__func__, [&] { run(fft, fft::Fft::Direction::backward, in, out); });
}

ferry_status ferry_mpi_fft_backward_host(ferry_mpi_fft fft, const void *in, int64_t in_count,
                                         void *out, int64_t out_count) {
  return guarded(__func__, [&] {
    const auto plan = find_to_run(fft, "fft");
    require_part("in", plan->spectrum());
    require_part("out", plan->signal());
    plan->run_host(fft::Fft::Direction::backward, in, in_count, out, out_count);
  });
}
