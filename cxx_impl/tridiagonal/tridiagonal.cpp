#include "tridiagonal/tridiagonal.hpp"

#include "runtime/memory/in_place.hpp"
#include "runtime/memory/transfer.hpp"

namespace ferry::tridiagonal {
namespace {

using enum HostArray::Access;

constexpr int32_t no_line = INT32_MAX;
constexpr std::array<std::string_view, 3> coefficient_names{"lower", "diagonal", "upper"};

int32_t read_entry(Queue &queue, const Buffer &report, int64_t index) {
  int32_t value = 0;
  read_async(queue, report, run_of(report, index, 1, "report"), &value, run_of(1));
  queue.finish();
  return value;
}

} // namespace

Source stored_factors_source(const Method &method, bool is_shared) {
  const bool is_single = traits(method.type).component == ValueType::float32;
  return method.source(Source()
                           .define("SHARED", is_shared ? 1 : 0)
                           .define("EPSILON", is_single ? "FLT_EPSILON" : "DBL_EPSILON"),
                       "tridiagonal/stored_factors.cl");
}

Tridiagonal::Prepared::Prepared(Device &device, const Method &chosen, const Lines &lines,
                                bool shared)
    : is_shared(shared), method(chosen),
      sweeps(device, method, stored_factors_source(method, shared)),
      factor(device, stored_factors_source(method, shared), "tridiagonal_factor"),
      pitch(shared ? 1 : method.pitch_for(lines.count)),
      table(device, traits(method.type).component,
            checked_multiply(pitch, lines.length * (method.is_cyclic ? 4 : 3))),
      report(device, ValueType::int32, 1 + pitch) {}

Tridiagonal::Tridiagonal(std::shared_ptr<Queue> queue, ValueType type, const Shape &shape,
                         int32_t axis)
    : queue_(std::move(queue)), type_(type), axis_(axis), layout_(shape) {
  require(type != ValueType::int32 && type != ValueType::int64, "type is ", traits(type).name,
          "; a tridiagonal system needs a real or complex type");
  require(axis >= 0 && axis < std::ssize(shape), "axis is ", format_index(axis), ", but ndim is ",
          shape.size());
  byte_count(type, layout_.count());
  require(layout_.is_empty() ||
              (shape[axis] < INT32_MAX && layout_.count() / shape[axis] < INT32_MAX),
          "shape is ", format_shape(shape),
          "; there must be fewer than 2^31 lines, of fewer than 2^31 values each");
  if (coefficient_type() == ValueType::float64) {
    queue_->device().require_double("this tridiagonal system");
  }
}

Shape Tridiagonal::coefficient_shape(bool is_shared) const {
  return is_shared ? Shape{layout_.box()[axis_]} : layout_.box();
}

void Tridiagonal::set_layout(const Shape &shape, const Shape &offset) {
  Layout layout(layout_.box(), shape, offset);
  byte_count(type_, layout.count());
  if (layout.shape() != layout_.shape() || layout.offset() != layout_.offset()) {
    discard_factors();
  }
  layout_ = std::move(layout);
}

void Tridiagonal::set_cyclic(bool is_cyclic) {
  if (is_cyclic != is_cyclic_) {
    discard_factors();
  }
  is_cyclic_ = is_cyclic;
}

void Tridiagonal::discard_factors() {
  prepared_.reset();
  is_factored_ = false;
}

void Tridiagonal::factor(const Coefficients &coefficients, bool is_shared) {
  Device &device = queue_->device();
  const Layout dense(coefficient_shape(is_shared));
  for (size_t index = 0; index < coefficients.size(); ++index) {
    coefficients[index].require_holds(device, coefficient_type(), dense.count(),
                                      coefficient_names[index]);
  }
  queue_->driver(); // The check of the pivots waits, so it cannot be recorded.
  is_factored_ = false;
  if (!layout_.is_empty()) {
    if (!prepared_ || prepared_->is_shared != is_shared) {
      const Lines lines(layout_, axis_);
      prepared_.emplace(device, Method::choose(device.properties(), type_, lines, is_cyclic_),
                        lines, is_shared);
    }
    const Prepared &prepared = *prepared_;
    const Lines lines(dense, is_shared ? 0 : axis_);
    fill(*queue_, prepared.report, run_of(prepared.report, 0, 1, "report"), &no_line);
    lines.launch(*queue_, prepared.factor, prepared.method.groups_for(lines.count),
                 {Kernel::pack(coefficients[0]), Kernel::pack(coefficients[1]),
                  Kernel::pack(coefficients[2])},
                 {Kernel::pack(prepared.table), Kernel::pack(prepared.pitch),
                  Kernel::pack(prepared.report)});
    require_pivots(prepared);
  }
  is_factored_ = true;
}

void Tridiagonal::factor_host(const std::array<HostCoefficient, 3> &coefficients, bool is_shared) {
  const int64_t needed = Layout(coefficient_shape(is_shared)).count();
  const auto array = [&](size_t index, std::string_view count_name) {
    return HostArray{coefficient_names[index],
                     count_name,
                     coefficients[index].data,
                     coefficients[index].count,
                     needed,
                     coefficient_type(),
                     read};
  };
  HostForm().run(*queue_,
                 {array(0, "lower_count"), array(1, "diagonal_count"), array(2, "upper_count")},
                 [&](std::span<const Buffer> buffers) {
                   factor({buffers[0], buffers[1], buffers[2]}, is_shared);
                 });
}

void Tridiagonal::require_pivots(const Prepared &prepared) const {
  const int32_t line = read_entry(*queue_, prepared.report, 0);
  if (line == no_line) {
    return;
  }
  fail(Status::breakdown, "the pivot in row ",
       format_index(read_entry(*queue_, prepared.report, 1 + line)), " of ",
       prepared.is_shared ? "every line" : describe_line(line),
       " is zero to rounding error, or not finite; the system is singular or needs pivoting");
}

std::string Tridiagonal::describe_line(int64_t line) const {
  const auto indices = [&](int64_t base) {
    std::string text;
    int64_t rest = line;
    for (size_t axis = 0; axis < layout_.box().size(); ++axis) {
      const int64_t length = axis == axis_ ? 1 : layout_.box()[axis];
      text += concat(axis == 0 ? "(" : ", ", axis == axis_ ? ":" : concat(base + rest % length));
      rest /= length;
    }
    return text + ")";
  };
  return concat("the line ", indices(0), ", which is ", indices(1), " in Fortran,");
}

void Tridiagonal::solve(const Buffer &rhs, const Buffer &solution) {
  rhs.require_holds(queue_->device(), type_, layout_.count(), "rhs");
  solution.require_holds(queue_->device(), type_, layout_.count(), "solution");
  require_in_place_or_apart(rhs, "rhs", solution, "solution", layout_.count());
  if (!is_factored_) {
    fail(Status::state, "the plan has no factors; call ferry_tridiagonal_factor or "
                        "ferry_tridiagonal_factor_shared after the plan's setters");
  }
  if (prepared_) {
    prepared_->sweeps.run(queue_->recordable(), Lines(layout_, axis_),
                          {prepared_->table, prepared_->table, prepared_->pitch}, rhs, solution, 1);
  }
}

void Tridiagonal::solve_host(const void *rhs, int64_t rhs_count, void *solution,
                             int64_t solution_count) {
  const int64_t count = layout_.count();
  with_arrays_in_place({"rhs", "rhs_count", rhs, rhs_count, count, type_, read},
                       {"solution", "solution_count", solution, solution_count, count, type_,
                        layout_.is_dense() ? write : update},
                       [&](std::initializer_list<HostArray> arrays) {
                         host_form_.run(*queue_, arrays, [&](std::span<const Buffer> buffers) {
                           solve(buffers.front(), buffers.back());
                         });
                       });
}

void Tridiagonal::solve_in_place(const Buffer &values) {
  values.require_holds(queue_->device(), type_, layout_.count(), "values");
  solve(values, values);
}

void Tridiagonal::solve_in_place_host(void *values, int64_t count) {
  host_form_.run(
      *queue_,
      {{"values", "count", values, count, layout_.count(), type_, HostArray::Access::update}},
      [this](std::span<const Buffer> buffers) { solve(buffers[0], buffers[0]); });
}

} // namespace ferry::tridiagonal
