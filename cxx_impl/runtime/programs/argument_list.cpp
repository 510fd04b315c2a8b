#include "runtime/programs/argument_list.hpp"

namespace ferry {

ArgumentList
ArgumentList::with_buffers(const std::function<Buffer(const Buffer &)> &replace) const {
  ArgumentList list = *this;
  for (auto &argument : list.arguments_) {
    if (Buffer *buffer = std::get_if<Buffer>(&argument)) {
      *buffer = replace(*buffer);
    }
  }
  return list;
}

void ArgumentList::launch(const Kernel &kernel, Queue &queue, Groups groups,
                          std::initializer_list<device::Argument> leading) const {
  std::vector<device::Argument> packed;
  packed.reserve(leading.size() + arguments_.size());
  packed.assign(leading);
  for (const auto &argument : arguments_) {
    packed.push_back(std::visit([](const auto &each) { return Kernel::pack(each); }, argument));
  }
  kernel.launch_packed(queue, groups, packed);
}

void ArgumentList::add(const Buffer &buffer) {
  arguments_.emplace_back(buffer);
}

void ArgumentList::add(const device::Argument &argument) {
  arguments_.emplace_back(argument);
}

void ArgumentList::add(const ArgumentList &list) {
  arguments_.insert(arguments_.end(), list.arguments_.begin(), list.arguments_.end());
}

} // namespace ferry
