#include "solvers/multigrid/direct_solver.hpp"

#include "runtime/memory/transfer.hpp"

#include <algorithm>

namespace ferry::solvers::multigrid {

DirectSolver::DirectSolver(Context &context, const Fronts &plan)
    : context_(context), fronts_(plan.fronts), order_(upload(context.queue(), plan.order)) {
  std::vector<int32_t> places(plan.order.size());
  for (int32_t place = 0; place < std::ssize(places); ++place) {
    places[plan.order[place]] = place;
  }
  places_ = upload(context.queue(), places);
  for (const Front &front : fronts_) {
    factors_.push_back(common_.doubles(front.padded_count() * front.padded_count()));
  }
}

void DirectSolver::factor(const BlockMatrix &matrix, int32_t block_size) {
  const linalg::WorkGroups &groups = common_.work_groups();
  const MatrixKernel factor_pivots = common_.kernel("factor_pivots");
  const MatrixKernel eliminate_panel = common_.kernel("eliminate_panel");
  const MatrixKernel update_trailing = common_.kernel("update_trailing");
  const MatrixKernel invert_pivots = common_.kernel("invert_pivots");
  const Front widest = std::ranges::max(fronts_, {}, &Front::count);
  const Buffer panels = common_.doubles(2 * dense_panel * widest.padded_count());
  for (size_t index = 0; index < fronts_.size(); ++index) {
    const Front &front = fronts_[index];
    const Buffer &dense = factors_[index];
    const int64_t size = front.padded_count();
    assemble(index, matrix, block_size);
    for (int64_t first = 0; first < front.pivot_count; first += dense_panel) {
      factor_pivots(groups.one_each(1), size, first, dense);
      eliminate_panel(common_.for_items(2 * size), size, first, dense, panels);
      update_trailing(common_.for_items(size * size / dense_panel), size, first, panels, dense);
    }
    // A front sees only its own part of a null vector, which reaches back over all earlier fronts.
    const double share =
        static_cast<double>(front.count) / static_cast<double>(front.first + front.count);
    invert_pivots(groups.one_each(front.pivot_count), size, dense, null_energy / share,
                  int32_t{context_.is_definite}, front.first, inverse_pivots_);
  }
}

void DirectSolver::assemble(size_t index, const BlockMatrix &matrix, int32_t block_size) {
  const Front &front = fronts_[index];
  const Front before = index == 0 ? Front{0, 0, 0} : fronts_[index - 1];
  const int64_t carried = before.count - before.pivot_count;
  fill_with_zeros(common_.queue(), factors_[index]);
  common_.kernel("carry_front")(
      common_.for_items(carried * carried), carried, before.padded_count(), before.pivot_count,
      index == 0 ? halfway_ : factors_[index - 1], front.padded_count(), factors_[index]);
  common_.kernel("expand_to_front")(
      common_.for_rows(front.count), front.first, front.count, carried, order_, places_, block_size,
      matrix, int32_t{context_.is_definite}, front.padded_count(), factors_[index]);
}

void DirectSolver::apply(const Buffer &in, const Buffer &out) {
  for (size_t index = 0; index < fronts_.size(); ++index) {
    multiply(index, false, in, out);
  }
  for (size_t index = fronts_.size(); index-- > 0;) {
    multiply(index, true, in, out);
  }
}

void DirectSolver::multiply(size_t index, bool is_upper, const Buffer &in,
                            const Buffer &out) const {
  const Front &front = fronts_[index];
  multiply_triangle_(common_.work_groups().one_each(is_upper ? front.pivot_count : front.count),
                     front.first, static_cast<int32_t>(front.pivot_count),
                     static_cast<int32_t>(front.count), order_, front.padded_count(),
                     factors_[index], inverse_pivots_, int32_t{is_upper}, halfway_,
                     is_upper ? out : in);
}

} // namespace ferry::solvers::multigrid
