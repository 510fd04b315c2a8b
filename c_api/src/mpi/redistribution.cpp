#include "mpi/grids/redistribution.hpp"

#include "mpi_handles.hpp"

using namespace ferry;
using namespace ferry::api;
using mpi::Decomposition;
using mpi::Redistribution;

namespace {

enum class Direction { gather, scatter };

void create_with_root(const Decomposition &spread, Direction direction, int32_t root,
                      ferry_type type, ferry_mpi_redistribution *redistribution) {
  const mpi::Communicator &ranks = spread.communicator();
  const Decomposition whole = ranks.agree([&] {
    to_value_type(type);
    not_null(redistribution, "redistribution");
    return Decomposition(spread.shared_communicator(),
                         mpi::tiling_on_one(spread.shape(), ranks.size(), root));
  });
  ranks.require_same(root, "root");
  const bool gathers = direction == Direction::gather;
  create(redistribution, "redistribution", [&] {
    return mpi::following(std::make_shared<Redistribution>(gathers ? spread : whole,
                                                           gathers ? whole : spread,
                                                           to_value_type(type), mpi::same_order),
                          {&spread});
  });
}

} // namespace

ferry_status ferry_mpi_redistribution_create(ferry_mpi_decomposition source,
                                             ferry_mpi_decomposition result, ferry_type type,
                                             const int32_t order[3],
                                             ferry_mpi_redistribution *redistribution) {
  return guarded(__func__, [&] {
    const auto from = find_first(source, "source");
    const auto to = from->communicator().agree([&] {
      to_value_type(type);
      not_null(order, "order");
      not_null(redistribution, "redistribution");
      return find(result, "result");
    });
    create(redistribution, "redistribution", [&] {
      return mpi::following(std::make_shared<Redistribution>(*from, *to, to_value_type(type),
                                                             to_triple(order, "order")),
                            {from.get(), to.get()});
    });
  });
}

ferry_status ferry_mpi_redistribution_create_gather(ferry_mpi_decomposition source, int32_t root,
                                                    ferry_type type,
                                                    ferry_mpi_redistribution *redistribution) {
  return guarded(__func__, [&] {
    create_with_root(*find_first(source, "source"), Direction::gather, root, type, redistribution);
  });
}

ferry_status ferry_mpi_redistribution_create_scatter(ferry_mpi_decomposition result, int32_t root,
                                                     ferry_type type,
                                                     ferry_mpi_redistribution *redistribution) {
  return guarded(__func__, [&] {
    create_with_root(*find_first(result, "result"), Direction::scatter, root, type, redistribution);
  });
}

ferry_status ferry_mpi_redistribution_destroy(ferry_mpi_redistribution *redistribution) {
  return guarded(__func__, [&] { release(redistribution, "redistribution"); });
}

ferry_status ferry_mpi_redistribution_get_type(ferry_mpi_redistribution redistribution,
                                               ferry_type *type) {
  return guarded(__func__, [&] {
    output(type, "type") = to_constant(find(redistribution, "redistribution")->type());
  });
}

ferry_status ferry_mpi_redistribution_run(ferry_mpi_redistribution redistribution, ferry_buffer in,
                                          ferry_buffer out) {
  return guarded(__func__, [&] {
    const auto plan = find_to_run(redistribution, "redistribution");
    const auto [source, result] = find_together(in, "in", out, "out");
    plan->run(source, result);
  });
}

ferry_status ferry_mpi_redistribution_run_host(ferry_mpi_redistribution redistribution,
                                               const void *in, int64_t in_count, void *out,
                                               int64_t out_count) {
  return guarded(__func__, [&] {
    const auto plan = find_to_run(redistribution, "redistribution");
    require_part("in", plan->source());
    require_part("out", plan->result());
    plan->run_host(in, in_count, out, out_count);
  });
}

ferry_status ferry_mpi_redistribution_start(ferry_mpi_redistribution redistribution,
                                            ferry_buffer in, ferry_buffer out) {
  return guarded(__func__, [&] {
    const auto plan = find_to_run(redistribution, "redistribution");
    const auto [source, result] = find_together(in, "in", out, "out");
    plan->start(source, result);
    started_plans<ferry_mpi_redistribution>().add(plan);
  });
}

ferry_status ferry_mpi_redistribution_wait(ferry_mpi_redistribution redistribution) {
  return guarded(__func__, [&] { wait_for_plan(redistribution, "redistribution"); });
}
