// The tables, the choice of device and the refusals of libferry_tmh. The argument is kernels/.
#include "support.h"

#include <tmh_ocl.h>

static const char *kernels;
static char message[4096];
static int platform, device;

static void remember(const char *text) {
  (void)snprintf(message, sizeof message, "%s", text);
}

#define FAILS(call, result, words)                                                                 \
  do {                                                                                             \
    message[0] = '\0';                                                                             \
    assert_true((call) == (result));                                                               \
    heard(words);                                                                                  \
  } while (0)

static void heard(const char *words) {
  if (strstr(message, words) == NULL) {
    fail_msg("\"%s\" is not in \"%s\"", words, message);
  }
}

static char *path(const char *name) {
  static char text[4096];
  (void)snprintf(text, sizeof text, "%s/%s", kernels, name);
  return text;
}

static tmt_ocl_device_struct *start(const char *folder) {
  assert_int_equal(tmr_ocl_init(path(folder), NULL, NULL, TMC_OCL_DEVICE_GPU, 0), 1);
  platform = tmr_ocl_get_current_platform_index();
  device = tmr_ocl_get_current_device();
  return &tmv_ocl_struct.list_of_platforms[platform].list_of_devices[device];
}

static void assert_slot(int slot, const char *expected) {
  char name[64] = "";
  clGetKernelInfo(tmr_ocl_select_kernel(platform, device, slot), CL_KERNEL_FUNCTION_NAME,
                  sizeof name, name, NULL);
  assert_string_equal(name, expected);
}

TEST(layout_is_modfems) {
  assert_int_equal(sizeof(tmt_ocl_device_struct), 256);
  assert_int_equal(sizeof(tmt_ocl_platform_struct), 48);
  assert_int_equal(sizeof(tmt_ocl_struct), 32);
  assert_int_equal(offsetof(tmt_ocl_device_struct, command_queue), 80);
  assert_int_equal(offsetof(tmt_ocl_device_struct, kernel), 176);
}

TEST(tables_describe_the_device_of_ferry_device) {
  const tmt_ocl_device_struct *entry = start("");
  char selector[32];
  (void)snprintf(selector, sizeof selector, "opencl:%d:%d", platform, device);
  assert_string_equal(selector, getenv("FERRY_DEVICE"));
  const int type = (int)device_integer(FERRY_DEVICE_KIND) - FERRY_CPU;
  assert_int_equal(tmr_ocl_get_current_device_type(), type);
  assert_int_equal(tmr_ocl_device_type(platform, device), type);
  assert_int_equal(entry->context_index, type);
  assert_in_range(tmr_ocl_select_device(NULL, platform, type), 0, device);
  assert_int_equal(tmr_ocl_select_device(NULL, platform, TMC_OCL_DEVICE_ACCELERATOR), -1);
  assert_ptr_equal(tmr_ocl_select_device_id(platform, device), entry->id);
  assert_int_equal(entry->global_mem_bytes, device_integer(FERRY_DEVICE_MEMORY_BYTES));
  assert_int_equal(entry->global_max_alloc, device_integer(FERRY_DEVICE_MAX_BUFFER_BYTES));
  assert_int_equal(entry->shared_mem_bytes, device_integer(FERRY_DEVICE_LOCAL_BYTES));
  assert_int_equal(entry->cache_bytes, device_integer(FERRY_DEVICE_CACHE_BYTES));
  assert_int_equal(entry->max_num_comp_units, device_integer(FERRY_DEVICE_COMPUTE_UNITS));
  assert_int_equal(entry->max_work_group_size, device_integer(FERRY_DEVICE_MAX_GROUP_SIZE));

  cl_command_queue_properties properties = 0;
  clGetCommandQueueInfo(entry->command_queue, CL_QUEUE_PROPERTIES, sizeof properties, &properties,
                        NULL);
  assert_int_equal(properties, CL_QUEUE_PROFILING_ENABLE);
  char vendor[256] = "";
  clGetPlatformInfo(tmv_ocl_struct.list_of_platforms[platform].id, CL_PLATFORM_VENDOR,
                    sizeof vendor, vendor, NULL);
  assert_int_equal(tmr_ocl_check_vendor() == 1, strstr(vendor, "NVIDIA") != NULL);
}

