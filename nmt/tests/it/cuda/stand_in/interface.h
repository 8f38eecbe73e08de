// What the compiled kernels export: `kernel_NAME` for each, `launch_kernel` and `multiply`.

#include <cstddef>
#include <cstdint>

#define EXPORT extern "C" __attribute__((visibility("default")))

namespace stand_in {

enum Kind : uint32_t { NULL_POINTER, U32, F32, BF16S, F32S, F64S, U32S };

// As `RawArgument` in library.rs.
struct Argument {
    Kind kind;
    uint32_t bits;
    void* start;
    uint64_t len;
};

// As `RawKernel` in library.rs.
struct Kernel {
    void (*call)(const Argument*);
    const Kind* kinds;
    uint64_t parameters, most_threads;
    // A bit for each parameter that is written through.
    uint64_t writes;
};

// False after a fault, which `problem`, of 256 bytes, then describes.
EXPORT bool launch_kernel(const Kernel*, const Argument*, unsigned x, unsigned y, unsigned threads, char* problem);

// `matrices` are `a`, `b`, `c` and the bias. `sizes` are `m`, `n`, `k` and the count, then the leading dimensions of
// `a`, `b` and `c`, then whether `a` and `b` are transposed.
EXPORT void multiply(const Argument* matrices, const size_t* sizes, float alpha, float beta);

}  // namespace stand_in
