// The optimiser. These kernels are bound by memory, so each reads and writes a weight's values once.

// `rounded` is the copy that products read, and is absent in f32. `average` is absent if it is left alone.
#define WEIGHT_PARAMETERS Out<float> weight, Out<Real> rounded, Out<float> average, float share
#define WEIGHTS (Weights{weight, rounded, average, share})

struct Weights {
    Out<float> weight;
    Out<Real> rounded;
    Out<float> average;
    float share;

    // `weight = shrink * weight - change`.
    INLINE void move(u32 at, float shrink, const Floats<4>& change) const {
        Floats<4> w = load<4>(weight + at), mean = {};
        if (average) mean = load<4>(average + at);
        EACH(i, 4) {
            w[i] = shrink * w[i] - change[i];
            mean[i] += share * (w[i] - mean[i]);
        }
        store(weight + at, w);
        if (rounded) store(rounded + at, w);
        if (average) store(average + at, mean);
    }
};

// A block takes one of `stretches`: its start, its end, and whether it decays.
KERNEL(adam, 256, In<u32> stretches, Out<float> gradient, Out<float> momentum, Out<float> variance, float step,
       float beta1, float beta2, float epsilon, float shrink, WEIGHT_PARAMETERS) {
    const In<u32> stretch = stretches + 3 * blockIdx.x;
    const u32 end = stretch[1];
    if (!stretch[2]) shrink = 1.0f;
    for (u32 at = stretch[0] + threadIdx.x * 4; at < end; at += blockDim.x * 4) {
        const Floats<4> g = load<4>(gradient + at);
        Floats<4> m = load<4>(momentum + at), v = load<4>(variance + at), change;
        EACH(i, 4) {
            m[i] = beta1 * m[i] + (1.0f - beta1) * g[i];
            v[i] = beta2 * v[i] + (1.0f - beta2) * g[i] * g[i];
            change[i] = step * m[i] / (sqrtf(v[i]) + epsilon);
        }
        WEIGHTS.move(at, shrink, change);
        store(momentum + at, m);
        store(variance + at, v);
        store(gradient + at, Floats<4>{});
    }
}

// Muon works on many `[rows, cols]` strips at once, packed end to end. Block `(_, y)` is on strip `y`, whose start
// among the parameters and whose pitch there are in `strips`.
struct StripPlace {
    bool inside;
    u32 in_parameters;
    u64 in_packed;
};

INLINE StripPlace strip_place(In<u32> strips, u32 rows, u32 cols) {
    const u32 at = u32(thread_number()) * 4;
    const In<u32> strip = strips + 2 * blockIdx.y;
    return {at < rows * cols, strip[0] + at / cols * strip[1] + at % cols, u64(blockIdx.y) * rows * cols + at};
}

KERNEL(muon_gather, 256, In<u32> strips, u32 rows, u32 cols, Out<float> gradient, Out<float> momentum, float mu,
       Out<Real> packed) {
    const StripPlace p = strip_place(strips, rows, cols);
    if (!p.inside) return;
    Floats<4> g = load<4>(gradient + p.in_parameters), m = load<4>(momentum + p.in_parameters);
    EACH(i, 4) {
        m[i] = mu * m[i] + g[i];
        g[i] += mu * m[i];
    }
    store(packed + p.in_packed, g);
    store(momentum + p.in_parameters, m);
    store(gradient + p.in_parameters, Floats<4>{});
}

// A block takes one strip's `X·Xᵀ`, whose trace is the square of the norm of `X`. It makes it that of the normalised
// `X`, and leaves the factor in `scales`, so that the strip itself needs no pass of its own.
KERNEL(muon_normalise, 256, u32 side, Out<Real> grams, float epsilon, Out<float> scales) {
    const Out<Real> gram = grams + u64(blockIdx.x) * side * side;
    float trace = 0.0f;
    for (u32 i = threadIdx.x; i < side; i += blockDim.x) trace += widen(gram[i * side + i]);
    const float scale = 1.0f / (sqrtf(across_block(trace, Sum())) + epsilon);
    for (u32 at = threadIdx.x * 4; at < side * side; at += blockDim.x * 4) {
        Floats<4> x = load<4>(gram + at);
        EACH(i, 4) x[i] *= scale * scale;
        store(gram + at, x);
    }
    if (threadIdx.x == 0) scales[blockIdx.x] = scale;
}

// Replaces each `A` by `a·I + b·A + c·A²`, times the strip's scale if given.
KERNEL(muon_polynomial, 256, u32 side, Out<Real> grams, In<float> squares, float a, float b, float c,
       In<float> scales) {
    const u32 within = u32(thread_number()) * 4;
    if (within >= side * side) return;
    const u64 at = u64(blockIdx.y) * side * side + within;
    const float scale = scales ? scales[blockIdx.y] : 1.0f;
    const Floats<4> square = load<4>(squares + at);
    Floats<4> x = load<4>(grams + at);
    EACH(i, 4) x[i] = scale * ((within / side == within % side + i ? a : 0.0f) + b * x[i] + c * square[i]);
    store(grams + at, x);
}

KERNEL(muon_scatter, 256, In<u32> strips, u32 rows, u32 cols, In<Real> packed, float step, float shrink,
       WEIGHT_PARAMETERS) {
    const StripPlace p = strip_place(strips, rows, cols);
    if (!p.inside) return;
    Floats<4> change = load<4>(packed + p.in_packed);
    EACH(i, 4) change[i] *= step;
    WEIGHTS.move(p.in_parameters, shrink, change);
}
