#include "mpi/comm/exported_buffer.hpp"
#include "mpi_handles.hpp"

using namespace ferry;
using namespace ferry::api;

ferry_status ferry_mpi_export_create(ferry_mpi_comm comm, int32_t owner, ferry_buffer buffer,
                                     ferry_mpi_export *exported) {
  return guarded(__func__, [&] {
    const auto ranks = find_first(comm, "comm");
    const Buffer own = ranks->agree([&] {
      not_null(exported, "exported");
      return ranks->rank() == owner ? *find(buffer, "buffer") : Buffer();
    });
    create(exported, "exported",
           [&] { return std::make_shared<mpi::ExportedBuffer>(ranks, owner, own); });
  });
}

ferry_status ferry_mpi_export_destroy(ferry_mpi_export *exported) {
  return guarded(__func__, [&] {
    if (exported != nullptr && exported->id != 0 && mpi::is_running()) {
      find(*exported, "exported")->require_closed();
    }
    release(exported, "exported");
  });
}

ferry_status ferry_mpi_export_open(ferry_mpi_export exported, ferry_buffer *buffer) {
  return guarded(__func__, [&] {
    create(buffer, "buffer",
           [&] { return std::make_shared<Buffer>(find(exported, "exported")->open()); });
  });
}
