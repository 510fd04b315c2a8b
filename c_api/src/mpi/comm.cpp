#include "mpi_handles.hpp"

using namespace ferry;
using namespace ferry::api;
using mpi::TransportKind;

static_assert(to_constant(TransportKind::automatic, FERRY_MPI_IPC) == FERRY_MPI_AUTOMATIC &&
              to_constant(TransportKind::one_sided, FERRY_MPI_IPC) == FERRY_MPI_ONE_SIDED);

namespace {

MPI_Comm from_fortran(MPI_Fint communicator) {
  return mpi::is_running() ? MPI_Comm_f2c(communicator) : MPI_COMM_NULL;
}

TransportKind to_transport(ferry_mpi_transport transport, std::string_view name) {
  return to_enum(transport, TransportKind::automatic, TransportKind::one_sided, name,
                 "ferry_mpi_transport");
}

} // namespace

ferry_status ferry_mpi_queue_open(MPI_Comm communicator, const char *selector, ferry_queue *queue) {
  return guarded(__func__, [&] {
    const auto ranks = mpi::Ranks::duplicate(communicator);
    ranks.agree([&] {
      not_null(selector, "selector");
      not_null(queue, "queue");
    });
    Device &device = mpi::select_device_by_rank(ranks, selector);
    create(queue, "queue",
           [&] { return ranks.agree([&] { return std::make_shared<Queue>(device); }); });
  });
}

ferry_status ferry_mpi_comm_create(MPI_Comm communicator, ferry_queue queue, ferry_mpi_comm *comm) {
  return guarded(__func__, [&] {
    auto ranks = mpi::Ranks::duplicate(communicator);
    const auto found = ranks.agree([&] {
      not_null(comm, "comm");
      return find(queue, "queue");
    });
    create(comm, "comm",
           [&] { return std::make_shared<mpi::Communicator>(std::move(ranks), found); });
    communicators().add(find(*comm, "comm"));
  });
}

// The variants that Fortran links to, which take the communicator as a Fortran integer.
extern "C" ferry_status ferry_mpi_queue_open_fint(MPI_Fint communicator, const char *selector,
                                                  ferry_queue *queue) {
  return ferry_mpi_queue_open(from_fortran(communicator), selector, queue);
}

extern "C" ferry_status ferry_mpi_comm_create_fint(MPI_Fint communicator, ferry_queue queue,
                                                   ferry_mpi_comm *comm) {
  return ferry_mpi_comm_create(from_fortran(communicator), queue, comm);
}

ferry_status ferry_mpi_comm_destroy(ferry_mpi_comm *comm) {
  return guarded(__func__, [&] { release(comm, "comm"); });
}

ferry_status ferry_mpi_comm_set_transport(ferry_mpi_comm comm, ferry_mpi_transport within_node,
                                          ferry_mpi_transport between_nodes) {
  return guarded(__func__, [&] {
    const auto ranks = find_first(comm, "comm");
    const auto [within, between] = ranks->agree([&] {
      return std::pair{to_transport(within_node, "within_node"),
                       to_transport(between_nodes, "between_nodes")};
    });
    ranks->require_same_text(name_of_constant(within_node), "within_node");
    ranks->require_same_text(name_of_constant(between_nodes), "between_nodes");
    ranks->set_transports(within, between);
  });
}

ferry_status ferry_mpi_comm_get_transport(ferry_mpi_comm comm, ferry_mpi_transport *within_node,
                                          ferry_mpi_transport *between_nodes) {
  return guarded(__func__, [&] {
    const mpi::TransportOptions options = find(comm, "comm")->options();
    std::tie(output(within_node, "within_node"), output(between_nodes, "between_nodes")) =
        std::pair(to_constant(options.within_node, FERRY_MPI_IPC),
                  to_constant(options.between_nodes, FERRY_MPI_IPC));
  });
}

ferry_status ferry_mpi_comm_set_cuda_aware(ferry_mpi_comm comm, int32_t enabled) {
  return guarded(__func__, [&] {
    const auto ranks = find_first(comm, "comm");
    ranks->set_cuda_aware(ranks->agree([&] { return to_switch(enabled); }));
  });
}

ferry_status ferry_mpi_comm_set_message_limit(ferry_mpi_comm comm, int64_t bytes) {
  return guarded(__func__, [&] {
    const auto ranks = find_first(comm, "comm");
    ranks->agree([] {}); // A rank with an invalid handle joins this.
    ranks->set_message_limit(bytes);
  });
}

ferry_status ferry_mpi_set_refusal(ferry_status status) {
  return guarded(__func__, [&] {
    require(status >= FERRY_SUCCESS && status <= FERRY_ERROR_MISMATCH, "status is ",
            name_of_constant(status), ", which is not a ferry_status");
    mpi::set_refusal(nullptr);
    if (status != FERRY_SUCCESS) {
      // Remove the function's name from the message, since the call that fails will add its own.
      std::string cause = ferry_last_error();
      if (const size_t end = cause.find(": "); cause.starts_with("ferry_") && end != cause.npos) {
        cause.erase(0, end + 2);
      }
      mpi::set_refusal(std::make_exception_ptr(Error(static_cast<Status>(status), cause)));
    }
  });
}
