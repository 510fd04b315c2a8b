#include "transpose/transpose.hpp"

#include "handles.hpp"

using namespace ferry;
using namespace ferry::api;

ferry_status ferry_transpose_create(ferry_queue queue, ferry_type type, int32_t ndim,
                                    const int64_t *shape, const int32_t *order,
                                    ferry_transpose *transpose) {
  return guarded(__func__, [&] {
    create(transpose, "transpose", [&] {
      const Shape box = to_shape(ndim, transpose::Transpose::max_axes, shape, "shape");
      not_null(order, "order");
      return std::make_shared<transpose::Transpose>(find(queue, "queue"), to_value_type(type), box,
                                                    std::vector(order, order + ndim));
    });
  });
}

ferry_status ferry_transpose_destroy(ferry_transpose *transpose) {
  return guarded(__func__, [&] { release(transpose, "transpose"); });
}

ferry_status ferry_transpose_set_in_layout(ferry_transpose transpose, int32_t ndim,
                                           const int64_t *shape, const int64_t *offset) {
  return guarded(__func__, [&] {
    const Shape array = to_shape(ndim, transpose::Transpose::max_axes, shape, "shape");
    find(transpose, "transpose")->set_in_layout(array, to_optional_shape(ndim, offset));
  });
}

ferry_status ferry_transpose_set_out_layout(ferry_transpose transpose, int32_t ndim,
                                            const int64_t *shape, const int64_t *offset) {
  return guarded(__func__, [&] {
    const Shape array = to_shape(ndim, transpose::Transpose::max_axes, shape, "shape");
    find(transpose, "transpose")->set_out_layout(array, to_optional_shape(ndim, offset));
  });
}

ferry_status ferry_transpose_get_type(ferry_transpose transpose, ferry_type *type) {
  return guarded(__func__,
                 [&] { output(type, "type") = to_constant(find(transpose, "transpose")->type()); });
}

ferry_status ferry_transpose_run(ferry_transpose transpose, ferry_buffer in, ferry_buffer out) {
  return guarded(__func__,
                 [&] { find(transpose, "transpose")->run(*find(in, "in"), *find(out, "out")); });
}

ferry_status ferry_transpose_run_host(ferry_transpose transpose, const void *in, int64_t in_count,
                                      void *out, int64_t out_count) {
  return guarded(__func__, [&] {
    const auto plan = find(transpose, "transpose");
    require_extents("in", [&] {
      return Extents{plan->in_layout().shape(),
                     "describe a larger array with ferry_transpose_set_in_layout"};
    });
    require_extents("out", [&] {
      return Extents{plan->out_layout().shape(),
                     "describe a larger array with ferry_transpose_set_out_layout"};
    });
    plan->run_host(in, in_count, out, out_count);
  });
}
