// The residual stream and its norm. A block takes one row, and each thread keeps 8 of its columns in registers.

// Either or both of: with `branch`, `sum = stream + dropout(branch + branch_bias)`; with `normed`, the norm of that.
// `moments` gets each row's mean and inverse deviation.
KERNEL(residual_norm, 1024, u32 cols, In<float> stream, In<Real> branch, In<float> branch_bias, DROPOUT_PARAMETERS,
       Out<float> sum, In<float> gain, In<float> bias, float epsilon, Out<Real> normed, Out<float> moments) {
    const u32 row = blockIdx.x, column = threadIdx.x * 8;
    const u64 at = u64(row) * cols + column;
    const bool inside = column < cols;
    Floats<8> x = {};
    if (inside) x = load<8>(stream + at);
    if (inside && branch) {
        Floats<8> change = load<8>(branch + at);
        if (branch_bias) {
            const Floats<8> shift = load<8>(branch_bias + column);
            EACH(i, 8) change[i] += shift[i];
        }
        change = DROPOUT(change, row, column);
        EACH(i, 8) x[i] += change[i];
        store(sum + at, x);
    }
    if (!normed) return;

    float total = 0.0f, squares = 0.0f;
    EACH(i, 8) total += x[i];
    const float mean = across_block(total, Sum()) / cols;
    if (inside) EACH(i, 8) squares += (x[i] - mean) * (x[i] - mean);
    const float inverse = rsqrtf(across_block(squares, Sum()) / cols + epsilon);
    if (!inside) return;
    const Floats<8> gains = load<8>(gain + column), biases = load<8>(bias + column);
    EACH(i, 8) x[i] = (x[i] - mean) * inverse * gains[i] + biases[i];
    store(normed + at, x);
    if (column == 0) {
        moments[2 * row] = mean;
        moments[2 * row + 1] = inverse;
    }
}

// `sum` gets the stream's gradient, plus `earlier` if given, which may be `sum` itself. `branch`, if given, gets
// that total taken back through the dropout of the residual that made the stream.
KERNEL(norm_backward, 1024, u32 cols, In<Real> gradient, In<float> stream, In<float> moments, In<float> gain,
       In<float> earlier, Out<float> sum, DROPOUT_PARAMETERS, Out<Real> branch) {
    const u32 row = blockIdx.x, column = threadIdx.x * 8;
    const u64 at = u64(row) * cols + column;
    const bool inside = column < cols;
    const float mean = moments[2 * row], inverse = moments[2 * row + 1];
    Floats<8> g = {}, x = {}, total = {};
    float along_ones = 0.0f, along_x = 0.0f;
    if (inside) {
        g = load<8>(gradient + at);
        x = load<8>(stream + at);
        if (earlier) total = load<8>(earlier + at);
        const Floats<8> gains = load<8>(gain + column);
        EACH(i, 8) {
            g[i] *= gains[i];
            x[i] = (x[i] - mean) * inverse;
            along_ones += g[i];
            along_x += g[i] * x[i];
        }
    }
    along_ones = across_block(along_ones, Sum()) / cols;
    along_x = across_block(along_x, Sum()) / cols;
    if (!inside) return;
    EACH(i, 8) total[i] += (g[i] - along_ones - x[i] * along_x) * inverse;
    store(sum + at, total);
    if (branch) store(branch + at, DROPOUT(total, row, column));
}
