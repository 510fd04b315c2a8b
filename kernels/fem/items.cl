// For kernels that have one work-item for each of `count` items, and a few to spare.

#define FOR_ITEM(item)                                                                             \
  const long item = get_global_id(0);                                                              \
  if (item >= count)                                                                               \
  return
