// Kernels in which each thread handles 8 neighbouring values of a `[rows, cols]` matrix on its own.

struct Place {
    u64 at;
    u32 row, column;
};

// The host keeps a matrix under 2^35 values, so the division is a 32-bit one.
INLINE Place place_in(u32 cols) {
    const u32 number = u32(thread_number());
    return {u64(number) * 8, number / (cols / 8), number % (cols / 8) * 8};
}

KERNEL(round_to_real, 256, u32 rows, u32 cols, In<float> x, Out<Real> y) {
    const Place p = place_in(cols);
    if (p.row < rows) store(y + p.at, load<8>(x + p.at));
}

KERNEL(embed, 256, u32 rows, u32 cols, In<u32> tokens, In<u32> positions, In<float> table, In<float> signals,
       In<float> offset, DROPOUT_PARAMETERS, Out<float> stream) {
    const Place p = place_in(cols);
    if (p.row >= rows) return;
    Floats<8> x = load<8>(signals + (u64(positions[p.row]) * cols + p.column));
    if (const u32 token = tokens[p.row]; token != NO_TOKEN) {
        const Floats<8> vector = load<8>(table + (u64(token) * cols + p.column));
        EACH(i, 8) x[i] += vector[i] * sqrtf(float(cols));
    }
    if (offset) {
        const Floats<8> shift = load<8>(offset + p.column);
        EACH(i, 8) x[i] += shift[i];
    }
    store(stream + p.at, DROPOUT(x, p.row, p.column));
}

// In place. A NaN stays one, so that it reaches the loss.
KERNEL(rectify, 256, u32 rows, u32 cols, Out<Real> x, DROPOUT_PARAMETERS) {
    const Place p = place_in(cols);
    if (p.row >= rows) return;
    Floats<8> y = load<8>(x + p.at);
    EACH(i, 8) y[i] = y[i] < 0.0f ? 0.0f : y[i];
    store(x + p.at, DROPOUT(y, p.row, p.column));
}

KERNEL(rectify_backward, 256, u32 rows, u32 cols, In<Real> rectified, Out<Real> gradient) {
    const Place p = place_in(cols);
    if (p.row >= rows) return;
    const Floats<8> x = load<8>(rectified + p.at);
    Floats<8> g = load<8>(gradient + p.at);
    EACH(i, 8) g[i] = x[i] > 0.0f ? g[i] : 0.0f;
    store(gradient + p.at, g);
}

KERNEL(residual_backward, 256, u32 rows, u32 cols, In<float> gradient, DROPOUT_PARAMETERS, Out<Real> branch) {
    const Place p = place_in(cols);
    if (p.row < rows) store(branch + p.at, DROPOUT(load<8>(gradient + p.at), p.row, p.column));
}

// Copies the first `cols` of each row of `x` to its slot of the cache.
KERNEL(remember, 256, u32 rows, u32 cols, In<Real> x, u32 pitch, In<u32> slots, Out<Real> cache) {
    const Place p = place_in(cols);
    if (p.row < rows) {
        store(cache + (u64(slots[p.row]) * cols + p.column), load<8>(x + (u64(p.row) * pitch + p.column)));
    }
}
