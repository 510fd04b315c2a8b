#include "poisson/walls/helmholtz.hpp"

#include "runtime/memory/in_place.hpp"

namespace ferry::poisson::walls {

Helmholtz::Helmholtz(std::shared_ptr<Queue> queue, Equation equation)
    : queue_(std::move(queue)),
      equation_(std::move(equation)), grid_{Layout({equation_.axes[0].length,
                                                    equation_.axes[1].length,
                                                    equation_.axes[2].length})} {
  equation_.check();
  queue_->device().require_double("the Helmholtz solver's sums");
}

void Helmholtz::set_equation(Equation equation) {
  equation.check();
  equation_ = std::move(equation);
  stage_.reset();
}

void Helmholtz::set_layout(const Shape &shape, const Shape &offset) {
  Layout layout(grid_.layout.box(), shape, offset);
  byte_count(equation_.type, layout.count());
  grid_.layout = std::move(layout);
  stage_.reset();
}

void Helmholtz::set_shift(double shift) {
  equation_.check_shift(shift);
  shift_ = shift;
}

void Helmholtz::set_wall_values(const WallValues::Constants &values) {
  WallValues::check_constants(equation_, values);
  wall_values_.set_constants(values);
}

void Helmholtz::set_wall_profile(int32_t wall, const Buffer &values) {
  WallValues::check_profile(*queue_, equation_, wall, values);
  wall_values_.set_profile(*queue_, equation_, wall, values);
}

void Helmholtz::set_wall_profile_host(int32_t wall, const void *values, int64_t count) {
  const int64_t needed = WallValues::profile_count(equation_, wall);
  profile_form_.run(
      *queue_,
      {{"values", "count", values, count, needed, equation_.type, HostArray::Access::read}},
      [&](std::span<const Buffer> buffers) { set_wall_profile(wall, buffers[0]); });
}

void Helmholtz::solve(const Buffer &f, const Buffer &p) {
  const Layout &layout = grid_.layout;
  f.require_holds(queue_->device(), equation_.type, layout.count(), "f");
  p.require_holds(queue_->device(), equation_.type, layout.count(), "p");
  require_in_place_or_apart(f, "f", p, "p", layout.count());
  queue_->driver(); // Refuses a queue that is recording, as transforms do.
  if (!stage_) {
    stage_.emplace(queue_, equation_, grid_, Stage::Axes{true, true, true});
  }
  stage_->forward(wall_values_.added_to(*queue_, equation_, grid_, f, p), p, shift_);
  stage_->backward(p);
  wall_values_.store_in(*queue_, equation_, grid_, p);
}

void Helmholtz::solve_host(const void *f, int64_t f_count, void *p, int64_t p_count) {
  using enum HostArray::Access;
  const int64_t count = layout().count();
  with_arrays_in_place(
      {"f", "f_count", f, f_count, count, equation_.type, read},
      {"p", "p_count", p, p_count, count, equation_.type, layout().is_dense() ? write : update},
      [&](std::initializer_list<HostArray> arrays) {
        host_form_.run(*queue_, arrays, [&](std::span<const Buffer> buffers) {
          solve(buffers.front(), buffers.back());
        });
      });
}

void Helmholtz::solve_in_place(const Buffer &values) {
  values.require_holds(queue_->device(), equation_.type, layout().count(), "values");
  solve(values, values);
}

void Helmholtz::solve_in_place_host(void *values, int64_t count) {
  host_form_.run(*queue_,
                 {{"values", "count", values, count, layout().count(), equation_.type,
                   HostArray::Access::update}},
                 [this](std::span<const Buffer> buffers) { solve(buffers[0], buffers[0]); });
}

} // namespace ferry::poisson::walls
