// Attention over packed sentences, with no matrix of weights in memory.
//
// A block owns a tile of consecutive rows, of whatever sentences, for one head. It walks through the rows of the
// other kind (keys for queries, queries for keys) that any of them reach, a tile at a time, and masks the pairs that
// belong to different sentences. So the grid depends on the row capacity alone. A team of threads has two own rows.

struct Range {
    u32 first, end;
    INLINE bool holds(u32 row) const { return first <= row && row < end; }
    INLINE bool meets(u32 start, u32 count) const { return first < start + count && start < end; }
};

// Which rows of the other kind each row is paired with. Both bounds never fall from one row to the next.
template <bool OF_KEYS> struct Reach {
    In<u32> sentences;
    u32 causal;

    INLINE Range operator()(u32 row) const {
        const Words<2> bounds = read_as<Words<2>>(sentences + 2 * row);
        Range range = {bounds.words[0], bounds.words[1]};
        if (causal && OF_KEYS) range.first = row;
        if (causal && !OF_KEYS && row < range.end) range.end = row + 1;
        return range;
    }

    INLINE Range operator()(u32 row, u32 count) const { return {(*this)(row).first, (*this)(row + count - 1).end}; }
};

// `HEAD` is the head size rounded up; the columns in between are zero. The widest tiles are shorter, to fit in the
// 48 KiB of shared memory that every card has.
template <int HEAD> struct Tiles {
    static constexpr int ROWS = HEAD > 64 ? 16 : 32, THREADS = 4 * ROWS;
    // The 4 spare columns spread rows over the banks.
    static constexpr int PITCH = HEAD + 4, SIZE = ROWS * PITCH;
    static constexpr int PAIR_PITCH = ROWS + 4, PAIR_SIZE = ROWS * PAIR_PITCH;
    // A thread pairs its rows with this many others, and holds this many fours of their columns.
    static constexpr int OTHERS = ROWS / 8, PARTS = HEAD / 32;

    struct Pairs { float at[2][OTHERS]; };
    struct Sums { Floats<4> at[2][PARTS]; };

    u32 head_size;

    INLINE static u32 block_row() { return blockIdx.x * ROWS; }
    INLINE static u32 warp_row() { return block_row() + threadIdx.x / 32 * 8; }
    // The eight threads of a team are every other lane of half a warp. Shared memory serves a 16-byte load in half
    // the time when lanes share addresses in pairs, and this way they do for both own and other rows.
    INLINE static u32 member() { return threadIdx.x / 2 % 8; }
    INLINE static u32 own(int i) { return threadIdx.x / 16 * 4 + threadIdx.x % 2 * 2 + i; }
    INLINE static u32 other(int j) { return member() + 8 * j; }
    INLINE static u32 column(int part) { return member() * 4 + 32 * part; }
    template <class Op> INLINE static float across_team(float x, Op op) { return across_lanes(x, op, 2, 16); }

    INLINE u64 offset(u32 row, u32 pitch, u32 column) const {
        return u64(row) * pitch + blockIdx.y * head_size + column;
    }

    // Copies this head of the rows from `first`, with zeros from `end` on.
    INLINE void fetch(Out<float> tile, In<Real> matrix, u32 pitch, u32 first, u32 end) const {
        EACH(turn, PARTS) {
            const u32 piece = turn * THREADS + threadIdx.x, row = piece / (HEAD / 8), at = piece % (HEAD / 8) * 8;
            Floats<8> x = {};
            if (first + row < end && at < head_size) x = load<8>(matrix + offset(first + row, pitch, at));
            store(tile + (row * PITCH + at), x);
        }
    }

    INLINE static Pairs dots(In<float> owns, In<float> others) {
        Pairs dots = {};
        _Pragma("unroll 4") for (int at = 0; at < HEAD; at += 4) {
            Floats<4> x[2];
            EACH(i, 2) x[i] = load<4>(owns + (own(i) * PITCH + at));
            EACH(j, OTHERS) {
                const Floats<4> y = load<4>(others + (other(j) * PITCH + at));
                EACH(i, 2) EACH(c, 4) dots.at[i][j] += x[i][c] * y[c];
            }
        }
        return dots;
    }

    // Adds the other rows, weighted, to each own row's sum. A warp uses only its own rows of `exchange`.
    INLINE static void add_weighted(Sums& sums, const Pairs& weights, In<float> others, Out<float> exchange) {
        EACH(i, 2) EACH(j, OTHERS) exchange[own(i) * PAIR_PITCH + other(j)] = weights.at[i][j];
        __syncwarp();
        _Pragma("unroll 2") for (int row = 0; row < ROWS; row += 4) {
            Floats<4> w[2];
            EACH(i, 2) w[i] = load<4>(exchange + (own(i) * PAIR_PITCH + row));
            EACH(k, 4) EACH(part, PARTS) {
                const Floats<4> y = load<4>(others + ((row + k) * PITCH + column(part)));
                EACH(i, 2) EACH(c, 4) sums.at[i][part][c] += w[i][k] * y[c];
            }
        }
        __syncwarp();
    }

    INLINE void put(Out<Real> matrix, u32 pitch, const Sums& sums) const {
        EACH(i, 2) EACH(part, PARTS) {
            if (column(part) < head_size) {
                store(matrix + offset(block_row() + own(i), pitch, column(part)), sums.at[i][part]);
            }
        }
    }
};

