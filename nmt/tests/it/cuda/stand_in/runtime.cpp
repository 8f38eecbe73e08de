// Runs a grid one block at a time, with a fiber for each thread, and multiplies matrices as BLAS does.
//
// A thread runs until it must wait, and a warp until its whole block must. That is the widest skew that a GPU allows,
// and every other block runs its threads backwards, so a missing barrier gives wrong values.

#include <setjmp.h>
#include <ucontext.h>

#include <cstdio>
#include <cstdlib>
#include <mutex>
#include <vector>

namespace stand_in {

enum State { READY, WAITS_FOR_WARP, WAITS_FOR_BLOCK, DONE };

struct Fiber {
    jmp_buf start, paused;
    bool exists, has_started;
    State state;
    // Where it waits.
    int line;
    // Shuffles take turns between the two, since a lane may offer its next value before others have read the last.
    uint64_t offers[2];
    unsigned shuffles;
};

constexpr size_t STACK_BYTES = 64 << 10;

Fiber fibers[1024];
jmp_buf scheduler, failure;
const Kernel* kernel;
const Argument* arguments;
char* message;

void fault(const char* problem) {
    std::snprintf(message, 256, "%s, in thread %u of block (%u, %u)", problem, threadIdx.x, blockIdx.x, blockIdx.y);
    _longjmp(failure, 1);
}

void pause(State state, int line) {
    Fiber& fiber = fibers[threadIdx.x];
    fiber.state = state;
    fiber.line = line;
    if (!_setjmp(fiber.paused)) _longjmp(scheduler, 1);
}

void wait_for_block(int line) { pause(WAITS_FOR_BLOCK, line); }
void wait_for_warp(int line) { pause(WAITS_FOR_WARP, line); }

uint64_t exchange(uint64_t bits, unsigned lane_mask, int line) {
    if (lane_mask >= 32) fault("a shuffle beyond the warp");
    const unsigned turn = fibers[threadIdx.x].shuffles++ % 2;
    fibers[threadIdx.x].offers[turn] = bits;
    wait_for_warp(line);
    return fibers[threadIdx.x ^ lane_mask].offers[turn];
}

// It never returns, so `start` stays good for every later block.
void fiber_main() {
    _setjmp(fibers[threadIdx.x].start);
    kernel->call(arguments);
    pause(DONE, 0);
}

__attribute__((noinline)) void create(Fiber& fiber) {
    ucontext_t context;
    getcontext(&context);
    context.uc_stack.ss_sp = std::malloc(STACK_BYTES);
    context.uc_stack.ss_size = STACK_BYTES;
    makecontext(&context, fiber_main, 0);
    fiber.exists = fiber.has_started = true;
    setcontext(&context);
}

__attribute__((noinline)) void resume(unsigned thread) {
    threadIdx.x = thread;
    if (_setjmp(scheduler)) return;
    Fiber& fiber = fibers[threadIdx.x];
    if (!fiber.exists) create(fiber);
    _longjmp(std::exchange(fiber.has_started, true) ? fiber.paused : fiber.start, 1);
}

// The state of `count` threads, which must all have stopped at one place.
State common_state(unsigned first, unsigned count) {
    for (threadIdx.x = first; threadIdx.x < first + count; ++threadIdx.x) {
        const Fiber& fiber = fibers[threadIdx.x];
        if (fiber.state != fibers[first].state || fiber.line != fibers[first].line) {
            fault("a barrier or shuffle that some threads miss");
        }
    }
    return fibers[first].state;
}

void run_block(bool backwards) {
    const unsigned threads = blockDim.x;
    ++block_number;
    for (unsigned thread = 0; thread < threads; ++thread) {
        fibers[thread].has_started = false;
        fibers[thread].shuffles = 0;
    }
    do {
        for (unsigned turn = 0; turn < threads; turn += 32) {
            const unsigned warp = backwards ? threads - 32 - turn : turn;
            do {
                for (unsigned lane = 0; lane < 32; ++lane) resume(warp + (backwards ? 31 - lane : lane));
            } while (common_state(warp, 32) == WAITS_FOR_WARP);
        }
    } while (common_state(0, threads) == WAITS_FOR_BLOCK);
}

__attribute__((noinline)) void run_grid() {
    for (blockIdx.y = 0; blockIdx.y < gridDim.y; ++blockIdx.y) {
        for (blockIdx.x = 0; blockIdx.x < gridDim.x; ++blockIdx.x) run_block((blockIdx.x + blockIdx.y) % 2);
    }
}

float read(const Argument& matrix, size_t at) {
    if (matrix.kind == F32S) return static_cast<const float*>(matrix.start)[at];
    return __uint_as_float(unsigned(static_cast<const uint16_t*>(matrix.start)[at]) << 16);
}

void write(const Argument& matrix, size_t at, float value) {
    if (matrix.kind == F32S) static_cast<float*>(matrix.start)[at] = value;
    else static_cast<uint16_t*>(matrix.start)[at] = round_to_bf16(value);
}

EXPORT bool launch_kernel(const Kernel* which, const Argument* with, unsigned x, unsigned y, unsigned threads,
                          char* problem) {
    static std::mutex one_at_a_time;
    const std::lock_guard<std::mutex> lock(one_at_a_time);
    kernel = which, arguments = with, message = problem;
    gridDim = {x, y}, blockDim = {threads, 1};
    if (_setjmp(failure)) return false;
    run_grid();
    return true;
}

EXPORT void multiply(const Argument* matrices, const size_t* sizes, float alpha, float beta) {
    const Argument &a = matrices[0], &b = matrices[1], &c = matrices[2], &bias = matrices[3];
    const size_t m = sizes[0], n = sizes[1], k = sizes[2], count = sizes[3];
    const size_t lda = sizes[4], ldb = sizes[5], ldc = sizes[6];
    std::vector<float> left(m * k), sums(m);
    for (size_t item = 0; item < count; ++item) {
        for (size_t l = 0; l < k; ++l) {
            for (size_t i = 0; i < m; ++i) {
                left[l * m + i] = read(a, item * m * k + (sizes[7] ? i * lda + l : l * lda + i));
            }
        }
        for (size_t j = 0; j < n; ++j) {
            sums.assign(m, 0.0f);
            for (size_t l = 0; l < k; ++l) {
                const float right = read(b, item * k * n + (sizes[8] ? l * ldb + j : j * ldb + l));
                for (size_t i = 0; i < m; ++i) sums[i] += left[l * m + i] * right;
            }
            for (size_t i = 0; i < m; ++i) {
                const size_t at = item * m * n + j * ldc + i;
                const float kept = beta == 0.0f ? 0.0f : beta * read(c, at);
                write(c, at, alpha * sums[i] + kept + (bias.start ? read(bias, i) : 0.0f));
            }
        }
    }
}

}  // namespace stand_in
