// Start vectors for estimates of eigenvalues.

// A value between -1/2 and 1/2. It is a hash of the position, so it follows no pattern of the mesh.
static inline double pseudorandom(long position) {
  uint bits = ((uint)position + 1u) * 2654435761u;
  bits = (bits ^ bits >> 15) * 2654435761u;
  bits = (bits ^ bits >> 13) * 2654435761u;
  return bits / 4294967296.0 - 0.5;
}
