// Copies many small boxes between an array and a packed area, with one work-item for each value.
// Needs VALUE: a type of the values' size.

// The columns of a box's row in the table. Its values follow each other in the area.
enum { BOX_FIRST_ITEM, BOX_IN_AREA, BOX_IN_ARRAY, BOX_NX, BOX_NY, BOX_COLUMNS };

__kernel void copy_box_list(long item_count, long box_count, __global const long *boxes, int packs,
                            __global VALUE *array, long y_stride, long z_stride,
                            __global VALUE *area, long area_first) {
  const long item = get_global_id(0);
  if (item >= item_count) {
    return;
  }
  long low = 0;
  for (long high = box_count; high - low > 1;) {
    const long middle = (low + high) / 2;
    if (boxes[middle * BOX_COLUMNS + BOX_FIRST_ITEM] <= item) {
      low = middle;
    } else {
      high = middle;
    }
  }
  __global const long *box = boxes + low * BOX_COLUMNS;
  const long index = item - box[BOX_FIRST_ITEM];
  const long row = index / box[BOX_NX];
  const long in_array = box[BOX_IN_ARRAY] + index % box[BOX_NX] + row % box[BOX_NY] * y_stride +
                        row / box[BOX_NY] * z_stride;
  const long in_area = area_first + box[BOX_IN_AREA] + index;
  if (packs) {
    area[in_area] = array[in_array];
  } else {
    array[in_array] = area[in_area];
  }
}
