#include "grids.h"

enum { FILLER = 0x5a };

const int32_t xyz[3] = {0, 1, 2}, yzx[3] = {1, 2, 0}, zxy[3] = {2, 0, 1};

static Grid grid_of_handle(ferry_mpi_decomposition handle, const int64_t shape[3]) {
  Grid grid = {.handle = handle};
  memcpy(grid.shape, shape, sizeof grid.shape);
  OK(ferry_mpi_decomposition_get_box(handle, rank, grid.box_shape, grid.box_offset));
  memcpy(grid.array_shape, grid.box_shape, sizeof grid.array_shape);
  grid.count = volume(grid.array_shape);
  return grid;
}

Grid grid_of_box(const int64_t shape[3], const int64_t box_shape[3], const int64_t box_offset[3]) {
  ferry_mpi_decomposition handle;
  OK(ferry_mpi_decomposition_create(comm, shape, box_shape, box_offset, &handle));
  return grid_of_handle(handle, shape);
}

Grid regular_grid(const int64_t shape[3], const int64_t ranks[3]) {
  ferry_mpi_decomposition handle;
  OK(ferry_mpi_decomposition_create_regular(comm, shape, ranks, &handle));
  return grid_of_handle(handle, shape);
}

Grid random_grid(const int64_t shape[3]) {
  struct {
    int64_t shape[3], offset[3];
  } *boxes = allocate(rank_count, sizeof *boxes);
  memcpy(boxes[0].shape, shape, sizeof boxes[0].shape);
  for (int next = 1; next < rank_count; ++next) {
    const int64_t cut = random_integer(0, next - 1);
    const int64_t axis = random_integer(0, 2);
    const int64_t kept = random_integer(0, boxes[cut].shape[axis]);
    boxes[next] = boxes[cut];
    boxes[cut].shape[axis] = kept;
    boxes[next].shape[axis] -= kept;
    boxes[next].offset[axis] += kept;
  }
  const int64_t own = (rank + random_integer(0, rank_count - 1)) % rank_count;
  const Grid grid = grid_of_box(shape, boxes[own].shape, boxes[own].offset);
  free(boxes);
  return grid;
}

void pad_at_random(Grid *grid, const int64_t least[3]) {
  for (int axis = 0; axis < 3; ++axis) {
    grid->array_offset[axis] = least[axis] + (random_integer(0, 2) + rank) % 3;
    grid->array_shape[axis] = grid->array_offset[axis] + grid->box_shape[axis] + least[axis] +
                              random_integer(0, 2) * rank % 3;
  }
  OK(ferry_mpi_decomposition_set_layout(grid->handle, grid->array_shape, grid->array_offset));
  grid->count = volume(grid->array_shape);
}

void destroy_grid(Grid *grid) {
  OK(ferry_mpi_decomposition_destroy(&grid->handle));
}

void random_order(int32_t order[3]) {
  order[0] = (int32_t)random_integer(0, 2);
  order[1] = (order[0] + (int32_t)random_integer(1, 2)) % 3;
  order[2] = 3 - order[0] - order[1];
}

void permute(const int64_t shape[3], const int32_t order[3], int64_t result[3]) {
  for (int axis = 0; axis < 3; ++axis) {
    result[axis] = shape[order[axis]];
  }
}

int64_t volume(const int64_t shape[3]) {
  return shape[0] * shape[1] * shape[2];
}

bool locate(const Grid *grid, int64_t position, int64_t point[3]) {
  bool is_inside = true;
  for (int axis = 0; axis < 3; ++axis) {
    const int64_t in_box = position % grid->array_shape[axis] - grid->array_offset[axis];
    position /= grid->array_shape[axis];
    point[axis] = grid->box_offset[axis] + in_box;
    is_inside = is_inside && in_box >= 0 && in_box < grid->box_shape[axis];
  }
  return is_inside;
}

int64_t source_position(const Grid *grid, const int32_t order[3], const int64_t point[3]) {
  int64_t shape[3] = {0}, at[3] = {0};
  for (int axis = 0; axis < 3; ++axis) {
    shape[order[axis]] = grid->shape[axis];
    at[order[axis]] = point[axis];
  }
  return at[0] + shape[0] * (at[1] + shape[1] * at[2]);
}

void *blank(const Grid *grid, ferry_type type) {
  return memset(allocate(grid->count, value_bytes(type)), FILLER, grid->count * value_bytes(type));
}

void *cut_out(const Grid *grid, const int32_t order[3], const void *whole, ferry_type type) {
  const int64_t bytes = value_bytes(type);
  char *values = blank(grid, type);
  for (int64_t position = 0, point[3]; position < grid->count; ++position) {
    if (locate(grid, position, point)) {
      memcpy(values + position * bytes,
             (const char *)whole + source_position(grid, order, point) * bytes, bytes);
    }
  }
  return values;
}

