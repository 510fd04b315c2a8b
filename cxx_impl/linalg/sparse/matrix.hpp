// A sparse matrix on a device: its values, the ways in and out for them, and its products.
#pragma once

#include "linalg/constraints/lifting.hpp"
#include "linalg/constraints/ties.hpp"
#include "linalg/operators/block_product.hpp"
#include "linalg/operators/coupled_product.hpp"
#include "linalg/sparse/csr_form.hpp"
#include "linalg/sparse/entry_adder.hpp"
#include "linalg/sparse/node_geometry.hpp"
#include "linalg/sparse/product_scheme.hpp"
#include "linalg/storage/value_map.hpp"
#include "runtime/memory/host_form.hpp"

#include <optional>

namespace ferry::linalg {

class Matrix {
public:
  /// How the values of a matrix that the caller assembles come in.
  struct Input {
    ValueMap map;
    int64_t count;
  };

  /// What the values are.
  enum class Content { none, general, mass };

  // Both make a matrix of zeros.
  Matrix(std::shared_ptr<const Structure> structure, Input input);
  /// The matrices of a mesh share its prescribed values.
  Matrix(std::shared_ptr<const Structure> structure, std::shared_ptr<Lifting> lifting);

  /// A matrix of zeros that shares the pattern, the constraints and the prescribed values.
  std::shared_ptr<Matrix> create_like() const;

  const Structure &structure() const { return *structure_; }
  const std::shared_ptr<const Structure> &shared_structure() const { return structure_; }

  /// For work that may write the values. Every call counts as a change, before that work is queued,
  /// so that no writer can forget to report one and no failure half-way can hide one. Call it anew
  /// for each piece of work, and do not keep the buffer.
  const Buffer &values() const {
    ++revision_;
    return values_;
  }
  const Buffer &values_for_reading() const { return values_; }
  /// What was computed from the values is still valid if this number has not changed.
  int64_t revision() const { return revision_ + layout_revision(); }
  /// It changes with the pattern or the coefficients of either of the two lists below.
  int64_t layout_revision() const { return constraints().revision() + couplings_revision_; }
  /// Valid until layout_revision() changes.
  const Eliminations &eliminations() const;
  const ExtraCouplings &extra_couplings() const { return couplings_; }
  ConstraintSet &constraints() const { return lifting_->constraints(); }

  const NodeGeometry &geometry() const { return geometry_; }
  /// It counts as a change of the values, since a preconditioner depends on both.
  void set_geometry(NodeGeometry geometry) {
    geometry_ = std::move(geometry);
    ++revision_;
  }

  bool is_of_mesh() const { return !input_; }
  Lifting &lifting() const { return *lifting_; }
  /// Notes that work which replaces the values has been queued.
  void set_content(Content content);
  void require_values() const;
  bool is_mass() const { return content_ == Content::mass; }
  /// The diagonal entry of a prescribed equation. In a mass matrix it is 0, so that the equation
  /// adds no finite eigenvalue to the pair of stiffness and mass.
  double prescribed_diagonal() const { return is_mass() ? 0 : 1; }
  /// When the values were last replaced, by the lifting's clock.
  int64_t assembly_time() const { return assembly_time_; }
  /// Whether the caller has multiplied by it. A right-hand side that was made so may rightly have
  /// values on prescribed equations.
  bool has_been_multiplied() const { return has_been_multiplied_; }

  void set_values(const Buffer &given);
  void set_values_host(const double *given, int64_t count);
  void add_entries(const IntegerArray &rows, const IntegerArray &columns, const double *terms);
  void set_couplings(ExtraCouplings couplings);
  /// Refuses a call that would leave the extra couplings out.
  void require_no_couplings() const;
  /// Adds their product with one vector over the unknowns to another.
  void add_coupling_forces(const Buffer &in, const Buffer &out) const;
  /// This matrix becomes alpha A + beta B. It may be one of the two.
  void combine(double alpha, const Matrix &a, double beta, const Matrix &b);

  /// Checks the arguments of a product of the caller's, and notes it.
  void begin_product(const Buffer &in, const Buffer &out);
  /// The product with the caller's matrix, on vectors with a value for each equation.
  void multiply(const Buffer &in, const Buffer &out);
  void multiply_host(const double *in, int64_t in_count, double *out, int64_t out_count);

