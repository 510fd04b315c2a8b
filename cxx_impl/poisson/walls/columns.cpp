#include "poisson/walls/columns.hpp"

#include "fft/axes/axis_transform.hpp"
#include "runtime/memory/transfer.hpp"

#include <numeric>

namespace ferry::poisson::walls {
namespace {

using tridiagonal::Method;

int64_t first_segment_row(const Method &method) {
  return method.is_cyclic ? 2 : 1;
}

int64_t rows_per_segment(const Method &method) {
  return method.is_cyclic ? 3 : 1;
}

/// The coefficients a, c and leak of columns.cl.
std::vector<double> coefficient_rows(const Axis &z, const Method &method) {
  const int64_t n = z.unknowns();
  // The rows before a cyclic system's last see that unknown as a Dirichlet wall.
  const int64_t inner = method.is_cyclic ? n - 1 : n;
  std::vector<double> rows;
  for (int64_t k = 0; k < divide_up(n, method.segment) * method.segment; ++k) {
    std::array<double, 3> row{0, 0, k < n ? 0.0 : 1.0};
    if (k < n && (n > 1 || !z.is_periodic())) {
      const auto [below, above] = z.stencil(k).couplings;
      row[k == 0 ? 2 : 0] += below;
      row[k == inner - 1 ? 2 : 1] += above;
    }
    rows.insert(rows.end(), row.begin(), row.end());
  }
  return rows;
}

std::vector<double> eigenvalues_of(const Equation &equation, const Part &unknowns) {
  std::vector<double> values;
  for (size_t axis = 0; axis < 2; ++axis) {
    const Axis &grid = equation.axes.at(axis);
    for (int64_t index = 0; index < unknowns.layout.box()[axis]; ++index) {
      values.push_back(grid.eigenvalue(unknowns.offset.at(axis) - grid.first_unknown() + index));
    }
  }
  return values;
}

std::vector<double> volume_fractions(const Axis &z) {
  std::vector<double> volumes(z.unknowns());
  for (int64_t k = 0; k < z.unknowns(); ++k) {
    volumes[k] = z.stencil(k).volume;
  }
  const double sum = std::accumulate(volumes.begin(), volumes.end(), 0.0);
  for (double &volume : volumes) {
    volume /= sum;
  }
  return volumes;
}

} // namespace

Source columns_source(const Method &method) {
  return method.source(Source()
                           .define("FIRST_SEGMENT_ROW", first_segment_row(method))
                           .define("ROWS_PER_SEGMENT", rows_per_segment(method)),
                       "poisson/walls/columns.cl");
}

Columns::Columns(Queue &queue, const Equation &equation, const Part &unknowns)
    : lines_(unknowns.layout, 2),
      method_(Method::choose(queue.device().properties(), equation.type, lines_,
                             equation.axes[2].is_periodic() && lines_.length > 1)),
      source_(columns_source(method_)), sweeps_(queue.device(), method_, source_),
      factor_(queue.device(), source_, "helmholtz_factor"),
      remove_mean_(queue.device(), source_, "helmholtz_remove_mean"),
      table_(queue.device(), equation.type,
             checked_multiply(method_.pitch_for(lines_.count),
                              first_segment_row(method_) +
                                  rows_per_segment(method_) *
                                      divide_up(lines_.length, method_.segment))),
      rows_(upload_rounded(queue, equation.type, coefficient_rows(equation.axes[2], method_))),
      eigenvalues_(upload_rounded(queue, equation.type, eigenvalues_of(equation, unknowns))) {
  for (const Axis &axis : std::span(equation.axes).first(2)) {
    scale_ /= static_cast<double>(fft::logical_length(axis.kind(), axis.unknowns()));
  }
  if (equation.has_no_dirichlet_wall() && unknowns.offset[0] == 0 && unknowns.offset[1] == 0) {
    weights_ = upload(queue, volume_fractions(equation.axes[2]));
  }
}

void Columns::solve(Queue &queue, const Buffer &values, double shift) {
  const int64_t pitch = method_.pitch_for(lines_.count);
  if (factored_shift_ != shift) {
    factored_shift_.reset();
    factor_.launch(queue, method_.groups_for(lines_.count), rows_, table_, pitch, lines_.length,
                   lines_.count, eigenvalues_, lines_.counts[0],
                   Kernel::pack_real(method_.type, shift));
    factored_shift_ = shift;
  }
  const bool is_singular = weights_ && shift == 0;
  if (is_singular) {
    remove_mean(queue, values);
  }
  sweeps_.run(queue, lines_, {rows_, table_, pitch}, values, values, scale_);
  if (is_singular) {
    remove_mean(queue, values);
  }
}

void Columns::remove_mean(Queue &queue, const Buffer &values) const {
  remove_mean_.launch(queue, {1, method_.group_size}, values, lines_.first, lines_.stride,
                      lines_.length, weights_);
}

} // namespace ferry::poisson::walls