// What the three kernels share. `mixed` and its gradient are dense; `log_totals` and `deltas` are `[rows, heads]`.
#define ATTENTION_PARAMETERS                                                                                        \
    In<Real> queries, u32 query_pitch, In<Real> keys, In<Real> values, u32 key_pitch, In<u32> keys_of_rows,         \
        u32 causal, u32 head_size, float scale, DROPOUT_PARAMETERS
#define ATTENTION \
    (Attention{queries, keys, values, query_pitch, key_pitch, {keys_of_rows, causal}, head_size, scale, DROPOUT})

struct Attention {
    In<Real> queries, keys, values;
    u32 query_pitch, key_pitch;
    Reach<false> reach;
    u32 head_size;
    float scale;
    Dropout dropout;

    INLINE u32 width() const { return gridDim.y * head_size; }
    INLINE static u32 of_head(u32 row) { return row * gridDim.y + blockIdx.y; }
    INLINE float kept(u32 noise_key, u32 position) const {
        return dropout.factor(noise_key, (blockIdx.y << 16) + position);
    }
};

// Calls `meet(first, keys, values)` for each tile of keys that this warp's queries reach.
template <int HEAD, class Meet> INLINE void walk_keys(const Attention& a, Meet meet) {
    using T = Tiles<HEAD>;
    SHARED(float, keys, T::SIZE);
    SHARED(float, values, T::SIZE);
    const T tiles = {a.head_size};
    const Range of_block = a.reach(T::block_row(), T::ROWS), of_warp = a.reach(T::warp_row(), 8);
    for (u32 first = of_block.first; first < of_block.end; first += T::ROWS) {
        tiles.fetch(keys, a.keys, a.key_pitch, first, of_block.end);
        tiles.fetch(values, a.values, a.key_pitch, first, of_block.end);
        __syncthreads();
        if (of_warp.meets(first, T::ROWS)) meet(first, keys, values);
        __syncthreads();
    }
}

