#include "linalg/sparse/matrix.hpp"

#include "linalg/constraints/constraint_input.hpp"
#include "linalg/vectors/vector_space.hpp"
#include "runtime/memory/transfer.hpp"
#include "runtime/tuning/tuning.hpp"

#include <algorithm>
#include <cmath>

namespace ferry::linalg {

Matrix::Matrix(std::shared_ptr<const Structure> structure, Input input)
    : Matrix(std::move(structure), std::make_shared<Lifting>()) {
  input_ = std::move(input);
}

Matrix::Matrix(std::shared_ptr<const Structure> structure, std::shared_ptr<Lifting> lifting)
    : structure_(std::move(structure)),
      scheme_(structure_->components, structure_->node_count(), structure_->columns.count(),
              structure_->work_groups()),
      values_(structure_->device(), ValueType::float64, structure_->value_count()),
      lifting_(std::move(lifting)) {
  fill_with_zeros(*structure_->queue, values_);
}

std::shared_ptr<Matrix> Matrix::create_like() const {
  auto matrix = std::make_shared<Matrix>(structure_, lifting_);
  matrix->input_ = input_;
  matrix->geometry_ = geometry_;
  return matrix;
}

const Eliminations &Matrix::eliminations() const {
  if (eliminations_revision_ != constraints().revision()) {
    eliminations_ = constraints().eliminations(*structure_);
    eliminations_revision_ = constraints().revision();
  }
  return eliminations_;
}

void Matrix::set_content(Content content) {
  content_ = content;
  ++revision_;
  assembly_time_ = lifting_->tick();
}

void Matrix::require_values() const {
  if (content_ == Content::none && values_.count() > 0) {
    fail(Status::breakdown, "the matrix is all zeros; call ",
         is_of_mesh() ? "ferry_fem_assemble" : "ferry_matrix_set_values", " first");
  }
}

void Matrix::set_values(const Buffer &given) {
  given.require_holds(structure_->device(), ValueType::float64, input().count, "values");
  input().map.apply(*structure_->queue, given, Update::overwrite, values());
  set_content(Content::general);
}

void Matrix::set_values_host(const double *given, int64_t count) {
  const HostArray array{
      "values", "count", given, count, input().count, ValueType::float64, HostArray::Access::read};
  if (input().map.is_identity()) {
    // A direct copy saves the memory for a second set of values on the device.
    array.check();
    write(*structure_->queue, given, values(), array.needed);
    set_content(Content::general);
    return;
  }
  host_form_.run(*structure_->queue, {array},
                 [this](std::span<const Buffer> buffers) { set_values(buffers[0]); });
}

void Matrix::add_entries(const IntegerArray &rows, const IntegerArray &columns,
                         const double *terms) {
  if (!adder_) {
    adder_.emplace(*structure_);
  }
  adder_->add(rows, columns, terms, values());
  content_ = content_ == Content::none ? Content::general : content_;
}

void Matrix::set_couplings(ExtraCouplings couplings) {
  if (couplings != couplings_) {
    std::optional<DeviceSparseRows> on_device = upload_couplings(couplings);
    keep_couplings(std::move(couplings), std::move(on_device));
  }
}

std::optional<DeviceSparseRows> Matrix::upload_couplings(const ExtraCouplings &couplings) const {
  if (couplings.rows.empty()) {
    return std::nullopt;
  }
  SparseRows rows;
  for (size_t index = 0; index < couplings.rows.size(); ++index) {
    if (rows.rows.empty() || rows.rows.back() != couplings.rows[index]) {
      rows.add_row(couplings.rows[index]);
    }
    rows.add_entry(couplings.columns[index], couplings.values[index]);
  }
  return DeviceSparseRows(*structure_->queue, rows);
}

void Matrix::keep_couplings(ExtraCouplings couplings, std::optional<DeviceSparseRows> on_device) {
  const auto is_prescribed = [this](int32_t unknown) {
    return structure_->numbering.equations[unknown] == Numbering::no_equation;
  };
  // The forces of the prescribed values then change, as they do in an assembly.
  if (std::ranges::any_of(couplings.columns, is_prescribed) ||
      std::ranges::any_of(couplings_.columns, is_prescribed)) {
    assembly_time_ = lifting_->tick();
  }
  couplings_ = std::move(couplings);
  device_couplings_ = std::move(on_device);
  ++couplings_revision_;
}

void Matrix::require_no_couplings() const {
  if (device_couplings_) {
    fail(Status::state, "the matrix has extra couplings, for which its pattern has no place; "
                        "remove them first, by an empty list for ferry_matrix_set_couplings");
  }
}

void Matrix::add_coupling_forces(const Buffer &in, const Buffer &out) const {
  if (device_couplings_) {
    device_couplings_->add_product(in, out);
  }
}

void Matrix::combine(double alpha, const Matrix &a, double beta, const Matrix &b) {
  const Structure &s = *structure_;
  bool has_stiffness = false;
  const auto check = [&](double factor, std::string_view factor_name, const Matrix &term,
                         std::string_view name) {
    require(std::isfinite(factor), factor_name, " is NaN or infinite");
    require(term.structure_ == structure_, name,
            " does not share the pattern of result; create all three matrices from one plan, or "
            "from one matrix with ferry_matrix_create_like");
    if (factor != 0) {
      term.require_values();
      has_stiffness = has_stiffness || !term.is_mass();
    }
  };
  check(alpha, "alpha", a, "a");
  check(beta, "beta", b, "b");
  const bool is_sum_of_masses = !has_stiffness && (alpha != 0 || beta != 0);
  if (!combine_) {
    combine_.emplace(s.device(), vector_source(s.work_groups()), "linear_combination");
  }
  ExtraCouplings couplings = combined(alpha, a.couplings_, beta, b.couplings_);
  const bool changes_couplings = couplings != couplings_;
  auto on_device = changes_couplings ? upload_couplings(couplings) : std::nullopt;
  combine_->launch(*s.queue, s.groups_for(s.value_count()), s.value_count(), alpha, a.values_, beta,
                   b.values_, 0.0, a.values_, values());
  if (changes_couplings) {
    keep_couplings(std::move(couplings), std::move(on_device));
  }
  set_content(is_sum_of_masses ? Content::mass : Content::general);
}

void Matrix::begin_product(const Buffer &in, const Buffer &out) {
  const Structure &s = *structure_;
  const int64_t count = s.equation_count();
  in.require_holds(s.device(), ValueType::float64, count, "in");
  out.require_holds(s.device(), ValueType::float64, count, "out");
  require(!overlap(in, count, out, count), "out overlaps in; give it a buffer of its own");
  has_been_multiplied_ = true;
}

void Matrix::multiply(const Buffer &in, const Buffer &out) {
  const Structure &s = *structure_;
  begin_product(in, out);
  if (s.numbering.is_identity) {
    unconstrained_product().apply(in, out);
    return;
  }
  to_unknowns(s.equations, 1, in, scratch(factors_, s.unknown_count()));
  unconstrained_product().apply(factors_, scratch(products_, s.unknown_count()));
  to_equations(1, products_, prescribed_diagonal(), in, out);
}

void Matrix::multiply_host(const double *in, int64_t in_count, double *out, int64_t out_count) {
  using enum HostArray::Access;
  const int64_t count = structure_->equation_count();
  host_form_.run(*structure_->queue,
                 {{"in", "in_count", in, in_count, count, ValueType::float64, read},
                  {"out", "out_count", out, out_count, count, ValueType::float64, write}},
                 [this](std::span<const Buffer> buffers) { multiply(buffers[0], buffers[1]); });
}

void Matrix::sum_couplings(const Buffer &couplings) {
  const Structure &s = *structure_;
  kernels().sum_couplings.launch(*s.queue, structure_->groups_for(s.unknown_count()), s.row_starts,
                                 s.columns, values_, s.unknown_count(), s.equations, couplings);
}

const Buffer &Matrix::forces_of(const Buffer &by_unknown) {
  unconstrained_product().apply(by_unknown, scratch(products_, structure_->unknown_count()));
  return products_;
}

void Matrix::to_unknowns(const Buffer &equations, double scale, const Buffer &by_equation,
                         const Buffer &by_unknown) {
  const int64_t count = structure_->unknown_count();
  kernels().to_unknowns.launch(*structure_->queue, structure_->groups_for(count), count, equations,
                               scale, by_equation, by_unknown);
}

void Matrix::to_equations(double scale, const Buffer &by_unknown, double diagonal,
                          const Buffer &prescribed, const Buffer &by_equation) {
  const Structure &s = *structure_;
  kernels().to_equations.launch(*s.queue, structure_->groups_for(s.equation_count()),
                                s.equation_count(), s.is_prescribed, s.unknown_starts, s.unknowns,
                                scale, by_unknown, diagonal, prescribed, by_equation);
}

CsrForm &Matrix::csr() {
  if (!csr_) {
    csr_.emplace(*structure_);
  }
  return *csr_;
}

const Buffer &Matrix::values_as_csr() {
  get_csr_values(scratch(csr_values_, csr().entry_count()));
  return csr_values_;
}

void Matrix::get_csr_values(const Buffer &values) {
  const Structure &s = *structure_;
  require_no_couplings();
  const int64_t count = csr().entry_count();
  values.require_holds(s.device(), ValueType::float64, count, "values");
  if (s.numbering.is_identity) {
    copy(*s.queue, values_, values, count);
    return;
  }
  const Kernel &kernel = kernels().export_values;
  const auto &[csr_starts, csr_columns] = csr().on_device();
  const int32_t lanes = s.ties.count() > 0 || s.device().properties().takes_cpu_paths ? 1 : 32;
  const double zero = 0;
  fill(*s.queue, values, run_of(count), &zero);
  kernel.launch(*s.queue, structure_->groups_for(s.equation_count() * lanes), s.row_starts,
                s.columns, values_, s.equation_count(), lanes, prescribed_diagonal(), s.equations,
                s.is_prescribed, s.unknown_starts, s.unknowns, csr_starts, csr_columns, values);
}

void Matrix::get_csr_values_host(double *values, int64_t count) {
  require_no_couplings();
  const HostArray array{"values",
                        "count",
                        values,
                        count,
                        csr().entry_count(),
                        ValueType::float64,
                        HostArray::Access::write};
  if (structure_->numbering.is_identity) {
    // A direct copy saves the memory for a second set of values on the device.
    array.check();
    read(*structure_->queue, values_, values, array.needed);
    return;
  }
  host_form_.run(*structure_->queue, {array},
                 [this](std::span<const Buffer> buffers) { get_csr_values(buffers[0]); });
}

Matrix::Kernels::Kernels(const Matrix &matrix, const Source &source)
    : block_product(matrix.structure(), matrix.values_, source, matrix.scheme_.groups()),
      accurate_block_product(matrix.structure(), matrix.values_, source),
      ties(matrix.structure(), source), product(matrix, block_product, ties),
      accurate_product(matrix, accurate_block_product, ties),
      sum_couplings(matrix.structure().device(), source, "sum_couplings"),
      export_values(matrix.structure().device(), source, "export_values"),
      to_unknowns(matrix.structure().device(), source, "to_unknowns"),
      to_equations(matrix.structure().device(), source, "to_equations"),
      lifting(matrix.structure().device(), source) {}

Matrix::Kernels &Matrix::kernels() {
  if (!kernels_) {
    kernels_ = std::make_unique<Kernels>(
        *this, scheme_.source(tuning::is_active() ? tune_product() : tuning::Choice()));
  }
  return *kernels_;
}

tuning::Choice Matrix::tune_product() const {
  const Structure &s = *structure_;
  return tuning::choose(*s.queue, scheme_.tuning_problem(), [&](tuning::Scratch &trial) {
    const Groups groups = scheme_.groups();
    // The matrix's own values may still be zeros, which would not show a wrong candidate.
    const Buffer values = trial.input(ValueType::float64, s.value_count());
    const Buffer x = trial.input(ValueType::float64, s.unknown_count());
    const Buffer y = trial.output(ValueType::float64, s.unknown_count());
    const Buffer dots = trial.output(ValueType::float64, groups.count);
    const Buffer never_stop = upload(*s.queue, std::vector{0.0});
    return [=, this, &s](const tuning::Choice &choice) {
      return [=, &s, kernel = Kernel(s.device(), scheme_.source(choice), "multiply")] {
        kernel.launch(*s.queue, groups, s.row_starts, s.columns, values, s.node_count(), x, y, dots,
                      never_stop);
      };
    };
  });
}

Matrix::Input &Matrix::input() {
  if (!input_) {
    fail(Status::state, "matrix belongs to a finite-element plan, which assembles it; "
                        "ferry_matrix_add_entries adds to it");
  }
  return *input_;
}

const Buffer &Matrix::scratch(Buffer &buffer, int64_t count) const {
  if (!buffer) {
    buffer = Buffer(structure_->device(), ValueType::float64, count);
  }
  return buffer;
}

} // namespace ferry::linalg
