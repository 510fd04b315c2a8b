#include "handles.hpp"
#include "particles/particles.hpp"

using namespace ferry;
using namespace ferry::api;

namespace {

template <class Remove>
ferry_status remove_particles(const char *call, ferry_particles particles, int64_t *kept,
                              int64_t *lost, const Remove &remove) {
  return guarded(call, [&] {
    const auto plan = find(particles, "particles");
    not_null(kept, "kept");
    not_null(lost, "lost");
    *lost = remove(plan->selection);
    *kept = plan->arrays.count();
  });
}

} // namespace

ferry_status ferry_particles_add_rows(ferry_particles particles, ferry_buffer buffer,
                                      int64_t offset, int64_t rows, int64_t stride) {
  return guarded(__func__, [&] {
    find(particles, "particles")
        ->arrays.add_rows(find_unless_null(buffer, "buffer"), offset, rows, stride);
  });
}

ferry_status ferry_particles_get_capacity(ferry_particles particles, int64_t *capacity) {
  return guarded(__func__, [&] {
    output(capacity, "capacity") = find(particles, "particles")->arrays.capacity();
  });
}

ferry_status ferry_particles_remove(ferry_particles particles, ferry_buffer mask, int64_t *kept,
                                    int64_t *lost) {
  return remove_particles(__func__, particles, kept, lost, [&](particles::Selection &selection) {
    return selection.remove(*find(mask, "mask"));
  });
}

ferry_status ferry_particles_remove_host(ferry_particles particles, ferry_type type,
                                         const void *mask, int64_t mask_count, int64_t *kept,
                                         int64_t *lost) {
  return remove_particles(__func__, particles, kept, lost, [&](particles::Selection &selection) {
    return selection.remove_host(IntegerArray(to_value_type(type), mask, mask_count, "mask"));
  });
}

ferry_status ferry_particles_remove_outside(ferry_particles particles, ferry_aperture aperture,
                                            const double centre[2], const double half_widths[2],
                                            int64_t *kept, int64_t *lost) {
  return remove_particles(__func__, particles, kept, lost, [&](particles::Selection &selection) {
    using enum particles::Aperture::Shape;
    return selection.remove_outside(
        {to_enum(aperture, ellipse, rectangle, "aperture", "ferry_aperture"),
         to_pair(centre, "centre"), to_pair(half_widths, "half_widths")});
  });
}

ferry_status ferry_particles_append(ferry_particles particles, ferry_particles source) {
  return guarded(__func__, [&] {
    find(particles, "particles")->selection.append(find(source, "source")->arrays);
  });
}

ferry_status ferry_particles_sort(ferry_particles particles) {
  return guarded(__func__, [&] {
    const auto plan = find(particles, "particles");
    plan->selection.sort_by_block(plan->cloud.grid());
  });
}