template <int HEAD> INLINE void attend(const Attention& a, Out<Real> mixed, Out<float> log_totals) {
    using T = Tiles<HEAD>;
    SHARED(float, queries, T::SIZE);
    SHARED(float, exchange, T::PAIR_SIZE);
    const T tiles = {a.head_size};
    const u32 row = T::block_row() + T::own(0);
    const Range reach[2] = {a.reach(row), a.reach(row + 1)};
    const u32 noise_keys[2] = {a.dropout.key(row), a.dropout.key(row + 1)};
    tiles.fetch(queries, a.queries, a.query_pitch, T::block_row(), T::block_row() + T::ROWS);

    typename T::Sums sums = {};
    float peak[2] = {LOWEST, LOWEST}, total[2] = {};
    walk_keys<HEAD>(a, [&](u32 first, In<float> keys, In<float> values) {
        typename T::Pairs pairs = T::dots(queries, keys);
        EACH(i, 2) {
            float top = peak[i];
            EACH(j, T::OTHERS) if (reach[i].holds(first + T::other(j))) top = fmaxf(top, pairs.at[i][j] * a.scale);
            top = T::across_team(top, Max());
            const float fade = __expf(peak[i] - top);
            peak[i] = top;
            total[i] *= fade;
            EACH(part, T::PARTS) EACH(c, 4) sums.at[i][part][c] *= fade;
            EACH(j, T::OTHERS) {
                const u32 key = first + T::other(j);
                const float weight = reach[i].holds(key) ? __expf(pairs.at[i][j] * a.scale - top) : 0.0f;
                total[i] += weight;
                pairs.at[i][j] = weight * a.kept(noise_keys[i], key - reach[i].first);
            }
        }
        T::add_weighted(sums, pairs, values, exchange);
    });

    EACH(i, 2) {
        const float sum = T::across_team(total[i], Sum());
        const bool padding = reach[i].first >= reach[i].end;
        const float inverse = padding ? 0.0f : 1.0f / sum;
        EACH(part, T::PARTS) EACH(c, 4) sums.at[i][part][c] *= inverse;
        if (T::member() == 0) log_totals[a.of_head(row + i)] = padding ? 0.0f : peak[i] + logf(sum);
    }
    tiles.put(mixed, a.width(), sums);
}

// Also leaves `deltas`, each row's `gradient · mixed`, for the keys' kernel.
template <int HEAD>
INLINE void queries_backward(const Attention& a, In<Real> gradient, In<float> log_totals, Out<float> deltas,
                             In<Real> mixed, Out<Real> of_queries) {
    using T = Tiles<HEAD>;
    SHARED(float, queries, T::SIZE);
    SHARED(float, gradients, T::SIZE);
    SHARED(float, exchange, T::PAIR_SIZE);
    const T tiles = {a.head_size};
    const u32 row = T::block_row() + T::own(0);
    const Range reach[2] = {a.reach(row), a.reach(row + 1)};
    const u32 noise_keys[2] = {a.dropout.key(row), a.dropout.key(row + 1)};
    const float log_total[2] = {log_totals[a.of_head(row)], log_totals[a.of_head(row + 1)]};
    tiles.fetch(queries, a.queries, a.query_pitch, T::block_row(), T::block_row() + T::ROWS);
    tiles.fetch(gradients, gradient, a.width(), T::block_row(), T::block_row() + T::ROWS);

    float delta[2] = {};
    EACH(i, 2) {
        EACH(part, T::PARTS) if (T::column(part) < a.head_size) {
            const u64 at = tiles.offset(row + i, a.width(), T::column(part));
            const Floats<4> g = load<4>(gradient + at), y = load<4>(mixed + at);
            EACH(c, 4) delta[i] += g[c] * y[c];
        }
        delta[i] = T::across_team(delta[i], Sum());
        if (T::member() == 0) deltas[a.of_head(row + i)] = delta[i];
    }

    typename T::Sums sums = {};
    walk_keys<HEAD>(a, [&](u32 first, In<float> keys, In<float> values) {
        typename T::Pairs pairs = T::dots(queries, keys);
        const typename T::Pairs pulls = T::dots(gradients, values);
        EACH(i, 2) EACH(j, T::OTHERS) {
            const u32 key = first + T::other(j);
            const float weight = reach[i].holds(key) ? __expf(pairs.at[i][j] * a.scale - log_total[i]) : 0.0f;
            pairs.at[i][j] =
                weight * (pulls.at[i][j] * a.kept(noise_keys[i], key - reach[i].first) - delta[i]) * a.scale;
        }
        T::add_weighted(sums, pairs, keys, exchange);
    });
    tiles.put(of_queries, a.query_pitch, sums);
}