TEST(init_builds_the_kernels_it_finds_and_releases_the_last_state) {
  assert_int_equal(start("new")->number_of_kernels, 2);
  assert_slot(TMC_OCL_KERNEL_NUM_INT_INDEX, "tmr_ocl_num_int_el");
  assert_slot(TMC_OCL_KERNEL_CRS_FINALIZE, "tmr_ocl_prepare_final_crs");
  cl_context context = tmr_ocl_select_context(platform, device);
  clRetainContext(context);
  start("old");
  assert_slot(TMC_OCL_KERNEL_NUM_INT_INDEX, "tmr_ocl_num_int_el");
  assert_null(tmr_ocl_select_kernel(platform, device, TMC_OCL_KERNEL_CRS_FINALIZE));
  cl_uint references = 0;
  clGetContextInfo(context, CL_CONTEXT_REFERENCE_COUNT, sizeof references, &references, NULL);
  assert_int_equal(references, 1);
  clReleaseContext(context);
}

TEST(levels_say_more_and_more) {
  const char *const words[] = {NULL, NULL, "slots stay empty", "compute units"};
  for (int level = 0; level <= 3; ++level) {
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    assert_int_equal(tmr_ocl_init(path(""), NULL, out, TMC_OCL_DEVICE_CPU, level), 1);
    assert_int_equal(fclose(out), 0);
    assert_true(words[level] == NULL ? length == 0 : strstr(text, words[level]) != NULL);
    assert_int_equal(strstr(text, words[3]) != NULL, level == 3);
    free(text);
  }
}

TEST(the_type_chooses_unless_ferry_device_does) {
  const int type = start("")->tmc_type;
  char saved[64];
  (void)snprintf(saved, sizeof saved, "%s", getenv("FERRY_DEVICE"));
  setenv("FERRY_DEVICE", type == TMC_OCL_DEVICE_CPU ? " CPU " : "gpu", 1);
  assert_int_equal(start("")->tmc_type, type);
  setenv("FERRY_DEVICE", "cuda", 1);
  FAILS(tmr_ocl_init(path(""), NULL, NULL, type, 0), 0, "FERRY_DEVICE");
  unsetenv("FERRY_DEVICE");
  assert_int_equal(tmr_ocl_init(path(""), NULL, NULL, type, 0), 1);
  assert_int_equal(tmr_ocl_get_current_device_type(), type);
  FAILS(tmr_ocl_init(path(""), NULL, NULL, TMC_OCL_DEVICE_ACCELERATOR, 0), 0, "no OpenCL platform");
  setenv("FERRY_DEVICE", saved, 1);
}

TEST(steps_can_be_taken_one_by_one) {
  start("");
  const int count = tmv_ocl_struct.number_of_platforms;
  tmr_ocl_cleanup();
  FAILS(tmr_ocl_select_context(platform, device), NULL, "call tmr_ocl_init");
  assert_int_equal(tmr_ocl_create_contexts(NULL, platform, 0), count);
  FAILS(tmr_ocl_select_command_queue(platform, device), NULL, "has no queue");
  const int type = tmr_ocl_device_type(platform, device);
  assert_int_equal(tmr_ocl_create_command_queues(NULL, platform, type, 0), 1);
  cl_command_queue first = tmr_ocl_select_command_queue(platform, device);
  assert_int_equal(tmr_ocl_create_contexts(NULL, TMC_OCL_ALL_PLATFORMS, 0), count);
  assert_int_equal(
      tmr_ocl_create_command_queues(NULL, TMC_OCL_ALL_PLATFORMS, TMC_OCL_ALL_DEVICES, 0), 1);
  assert_ptr_equal(tmr_ocl_select_command_queue(platform, device), first);
}

