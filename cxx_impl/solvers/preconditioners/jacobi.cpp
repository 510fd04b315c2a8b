#include "solvers/preconditioners/jacobi.hpp"

#include "linalg/vectors/device_minima.hpp"
#include "solvers/programs.hpp"

namespace ferry::solvers {
namespace {

BlockInverses allocate_inverses(const Preconditioner::Inputs &inputs, int32_t block_size) {
  const linalg::VectorSpace &space = inputs.space;
  const int64_t count = space.size() / block_size;
  // Of a symmetric block, only the upper triangle is stored.
  const int64_t values_per_block =
      inputs.is_definite ? block_size * (block_size + 1) / 2 : block_size * block_size;
  return {jacobi_source(space.work_groups(), inputs.matrix.local().structure().components,
                        block_size, inputs.is_definite),
          count, space.work_groups().for_items(count), space.doubles(count * values_per_block)};
}

} // namespace

BlockJacobi::BlockJacobi(const Inputs &inputs, int32_t block_size)
    : space_(inputs.space), matrix_(inputs.matrix), is_definite_(inputs.is_definite),
      inverses_(allocate_inverses(inputs, block_size)),
      diagonal_(space_, matrix_, inverses_.source, block_size) {}

void BlockJacobi::set_up() {
  diagonal_.extract();
  space_.partition().agree([this] { invert_blocks(); });
}

void BlockJacobi::apply_weighted(double weight, const Buffer &in, const Buffer &out) const {
  apply_inverses_.launch(space_.queue(), inverses_.groups, inverses_.count, inverses_.values,
                         weight, in, out);
}

void BlockJacobi::invert_blocks() {
  const linalg::DeviceMinima first_bad_pivot(space_.queue());
  invert_blocks_.launch(space_.queue(), inverses_.groups, inverses_.count,
                        matrix_.owned_equations(), diagonal_.columns(), inverses_.values,
                        first_bad_pivot.buffer());
  const std::optional<int32_t> found = first_bad_pivot.read()[0];
  if (!found) {
    return;
  }
  const linalg::Structure &s = matrix_.local().structure();
  if (is_definite_) {
    s.fail_at(Status::breakdown, "the matrix is not positive definite: equation ", *found,
              " has no positive pivot; if that is intended, use FERRY_GMRES");
  }
  s.fail_at(Status::breakdown, "the matrix is NaN or infinite on the diagonal of equation ",
            *found);
}

} // namespace ferry::solvers
