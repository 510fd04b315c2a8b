// The cloud-in-cell deposit in fixed point; kernels/particles/deposit.cl has the method.
//
// Its steps are apart, so that ranks can combine their integers between them. The density then has
// the same bits as if one rank held all the particles.
#pragma once

#include "particles/grid/grid.hpp"

#include <optional>

namespace ferry::particles {

Source deposit_source(ValueType type, bool for_cpu);

class Deposit {
public:
  /// Those of the largest weight, and of the smallest mirrored, so that both combine as maxima.
  using Exponents = std::array<int32_t, 2>;

  Deposit(const Arrays &arrays, Tallies &tallies) : arrays_(arrays), tallies_(tallies) {}

  /// Runs all steps on the whole grid.
  void run(const Grid &grid, double charge, const Buffer &rho);

  /// The first step, which allocates and finds the exponents of the weights.
  void begin(const Grid &grid, const Window &window);
  Exponents read_exponents() const;
  void write_exponents(const Exponents &exponents) const;
  /// Whether the weights differ so much that each node needs its own unit. If not, the two steps by
  /// node do nothing.
  static bool needs_units_by_node(const Exponents &exponents, int64_t total_count);

  /// `total_count` is the number of particles on all ranks.
  void add_particles(int64_t total_count);
  void find_units_by_node();
  void add_particles_by_node();
  /// Writes the window's owned nodes into the box of `layout`.
  void finish(double charge, const Buffer &rho, const Layout &layout);

  // These have a value for each node of the window.
  const Buffer &sums() const { return sums_; }
  const Buffer &remainders() const { return remainders_; }
  const Buffer &node_exponents() const { return node_exponents_; }

private:
  struct Kernels {
    Kernel find_weight_exponents, deposit, add_up_faces, add_up_copies, find_density;
    Kernel clear_nodes, find_node_exponents, deposit_by_node, add_up_by_node;
  };

  const Kernels &kernels();
  bool is_weighted() const { return arrays_.has(Quantity::weight); }
  ArgumentList particle_arguments() const;
  Groups particle_groups(int64_t most_on_gpu) const;
  Groups node_groups() const;

  const Arrays &arrays_;
  Tallies &tallies_;
  std::optional<Kernels> kernels_;
  Grid grid_;
  Window window_{};
  int32_t bits_ = 0;
  int32_t copies_ = 1; ///< Of the grid, in sums_ and remainders_.
  bool by_face_ = false;
  Buffer exponents_, sums_, faces_;
  Buffer remainders_, node_exponents_; ///< Only for particles with weights.
};

} // namespace ferry::particles
