#include "transpose/box_list.hpp"

#include "runtime/memory/transfer.hpp"

namespace ferry::transpose {

Source BoxList::source(int64_t value_bytes) {
  Source source;
  source.define("VALUE", opaque_kernel_name(value_bytes)).include("transpose/box_list.cl");
  return source;
}

BoxList::BoxList(Queue &queue, ValueType type, std::span<const Entry> entries)
    : kernel_(queue.device(), source(traits(type).bytes), "copy_box_list"),
      strides_(entries.front().box.strides()), box_count_(std::ssize(entries)) {
  std::vector<int64_t> table;
  for (const auto &[box, first] : entries) {
    table.insert(table.end(), {item_count_, first, box.first(), box.box()[0], box.box()[1]});
    item_count_ += box.box()[0] * box.box()[1] * box.box()[2];
  }
  table_ = upload(queue, table);
}

void BoxList::run(Queue &queue, bool packs, const Buffer &array, const Buffer &area,
                  int64_t skip) const {
  kernel_.launch(queue, Groups::covering(item_count_), item_count_, box_count_, table_,
                 int32_t{packs}, Kernel::untyped(array), strides_[1], strides_[2],
                 Kernel::untyped(area), skip);
}

} // namespace ferry::transpose
