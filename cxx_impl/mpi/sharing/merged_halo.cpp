#include "mpi/sharing/merged_halo.hpp"

#include "mpi/sharing/card_group.hpp"
#include "mpi/sharing/driving.hpp"

#include <map>

namespace ferry::mpi {

std::unique_ptr<MergedHalo> MergedHalo::create(const GridRole &role, const Triple &width,
                                               const std::array<bool, 3> &periodic) {
  return GridHandover::suits({&role, 1}) ? std::make_unique<MergedHalo>(role, width, periodic)
                                         : nullptr;
}

// To stage a whole array would cost far more than to exchange its faces.
MergedHalo::MergedHalo(const GridRole &role, const Triple &width,
                       const std::array<bool, 3> &periodic)
    : role_(role), width_(width), periodic_(periodic),
      handover_({&role, 1}, GridHandover::Copies::forbidden) {}

MergedHalo::~MergedHalo() {
  if (is_started_ && is_running()) {
    ignoring_errors([this] { wait(); });
  }
}

void MergedHalo::plan_on_driver() {
  const Communicator &all = handover_.communicator();
  const std::shared_ptr<Communicator> &drivers = all.drivers();
  std::vector<Message> sends;
  std::vector<Message> receives;
  drivers->agree([&] {
    const GroupSchedule schedule = plan_group_halo(
        {role_.decomposition.tiling(), all.group().groups()}, width_, periodic_, drivers->rank());
    const auto plan = [&](const std::vector<GroupPiece> &pieces, bool are_sent,
                          std::vector<Message> &messages) {
      std::vector<Contents> contents = list_contents(pieces, are_sent);
      for (const Contents &each : contents) {
        messages.push_back({each.peer, each.count, messages.size()});
      }
      std::vector<Contents> own = list_contents(schedule.own, are_sent);
      contents.push_back(own.empty() ? Contents{} : std::move(own.front()));
      return contents;
    };
    sends_ = plan(schedule.sends, true, sends);
    receives_ = plan(schedule.receives, false, receives);
    own_area_ = Buffer(all.device(), role_.type, sends_.back().count);
  });
  messages_ = std::make_unique<MessageExchange>(drivers, role_.type, sends, receives);
}

std::vector<MergedHalo::Contents> MergedHalo::list_contents(const std::vector<GroupPiece> &pieces,
                                                            bool are_sent) {
  std::vector<Contents> all;
  for (auto piece = pieces.begin(); piece != pieces.end();) {
    Contents &contents = all.emplace_back();
    contents.peer = piece->peer;
    std::map<size_t, std::vector<transpose::BoxList::Entry>> by_site;
    for (; piece != pieces.end() && piece->peer == contents.peer; ++piece) {
      const size_t site = are_sent ? piece->from_site : piece->to_site;
      const Layout &box = handover_.array(0).layout_of(static_cast<int>(site));
      const Triple offset = to_triple(box.offset()) + (are_sent ? piece->from : piece->to);
      by_site[site].push_back(
          {Layout(to_shape(piece->shape), box.shape(), to_shape(offset)), contents.count});
      contents.count += volume(piece->shape);
    }
    for (const auto &[site, entries] : by_site) {
      contents.lists.emplace_back(
          site, transpose::BoxList(handover_.communicator().queue(), role_.type, entries));
    }
  }
  return all;
}

bool MergedHalo::start(const Buffer &values, const std::function<void()> &check) {
  const Communicator &all = handover_.communicator();
  is_started_ = handover_.hand_in({{0, HostArray::Access::update, values}}, check);
  if (is_started_ && all.group().is_driver()) {
    // The members hear of a failure when they wait.
    failure_ = failure_of([&] {
      if (!messages_) {
        plan_on_driver();
      }
      among_drivers(all, [this] { buffers_ = handover_.collect(0).buffers; });
      const PostponedFailure::Scope scope(&device_failure_);
      messages_->send(*this);
      pack(sends_.size() - 1, own_area_, 0);
      unpack(receives_.size() - 1, own_area_, 0);
    });
  }
  return is_started_;
}

void MergedHalo::wait() {
  is_started_ = false;
  handover_.hand_back([this] {
    std::exception_ptr failure = std::exchange(failure_, nullptr);
    if (!failure) {
      failure = failure_of([this] {
        const PostponedFailure::Scope scope(&device_failure_);
        messages_->receive(*this);
        messages_->release();
      });
    }
    buffers_.clear();
    if (const std::exception_ptr of_device = device_failure_.take(); failure || of_device) {
      std::rethrow_exception(failure ? failure : of_device);
    }
  });
}

void MergedHalo::pack(size_t id, const Buffer &area, int64_t first) const {
  for (const auto &[site, list] : sends_[id].lists) {
    list.pack(handover_.communicator().queue(), buffers_[site], area, first);
  }
}

void MergedHalo::unpack(size_t id, const Buffer &area, int64_t first) const {
  for (const auto &[site, list] : receives_[id].lists) {
    list.unpack(handover_.communicator().queue(), buffers_[site], area, first);
  }
}

} // namespace ferry::mpi
