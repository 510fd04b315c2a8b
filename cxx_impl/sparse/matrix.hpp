// A sparse matrix on a device, and its product with a vector over the unknowns.
#pragma once

#include "runtime/host_form.hpp"
#include "sparse/csr_form.hpp"
#include "sparse/entry_adder.hpp"
#include "sparse/sparse_scheme.hpp"
#include "sparse/value_map.hpp"

#include <optional>

namespace ferry {

class Matrix {
public:
  /// How the values of a matrix that the caller assembles come in.
  struct Input {
    ValueMap map;
    int64_t count;
  };

  /// A matrix of zeros.
  explicit Matrix(std::shared_ptr<const Structure> structure, std::optional<Input> input = {});

  const Structure &structure() const { return *structure_; }
  const std::shared_ptr<const Structure> &shared_structure() const { return structure_; }
  const SparseScheme &scheme() const { return scheme_; }
  const Buffer &values() const { return values_; }

  bool is_of_mesh() const { return !input_; }

  void set_values(const Buffer &values);
  void set_values_host(const double *values, int64_t count);
  void add_entries(const IntegerArray &rows, const IntegerArray &columns, const double *terms);

  void require_vectors(const Buffer &in, const Buffer &out) const;
  /// The product with the caller's matrix, over the equations.
  void apply(const Buffer &in, const Buffer &out);
  void apply_host(const double *in, int64_t in_count, double *out, int64_t out_count);

  /// Compiles and allocates now what the calls below would at first use.
  void prepare_products() { kernels(); }
  /// y = P'KPx, in the first unknown of each equation; `x` is first spread over its ties.
  /// `partial_dots` gets the parts of x.y. Nothing is done if the first double of `stop` is set.
  void multiply(const Buffer &x, const Buffer &y, const Buffer &partial_dots, const Buffer &stop);
  void multiply(const Buffer &x, const Buffer &y);
  /// Sums the values of each equation's unknowns into its first.
  void collect_from_ties(const Buffer &vector);
  /// Subtracts from `rhs` the forces of values at the unknowns, and sets its prescribed equations.
  void move_to_right_side(const Buffer &by_unknown, const Buffer &by_equation, const Buffer &rhs);
  /// Each unknown gets a multiple of the value of its entry in `equations`, or else zero.
  void to_unknowns(const Buffer &equations, double scale, const Buffer &by_equation,
                   const Buffer &by_unknown);
  /// Each equation gets a multiple of its first unknown's value, or its own in `prescribed`.
  void to_equations(double scale, const Buffer &by_unknown, const Buffer &prescribed,
                    const Buffer &by_equation);

  CsrForm &csr();
  /// Valid until the values change.
  const Buffer &values_as_csr();
  void get_csr_values(const Buffer &values);
  void get_csr_values_host(double *values, int64_t count);

private:
  struct Kernels {
    Kernel multiply;
    Kernel spread_over_ties;
    Kernel collect_from_ties;
    Kernel move_to_right_side;
    Kernel export_values;
    Kernel to_unknowns;
    Kernel to_equations;
    Buffer unused_dots;
    Buffer never_stop;
  };

  /// At first use, since a caller who only wants the values needs none of them.
  const Kernels &kernels();
  tuning::Choice tune_product() const;
  Input &input();
  /// Allocates the buffer at its first use.
  const Buffer &scratch(Buffer &buffer, int64_t count) const;
  void launch_on_ties(const Kernel &kernel, const Buffer &vector) const;

  std::shared_ptr<const Structure> structure_;
  SparseScheme scheme_;
  Buffer values_;
  std::optional<Kernels> kernels_;
  std::optional<Input> input_;
  std::optional<CsrForm> csr_;
  std::optional<EntryAdder> adder_;
  Buffer csr_values_;
  Buffer factors_;
  Buffer products_;
  HostForm host_form_;
};

} // namespace ferry
