// Preloaded into ranks. PoCL keeps what it has compiled, but ranks that meet a kernel together each
// compile it. If launch.sh has put them on one core, they take turns here, so only the first does.
#include <CL/cl.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <sched.h>
#include <stdio.h>
#include <sys/file.h>
#include <unistd.h>

#define NEXT(function) ((__typeof__(function) *)(uintptr_t)dlsym(RTLD_NEXT, #function))

enum { PLACE_COUNT = 1021 };

static int has_one_core(void) {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 && CPU_COUNT(&cores) == 1;
}

/// Locks what all ranks have in common: their launcher's folder in /proc.
static int take_turn(void) {
  char path[32];
  snprintf(path, sizeof path, "/proc/%d", (int)getppid());
  const int turn = open(path, O_RDONLY | O_CLOEXEC);
  flock(turn, LOCK_EX);
  return turn;
}

static void end_turn(int turn) {
  flock(turn, LOCK_UN);
  close(turn);
}

/// Where a kernel is noted until its first launch. One that loses its place is compiled out of
/// turn.
static cl_kernel *place_of(cl_kernel kernel) {
  static __thread cl_kernel places[PLACE_COUNT];
  return &places[(uintptr_t)kernel % PLACE_COUNT];
}

// NOLINTBEGIN(readability-*, performance-no-int-to-ptr)
cl_int clBuildProgram(cl_program program, cl_uint count, const cl_device_id *devices,
                      const char *options, void (*notify)(cl_program, void *), void *data) {
  if (!has_one_core()) {
    return NEXT(clBuildProgram)(program, count, devices, options, notify, data);
  }
  const int turn = take_turn();
  const cl_int code = NEXT(clBuildProgram)(program, count, devices, options, notify, data);
  end_turn(turn);
  return code;
}

cl_kernel clCreateKernel(cl_program program, const char *name, cl_int *code) {
  cl_kernel kernel = NEXT(clCreateKernel)(program, name, code);
  *place_of(kernel) = has_one_core() ? kernel : NULL;
  return kernel;
}

// PoCL compiles a kernel's machine code at its first launch, for which Ferry waits in any case.
cl_int clEnqueueNDRangeKernel(cl_command_queue queue, cl_kernel kernel, cl_uint ndim,
                              const size_t *offset, const size_t *shape, const size_t *group,
                              cl_uint count, const cl_event *earlier, cl_event *event) {
  static __thread __typeof__(clEnqueueNDRangeKernel) *enqueue;
  if (enqueue == NULL) {
    enqueue = NEXT(clEnqueueNDRangeKernel);
  }
  if (*place_of(kernel) != kernel) {
    return enqueue(queue, kernel, ndim, offset, shape, group, count, earlier, event);
  }
  *place_of(kernel) = NULL;
  const int turn = take_turn();
  const cl_int code = enqueue(queue, kernel, ndim, offset, shape, group, count, earlier, event);
  NEXT(clFinish)(queue);
  end_turn(turn);
  return code;
}
// NOLINTEND(readability-*, performance-no-int-to-ptr)
