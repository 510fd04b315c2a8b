#include "fft/plans/fft.hpp"

#include "grids/fft_arguments.hpp"
#include "handles.hpp"

using namespace ferry;
using namespace ferry::api;

namespace {

void require_signal(const fft::Fft &fft, std::string_view name, bool in_place) {
  require_extents(name, [&] {
    const fft::Geometry &geometry = fft.geometry();
    const Shape one = geometry.signal_array(in_place);
    const char *advice = "describe a larger array with ferry_fft_set_signal_layout";
    if (in_place && geometry.halved_axis()) {
      advice = geometry.halved_axis() == 0
                   ? "in place, pad a real signal's first axis to 2 * (n / 2 + 1)"
                   : "in place, pad a real signal's halved axis to 2 * (n / 2 + 1)";
    }
    return Extents{geometry.batch == 1 ? one : repeated(one, geometry.batch), advice};
  });
}

void require_spectrum(const fft::Fft &fft, std::string_view name, bool in_place) {
  require_extents(name, [&] {
    const fft::Geometry &geometry = fft.geometry();
    const Shape one = geometry.spectrum_array(in_place);
    return Extents{geometry.batch == 1 ? one : repeated(one, geometry.batch),
                   "describe a larger array with ferry_fft_set_spectrum_layout"};
  });
}

} // namespace

ferry_status ferry_fft_create(ferry_queue queue, ferry_type type, int32_t ndim,
                              const int64_t *shape, ferry_fft *fft) {
  return guarded(__func__, [&] {
    create(fft, "fft", [&] {
      const Shape box = to_shape(ndim, fft::Fft::max_plain_axes, shape, "shape");
      return std::make_shared<fft::Fft>(find(queue, "queue"), to_value_type(type), box);
    });
  });
}

ferry_status ferry_fft_create_by_axis(ferry_queue queue, ferry_type type, int32_t ndim,
                                      const int64_t *shape, const ferry_axis_kind *kinds,
                                      ferry_fft *fft) {
  return guarded(__func__, [&] {
    create(fft, "fft", [&] {
      const Shape box = to_shape(ndim, fft::Fft::max_axes, shape, "shape");
      const fft::Geometry geometry(to_value_type(type), box, to_axis_kinds(ndim, kinds));
      return std::make_shared<fft::Fft>(find(queue, "queue"), geometry);
    });
  });
}

ferry_status ferry_fft_destroy(ferry_fft *fft) {
  return guarded(__func__, [&] { release(fft, "fft"); });
}

ferry_status ferry_fft_set_batch(ferry_fft fft, int64_t batch) {
  return guarded(__func__, [&] { find(fft, "fft")->set_batch(batch); });
}

ferry_status ferry_fft_set_signal_layout(ferry_fft fft, int32_t ndim, const int64_t *shape,
                                         const int64_t *offset) {
  return guarded(__func__, [&] {
    const Shape array = to_shape(ndim, fft::Fft::max_axes, shape, "shape");
    find(fft, "fft")->set_signal_layout(array, to_optional_shape(ndim, offset));
  });
}

ferry_status ferry_fft_set_spectrum_layout(ferry_fft fft, int32_t ndim, const int64_t *shape,
                                           const int64_t *offset) {
  return guarded(__func__, [&] {
    const Shape array = to_shape(ndim, fft::Fft::max_axes, shape, "shape");
    find(fft, "fft")->set_spectrum_layout(array, to_optional_shape(ndim, offset));
  });
}

ferry_status ferry_fft_set_scaling(ferry_fft fft, ferry_scaling scaling) {
  return guarded(__func__, [&] {
    find(fft, "fft")
        ->set_scaling(to_enum(scaling, fft::Fft::Scaling::none, fft::Fft::Scaling::forward,
                              "scaling", "ferry_scaling"));
  });
}

ferry_status ferry_fft_set_overwrite(ferry_fft fft, int32_t enabled) {
  return guarded(__func__, [&] { find(fft, "fft")->set_overwrite(to_switch(enabled)); });
}

ferry_status ferry_fft_get_signal_type(ferry_fft fft, ferry_type *type) {
  return guarded(__func__,
                 [&] { output(type, "type") = to_constant(find(fft, "fft")->signal_type()); });
}

ferry_status ferry_fft_get_spectrum_type(ferry_fft fft, ferry_type *type) {
  return guarded(__func__,
                 [&] { output(type, "type") = to_constant(find(fft, "fft")->spectrum_type()); });
}

ferry_status ferry_fft_forward(ferry_fft fft, ferry_buffer in, ferry_buffer out) {
  return guarded(__func__, [&] {
    find(fft, "fft")->run(fft::Fft::Direction::forward, *find(in, "in"), *find(out, "out"));
  });
}

ferry_status ferry_fft_forward_host(ferry_fft fft, const void *in, int64_t in_count, void *out,
                                    int64_t out_count) {
  return guarded(__func__, [&] {
    const auto plan = find(fft, "fft");
    const bool in_place = in == out && in != nullptr;
    require_signal(*plan, "in", in_place);
    require_spectrum(*plan, "out", in_place);
    plan->run_host(fft::Fft::Direction::forward, in, in_count, out, out_count);
  });
}

ferry_status ferry_fft_forward_in_place(ferry_fft fft, ferry_buffer values) {
  return guarded(__func__, [&] {
    find(fft, "fft")->run_in_place(fft::Fft::Direction::forward, *find(values, "values"));
  });
}

ferry_status ferry_fft_forward_in_place_host(ferry_fft fft, void *values, int64_t count) {
  return guarded(__func__, [&] {
    const auto plan = find(fft, "fft");
    require_signal(*plan, "values", true);
    plan->run_in_place_host(fft::Fft::Direction::forward, values, count);
  });
}

ferry_status ferry_fft_backward(ferry_fft fft, ferry_buffer in, ferry_buffer out) {
  return guarded(__func__, [&] {
    find(fft, "fft")->run(fft::Fft::Direction::backward, *find(in, "in"), *find(out, "out"));
  });
}

ferry_status ferry_fft_backward_host(ferry_fft fft, const void *in, int64_t in_count, void *out,
                                     int64_t out_count) {
  return guarded(__func__, [&] {
    const auto plan = find(fft, "fft");
    const bool in_place = in == out && in != nullptr;
    require_spectrum(*plan, "in", in_place);
    require_signal(*plan, "out", in_place);
    plan->run_host(fft::Fft::Direction::backward, in, in_count, out, out_count);
  });
}

ferry_status ferry_fft_backward_in_place(ferry_fft fft, ferry_buffer values) {
  return guarded(__func__, [&] {
    find(fft, "fft")->run_in_place(fft::Fft::Direction::backward, *find(values, "values"));
  });
}

ferry_status ferry_fft_backward_in_place_host(ferry_fft fft, void *values, int64_t count) {
  return guarded(__func__, [&] {
    const auto plan = find(fft, "fft");
    require_signal(*plan, "values", true);
    plan->run_in_place_host(fft::Fft::Direction::backward, values, count);
  });
}