TEST(failures_name_their_cause_and_keep_the_slot) {
  start("old");
  FAILS(tmr_ocl_create_kernel(NULL, platform, device, 0, "broken", path("broken.cl"), 0), 0,
        "undeclared_name");
  FAILS(tmr_ocl_create_kernel(NULL, platform, device, 0, "cube", path("client.cl"), 0), 0,
        "CL_INVALID_KERNEL_NAME");
  FAILS(tmr_ocl_create_kernel(NULL, platform, device, 10, "square", path("client.cl"), 0), 0,
        "slot is 10");
  assert_slot(0, "tmr_ocl_num_int_el");
  FAILS(tmr_ocl_select_kernel(platform, device, -1), NULL, "slot is -1");
  FAILS(tmr_ocl_select_device_id(platform, 99), NULL, "device is 99");
  FAILS(tmr_ocl_select_device(NULL, 99, TMC_OCL_DEVICE_CPU), -1, "platform is 99");
  FAILS(tmr_ocl_create_command_queues(NULL, platform, 3, 0), 0, "type is 3");
  FAILS(tmr_ocl_readSource(NULL, path("absent.cl")), NULL, "absent.cl");
  tmr_kernel_execution_log(CL_INVALID_KERNEL_ARGS, 12, "solve");
  heard("solve, line 12: OpenCL could not launch a kernel: CL_INVALID_KERNEL_ARGS");
  tmr_set_kernel_arguments_log(CL_INVALID_ARG_SIZE, 3, 12, "solve");
  heard("set argument 3: CL_INVALID_ARG_SIZE");
}

TEST(work_items_keep_their_ids_across_barriers) {
  const tmt_ocl_device_struct *entry = start("");
  assert_int_equal(
      tmr_ocl_create_kernel(NULL, platform, device, 0, "count", path("barriers.cl"), 0), 1);
  cl_int values[16] = {0};
  cl_mem out =
      clCreateBuffer(tmr_ocl_select_context(platform, device), 0, sizeof values, NULL, NULL);
  clSetKernelArg(entry->kernel[0], 0, sizeof(cl_mem), &out);
  clSetKernelArg(entry->kernel[0], 1, sizeof(cl_int), &(cl_int){2});
  clEnqueueNDRangeKernel(entry->command_queue, entry->kernel[0], 1, NULL, &(size_t){LENGTH(values)},
                         &(size_t){8}, 0, NULL, NULL);
  clEnqueueReadBuffer(entry->command_queue, out, CL_TRUE, 0, sizeof values, values, 0, NULL, NULL);
  clReleaseMemObject(out);
  for (int index = 0; index < LENGTH(values); ++index) {
    assert_int_equal(values[index], index + 1);
  }
}

TEST(source_may_start_with_a_byte_order_mark) {
  start("");
  assert_int_equal(tmr_ocl_create_kernel(NULL, platform, device, 0, "mark", path("marked.cl"), 0),
                   1);
  assert_slot(0, "mark");
}

TEST(source_is_read_whole) {
  char *source = tmr_ocl_readSource(NULL, path("broken.cl"));
  assert_string_equal(source,
                      "__kernel void broken(__global float *x) {\n  x[0] = undeclared_name;\n}\n");
  free(source);
}

int main(int argc, char **argv) {
  kernels = argv[argc - 1];
  tmr_ocl_set_error_handler(remember);
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(layout_is_modfems),
      cmocka_unit_test(tables_describe_the_device_of_ferry_device),
      cmocka_unit_test(init_builds_the_kernels_it_finds_and_releases_the_last_state),
      cmocka_unit_test(levels_say_more_and_more),
      cmocka_unit_test(the_type_chooses_unless_ferry_device_does),
      cmocka_unit_test(steps_can_be_taken_one_by_one),
      cmocka_unit_test(failures_name_their_cause_and_keep_the_slot),
      cmocka_unit_test(work_items_keep_their_ids_across_barriers),
      cmocka_unit_test(source_may_start_with_a_byte_order_mark),
      cmocka_unit_test(source_is_read_whole),
  };
  return RUN_ON_DEVICE(tests);
}
