#include "mpi/sharing/group_array.hpp"

#include "core/process/threads.hpp"
#include "mpi/planning/group_schedule.hpp"
#include "mpi/sharing/card_group.hpp"
#include "runtime/memory/transfer.hpp"

#include <cstring>

namespace ferry::mpi {
namespace {

void copy_box_on_host(const std::byte *from, const Layout &from_layout, std::byte *to,
                      const Layout &to_layout, int64_t value_bytes) {
  const Shape &box = from_layout.box();
  const bool joins_rows = from_layout.shape()[0] == box[0] && to_layout.shape()[0] == box[0];
  const int64_t length = joins_rows ? box[0] * box[1] : box[0];
  const int64_t rows = joins_rows ? 1 : box[1];
  const auto at = [&](const Layout &layout, int64_t line) {
    return (layout.first() + line % rows * layout.strides()[1] +
            line / rows * layout.strides()[2]) *
           value_bytes;
  };
  // One core copies at a fraction of the bus's speed, so large boxes get threads, as staged copies
  // do.
  constexpr int64_t bytes_of_a_thread = int64_t{2} << 20;
  const int64_t lines = rows * box[2];
  const int64_t workers = std::clamp<int64_t>(lines * length * value_bytes / bytes_of_a_thread, 1,
                                              std::min<int64_t>(copy_thread_count(), 8));
  run_workers(workers, [&](int64_t worker) {
    for (int64_t line = lines * worker / workers; line < lines * (worker + 1) / workers; ++line) {
      std::memcpy(to + at(to_layout, line), from + at(from_layout, line), length * value_bytes);
    }
  });
}

/// The box within a buffer in which this component's array follows those of the earlier ones.
Layout layout_of_component(const Layout &layout, int64_t component) {
  Shape shape = layout.shape();
  Shape offset = layout.offset();
  offset[2] += component * shape[2];
  shape[2] *= component + 1;
  return {layout.box(), shape, offset};
}

} // namespace

GroupArray::GroupArray(const Decomposition &decomposition, ValueType type, int64_t components)
    : communicator_(decomposition.shared_communicator()), type_(type), components_(components),
      member_(communicator_->group().members().rank()) {
  const CardGroup &group = communicator_->group();
  const Layout &layout = decomposition.layout();
  const std::vector frames =
      group.members().gather_all(std::array{to_triple(layout.shape()), to_triple(layout.offset())});
  const int64_t bytes = group.members().agree([&] {
    Box bounds;
    int64_t total = 0;
    for (const int rank : group.member_ranks()) {
      bounds = bounding_box(bounds, decomposition.tiling().boxes[rank]);
      total += decomposition.tiling().boxes[rank].count();
    }
    int64_t skip = 0;
    for (size_t member = 0; member < frames.size(); ++member) {
      const Box &box = decomposition.tiling().boxes[group.member_ranks()[member]];
      const Shape shape = to_shape(box.shape);
      const Layout own(shape, to_shape(frames[member][0]), to_shape(frames[member][1]));
      own_.push_back({own, 0, own.count()});
      staged_.push_back(
          bounds.count() == total && !box.is_empty()
              ? Place{{shape, to_shape(bounds.shape), to_shape(box.offset - bounds.offset)},
                      0,
                      total}
              : Place{Layout(shape), skip, total});
      skip += box.count();
    }
    stage_count_ = components * total;
    return byte_count(type, stage_count_);
  });
  shared_ = std::make_unique<SharedMemory>(group.members(), bytes);
}

void GroupArray::move_host(Way way, void *host) const {
  const Place &own = own_[member_];
  const Place &staged = staged_[member_];
  const int64_t value_bytes = traits(type_).bytes;
  for (int64_t component = 0; component < components_; ++component) {
    std::byte *array = static_cast<std::byte *>(host) + own.start_of(component) * value_bytes;
    std::byte *shared = shared_start(staged, component);
    if (way == Way::to_driver) {
      copy_box_on_host(array, own.layout, shared, staged.layout, value_bytes);
    } else {
      copy_box_on_host(shared, staged.layout, array, own.layout, value_bytes);
    }
  }
}

void GroupArray::move_buffer(Way way, const Buffer &buffer) const {
  const Place &staged = staged_[member_];
  shared_->pin(communicator_->device());
  for (int64_t component = 0; component < components_; ++component) {
    const Layout own = layout_of_component(own_[member_].layout, component);
    std::byte *shared = shared_start(staged, component);
    if (way == Way::to_driver) {
      read_async(communicator_->queue(), buffer, own, shared, staged.layout);
    } else {
      write_async(communicator_->queue(), shared, staged.layout, buffer, own);
    }
  }
}

Sites GroupArray::on_stage() {
  return {&staged_, std::vector(staged_.size(), stage())};
}

const Buffer &GroupArray::stage() {
  if (!stage_) {
    stage_ = Buffer(communicator_->device(), type_, stage_count_);
  }
  return stage_;
}

void GroupArray::move_stage(Way way) {
  const Layout all = run_of(stage_count_);
  shared_->pin(communicator_->device());
  if (way == Way::to_driver) {
    write_async(communicator_->queue(), shared_->data(), all, stage(), all);
  } else {
    read_async(communicator_->queue(), stage(), all, shared_->data(), all);
  }
}

void GroupArray::move_part(Way way, int member, const Buffer &buffer) {
  const bool inwards = way == Way::to_driver;
  const Place &from = (inwards ? own_ : staged_)[member];
  const Place &to = (inwards ? staged_ : own_)[member];
  const BoxCopy &copy = part_copies_
                            .try_emplace({way, member}, communicator_->device(), type_, from.layout,
                                         to.layout, same_order)
                            .first->second;
  for (int64_t component = 0; component < components_; ++component) {
    copy.run(communicator_->queue(), inwards ? buffer : stage(), from.start_of(component),
             inwards ? stage() : buffer, to.start_of(component));
  }
}

std::byte *GroupArray::shared_start(const Place &place, int64_t component) const {
  return shared_->data() + place.start_of(component) * traits(type_).bytes;
}

} // namespace ferry::mpi
