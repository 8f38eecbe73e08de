// All that the kernels assume of a GPU beyond CUDA's built-ins. The tests swap this one file for a prelude that runs
// the kernels on a CPU and checks each access. No header is included, as NVRTC has none.

#define INLINE __device__ __forceinline__
// Without a least number of resident blocks, the assembler may spill registers to make room for one more.
#define KERNEL(name, most_threads, ...) \
    extern "C" __global__ void __launch_bounds__(most_threads, most_threads == 1024 ? 1 : 4) name(__VA_ARGS__)
#define SHARED(type, name, count) __shared__ __align__(16) type name[count]

template <class T> using In = const T*;
template <class T> using Out = T*;

// The wider value that starts at an address, which must be aligned for it.
template <class Wide, class T> INLINE Wide read_as(const T* at) { return *reinterpret_cast<const Wide*>(at); }
template <class Wide, class T> INLINE void write_as(T* at, Wide value) { *reinterpret_cast<Wide*>(at) = value; }

#if BF16
// Rounds to nearest, ties to even.
INLINE unsigned pack_bf16(float low, float high) {
    unsigned pair;
    asm("cvt.rn.bf16x2.f32 %0, %1, %2;" : "=r"(pair) : "f"(high), "f"(low));
    return pair;
}
#endif
