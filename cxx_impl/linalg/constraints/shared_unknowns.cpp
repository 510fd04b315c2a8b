#include "linalg/constraints/shared_unknowns.hpp"

#include "linalg/vectors/vector_space.hpp"
#include "runtime/memory/transfer.hpp"

namespace ferry::linalg {

SharedUnknowns::SharedUnknowns(const Structure &structure, Partition &partition,
                               const Eliminations &eliminations)
    : structure_(structure), partition_(partition),
      zero_listed_(structure.device(), vector_source(structure.work_groups()), "zero_listed") {
  std::vector<int32_t> equations = structure.numbering.equations;
  for (const int32_t unknown : eliminations.dependents) {
    equations[unknown] = Numbering::no_equation;
  }
  std::vector<int32_t> unowned;
  for (int32_t unknown = 0; unknown < structure.unknown_count(); ++unknown) {
    int32_t &equation = equations[unknown];
    if (equation == Numbering::no_equation || !partition.owns(equation)) {
      equation = Numbering::no_equation;
      unowned.push_back(unknown);
    }
  }
  owned_equations_ = upload(*structure.queue, equations);
  unowned_unknowns_ = upload(*structure.queue, unowned);
}

void SharedUnknowns::spread(const Buffer &vector) {
  partition_.spread(Partition::Over::unknowns, vector);
}

void SharedUnknowns::collect(const Buffer &vector) {
  partition_.collect(Partition::Over::unknowns, vector);
  if (const int64_t count = unowned_unknowns_.count(); count > 0) {
    zero_listed_.launch(*structure_.queue, structure_.groups_for(count), count, unowned_unknowns_,
                        vector);
  }
}

} // namespace ferry::linalg
