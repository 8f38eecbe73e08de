// Attention over the key-value cache, and the choice of next tokens.

// A warp takes one head of one row. It splits into teams of `team` lanes, 8 columns a lane, that each take every
// so-many-th slot; their running softmaxes are merged at the end. A slot holds a key and then a value.
KERNEL(recall, 128, u32 rows, u32 heads, u32 head_size, u32 team, float scale, In<Real> queries, u32 pitch,
       In<Real> cache, In<u32> reads, In<u32> read_ends, Out<Real> mixed) {
    const u32 warp = u32(thread_number() / 32), row = warp / heads, lane = threadIdx.x % 32;
    if (row >= rows) return;
    const u32 width = heads * head_size, column = warp % heads * head_size + lane % team * 8;
    const bool inside = lane % team * 8 < head_size;
    const u32 first = row == 0 ? 0 : read_ends[row - 1], end = read_ends[row];
    Floats<8> query = {}, sum = {};
    if (inside) query = load<8>(queries + (u64(row) * pitch + column));

    float peak = LOWEST, total = 0.0f;
    for (u32 start = first; start < end; start += 32 / team) {
        const u32 read = start + lane / team;
        Floats<8> key = {}, value = {};
        if (inside && read < end) {
            const In<Real> slot = cache + (u64(reads[read]) * 2 * width + column);
            key = load<8>(slot);
            value = load<8>(slot + width);
        }
        float score = 0.0f;
        EACH(i, 8) score += query[i] * key[i];
        score = across_lanes(score, Sum(), 1, team) * scale;
        if (read < end) {
            const float top = fmaxf(peak, score), fade = __expf(peak - top), weight = __expf(score - top);
            peak = top;
            total = total * fade + weight;
            EACH(i, 8) sum[i] = sum[i] * fade + weight * value[i];
        }
    }

    const float fade = __expf(peak - across_lanes(peak, Max(), team));
    total = across_lanes(total * fade, Sum(), team);
    const float inverse = first < end ? 1.0f / total : 0.0f;
    EACH(i, 8) sum[i] = across_lanes(sum[i] * fade, Sum(), team) * inverse;
    if (inside && lane < team) store(mixed + (u64(row) * width + column), sum);
}

// Adds one model's probabilities to an ensemble's, which are kept as logarithms. `select_tokens` normalises them.
KERNEL(blend, 1024, In<float> logits, u32 pitch, u32 vocabulary, u32 is_first, Out<float> ensemble) {
    const u64 start = u64(blockIdx.x) * pitch;
    const Softmax softmax = softmax_of(logits + start, vocabulary);
    for_columns(logits + start, vocabulary, [&](u32 column, Floats<8> x) {
        EACH(i, 8) x[i] = softmax.log_probability(x[i]);
        if (!is_first) {
            const Floats<8> sum = load<8>(ensemble + (start + column));
            EACH(i, 8) x[i] = fmaxf(x[i], sum[i]) + log1pf(__expf(-fabsf(x[i] - sum[i])));
        }
        store(ensemble + (start + column), x);
    });
}

// `noise::gumbel`.
INLINE float gumbel(u32 key, u32 token) { return -logf(-logf((float(draw(key, token) >> 9) + 0.5f) / 8388608.0f)); }

// A number above zero that orders tokens by score, and then by lower id.
INLINE u64 rank_of(float score, u32 token) {
    const u32 bits = __float_as_uint(score + 0.0f);
    return u64(bits >> 31 ? ~bits : bits | 0x80000000u) << 32 | ~token;
}

// Each thread holds the best of its share of the row. The block takes the best of those, and only the thread that
// held it looks again. `chosen` gets a token and the bits of its log-probability for each.
KERNEL(select_tokens, 256, In<float> logits, u32 pitch, u32 vocabulary, u32 count, In<u32> noise, float temperature,
       Out<u32> chosen) {
    const In<float> row = logits + u64(blockIdx.x) * pitch;
    const Softmax softmax = softmax_of(row, vocabulary);
    const u32 key = noise ? noise[blockIdx.x] : 0;
    u64 last = ~0ull, own = last;
    for (u32 place = 0; place < count; ++place) {
        if (own == last) {
            own = 0;
            for_columns(row, vocabulary, [&](u32 column, const Floats<8>& x) {
                EACH(i, 8) {
                    const u32 token = column + i;
                    float score = softmax.log_probability(x[i]);
                    if (noise) score = score / temperature + gumbel(key, token);
                    const u64 rank = rank_of(score, token);
                    if (token != 0 && token < vocabulary && rank < last && rank > own) own = rank;
                }
            });
        }
        last = across_block(own, Max());
        if (own == last) {
            const u32 token = ~u32(last);
            const u64 at = 2 * (u64(blockIdx.x) * count + place);
            chosen[at] = token;
            chosen[at + 1] = __float_as_uint(softmax.log_probability(row[token]));
        }
    }
}
