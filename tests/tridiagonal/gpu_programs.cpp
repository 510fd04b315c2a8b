#include "kernels/gpu_programs.hpp"

#include "tridiagonal/tridiagonal.hpp"

namespace ferry::tridiagonal {

void add_gpu_programs(Sources &sources) {
  const auto add = [&](ValueType type, const Shape &shape, size_t axis, bool is_cyclic,
                       bool is_shared) {
    const Method method = Method::choose(any_gpu(), type, Lines(Layout(shape), axis), is_cyclic);
    sources.emplace_back(concat("tridiagonal_", traits(type).kernel_name, '_', shape[axis]),
                         stored_factors_source(method, is_shared));
  };
  add(ValueType::float32, {256, 256}, 1, false, false);
  add(ValueType::complex128, {256, 256}, 0, true, true);
  add(ValueType::float64, {2, 100000}, 1, true, false);
}

} // namespace ferry::tridiagonal
