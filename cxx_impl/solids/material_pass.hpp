// Runs one routine at every point of those elements of a set that have it.
#pragma once

#include "fem/fem.hpp"
#include "solids/element_set.hpp"
#include "solids/faults.hpp"
#include "solids/material_table.hpp"

namespace ferry::solids {

/// Where the analysis stands at the start of an increment.
struct Clock {
  double time = 0;
  double step_time = 0;
  int32_t step = 1;
  int32_t increment = 1; ///< In this step.
  int64_t commits = 0;
};

class MaterialPass {
public:
  /// The plan, the options and the set outlive this. `elements` are places in the set. Refuses a
  /// source that does not compile.
  MaterialPass(fem::Fem &fem, const Options &options, ElementSet &set,
               const fem::ElementGroup &group, const Routine &routine,
               const std::vector<int32_t> &elements);

  const Routine &routine() const { return routine_; }
  /// Queues the pass. A routine on the host runs before this returns.
  void run(const MaterialTable::OnDevice &table, const Buffer &displacement, const Clock &clock,
           double dt);
  /// Waits for the pass.
  std::optional<Fault> find_fault();

private:
  /// Turns the strains in `exchange_` into stresses and tangents.
  void run_on_host(const Clock &clock);

  fem::Fem &fem_;
  Queue &queue_ = fem_.discretisation().queue();
  const Options &options_;
  ElementSet &set_;
  Routine routine_;
  Kernel kernel_;
  FaultRecord faults_;
  Buffer elements_;
  Buffer labels_;
  // For a routine on the host.
  Buffer exchange_;
  std::vector<int64_t> first_points_;
  std::vector<double> strains_;
  std::vector<double> responses_;
  std::optional<Fault> host_fault_;
};

/// Refuses a source that does not compile, with the compiler's log.
Kernel compile_material(Device &device, const Routine &routine, const Options &options,
                        bool is_fixed);

} // namespace ferry::solids
