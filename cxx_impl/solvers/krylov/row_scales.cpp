#include "solvers/krylov/row_scales.hpp"

#include "linalg/operators/system_matrix.hpp"
#include "solvers/preconditioners/diagonal_blocks.hpp"

namespace ferry::solvers {
namespace {

/// The diagonal of an ungraded mesh of one material varies by less.
constexpr double max_even_ratio = 100;

} // namespace

void RowScales::set_up(const DiagonalBlocks &diagonal, const Buffer &rhs) {
  is_uneven_ = false;
  measure(diagonal, rhs);
  // A diagonal of zeros gives NaN here.
  is_uneven_ = !(maxima_[row_maximum::scale] * softness() <= max_even_ratio);
  if (!is_uneven_) {
    return;
  }
  space_.partition().agree([this] {
    if (!restored_) {
      couplings_ = space_.vector();
      restored_ = space_.vector();
    }
  });
  matrix_.sum_couplings(couplings_);
  measure(diagonal, rhs);
}

const Buffer &RowScales::restore(const Buffer &in) const {
  scale(true, in, restored_);
  return restored_;
}

void RowScales::measure(const DiagonalBlocks &diagonal, const Buffer &rhs) {
  find_scales_.launch(space_.queue(), space_.groups(), space_.size(), matrix_.owned_equations(),
                      diagonal.block_size(), diagonal.columns(), int32_t{is_uneven_}, couplings(),
                      rhs, scales_, partials_);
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