void *with_halo(const Grid *grid, const void *whole, ferry_type type, const int64_t width[3],
                const int64_t periodic[3]) {
  const int64_t bytes = value_bytes(type);
  char *values = blank(grid, type);
  for (int64_t position = 0, point[3]; position < grid->count; ++position) {
    bool is_filled = volume(grid->box_shape) > 0;
    locate(grid, position, point);
    for (int axis = 0; axis < 3; ++axis) {
      const int64_t in_box = point[axis] - grid->box_offset[axis];
      const int64_t wrapped = (point[axis] + 8 * grid->shape[axis]) % grid->shape[axis];
      is_filled = is_filled && in_box >= -width[axis] &&
                  in_box < grid->box_shape[axis] + width[axis] &&
                  (periodic[axis] || wrapped == point[axis]);
      point[axis] = wrapped;
    }
    if (is_filled) {
      memcpy(values + position * bytes,
             (const char *)whole + source_position(grid, xyz, point) * bytes, bytes);
    }
  }
  return values;
}

ferry_buffer to_device(const Grid *grid, ferry_type type, void *values) {
  ferry_buffer buffer;
  OK(ferry_buffer_create_and_write(queue, type, values, grid->count, &buffer));
  free(values);
  return buffer;
}

void check_buffer(const Grid *grid, ferry_type type, ferry_buffer buffer, void *expected) {
  void *values = allocate(grid->count, value_bytes(type));
  OK(ferry_buffer_read(queue, buffer, 0, values, grid->count));
  assert_memory_equal(values, expected, grid->count * value_bytes(type));
  free(values);
  free(expected);
}

Array random_array(const int64_t shape[3], ferry_type type, const void *whole) {
  Array array = {.grid = random_grid(shape), .type = type};
  const Grid *grid = &array.grid;
  pad_at_random(&array.grid, COMPOUND(0));
  array.buffer = to_device(grid, type, whole ? cut_out(grid, xyz, whole, type) : blank(grid, type));
  OK(ferry_mpi_array_create(grid->handle, array.buffer, &array.handle));
  return array;
}

void check_array(const Array *array, const void *whole) {
  check_buffer(&array->grid, array->type, array->buffer,
               cut_out(&array->grid, xyz, whole, array->type));
}

void destroy_array(Array *array) {
  OK(ferry_buffer_destroy(&array->buffer));
  OK(ferry_mpi_array_destroy(&array->handle));
  destroy_grid(&array->grid);
}

void on_each_transport(void (*check)(void)) {
  const ferry_mpi_comm whole_node = comm;
  const bool has_ipc = device_integer(FERRY_DEVICE_BACKEND) == FERRY_BACKEND_CUDA;
  for (ferry_mpi_transport transport = has_ipc ? FERRY_MPI_IPC : FERRY_MPI_SHARED_WINDOW;
       transport <= FERRY_MPI_ONE_SIDED; ++transport) {
    OK(ferry_mpi_comm_set_transport(
        comm, transport, transport < FERRY_MPI_POINT_TO_POINT ? FERRY_MPI_AUTOMATIC : transport));
    check();
  }
  OK(ferry_mpi_comm_set_transport(comm, FERRY_MPI_AUTOMATIC, FERRY_MPI_AUTOMATIC));

  // Nodes of two ranks, so that one plan uses two transports.
  setenv("FERRY_MPI_NODE_SIZE", "2", 1);
  OK(ferry_mpi_comm_create(communicator, queue, &comm));
  unsetenv("FERRY_MPI_NODE_SIZE");
  OK(ferry_mpi_comm_set_message_limit(comm, 256));
  for (ferry_mpi_transport transport = FERRY_MPI_POINT_TO_POINT; transport <= FERRY_MPI_ONE_SIDED;
       ++transport) {
    OK(ferry_mpi_comm_set_transport(comm, FERRY_MPI_AUTOMATIC, transport));
    check();
  }
  OK(ferry_mpi_comm_destroy(&comm));
  comm = whole_node;
  on_each_grouping(check);
}

bool has_driver(void) {
  const char *sizes = getenv("FERRY_MPI_GROUP_SIZE");
  return rank_count > 1 &&
         (sizes != NULL ? strcmp(sizes, "1") != 0 : device_integer(FERRY_DEVICE_KIND) != FERRY_CPU);
}

bool imitates_ipc;

bool driver_opens_buffers(void) {
  return has_driver() &&
         (imitates_ipc || device_integer(FERRY_DEVICE_BACKEND) == FERRY_BACKEND_CUDA);
}

void on_each_grouping(void (*check)(void)) {
  if (rank_count != 4 || getenv("FERRY_MPI_GROUP_SIZE") != NULL) {
    if (has_driver()) {
      check();
    }
    return;
  }
  const char *const groupings[] = {"4", "2", "1,3"};
  for (int index = 0; index < 3; ++index) {
    const ferry_mpi_comm former = replace_comm(groupings[index]);
    check();
    restore_comm(former);
  }
}
