#include "mpi/grids/box_exchange.hpp"

#include <utility>

namespace ferry::mpi {
namespace {

/// The shape of a rank's local array, and the offset of its box in that array.
struct Frame {
  Triple shape;
  Triple offset;

  static Frame of(const Layout &layout) {
    return {to_triple(layout.shape()), to_triple(layout.offset())};
  }
  Layout holding(const Triple &piece, const Triple &at) const {
    return {to_shape(piece), to_shape(shape), to_shape(offset + at)};
  }
};

/// Adds a piece to the message for its peer, and returns its offset within that message.
int64_t append(std::vector<Message> &messages, const Piece &piece) {
  if (messages.empty() || messages.back().peer != piece.peer) {
    messages.push_back({piece.peer, 0, messages.size()});
  }
  return std::exchange(messages.back().count, messages.back().count + volume(piece.shape));
}

class BlankPayload final : public Payload {
  void pack(size_t /*id*/, const Buffer & /*area*/, int64_t /*first*/) const override {}
  void unpack(size_t /*id*/, const Buffer & /*area*/, int64_t /*first*/) const override {}
};

} // namespace

BoxExchange::BoxExchange(const std::shared_ptr<Communicator> &communicator, ValueType type,
                         const Schedule &schedule, const Layout &in, const Layout &out,
                         const MessagePools &pools, int tag)
    : ranks_(*communicator), queue_(communicator->queue()) {
  Device &device = queue_.device();
  const Order &order = schedule.order;
  const bool fetches = communicator->options().within_node == TransportKind::ipc;
  const std::vector<Frame> frames =
      fetches ? communicator->node().gather_all(Frame::of(in)) : std::vector<Frame>();
  const auto source = [](const Frame &frame, const Piece &piece) {
    return frame.holding(piece.shape, piece.from);
  };
  const auto result = [&](const Piece &piece) {
    return Frame::of(out).holding(permuted(piece.shape, order), piece.to);
  };
  const auto packed = [](const Piece &piece) { return Layout(to_shape(piece.shape)); };

  std::vector<Message> sends;
  std::vector<Message> receives;
  communicator->agree([&] {
    for (const Piece &piece : schedule.own) {
      own_.emplace_back(device, type, source(Frame::of(in), piece), result(piece), order);
    }
    for (const Piece &piece : schedule.sends) {
      const int64_t first = append(sends, piece);
      packs_.resize(sends.size());
      packs_.back().push_back(
          {{device, type, source(Frame::of(in), piece), packed(piece), same_order}, first});
    }
    for (const Piece &piece : schedule.receives) {
      const int64_t first = append(receives, piece);
      unpacks_.resize(receives.size());
      fetches_.resize(receives.size());
      unpacks_.back().push_back({{device, type, packed(piece), result(piece), order}, first});
      if (const auto neighbour = communicator->node_rank_of(piece.peer); fetches && neighbour) {
        fetches_.back().emplace_back(device, type, source(frames[*neighbour], piece), result(piece),
                                     order);
      }
    }
  });
  messages_ = std::make_unique<MessageExchange>(communicator, type, sends, receives, pools, tag);
}

BoxExchange::~BoxExchange() {
  if (is_started() && is_running()) {
    ignoring_errors([this] { wait(); });
  }
}

void BoxExchange::start(const Buffer &in, const Buffer &out) {
  send(in, out);
  copy_own_pieces();
}

void BoxExchange::send(const Buffer &in, const Buffer &out) {
  const PostponedFailure::Scope scope(&failure_);
  in_ = in;
  out_ = out;
  messages_->send(*this);
  phase_ = Phase::sent;
}

void BoxExchange::copy_own_pieces() {
  const PostponedFailure::Scope scope(&failure_);
  for (const BoxCopy &copy : own_) {
    copy.run(queue_, in_, 0, out_, 0);
  }
}

void BoxExchange::send_blanks() {
  const PostponedFailure::Scope scope(&failure_);
  messages_->send(BlankPayload());
}

void BoxExchange::discard() {
  phase_ = Phase::idle;
  const std::array in_use{std::exchange(in_, {}), std::exchange(out_, {})};
  const PostponedFailure::Scope scope(&failure_);
  messages_->receive(BlankPayload());
  messages_->release();
  failure_.take();
}

void BoxExchange::receive() {
  if (phase_ == Phase::sent) {
    // If receiving throws, the run is over.
    phase_ = Phase::idle;
    const PostponedFailure::Scope scope(&failure_);
    messages_->receive(*this);
    phase_ = Phase::received;
  }
}

void BoxExchange::wait() {
  receive();
  phase_ = Phase::idle;
  const std::array in_use{std::exchange(in_, {}), std::exchange(out_, {})};
  const PostponedFailure::Scope scope(&failure_);
  messages_->release();
  ranks_.report(failure_.take());
}

void BoxExchange::pack(size_t id, const Buffer &area, int64_t first) const {
  for (const Packed &piece : packs_[id]) {
    piece.copy.run(queue_, in_, 0, area, first + piece.first);
  }
}

void BoxExchange::unpack(size_t id, const Buffer &area, int64_t first) const {
  for (const Packed &piece : unpacks_[id]) {
    piece.copy.run(queue_, area, first + piece.first, out_, 0);
  }
}

void BoxExchange::fetch(size_t id, const Buffer &source) const {
  for (const BoxCopy &copy : fetches_[id]) {
    copy.run(queue_, source, 0, out_, 0);
  }
}

} // namespace ferry::mpi