  /// Compiles and allocates now what the calls below would at first use.
  void prepare_products() { kernels(); }
  void prepare_forces() {
    kernels();
    scratch(products_, structure_->unknown_count());
  }
  /// P'(K + E)P, with the P of numbering.hpp and the extra couplings E, on vectors with a value for
  /// each unknown. The result for an equation is in its first unknown.
  Operator &unconstrained_product() { return kernels().product.tied; }
  /// That product inside the constraints, which is T'(K + E)T of eliminations.hpp.
  Operator &product() { return kernels().product.constrained; }
  /// The same operator, with each row summed as if in twice the working precision.
  Operator &accurate_product() { return kernels().accurate_product.constrained; }
  Constraint &ties() { return kernels().ties; }
  const Lifting::Kernels &lifting_kernels() { return kernels().lifting; }
  /// Each unknown gets the sum of the absolute values of its row's entries in other free equations.
  void sum_couplings(const Buffer &couplings);
  /// The result of unconstrained_product(), in a buffer that is valid until the caller's next
  /// product.
  const Buffer &forces_of(const Buffer &by_unknown);
  /// Each unknown gets `scale` times the value of its equation in `equations`, or zero without one.
  void to_unknowns(const Buffer &equations, double scale, const Buffer &by_equation,
                   const Buffer &by_unknown);
  /// A free equation gets `scale` times the value of its first unknown, and a prescribed one
  /// `diagonal` times its value in `prescribed`.
  void to_equations(double scale, const Buffer &by_unknown, double diagonal,
                    const Buffer &prescribed, const Buffer &by_equation);

  CsrForm &csr();
  /// Valid until the values change.
  const Buffer &values_as_csr();
  void get_csr_values(const Buffer &values);
  void get_csr_values_host(double *values, int64_t count);

private:
  /// A product with K, and what is wrapped around it.
  struct Products {
    Products(const Matrix &matrix, Operator &inner, Constraint &ties)
        : coupled(inner, matrix.device_couplings_), tied(coupled, ties),
          constrained(tied, matrix.constraints()) {}

    CoupledProduct coupled;
    ConstrainedOperator tied;
    ConstrainedOperator constrained;
  };

  /// All that comes from kernels/linalg/matrix.cl.
  struct Kernels {
    Kernels(const Matrix &matrix, const Source &source);

    BlockProduct block_product;
    AccurateBlockProduct accurate_block_product;
    Ties ties;
    Products product;
    Products accurate_product;
    Kernel sum_couplings;
    Kernel export_values;
    Kernel to_unknowns;
    Kernel to_equations;
    Lifting::Kernels lifting;
  };

  /// Compiled at first use, since a caller who only wants the values needs none of them.
  Kernels &kernels();
  tuning::Choice tune_product() const;
  Input &input();
  std::optional<DeviceSparseRows> upload_couplings(const ExtraCouplings &couplings) const;
  void keep_couplings(ExtraCouplings couplings, std::optional<DeviceSparseRows> on_device);
  /// Allocates the buffer at its first use.
  const Buffer &scratch(Buffer &buffer, int64_t count) const;

  std::shared_ptr<const Structure> structure_;
  ProductScheme scheme_;
  Buffer values_;
  mutable int64_t revision_ = 0;
  std::unique_ptr<Kernels> kernels_;
  std::optional<Input> input_;
  std::shared_ptr<Lifting> lifting_;
  ExtraCouplings couplings_;
  std::optional<DeviceSparseRows> device_couplings_;
  int64_t couplings_revision_ = 0;
  mutable Eliminations eliminations_;
  /// The revision of the constraints for which those were made.
  mutable int64_t eliminations_revision_ = -1;
  std::optional<Kernel> combine_;
  NodeGeometry geometry_;
  Content content_ = Content::none;
  int64_t assembly_time_ = 0;
  bool has_been_multiplied_ = false;
  std::optional<CsrForm> csr_;
  std::optional<EntryAdder> adder_;
  Buffer csr_values_;
  Buffer factors_;
  Buffer products_;
  HostForm host_form_;
};

} // namespace ferry::linalg
