#include "linalg/constraints/lifting.hpp"

#include "linalg/sparse/matrix.hpp"
#include "linalg/vectors/device_minima.hpp"
#include "runtime/memory/transfer.hpp"

namespace ferry::linalg {
namespace {

/// What compare_with_lifting looks for, among the equations that the latest lifting changed.
enum LiftingFinding : size_t {
  is_free,
  differs_from_result,
  differs_from_loads,
  is_nonzero,
  is_moved, ///< Its prescribed value is not zero.
  is_moved_and_nonzero,
  lifting_finding_count
};

/// Ranks that compute one value in different ways may differ by this share of the largest.
constexpr double rounding_share = 1e-15;

} // namespace

Lifting::Kernels::Kernels(Device &device, const Source &source)
    : move_to_right_side(device, source, "move_to_right_side"),
      compare_with_lifting(device, source, "compare_with_lifting"),
      follow_lifting(device, source, "follow_lifting"),
      compare_values(device, source, "compare_values") {}

void Lifting::define_constants(Source &source) {
  source.define("IS_FREE", is_free)
      .define("DIFFERS_FROM_RESULT", differs_from_result)
      .define("DIFFERS_FROM_LOADS", differs_from_loads)
      .define("IS_NONZERO", is_nonzero)
      .define("IS_MOVED", is_moved)
      .define("IS_MOVED_AND_NONZERO", is_moved_and_nonzero)
      .define("FINDINGS", lifting_finding_count);
}

void Lifting::reset(double largest) {
  values_ = {};
  largest_ = largest;
  is_in_solution_ = false;
  lifting_times_ = {};
}

void Lifting::apply(Matrix &matrix, const Buffer &rhs) {
  const Structure &s = matrix.structure();
  const int64_t count = s.equation_count();
  if (largest_ > 0) {
    matrix.require_values();
  }
  if (record_ && record_->matrix == &matrix) {
    if (const Comparison comparison = compare(*record_, rhs);
        comparison.has_forces && comparison.is_result) {
      fail(Status::state,
           "rhs is the right-hand side that the previous call made, so the forces of "
           "the prescribed values would act twice; build the loads anew for each call");
    }
  }
  if (!after_) {
    before_ = Buffer(s.device(), ValueType::float64, count);
    after_ = Buffer(s.device(), ValueType::float64, count);
  }
  record_.reset();
  const Buffer &forces = matrix.forces_of(values_.by_unknown);
  matrix.lifting_kernels().move_to_right_side.launch(
      *s.queue, s.groups_for(count), count, s.is_prescribed, s.unknown_starts, s.unknowns, forces,
      values_.by_equation, rhs, before_, after_);
  if (largest_ > 0) {
    record_ = {&matrix, matrix.is_mass(), matrix.shared_structure(), matrix.lifting_kernels(),
               s.groups_for(count)};
  }
  lifting_times_.at(matrix.is_mass() ? 1 : 0) = tick();
}

void Lifting::follow(const Buffer &rhs, const std::function<void()> &add) {
  const Comparison comparison = record_ ? compare(*record_, rhs) : Comparison{};
  add();
  if (record_ && (comparison.is_result || comparison.is_unlifted)) {
    const Structure &s = *record_->structure;
    record_->kernels.follow_lifting.launch(*s.queue, record_->groups, s.equation_count(),
                                           s.is_prescribed, int32_t{comparison.is_result}, rhs,
                                           before_, after_);
  }
}

void Lifting::require_applied(const Matrix &matrix, const Buffer &rhs) const {
  if (largest_ == 0 || is_in_solution_ || matrix.is_mass() ||
      matrix.structure().equation_count() == 0) {
    return;
  }
  if (!is_applied_to(matrix)) {
    fail(Status::state, "the plan prescribes values that are not zero, but they are not in rhs; "
                        "call ferry_fem_apply_prescribed after setting them and after assembling");
  }
  if (!record_) {
    return;
  }
  const Comparison comparison = compare(*record_, rhs);
  if (record_->is_of_mass && comparison.has_forces && comparison.is_result) {
    fail(Status::state, "rhs was made by ferry_fem_apply_prescribed with a mass matrix; give that "
                        "call the matrix that is solved");
  }
  if (comparison.is_unlifted) {
    fail(Status::state, "rhs holds loads without the plan's prescribed values; call "
                        "ferry_fem_apply_prescribed on the loads of each solve");
  }
}

// The right-hand sides of a merged matrix have been checked for each rank.
bool Lifting::accepts_values_on_supports(const Matrix &matrix) const {
  return (largest_ > 0 && is_applied_to(matrix)) || matrix.has_been_multiplied() ||
         matrix.structure().origin_of;
}

void Lifting::refuse_load_on_support(const Structure &structure, int32_t equation) {
  structure.fail_at(Status::state, "rhs has a load on equation ", equation,
                    ", which is prescribed, and would move by it; call ferry_fem_apply_prescribed "
                    "after adding the loads");
}

void Lifting::require_same_on_all_ranks(Matrix &matrix, Partition &partition) const {
  const Structure &s = matrix.structure();
  const int64_t count = s.equation_count();
  const bool has_moves = largest_ > 0 && has_values() && !matrix.is_mass();
  double least = has_moves ? -largest_ : 0;
  partition.minimum({&least, 1});
  if (least == 0) {
    return;
  }
  Buffer own = values_.by_equation;
  Buffer scratch;
  partition.agree([&] {
    scratch = Buffer(s.device(), ValueType::float64, count);
    if (!has_moves) {
      own = Buffer(s.device(), ValueType::float64, count);
      fill_with_zeros(*s.queue, own);
    }
  });
  copy(*s.queue, own, scratch, count);
  partition.spread(Partition::Over::equations, scratch);
  partition.agree([&] {
    const DeviceMinima first_difference(*s.queue);
    matrix.lifting_kernels().compare_values.launch(*s.queue, s.groups_for(count), count, own,
                                                   scratch, -least * rounding_share,
                                                   first_difference.buffer());
    if (const std::optional<int32_t> found = first_difference.read()[0]) {
      fail(Status::argument, "equation ", *found + s.base, " is prescribed as ",
           download<double>(*s.queue, own)[*found], " here, but as ",
           download<double>(*s.queue, scratch)[*found],
           " on the rank that owns it; give it one value on all ranks");
    }
  });
}

bool Lifting::is_applied_to(const Matrix &matrix) const {
  return lifting_times_.at(matrix.is_mass() ? 1 : 0) > matrix.assembly_time();
}

Lifting::Comparison Lifting::compare(const Record &record, const Buffer &vector) const {
  const Structure &s = *record.structure;
  const DeviceMinima findings(*s.queue, lifting_finding_count);
  record.kernels.compare_with_lifting.launch(*s.queue, record.groups, s.equation_count(),
                                             s.is_prescribed, before_, after_, vector,
                                             findings.buffer());
  const std::vector<std::optional<int32_t>> found = findings.read();
  const auto any = [&](LiftingFinding finding) { return found[finding].has_value(); };
  const bool lacks_values = any(is_moved) && !any(is_moved_and_nonzero);
  return {any(is_free), !any(differs_from_result),
          any(differs_from_result) &&
              (!any(differs_from_loads) || !any(is_nonzero) || lacks_values)};
}

} // namespace ferry::linalg
