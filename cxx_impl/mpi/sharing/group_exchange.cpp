#include "mpi/sharing/group_exchange.hpp"

namespace ferry::mpi {

GroupExchange::GroupExchange(std::shared_ptr<Communicator> drivers, ValueType type,
                             GroupSchedule schedule, const MessagePools &pools)
    : drivers_(std::move(drivers)), type_(type), schedule_(std::move(schedule)) {
  const auto [sends, receives] = drivers_->agree([this] {
    return std::pair(list_messages(schedule_.sends, sends_),
                     list_messages(schedule_.receives, receives_));
  });
  if (drivers_->any(!sends.empty())) {
    messages_ = std::make_unique<MessageExchange>(drivers_, type, sends, receives, pools);
  }
}

std::vector<Message> GroupExchange::list_messages(const std::vector<GroupPiece> &pieces,
                                                  std::vector<Contents> &contents) {
  std::vector<Message> messages;
  for (size_t index = 0; index < pieces.size(); ++index) {
    if (messages.empty() || messages.back().peer != pieces[index].peer) {
      messages.push_back({pieces[index].peer, 0, messages.size()});
      contents.push_back({index, index});
    }
    messages.back().count += volume(pieces[index].shape);
    ++contents.back().end;
  }
  return messages;
}

void GroupExchange::aim(Sites from, Sites to) {
  from_ = std::move(from);
  to_ = std::move(to);
  const std::pair<const void *, const void *> key(from_.places, to_.places);
  if (!by_places_.contains(key)) {
    by_places_.emplace(key, plan_copies());
  }
  copies_ = &by_places_.at(key);
}

GroupExchange::Copies GroupExchange::plan_copies() const {
  Device &device = drivers_->device();
  const Order &order = schedule_.order;
  const auto within = [](const Place &place, const Triple &shape, const Triple &at) {
    const Layout &box = place.layout;
    return Layout(to_shape(shape), box.shape(), to_shape(to_triple(box.offset()) + at));
  };
  const auto source = [&](const GroupPiece &piece) {
    return within((*from_.places)[piece.from_site], piece.shape, piece.from);
  };
  const auto result = [&](const GroupPiece &piece) {
    return within((*to_.places)[piece.to_site], permuted(piece.shape, order), piece.to);
  };
  Copies copies;
  for (const GroupPiece &piece : schedule_.sends) {
    copies.packs.emplace_back(device, type_, source(piece), Layout(to_shape(piece.shape)),
                              same_order);
  }
  for (const GroupPiece &piece : schedule_.receives) {
    copies.unpacks.emplace_back(device, type_, Layout(to_shape(piece.shape)), result(piece), order);
  }
  for (const GroupPiece &piece : schedule_.own) {
    copies.own.emplace_back(device, type_, source(piece), result(piece), order);
  }
  return copies;
}

void GroupExchange::start(int64_t component) {
  const PostponedFailure::Scope scope(&failure_);
  component_ = component;
  if (messages_) {
    messages_->send(*this);
  }
  for (size_t index = 0; index < schedule_.own.size(); ++index) {
    const GroupPiece &piece = schedule_.own[index];
    copies_->own[index].run(drivers_->queue(), from_.buffers[piece.from_site],
                            (*from_.places)[piece.from_site].start_of(component),
                            to_.buffers[piece.to_site],
                            (*to_.places)[piece.to_site].start_of(component));
  }
}

void GroupExchange::wait() {
  if (messages_) {
    const PostponedFailure::Scope scope(&failure_);
    messages_->receive(*this);
    messages_->release();
  }
  drivers_->report(failure_.take());
}

void GroupExchange::forget() {
  from_ = {};
  to_ = {};
}

void GroupExchange::pack(size_t id, const Buffer &area, int64_t first) const {
  for (size_t index = sends_[id].first; index < sends_[id].end; ++index) {
    const GroupPiece &piece = schedule_.sends[index];
    copies_->packs[index].run(drivers_->queue(), from_.buffers[piece.from_site],
                              (*from_.places)[piece.from_site].start_of(component_), area, first);
    first += volume(piece.shape);
  }
}

void GroupExchange::unpack(size_t id, const Buffer &area, int64_t first) const {
  for (size_t index = receives_[id].first; index < receives_[id].end; ++index) {
    const GroupPiece &piece = schedule_.receives[index];
    copies_->unpacks[index].run(drivers_->queue(), area, first, to_.buffers[piece.to_site],
                                (*to_.places)[piece.to_site].start_of(component_));
    first += volume(piece.shape);
  }
}

} // namespace ferry::mpi
