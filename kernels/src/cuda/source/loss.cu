// Softmax over the vocabulary. A block takes one row of logits, whose `pitch` columns end in some of padding.

// Calls `visit(column, x)` on this thread's share of a row, 8 columns at a time.
template <class Visit> INLINE void for_columns(In<float> row, u32 end, Visit visit) {
    _Pragma("unroll 2") for (u32 column = threadIdx.x * 8; column < end; column += blockDim.x * 8) {
        visit(column, load<8>(row + column));
    }
}

struct Softmax {
    float peak, log_sum;
    // This thread's share of the sum of the logits.
    float logits;

    INLINE float log_probability(float logit) const { return logit - peak - log_sum; }
};

INLINE Softmax softmax_of(In<float> row, u32 vocabulary) {
    float peak = LOWEST, total = 0.0f, logits = 0.0f;
    for_columns(row, vocabulary, [&](u32 column, const Floats<8>& x) {
        float top = peak;
        EACH(i, 8) if (column + i < vocabulary) top = fmaxf(top, x[i]);
        total *= __expf(peak - top);
        peak = top;
        EACH(i, 8) if (column + i < vocabulary) {
            total += __expf(x[i] - top);
            logits += x[i];
        }
    });
    const float top = across_block(peak, Max());
    return {top, logf(across_block(total * __expf(peak - top), Sum())), logits};
}

// Rows labelled `NO_TOKEN` are padding: their loss and gradient are zero. `gradient` is optional.
KERNEL(cross_entropy, 1024, In<float> logits, u32 pitch, u32 vocabulary, In<u32> labels, float gold, float other,
       In<float> loss_scale, Out<float> losses, Out<Real> gradient) {
    const u64 start = u64(blockIdx.x) * pitch;
    const u32 label = labels[blockIdx.x];
    const Softmax softmax = softmax_of(logits + start, vocabulary);
    const float sum = across_block(softmax.logits, Sum());
    if (threadIdx.x == 0) {
        float loss = 0.0f;
        if (label != NO_TOKEN) {
            const float of_label = softmax.log_probability(logits[start + label]);
            loss = -(gold - other) * of_label - other * vocabulary * softmax.log_probability(sum / vocabulary);
        }
        losses[blockIdx.x] = loss;
    }
    if (!gradient) return;
    const float scale = loss_scale[0];
    for_columns(logits + start, pitch, [&](u32 column, Floats<8> x) {
        EACH(i, 8) {
            const float excess = __expf(softmax.log_probability(x[i])) - (column + i == label ? gold : other);
            x[i] = label != NO_TOKEN && column + i < vocabulary ? excess * scale : 0.0f;
        }
        store(gradient + (start + column), x);
    });
}

// One block.
KERNEL(add_losses, 256, In<float> losses, u32 rows, Out<double> total) {
    double sum = 0.0;
    for (u32 row = threadIdx.x; row < rows; row += blockDim.x) sum += losses[row];
    sum = across_block(sum, Sum());
    if (threadIdx.x == 0) total[0] += sum;
}
