__kernel void mark(__global int *out) {
  out[0] = 1;
}
