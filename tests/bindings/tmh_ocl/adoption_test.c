// A client's queue and cl_mem objects as Ferry's handles. The argument is kernels/.
#include "support.h"

#include <tmh_ocl.h>

enum { ROWS = 3, COLUMNS = 4, COUNT = ROWS * COLUMNS };

static char file[4096];
static int platform, device;

static ferry_queue wrap(cl_command_queue native) {
  ferry_queue wrapped;
  OK(ferry_queue_wrap_opencl(native, &wrapped));
  return wrapped;
}

static ferry_buffer wrap_floats(ferry_queue wrapped, cl_mem native) {
  ferry_buffer buffer;
  OK(ferry_buffer_wrap_native(wrapped, FERRY_FLOAT, native, COUNT, &buffer));
  return buffer;
}

static void square(cl_command_queue native, cl_mem values) {
  const size_t range = COUNT;
  cl_kernel kernel = tmr_ocl_select_kernel(platform, device, 0);
  assert_int_equal(clSetKernelArg(kernel, 0, sizeof(cl_mem), &values), CL_SUCCESS);
  assert_int_equal(clEnqueueNDRangeKernel(native, kernel, 1, NULL, &range, NULL, 0, NULL, NULL), 0);
}

TEST(the_client_and_ferry_take_turns_on_one_queue) {
  cl_context context = tmr_ocl_select_context(platform, device);
  cl_command_queue native = tmr_ocl_select_command_queue(platform, device);
  float x[COUNT];
  for (int i = 0; i < COUNT; ++i) {
    x[i] = (float)i;
  }
  cl_mem in = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof x, x, NULL);
  cl_mem out = clCreateBuffer(context, CL_MEM_READ_WRITE, sizeof x, NULL, NULL);
  ferry_queue wrapped = wrap(native);
  ferry_queue again = wrap(native);
  ferry_buffer buffers[] = {wrap_floats(wrapped, in), wrap_floats(again, out)};
  ferry_transpose plan;
  OK(ferry_transpose_create(wrapped, FERRY_FLOAT, 2, (int64_t[]){ROWS, COLUMNS}, (int32_t[]){1, 0},
                            &plan));

  assert_int_equal(tmr_ocl_create_kernel(NULL, platform, device, 0, "square", file, 0), 1);
  square(native, in);
  OK(ferry_transpose_run(plan, buffers[0], buffers[1]));
  square(native, out);
  OK(ferry_transpose_destroy(&plan));
  OK(ferry_buffer_destroy(&buffers[0]));
  OK(ferry_buffer_destroy(&buffers[1]));
  OK(ferry_queue_destroy(&wrapped));
  OK(ferry_queue_destroy(&again));

  assert_int_equal(clEnqueueReadBuffer(native, out, CL_TRUE, 0, sizeof x, x, 0, NULL, NULL), 0);
  for (int i = 0; i < COUNT; ++i) {
    const int source = i / COLUMNS + ROWS * (i % COLUMNS);
    NEAR(x[i], source * source * source * source, 0);
  }
  assert_int_equal(clReleaseMemObject(in) | clReleaseMemObject(out), CL_SUCCESS);
}

TEST(sub_buffers_that_overlap_are_refused) {
  enum { PART = 1024 }; // Values, in as many bytes as any driver wants a sub-buffer aligned to.
  const size_t bytes = PART * sizeof(float);
  cl_mem whole = clCreateBuffer(tmr_ocl_select_context(platform, device), 0, 4 * bytes, NULL, NULL);
  ferry_queue wrapped = wrap(tmr_ocl_select_command_queue(platform, device));
  ferry_buffer parts[3];
  for (size_t index = 0; index < 3; ++index) {
    const cl_buffer_region region = {index * bytes, 2 * bytes};
    cl_mem part = clCreateSubBuffer(whole, 0, CL_BUFFER_CREATE_TYPE_REGION, &region, NULL);
    OK(ferry_buffer_wrap_native(wrapped, FERRY_FLOAT, part, INT64_C(2) * PART, &parts[index]));
    clReleaseMemObject(part);
  }
  ferry_transpose plan;
  OK(ferry_transpose_create(wrapped, FERRY_FLOAT, 2, (int64_t[]){PART, 2}, (int32_t[]){1, 0},
                            &plan));
  REFUSED(ferry_transpose_run(plan, parts[1], parts[0]), FERRY_ERROR_ARGUMENT, "overlap");
  REFUSED(ferry_buffer_copy(wrapped, parts[0], PART, parts[1], 0, 1), FERRY_ERROR_ARGUMENT,
          "overlap");
  OK(ferry_transpose_run(plan, parts[0], parts[2]));
  OK(ferry_transpose_destroy(&plan));
  for (size_t index = 0; index < 3; ++index) {
    OK(ferry_buffer_destroy(&parts[index]));
  }
  OK(ferry_queue_destroy(&wrapped));
  clReleaseMemObject(whole);
}

