// Gradients of parameters that are sums over rows. A block of 256 threads owns `8 * ACROSS` columns, whole, so each
// sum has one writer and one order.

template <u32 ACROSS> struct Columns {
    static constexpr u32 DOWN = 256 / ACROSS;
    u32 column, first_row;
    bool inside;

    INLINE explicit Columns(u32 cols)
        : column((blockIdx.y * ACROSS + threadIdx.x % ACROSS) * 8), first_row(threadIdx.x / ACROSS),
          inside(column < cols) {}

    // Adds up the threads' sums, and adds `scale` times the result to a row of a gradient.
    INLINE void add_to(Out<float> gradient, Floats<8> sum, float scale = 1.0f) const {
        SHARED(float, of_warps, 8 * ACROSS * 8);
        const u32 lane = threadIdx.x % 32, warp = threadIdx.x / 32;
        EACH(i, 8) sum[i] = across_lanes(sum[i], Sum(), ACROSS);
        if (lane < ACROSS) store(of_warps + (warp * ACROSS + lane) * 8, sum);
        __syncthreads();
        if (threadIdx.x < ACROSS && inside) {
            for (u32 other = 1; other < 8; ++other) {
                const Floats<8> part = load<8>(of_warps + (other * ACROSS + lane) * 8);
                EACH(i, 8) sum[i] += part[i];
            }
            Floats<8> total = load<8>(gradient + column);
            EACH(i, 8) total[i] += scale * sum[i];
            store(gradient + column, total);
        }
        __syncthreads();
    }

    // Calls `visit` on this thread's share of `first..end`.
    template <class Visit> INLINE void for_rows(u32 first, u32 end, Visit visit) const {
        if (!inside) return;
        _Pragma("unroll 4") for (u32 row = first + first_row; row < end; row += DOWN) visit(row);
    }
};

KERNEL(bias_gradient, 256, u32 rows, u32 cols, In<Real> gradient, Out<float> of_bias) {
    const Columns<2> own(cols);
    Floats<8> sum = {};
    own.for_rows(0, rows, [&](u32 row) {
        const Floats<8> g = load<8>(gradient + (u64(row) * cols + own.column));
        EACH(i, 8) sum[i] += g[i];
    });
    own.add_to(of_bias, sum);
}

KERNEL(norm_gradient, 256, u32 rows, u32 cols, In<Real> gradient, In<float> stream, In<float> moments,
       Out<float> of_gain, Out<float> of_bias) {
    const Columns<2> own(cols);
    Floats<8> gains = {}, biases = {};
    own.for_rows(0, rows, [&](u32 row) {
        const u64 at = u64(row) * cols + own.column;
        const Floats<8> g = load<8>(gradient + at), x = load<8>(stream + at);
        const float mean = moments[2 * row], inverse = moments[2 * row + 1];
        EACH(i, 8) {
            gains[i] += g[i] * (x[i] - mean) * inverse;
            biases[i] += g[i];
        }
    });
    own.add_to(of_gain, gains);
    own.add_to(of_bias, biases);
}

KERNEL(offset_gradient, 256, u32 rows, u32 cols, In<float> gradient, DROPOUT_PARAMETERS, Out<float> of_offset) {
    const Columns<2> own(cols);
    Floats<8> sum = {};
    own.for_rows(0, rows, [&](u32 row) {
        const Floats<8> g = DROPOUT(load<8>(gradient + (u64(row) * cols + own.column)), row, own.column);
        EACH(i, 8) sum[i] += g[i];
    });
    own.add_to(of_offset, sum);
}

// `by_token` lists the rows with equal tokens together, and group `blockIdx.x` of them ends at its `group_ends`.
KERNEL(table_gradient, 256, u32 cols, In<float> gradient, In<u32> tokens, In<u32> by_token, In<u32> group_ends,
       DROPOUT_PARAMETERS, Out<float> of_table) {
    const u32 first = blockIdx.x == 0 ? 0 : group_ends[blockIdx.x - 1], end = group_ends[blockIdx.x];
    if (first == end) return;
    const Columns<32> own(cols);
    Floats<8> sum = {};
    own.for_rows(first, end, [&](u32 member) {
        const u32 row = by_token[member];
        const Floats<8> g = DROPOUT(load<8>(gradient + (u64(row) * cols + own.column)), row, own.column);
        EACH(i, 8) sum[i] += g[i];
    });
    own.add_to(of_table + u64(tokens[by_token[first]]) * cols, sum, sqrtf(float(cols)));
}
