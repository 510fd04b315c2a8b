#include "kernels/gpu_programs.hpp"

#include "transpose/blocking.hpp"
#include "transpose/box_list.hpp"

namespace ferry::transpose {

void add_gpu_programs(Sources &sources) {
  const std::vector<Shape> shapes{{512, 512, 512}, {3, 500, 500}, {2, 2, 500}};
  for (const int64_t bytes : {4, 8, 16}) {
    for (const Shape &shape : shapes) {
      for (const std::vector<int32_t> &order : {std::vector{1, 0, 2}, std::vector{0, 2, 1}}) {
        const Layout out(Shape{shape[order[0]], shape[order[1]], shape[order[2]]});
        sources.emplace_back(concat("transpose_", bytes, '_', shape[0], '_', order[0]),
                             choose_blocking(Layout(shape), out, order, bytes, false).source);
      }
    }
  }
  sources.emplace_back("transpose_box_list", BoxList::source(16));
  // The cases that need the most local memory.
  for (const auto &[bytes, length] : {std::pair{4, 3}, {16, 512}}) {
    const auto blocking = [&, in = Layout({length, 512}), out = Layout({512, length}),
                           size = bytes](const tuning::Choice &choice) {
      return choose_blocking(in, out, {1, 0}, size, false, choice);
    };
    add_candidates(sources, concat("transpose_", bytes),
                   tuning_problem(blocking({}), bytes, any_gpu()),
                   [&](const auto &choice) { return blocking(choice).source; });
  }
}

} // namespace ferry::transpose
