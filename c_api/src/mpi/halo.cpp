#include "mpi/grids/halo.hpp"

#include "mpi_handles.hpp"

using namespace ferry;
using namespace ferry::api;

ferry_status ferry_mpi_halo_create(ferry_mpi_decomposition decomposition, ferry_type type,
                                   const int64_t width[3], const int64_t periodic[3],
                                   ferry_mpi_halo *halo) {
  return guarded(__func__, [&] {
    const auto boxes = find_first(decomposition, "decomposition");
    boxes->communicator().agree([&] {
      to_value_type(type);
      not_null(width, "width");
      not_null(periodic, "periodic");
      not_null(halo, "halo");
    });
    create(halo, "halo", [&] {
      return mpi::following(std::make_shared<mpi::Halo>(*boxes, to_value_type(type),
                                                        to_triple(width, "width"),
                                                        to_triple(periodic, "periodic")),
                            {boxes.get()});
    });
  });
}

ferry_status ferry_mpi_halo_destroy(ferry_mpi_halo *halo) {
  return guarded(__func__, [&] { release(halo, "halo"); });
}

ferry_status ferry_mpi_halo_get_type(ferry_mpi_halo halo, ferry_type *type) {
  return guarded(__func__, [&] { output(type, "type") = to_constant(find(halo, "halo")->type()); });
}

ferry_status ferry_mpi_halo_run(ferry_mpi_halo halo, ferry_buffer values) {
  return guarded(__func__, [&] {
    const auto plan = find_to_run(halo, "halo");
    plan->run(find_together(values, "values"));
  });
}

ferry_status ferry_mpi_halo_run_host(ferry_mpi_halo halo, void *values, int64_t count) {
  return guarded(__func__, [&] {
    const auto plan = find_to_run(halo, "halo");
    require_part("values", plan->decomposition());
    plan->run_host(values, count);
  });
}

ferry_status ferry_mpi_halo_start(ferry_mpi_halo halo, ferry_buffer values) {
  return guarded(__func__, [&] {
    const auto plan = find_to_run(halo, "halo");
    plan->start(find_together(values, "values"));
    started_plans<ferry_mpi_halo>().add(plan);
  });
}

ferry_status ferry_mpi_halo_wait(ferry_mpi_halo halo) {
  return guarded(__func__, [&] { wait_for_plan(halo, "halo"); });
}
