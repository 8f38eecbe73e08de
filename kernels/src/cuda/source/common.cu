// Vector loads, reductions and dropout. Every sum runs in a fixed order: there are no atomics.

using u32 = unsigned;
using u64 = unsigned long long;

constexpr u32 NO_TOKEN = 0xFFFFFFFFu;
constexpr u32 WHOLE_WARP = 0xFFFFFFFFu;
// Stands for minus infinity where two of them may be subtracted.
constexpr float LOWEST = -1e30f;

#define UNROLL _Pragma("unroll")
#define EACH(i, count) UNROLL for (int i = 0; i < (count); ++i)

template <int N> struct Floats {
    float values[N];
    INLINE float& operator[](int i) { return values[i]; }
    INLINE float operator[](int i) const { return values[i]; }
};

template <int N> struct alignas(4 * N) Words {
    u32 words[N];
};

template <int N> INLINE Floats<N> load(In<float> at) {
    Floats<N> x;
    EACH(part, N / 4) {
        const Words<4> raw = read_as<Words<4>>(at + 4 * part);
        EACH(i, 4) x[4 * part + i] = __uint_as_float(raw.words[i]);
    }
    return x;
}

template <int N> INLINE void store(Out<float> at, const Floats<N>& x) {
    EACH(part, N / 4) {
        Words<4> raw;
        EACH(i, 4) raw.words[i] = __float_as_uint(x[4 * part + i]);
        write_as(at + 4 * part, raw);
    }
}

INLINE float widen(float x) { return x; }

// `Real` is what products multiply.
#if BF16
using Real = unsigned short;

INLINE float widen(Real x) { return __uint_as_float(u32(x) << 16); }

template <int N> INLINE Floats<N> load(In<Real> at) {
    const Words<N / 2> raw = read_as<Words<N / 2>>(at);
    Floats<N> x;
    EACH(i, N / 2) {
        x[2 * i] = __uint_as_float(raw.words[i] << 16);
        x[2 * i + 1] = __uint_as_float(raw.words[i] & 0xFFFF0000u);
    }
    return x;
}

template <int N> INLINE void store(Out<Real> at, const Floats<N>& x) {
    Words<N / 2> raw;
    EACH(i, N / 2) raw.words[i] = pack_bf16(x[2 * i], x[2 * i + 1]);
    write_as(at, raw);
}
#else
using Real = float;
#endif

// This thread's place along the grid's first axis.
INLINE u64 thread_number() { return u64(blockIdx.x) * blockDim.x + threadIdx.x; }

struct Sum {
    template <class T> INLINE T operator()(T a, T b) const { return a + b; }
};

struct Max {
    template <class T> INLINE T operator()(T a, T b) const { return a > b ? a : b; }
};

// Combines the lanes whose numbers differ only in the bits from `first` up to, but not, `end`: both powers of two.
template <class T, class Op> INLINE T across_lanes(T x, Op op, u32 first = 1, u32 end = 32) {
    for (u32 bit = first; bit < end; bit *= 2) x = op(x, __shfl_xor_sync(WHOLE_WARP, x, bit));
    return x;
}

// Every thread of the block calls it and gets the result.
template <class T, class Op> INLINE T across_block(T x, Op op) {
    SHARED(T, of_warps, 32);
    x = across_lanes(x, op);
    if (threadIdx.x % 32 == 0) of_warps[threadIdx.x / 32] = x;
    __syncthreads();
    x = of_warps[0];
    for (u32 warp = 1; warp < blockDim.x / 32; ++warp) x = op(x, of_warps[warp]);
    __syncthreads();
    return x;
}

// `noise::draw`.
INLINE u32 draw(u32 key, u32 counter) {
    u32 x = key + counter * 0x9E3779B9u;
    x = (x ^ (x >> 16)) * 0x7FEB352Du;
    x = (x ^ (x >> 15)) * 0x846CA68Bu;
    return x ^ (x >> 16);
}

struct Dropout {
    In<u32> noise;
    u32 site, threshold;
    float scale;

    INLINE u32 key(u32 row) const { return draw(noise[row], site); }

    INLINE float factor(u32 key, u32 column) const { return draw(key, column) >= threshold ? scale : 0.0f; }

    INLINE Floats<8> operator()(Floats<8> x, u32 row, u32 column) const {
        if (threshold != 0) {
            const u32 of_row = key(row);
            EACH(i, 8) x[i] *= factor(of_row, column + i);
        }
        return x;
    }
};

// A kernel lists the first among its parameters, and makes a `Dropout` of them with the second.
#define DROPOUT_PARAMETERS In<u32> noise, u32 site, u32 threshold, float kept_scale
#define DROPOUT (Dropout{noise, site, threshold, kept_scale})
