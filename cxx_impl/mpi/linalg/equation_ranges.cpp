#include "mpi/linalg/equation_ranges.hpp"

#include "mpi/linalg/sparse_all_to_all.hpp"
#include "runtime/memory/transfer.hpp"

#include <algorithm>
#include <numeric>

namespace ferry::mpi {
namespace {

using EquationRange = EquationRanges::Range;

/// The ranks whose ranges are not empty, in the order of the ranges. Refuses an overlap.
std::vector<int> order_ranges(const std::vector<EquationRange> &ranges) {
  std::vector<int> order(ranges.size());
  std::iota(order.begin(), order.end(), 0);
  std::erase_if(order, [&](int rank) { return ranges[rank].count == 0; });
  std::ranges::stable_sort(order, {}, [&](int rank) { return ranges[rank].first; });
  for (size_t index = 1; index < order.size(); ++index) {
    const EquationRange &lower = ranges[order[index - 1]];
    const EquationRange &upper = ranges[order[index]];
    require(lower.first + lower.count <= upper.first, "first and count give equation ", upper.first,
            " to both rank ", order[index - 1], " and rank ", order[index]);
  }
  return order;
}

} // namespace

EquationRanges::EquationRanges(std::shared_ptr<Communicator> communicator,
                               const std::vector<int64_t> &part, Extents part_extents,
                               const Range &range)
    : communicator_(std::move(communicator)), range_(range), part_count_(std::ssize(part)),
      part_extents_(std::move(part_extents)) {
  const Ranks &ranks = *communicator_;
  const std::vector<Range> ranges = ranks.gather_all(range);
  const IntegerMessages wanted = sparse_all_to_all(ranks, ranks.agree([&] {
    IntegerMessages messages;
    auto next = part.begin();
    for (const int peer : order_ranges(ranges)) {
      const auto end = std::lower_bound(next, part.end(), ranges[peer].first + ranges[peer].count);
      if (end != next && *next >= ranges[peer].first) {
        of_part_.push_back({peer, next - part.begin(), end - next});
        messages[peer].assign(next, end);
        next = end;
      } else if (end != next) {
        break;
      }
    }
    if (next != part.end()) {
      fail(Status::argument, "fem has the equation ", *next,
           ", but first and count put it in no rank's range");
    }
    return messages;
  }));
  ranks.agree([&] {
    has_copy_.resize(range.count);
    for (const auto &[peer, equations] : wanted) {
      of_copies_.push_back({peer, std::ssize(positions_), std::ssize(equations)});
      for (const int64_t equation : equations) {
        const int64_t position = positions_.emplace_back(equation - range.first);
        is_first_copy_.push_back(!has_copy_[position]);
        has_copy_[position] = true;
      }
    }
    copies_.resize(positions_.size());
  });
}

void EquationRanges::move(Direction direction, VectorKind kind, const Buffer &in,
                          const Buffer &out) {
  Queue &queue = communicator_->queue();
  const int64_t read_count = in_count(direction);
  const int64_t written_count = out_count(direction);
  const auto require_vector = [&](const Buffer &buffer, int64_t count, std::string_view name) {
    if (buffer) {
      buffer.require_holds(queue.device(), ValueType::float64, count, name);
    } else if (count > 0) {
      fail(Status::handle, name, " is a null ferry_buffer, but ", count, " values are needed");
    }
  };
  std::vector<double> source;
  std::vector<double> result;
  communicator_->agree([&] {
    require_vector(in, read_count, "in");
    require_vector(out, written_count, "out");
    require(!in || !out || !overlap(in, read_count, out, written_count),
            "out overlaps in; give it a buffer of its own");
    source.resize(read_count);
    result.resize(written_count);
    if (read_count > 0) {
      read(queue, in, source.data(), read_count);
    }
    require_no_loss(direction, kind, source.data());
  });
  move_checked(direction, kind, source.data(), result.data());
  communicator_->agree([&] {
    if (written_count > 0) {
      write(queue, result.data(), out, written_count);
    }
  });
}

void EquationRanges::move_host(Direction direction, VectorKind kind, const double *in,
                               int64_t in_length, double *out, int64_t out_length) {
  communicator_->agree([&] {
    using enum HostArray::Access;
    constexpr ValueType type = ValueType::float64;
    HostArray{"in", "in_count", in, in_length, in_count(direction), type, read}.check();
    HostArray{"out", "out_count", out, out_length, out_count(direction), type, write}.check();
    require(!overlap(in, byte_count(type, in_count(direction)), out,
                     byte_count(type, out_count(direction))),
            "out overlaps in; give it an array of its own");
    communicator_->queue().driver().finish(); // Queued work may still use the arrays.
    require_no_loss(direction, kind, in);
  });
  move_checked(direction, kind, in, out);
}

void EquationRanges::require_no_loss(Direction direction, VectorKind kind, const double *in) const {
  if (direction == Direction::to_part && kind == VectorKind::additive) {
    for (int64_t position = 0; position < range_.count; ++position) {
      if (!has_copy_[position] && in[position] != 0) {
        fail(Status::argument, "in has ", in[position], " for equation ", range_.first + position,
             ", which no rank's plan has");
      }
    }
  }
}

void EquationRanges::move_checked(Direction direction, VectorKind kind, const double *in,
                                  double *out) {
  const bool is_additive = kind == VectorKind::additive;
  if (direction == Direction::to_part) {
    for (size_t copy = 0; copy < copies_.size(); ++copy) {
      copies_[copy] = is_first_copy_[copy] || !is_additive ? in[positions_[copy]] : 0;
    }
    exchange(copies_.data(), of_copies_, out, of_part_);
    return;
  }
  exchange(in, of_part_, copies_.data(), of_copies_);
  std::fill_n(out, range_.count, 0.0);
  for (size_t copy = 0; copy < copies_.size(); ++copy) {
    if (is_first_copy_[copy]) {
      out[positions_[copy]] = copies_[copy];
    } else if (is_additive) {
      out[positions_[copy]] += copies_[copy];
    }
  }
}

void EquationRanges::exchange(const double *outgoing, const std::vector<Segment> &sends,
                              double *incoming, const std::vector<Segment> &receives) const {
  constexpr int tag = 0x7f02;
  std::vector<MPI_Request> requests;
  for (const Segment &segment : receives) {
    check(MPI_Irecv(incoming + segment.first, static_cast<int>(segment.count), MPI_DOUBLE,
                    segment.peer, tag, communicator_->native(), &requests.emplace_back()),
          "post a receive");
  }
  for (const Segment &segment : sends) {
    check(MPI_Isend(outgoing + segment.first, static_cast<int>(segment.count), MPI_DOUBLE,
                    segment.peer, tag, communicator_->native(), &requests.emplace_back()),
          "send");
  }
  std::vector<MPI_Status> statuses(requests.size() + 1);
  check(MPI_Waitall(static_cast<int>(requests.size()), requests.data(), statuses.data()),
        "exchange a vector");
}

} // namespace ferry::mpi
