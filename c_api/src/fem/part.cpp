#include "fem/arguments.hpp"

using namespace ferry;
using namespace ferry::api;

namespace {

/// Labels fit 32 bits, since a model has at most Mesh::max_count nodes and equations.
template <class Label>
void get_labels(std::string_view name, ferry_type type, void *labels, int64_t count, int64_t needed,
                const Label &label) {
  const ValueType integer = to_value_type(type);
  require_integer_type(integer);
  HostArray{name, "count", labels, count, needed, integer, Access::write}.check();
  for (int64_t index = 0; index < needed; ++index) {
    if (integer == ValueType::int64) {
      static_cast<int64_t *>(labels)[index] = label(index);
    } else {
      static_cast<int32_t *>(labels)[index] = static_cast<int32_t>(label(index));
    }
  }
}

} // namespace

ferry_status ferry_fem_set_part(ferry_fem fem, ferry_type type, const void *nodes, int64_t count) {
  return guarded(__func__, [&] {
    const auto plan = find(fem, "fem");
    plan->set_part({to_value_type(type), nodes, count, "nodes"});
  });
}

ferry_status ferry_fem_get_counts(ferry_fem fem, int64_t *node_count, int64_t *equation_count) {
  return guarded(__func__, [&] {
    const auto plan = find(fem, "fem");
    not_null(equation_count, "equation_count");
    output(node_count, "node_count") = plan->mesh().node_count();
    *equation_count = plan->equation_count();
  });
}

ferry_status ferry_fem_get_global_nodes(ferry_fem fem, ferry_type type, void *nodes,
                                        int64_t count) {
  return guarded(__func__, [&] {
    const auto plan = find(fem, "fem");
    const fem::Mesh &mesh = plan->mesh();
    get_labels("nodes", type, nodes, count, mesh.node_count(),
               [&](int64_t node) { return mesh.node_label(node); });
  });
}

ferry_status ferry_fem_get_global_equations(ferry_fem fem, ferry_type type, void *equations,
                                            int64_t count) {
  return guarded(__func__, [&] {
    const auto plan = find(fem, "fem");
    const fem::Equations &own = plan->discretisation().equations();
    get_labels("equations", type, equations, count, own.count(),
               [&](int64_t equation) { return own.label(equation); });
  });
}