TEST(contexts_do_not_mix) {
  ferry_queue wrapped = wrap(tmr_ocl_select_command_queue(platform, device));
  int32_t indices[2];
  OK(ferry_queue_get_device(queue, &indices[0]));
  OK(ferry_queue_get_device(wrapped, &indices[1]));
  assert_int_equal(indices[0], indices[1]);
  ferry_buffer buffer;
  float value = 0;
  OK(ferry_buffer_create(queue, FERRY_FLOAT, 1, &buffer));
  REFUSED(ferry_buffer_read(wrapped, buffer, 0, &value, 1), FERRY_ERROR_ARGUMENT,
          "context of the caller's");
  OK(ferry_queue_destroy(&wrapped));

  void *own = NULL;
  OK(ferry_queue_get_native(queue, &own));
  wrapped = wrap(own);
  OK(ferry_buffer_read(wrapped, buffer, 0, &value, 1));
  OK(ferry_queue_destroy(&wrapped));
  OK(ferry_buffer_destroy(&buffer));
}

TEST(queues_without_order_or_clock) {
  cl_context context = tmr_ocl_select_context(platform, device);
  cl_device_id id = tmr_ocl_select_device_id(platform, device);
  ferry_queue wrapped = {0};
  REFUSED(ferry_queue_wrap_opencl(NULL, &wrapped), FERRY_ERROR_ARGUMENT, "native is null");
  cl_command_queue native =
      clCreateCommandQueue(context, id, CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE, NULL);
  REFUSED(ferry_queue_wrap_opencl(native, &wrapped), FERRY_ERROR_ARGUMENT, "out of order");
  clReleaseCommandQueue(native);

  native = clCreateCommandQueue(context, id, 0, NULL);
  wrapped = wrap(native);
  clReleaseCommandQueue(native);
  ferry_event event;
  double seconds = 0;
  OK(ferry_event_create(wrapped, &event));
  REFUSED(ferry_event_get_elapsed(event, event, &seconds), FERRY_ERROR_DRIVER, "PROFILING_ENABLE");
  OK(ferry_event_destroy(&event));
  OK(ferry_queue_destroy(&wrapped));
}

TEST(handles_outlive_the_cleanup) {
  ferry_queue wrapped = wrap(tmr_ocl_select_command_queue(platform, device));
  tmr_ocl_cleanup();
  double values[4][2] = {{0, 0}, {1, 0}, {0, 0}, {0, 0}};
  ferry_fft fft;
  OK(ferry_fft_create(wrapped, FERRY_DOUBLE_COMPLEX, 1, (int64_t[]){4}, &fft));
  OK(ferry_fft_forward_in_place_host(fft, values, 4));
  NEAR(values[1][1], -1, 1e-14);
  NEAR(values[2][0], -1, 1e-14);
  OK(ferry_fft_destroy(&fft));
  OK(ferry_queue_destroy(&wrapped));
}

int main(int argc, char **argv) {
  (void)snprintf(file, sizeof file, "%s/client.cl", argv[argc - 1]);
  tmr_ocl_init(argv[argc - 1], NULL, NULL, TMC_OCL_ALL_DEVICES, 0);
  platform = tmr_ocl_get_current_platform_index();
  device = tmr_ocl_get_current_device();
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_client_and_ferry_take_turns_on_one_queue),
      cmocka_unit_test(sub_buffers_that_overlap_are_refused),
      cmocka_unit_test(contexts_do_not_mix),
      cmocka_unit_test(queues_without_order_or_clock),
      cmocka_unit_test(handles_outlive_the_cleanup),
  };
  return RUN_ON_DEVICE(tests);
}
