// Takes the place of the kernels' own prelude and of CUDA's built-ins, so that a C++ compiler can run them.
// Every pointer knows its bounds and its alignment, and shared memory starts each block as NaNs.

#include <cmath>
#include <cstring>
#include <type_traits>
#include <utility>

namespace stand_in {

// Ends the launch with a message.
[[noreturn]] void fault(const char* problem);
void wait_for_block(int line);
void wait_for_warp(int line);
uint64_t exchange(uint64_t bits, unsigned lane_mask, int line);

// Counts the blocks run so far.
uint64_t block_number;

struct Index {
    unsigned x, y;
};

template <class To, class From> To bits_as(From from) {
    To to{};
    std::memcpy(&to, &from, sizeof(To) < sizeof(From) ? sizeof(To) : sizeof(From));
    return to;
}

template <class T> struct Pointer {
    T* start;
    uint64_t len, at;

    explicit operator bool() const { return start != nullptr; }
    Pointer operator+(uint64_t offset) const { return {start, len, at + offset}; }
    T& operator[](uint64_t offset) const { return *(*this + offset).checked(sizeof(T)); }
    template <class U, class = std::enable_if_t<std::is_same_v<U, const T>>> operator Pointer<U>() const {
        return {start, len, at};
    }

    T* checked(uint64_t bytes) const {
        if (at >= len || bytes / sizeof(T) > len - at) fault(start ? "access out of bounds" : "access through null");
        if (reinterpret_cast<uintptr_t>(start + at) % bytes != 0) fault("misaligned access");
        return start + at;
    }
};

template <class T, int COUNT> struct Shared {
    alignas(16) T values[COUNT];
    uint64_t owner;

    Pointer<T> of_this_block() {
        if (std::exchange(owner, block_number) != block_number) std::memset(values, 0xFF, sizeof values);
        return {values, COUNT, 0};
    }
};

template <class T> struct Parameter {
    static constexpr bool WRITES = false;
    static_assert(std::is_same_v<T, float> || std::is_same_v<T, unsigned>);
    static constexpr Kind KIND = std::is_same_v<T, float> ? F32 : U32;
    static T from(const Argument& argument) {
        if (argument.kind != KIND) fault("a number of the wrong type");
        return bits_as<T>(argument.bits);
    }
};

template <class T> struct Parameter<Pointer<T>> {
    static constexpr bool WRITES = !std::is_const_v<T>;
    static constexpr Kind KIND = sizeof(T) == 2 ? BF16S : sizeof(T) == 8 ? F64S : std::is_integral_v<T> ? U32S : F32S;
    static Pointer<T> from(const Argument& argument) {
        if (argument.kind != KIND && argument.kind != NULL_POINTER) fault("a pointer of the wrong type");
        return {static_cast<T*>(argument.start), argument.len, 0};
    }
};

template <class... P> constexpr Kind KINDS[] = {Parameter<P>::KIND...};

template <auto FUNCTION, class... P, size_t... I>
constexpr Kernel describe(uint64_t threads, std::index_sequence<I...>) {
    return {[](const Argument* arguments) { FUNCTION(Parameter<P>::from(arguments[I])...); }, KINDS<P...>,
            sizeof...(P), threads, ((uint64_t(Parameter<P>::WRITES) << I) | ...)};
}

template <auto FUNCTION, class... P> constexpr Kernel describe(uint64_t threads, void (*)(P...)) {
    return describe<FUNCTION, P...>(threads, std::index_sequence_for<P...>());
}

}  // namespace stand_in

stand_in::Index threadIdx, blockIdx, blockDim, gridDim;

#define INLINE inline
#define KERNEL(name, most_threads, ...)                                                           \
    void name(__VA_ARGS__);                                                                       \
    EXPORT const stand_in::Kernel kernel_##name = stand_in::describe<name>(most_threads, name);   \
    void name(__VA_ARGS__)
#define SHARED(type, name, count)                      \
    static stand_in::Shared<type, count> name##_store; \
    const Out<type> name = name##_store.of_this_block()

template <class T> using In = stand_in::Pointer<const T>;
template <class T> using Out = stand_in::Pointer<T>;

template <class Wide, class T> Wide read_as(stand_in::Pointer<T> at) {
    Wide value;
    std::memcpy(&value, at.checked(sizeof value), sizeof value);
    return value;
}

template <class Wide, class T> void write_as(Out<T> at, Wide value) {
    std::memcpy(at.checked(sizeof value), &value, sizeof value);
}

#define __syncthreads() stand_in::wait_for_block(__LINE__)
#define __syncwarp() stand_in::wait_for_warp(__LINE__)
#define __shfl_xor_sync(members, x, lane_mask) \
    stand_in::bits_as<decltype(x)>(stand_in::exchange(stand_in::bits_as<uint64_t>(x), lane_mask, __LINE__))
#define __uint_as_float stand_in::bits_as<float, unsigned>
#define __float_as_uint stand_in::bits_as<unsigned, float>
#define __expf expf
#define rsqrtf(x) (1.0f / sqrtf(x))

inline unsigned round_to_bf16(float x) {
    const unsigned bits = __float_as_uint(x);
    return std::isnan(x) ? 0x7FFF : (bits + 0x7FFF + (bits >> 16 & 1)) >> 16;
}

inline unsigned pack_bf16(float low, float high) { return round_to_bf16(low) | round_to_bf16(high) << 16; }
