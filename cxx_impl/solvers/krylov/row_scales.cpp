#include "solvers/krylov/row_scales.hpp"

#include "linalg/operators/system_matrix.hpp"
#include "solvers/preconditioners/diagonal_blocks.hpp"

namespace ferry::solvers {
namespace {

/// The diagonal of an ungraded mesh of one material varies by less.
constexpr double max_even_ratio = 100;

} // namespace

void RowScales::set_up(const DiagonalBlocks &diagonal, const Buffer &rhs) {
  if (find_uneven(diagonal.block_size(), diagonal.columns(), rhs)) {
    matrix_.sum_couplings(couplings_);
    measure(diagonal, rhs);
  }
}

void RowScales::estimate(const Buffer &scales, const Buffer &couplings, const Buffer &rhs) {
  if (find_uneven(1, scales, rhs)) {
    space_.assign(couplings_, {1, couplings});
    measure(1, scales, rhs);
  }
}

bool RowScales::find_uneven(int32_t block_size, const Buffer &columns, const Buffer &rhs) {
  is_uneven_ = false;
  measure(block_size, columns, rhs);
  // A diagonal of zeros gives NaN here.
  is_uneven_ = !(maxima_[row_maximum::scale] * softness() <= max_even_ratio);
  if (is_uneven_) {
    space_.partition().agree([this] {
      if (!restored_) {
        couplings_ = space_.vector();
        restored_ = space_.vector();
      }
    });
  }
  return is_uneven_;
}

const Buffer &RowScales::restore(const Buffer &in) const {
  scale(true, in, restored_);
  return restored_;
}

void RowScales::measure(const DiagonalBlocks &diagonal, const Buffer &rhs) {
  measure(diagonal.block_size(), diagonal.columns(), rhs);
}

void RowScales::measure(int32_t block_size, const Buffer &columns, const Buffer &rhs) {
  find_scales_.launch(space_.queue(), space_.groups(), space_.size(), matrix_.owned_equations(),
                      block_size, columns, int32_t{is_uneven_}, couplings(), rhs, scales_,
                      partials_);
  space_.reduce(partials_, maxima_, {});
}

void RowScales::scale(bool multiplies, const Buffer &in, const Buffer &out) const {
  scale_rows_.launch(space_.queue(), space_.groups(), space_.size(), scales_,
                     scaled_rhs() > 0 ? scaled_rhs() : 1.0, int32_t{multiplies}, in, out);
}

void EquilibratedMatrix::apply(const Buffer &in, const Buffer &out) {
  matrix_.apply(in, out);
  if (scales_.is_uneven()) {
    scales_.equilibrate(out, out);
  }
}

void EquilibratedPreconditioner::apply(const Buffer &in, const Buffer &out) {
  preconditioner_.apply(scales_.is_uneven() ? scales_.restore(in) : in, out);
}

} // namespace ferry::solvers