template <int HEAD>
INLINE void keys_backward(const Attention& a, In<Real> gradient, In<float> log_totals, In<float> deltas,
                          In<u32> queries_of_rows, Out<Real> of_keys, Out<Real> of_values) {
    using T = Tiles<HEAD>;
    SHARED(float, keys, T::SIZE);
    SHARED(float, values, T::SIZE);
    SHARED(float, queries, T::SIZE);
    SHARED(float, gradients, T::SIZE);
    SHARED(float, exchange, T::PAIR_SIZE);
    const T tiles = {a.head_size};
    const Reach<true> seen_by = {queries_of_rows, a.reach.causal};
    const Range of_block = seen_by(T::block_row(), T::ROWS), of_warp = seen_by(T::warp_row(), 8);
    tiles.fetch(keys, a.keys, a.key_pitch, T::block_row(), T::block_row() + T::ROWS);
    tiles.fetch(values, a.values, a.key_pitch, T::block_row(), T::block_row() + T::ROWS);

    typename T::Sums key_sums = {}, value_sums = {};
    for (u32 first = of_block.first; first < of_block.end; first += T::ROWS) {
        tiles.fetch(queries, a.queries, a.query_pitch, first, of_block.end);
        tiles.fetch(gradients, gradient, a.width(), first, of_block.end);
        __syncthreads();
        if (of_warp.meets(first, T::ROWS)) {
            typename T::Pairs weights = T::dots(keys, queries), pulls = T::dots(values, gradients);
            EACH(j, T::OTHERS) {
                const bool real = first + T::other(j) < of_block.end;
                const u32 query = real ? first + T::other(j) : first, noise_key = a.dropout.key(query);
                const Range reach = a.reach(query);
                const float log_total = log_totals[a.of_head(query)], delta = deltas[a.of_head(query)];
                EACH(i, 2) {
                    const u32 key = T::block_row() + T::own(i);
                    const float weight =
                        real && reach.holds(key) ? __expf(weights.at[i][j] * a.scale - log_total) : 0.0f;
                    const float kept = a.kept(noise_key, key - reach.first);
                    weights.at[i][j] = weight * kept;
                    pulls.at[i][j] = weight * (pulls.at[i][j] * kept - delta) * a.scale;
                }
            }
            T::add_weighted(value_sums, weights, gradients, exchange);
            T::add_weighted(key_sums, pulls, queries, exchange);
        }
        __syncthreads();
    }
    tiles.put(of_keys, a.key_pitch, key_sums);
    tiles.put(of_values, a.key_pitch, value_sums);
}

#define ATTENTION_KERNELS(HEAD)                                                                                     \
    KERNEL(attention_##HEAD, Tiles<HEAD>::THREADS, ATTENTION_PARAMETERS, Out<Real> mixed, Out<float> log_totals) {  \
        attend<HEAD>(ATTENTION, mixed, log_totals);                                                                 \
    }                                                                                                               \
    KERNEL(queries_backward_##HEAD, Tiles<HEAD>::THREADS, ATTENTION_PARAMETERS, In<Real> gradient,                  \
           In<float> log_totals, Out<float> deltas, In<Real> mixed, Out<Real> of_queries) {                         \
        queries_backward<HEAD>(ATTENTION, gradient, log_totals, deltas, mixed, of_queries);                         \
    }                                                                                                               \
    KERNEL(keys_backward_##HEAD, Tiles<HEAD>::THREADS, ATTENTION_PARAMETERS, In<Real> gradient,                     \
           In<float> log_totals, In<float> deltas, In<u32> queries_of_rows, Out<Real> of_keys,                      \
           Out<Real> of_values) {                                                                                   \
        keys_backward<HEAD>(ATTENTION, gradient, log_totals, deltas, queries_of_rows, of_keys, of_values);          \
    }

ATTENTION_KERNELS(32)
ATTENTION_KERNELS(64)
ATTENTION_KERNELS(128)
