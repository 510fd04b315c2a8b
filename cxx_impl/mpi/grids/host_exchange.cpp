#include "mpi/grids/host_exchange.hpp"

#include <cstring>

namespace ferry::mpi {
namespace {

/// The distances in bytes from one row of an array to the next, and from one plane to the next.
struct Pitches {
  int64_t row;
  int64_t plane;

  static Pitches of(const Triple &shape, int64_t value_bytes) {
    return {shape[0] * value_bytes, shape[0] * shape[1] * value_bytes};
  }
};

void copy_piece(const Triple &shape, int64_t value_bytes, const std::byte *from,
                const Pitches &from_pitches, std::byte *to, const Pitches &to_pitches) {
  const auto copy_rows = [=](auto row_bytes) {
    for (int64_t z = 0; z < shape[2]; ++z) {
      for (int64_t y = 0; y < shape[1]; ++y) {
        std::memcpy(to + z * to_pitches.plane + y * to_pitches.row,
                    from + z * from_pitches.plane + y * from_pitches.row, row_bytes);
      }
    }
  };
  // The rows of a face across x are a value or two long. A constant length saves the calls.
  switch (const auto row_bytes = static_cast<size_t>(shape[0] * value_bytes)) {
  case 4:
    return copy_rows(std::integral_constant<size_t, 4>());
  case 8:
    return copy_rows(std::integral_constant<size_t, 8>());
  case 16:
    return copy_rows(std::integral_constant<size_t, 16>());
  default:
    return copy_rows(row_bytes);
  }
}

} // namespace

HostExchange::Side::Side(const std::vector<Piece> &all, int64_t value_bytes, int64_t message_limit)
    : pieces(all) {
  int64_t end = 0;
  for (auto piece = all.begin(); piece != all.end();) {
    const int peer = piece->peer;
    int64_t offset = end;
    for (; piece != all.end() && piece->peer == peer; ++piece) {
      end += volume(piece->shape) * value_bytes;
    }
    for (; offset < end; offset += message_limit) {
      parts.push_back({peer, offset, static_cast<int>(std::min(message_limit, end - offset))});
    }
  }
  packed.resize(end);
}

HostExchange::HostExchange(const Communicator &ranks, ValueType type, const Schedule &schedule,
                           Layout layout)
    : EarlyMessages(ranks), ranks_(ranks), value_bytes_(traits(type).bytes),
      layout_(std::move(layout)) {
  ranks.agree([&] {
    own_ = schedule.own;
    outgoing_ = Side(schedule.sends, value_bytes_, ranks.options().message_limit);
    incoming_ = Side(schedule.receives, value_bytes_, ranks.options().message_limit);
    requests_.resize(outgoing_.parts.size() + incoming_.parts.size(), MPI_REQUEST_NULL);
    statuses_.resize(requests_.size() + 1);
  });
}

void HostExchange::send(const std::byte *values) {
  const Pitches array = Pitches::of(to_triple(layout_.shape()), value_bytes_);
  std::byte *packed = outgoing_.packed.data();
  for (const Piece &piece : outgoing_.pieces) {
    copy_piece(piece.shape, value_bytes_, values + offset_of(piece.from), array, packed,
               Pitches::of(piece.shape, value_bytes_));
    packed += volume(piece.shape) * value_bytes_;
  }
  start_messages();
}

void HostExchange::receive(std::byte *values) {
  const Pitches array = Pitches::of(to_triple(layout_.shape()), value_bytes_);
  for (const Piece &piece : own_) {
    copy_piece(piece.shape, value_bytes_, values + offset_of(piece.from), array,
               values + offset_of(piece.to), array);
  }
  complete_messages();
  const std::byte *packed = incoming_.packed.data();
  for (const Piece &piece : incoming_.pieces) {
    copy_piece(piece.shape, value_bytes_, packed, Pitches::of(piece.shape, value_bytes_),
               values + offset_of(piece.to), array);
    packed += volume(piece.shape) * value_bytes_;
  }
}

void HostExchange::start_messages() {
  MPI_Request *request = requests_.data();
  for (const Side::Part &part : incoming_.parts) {
    check(MPI_Irecv(incoming_.packed.data() + part.offset, part.bytes, MPI_BYTE, part.peer, tag(),
                    ranks_.native(), request++),
          "post a receive");
  }
  for (const Side::Part &part : outgoing_.parts) {
    check(MPI_Isend(outgoing_.packed.data() + part.offset, part.bytes, MPI_BYTE, part.peer, tag(),
                    ranks_.native(), request++),
          "send");
  }
}

void HostExchange::complete_messages() {
  check(MPI_Waitall(static_cast<int>(requests_.size()), requests_.data(), statuses_.data()),
        "exchange ghost cells");
}

int64_t HostExchange::offset_of(const Triple &point) const {
  const Shape &strides = layout_.strides();
  return (layout_.first() + point[0] + point[1] * strides[1] + point[2] * strides[2]) *
         value_bytes_;
}

} // namespace ferry::mpi
