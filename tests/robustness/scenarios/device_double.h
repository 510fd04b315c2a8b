// Controls of the devices in libferry_double, a copy of Ferry for tests. Each real device is
// followed by a twin that, like a CUDA device, shares no host memory and replays graphs.
#pragma once

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/// What the devices have handed out and not got back. Programs are left out: devices keep them.
int64_t double_live_objects(void);
int64_t double_live_bytes(void);
/// What malloc has handed out.
int64_t double_heap_bytes(void);

/// Other processes can open the memory that `host` allocates while this is on.
void double_allow_exports(int allowed);
/// While this is on, opening such memory fails, as it does between containers.
void double_refuse_imports(int refused);
/// While this is on, large copies pass through pinned chunks, and a read takes place as late as a
/// driver may do it: at the queue's next command or wait. Kernels cannot be built meanwhile.
void double_copy_as_gpu(int enabled);

/// Makes one allocation, build, copy, launch or wait fail: the first that has not yet failed after
/// the same steps. So a call that is repeated meets each failure in turn, whatever it has cached.
void double_arm(void);
/// Gives the kind of step that has failed, or "".
const char *double_disarm(void);
/// Lets all steps fail again.
void double_forget(void);

#ifdef __cplusplus
}
#endif
