// The driver, NVRTC and cuBLASLt in one library, over the stand-in GPU, so that the real binary can be run with
// `--device cuda`. It follows NVIDIA's headers, and is strict about contexts, memory and graph capture.
//
// MOCK_CARDS lists compute capabilities, such as "90 61". MOCK_DRIVER is the driver's CUDA version, such as 12040.
// MOCK_KERNELS_0 and MOCK_KERNELS_1 are the paths of the kernels compiled in f32 and bf16.

#include <dlfcn.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <map>
#include <mutex>
#include <sstream>
#include <string>
#include <vector>

using namespace stand_in;

#define REQUIRE(condition) \
    if (!(condition)) return std::fprintf(stderr, "mock CUDA: %s needs %s\n", __func__, #condition), 1

namespace {

struct Context { int card; };
struct Module { void* library; };
struct Function { const Kernel* kernel; void* library; Context* context; };
using Work = std::function<int()>;
using Graph = std::vector<Work>;
// `pending` counts the captured work of other streams that the capturing one has not waited for.
struct Stream { Context* context; Graph* capture; Stream* origin; int pending; };
struct Event { Stream* stream; Graph* capture; };
struct Allocation { size_t bytes; Context* context; };
struct Layout { int type; uint64_t rows, cols; int64_t ld; int32_t count; int64_t stride; };
struct Operation { int32_t transposed[2]; uint32_t epilogue; char* bias; };

Context contexts[8] = {{0}, {1}, {2}, {3}, {4}, {5}, {6}, {7}};
thread_local Context* current;
std::map<char*, Allocation> memory;
std::mutex memory_lock;

std::vector<int> cards() {
    std::istringstream list(std::getenv("MOCK_CARDS"));
    std::vector<int> cards;
    for (int card; list >> card;) cards.push_back(card);
    return cards;
}

// The bytes from an address to the end of its allocation on the current card.
size_t room(void* address) {
    const std::lock_guard<std::mutex> lock(memory_lock);
    auto after = memory.upper_bound(static_cast<char*>(address));
    if (after == memory.begin()) return 0;
    const auto& [start, allocation] = *--after;
    const size_t offset = static_cast<char*>(address) - start;
    return allocation.context == current && offset < allocation.bytes ? allocation.bytes - offset : 0;
}

int submit(Stream* stream, Work work) {
    REQUIRE(stream->context == current);
    if (!stream->capture) return work();
    stream->capture->push_back(work);
    if (stream->origin) stream->origin->pending = 1;
    return 0;
}

void* kernels(const std::string& bf16) { return dlopen(std::getenv(("MOCK_KERNELS_" + bf16).c_str()), RTLD_NOW); }

template <class T> int set(T& attribute, const void* value, size_t bytes) {
    REQUIRE(bytes == sizeof attribute);
    return std::memcpy(&attribute, value, bytes), 0;
}

template <class T, class V> int give(T* out, V value) { return *out = value, 0; }
template <class T> int destroy(T* object) { return delete object, 0; }

}  // namespace

EXPORT int cuInit(unsigned) { return cards().empty() ? 100 : 0; }
EXPORT int cuGetErrorName(int, const char** name) { return give(name, "CUDA_ERROR_MOCK"); }
EXPORT int cuGetErrorString(int, const char** text) { return give(text, "see above"); }
EXPORT int cuDriverGetVersion(int* version) { return give(version, std::atoi(std::getenv("MOCK_DRIVER"))); }
EXPORT int cuDeviceGetCount(int* count) { return give(count, cards().size()); }
EXPORT int cuDeviceGet(int* device, int ordinal) { return give(device, ordinal); }
EXPORT int cuDeviceGetName(char* name, int size, int) { return std::snprintf(name, size, "Mock"), 0; }
EXPORT int cuDeviceGetUuid_v2(char* uuid, int device) { return std::memset(uuid, device, 16), 0; }
EXPORT int cuDeviceTotalMem_v2(size_t* bytes, int) { return give(bytes, size_t(2) << 30); }
EXPORT int cuDeviceGetAttribute(int* value, int attribute, int device) {
    return give(value, attribute == 75 ? cards()[device] / 10 : attribute == 76 ? cards()[device] % 10 : 0);
}
EXPORT int cuDevicePrimaryCtxRetain(Context** context, int device) { return give(context, &contexts[device]); }
EXPORT int cuDevicePrimaryCtxRelease_v2(int) { return 0; }
EXPORT int cuCtxGetCurrent(Context** context) { return give(context, current); }
EXPORT int cuCtxSetCurrent(Context* context) { return give(&current, context); }

EXPORT int cuMemAlloc_v2(char** address, size_t bytes) {
    REQUIRE(current && bytes > 0);
    const std::lock_guard<std::mutex> lock(memory_lock);
    *address = static_cast<char*>(std::aligned_alloc(256, (bytes + 255) / 256 * 256));
    return give(&memory[*address], Allocation{bytes, current});
}
EXPORT int cuMemFree_v2(char* address) {
    const std::lock_guard<std::mutex> lock(memory_lock);
    REQUIRE(memory.erase(address) == 1);
    return std::free(address), 0;
}
EXPORT int cuMemHostAlloc(void** address, size_t bytes, unsigned) { return give(address, std::malloc(bytes)); }
EXPORT int cuMemFreeHost(void* address) { return std::free(address), 0; }
EXPORT int cuMemcpyHtoDAsync_v2(void* to, const void* from, size_t bytes, Stream* stream) {
    REQUIRE(room(to) >= bytes && !stream->capture);
    return std::memcpy(to, from, bytes), 0;
}
EXPORT int cuMemcpyDtoHAsync_v2(void* to, void* from, size_t bytes, Stream* stream) {
    REQUIRE(room(from) >= bytes && !stream->capture);
    return std::memcpy(to, from, bytes), 0;
}
EXPORT int cuMemcpyDtoDAsync_v2(void* to, void* from, size_t bytes, Stream* stream) {
    REQUIRE(room(to) >= bytes && room(from) >= bytes);
    return submit(stream, [=] { return std::memcpy(to, from, bytes), 0; });
}
EXPORT int cuMemsetD8Async(void* to, unsigned char value, size_t bytes, Stream* stream) {
    REQUIRE(room(to) >= bytes);
    return submit(stream, [=] { return std::memset(to, value, bytes), 0; });
}

EXPORT int cuStreamCreate(Stream** stream, unsigned) { return give(stream, new Stream{current}); }
EXPORT int cuStreamDestroy_v2(Stream* stream) { return destroy(stream); }
EXPORT int cuStreamSynchronize(Stream* stream) {
    REQUIRE(!stream->capture);
    return 0;
}
EXPORT int cuEventCreate(Event** event, unsigned) { return give(event, new Event{}); }
EXPORT int cuEventDestroy_v2(Event* event) { return destroy(event); }
EXPORT int cuEventSynchronize(Event* event) {
    REQUIRE(!event->capture);
    return 0;
}
EXPORT int cuEventRecord(Event* event, Stream* stream) { return give(event, Event{stream, stream->capture}); }
// Waiting for a captured event draws a stream into the capture. Its work counts as joined once the origin waits for it.
EXPORT int cuStreamWaitEvent(Stream* stream, Event* event, unsigned) {
    REQUIRE(event->stream && (!stream->capture || stream->capture == event->capture));
    if (event->stream->origin != stream) {
        return give(stream, Stream{stream->context, event->capture, event->capture ? event->stream : nullptr});
    }
    stream->pending = 0;
    return give(event->stream, Stream{stream->context});
}
EXPORT int cuStreamBeginCapture_v2(Stream* stream, int) { return give(&stream->capture, new Graph); }
EXPORT int cuStreamEndCapture(Stream* stream, Graph** graph) {
    REQUIRE(stream->capture && !stream->pending);
    return *graph = stream->capture, give(&stream->capture, nullptr);
}
EXPORT int cuGraphInstantiateWithFlags(Graph** executable, Graph* graph, uint64_t) {
    return give(executable, new Graph(*graph));
}
EXPORT int cuGraphDestroy(Graph* graph) { return destroy(graph); }
EXPORT int cuGraphExecDestroy(Graph* graph) { return destroy(graph); }
EXPORT int cuGraphLaunch(Graph* graph, Stream* stream) {
    for (const Work& work : *graph) REQUIRE(submit(stream, work) == 0);
    return 0;
}

// A "cubin" is the value of BF16 and then the architecture.
EXPORT int cuModuleLoadData(Module** module, const char* cubin) {
    REQUIRE(std::atoi(cubin + 1) == cards()[current->card]);
    return give(module, new Module{kernels({cubin[0]})});
}
EXPORT int cuModuleUnload(Module* module) { return destroy(module); }
EXPORT int cuModuleGetFunction(Function** function, Module* module, const char* name) {
    const auto kernel = static_cast<const Kernel*>(dlsym(module->library, (std::string("kernel_") + name).c_str()));
    REQUIRE(kernel);
    return give(function, new Function{kernel, module->library, current});
}
EXPORT int cuLaunchKernel(Function* function, unsigned x, unsigned y, unsigned z, unsigned threads, unsigned ty,
                          unsigned tz, unsigned shared, Stream* stream, void** parameters, void** extra) {
    REQUIRE(function->context == current && x * y > 0 && z * ty * tz == 1 && !shared && !extra);
    std::vector<Argument> arguments;
    for (size_t i = 0; i < function->kernel->parameters; ++i) {
        const Kind kind = function->kernel->kinds[i];
        void* start = kind >= BF16S ? *static_cast<void**>(parameters[i]) : nullptr;
        const size_t len = room(start) / (kind == BF16S ? 2 : kind == F64S ? 8 : 4);
        arguments.push_back({kind, *static_cast<uint32_t*>(parameters[i]), start, len});
    }
    const auto launch = reinterpret_cast<decltype(&launch_kernel)>(dlsym(function->library, "launch_kernel"));
    return submit(stream, [=] {
        char problem[256];
        if (launch(function->kernel, arguments.data(), x, y, threads, problem)) return 0;
        return std::fputs(problem, stderr), 700;
    });
}

EXPORT int nvrtcVersion(int* major, int* minor) { return *major = 12, give(minor, 0); }
EXPORT int nvrtcGetNumSupportedArchs(int* count) { return give(count, 2); }
EXPORT int nvrtcGetSupportedArchs(int* known) { return known[0] = 61, give(known + 1, 90); }
EXPORT int nvrtcCreateProgram(std::string** program, const char*, const char*, int, void*, void*) {
    return give(program, new std::string);
}
EXPORT int nvrtcDestroyProgram(std::string** program) { return destroy(*program); }
EXPORT int nvrtcCompileProgram(std::string* program, int count, const char** options) {
    for (const char* wanted : {"BF16=", "=sm_"}) {
        for (int i = 0; i < count; ++i) {
            if (const char* at = std::strstr(options[i], wanted)) *program += at + std::strlen(wanted);
        }
    }
    return std::fputs("mock CUDA: compiled\n", stderr), 0;
}
EXPORT int nvrtcGetProgramLogSize(std::string*, size_t* bytes) { return give(bytes, 1); }
EXPORT int nvrtcGetProgramLog(std::string*, char* log) { return give(log, 0); }
EXPORT int nvrtcGetCUBINSize(std::string* program, size_t* bytes) { return give(bytes, program->size() + 1); }
EXPORT int nvrtcGetCUBIN(std::string* program, char* cubin) { return std::strcpy(cubin, program->c_str()), 0; }

EXPORT size_t cublasLtGetVersion() { return 120001; }
EXPORT int cublasLtCreate(Context** handle) { return give(handle, current); }
EXPORT int cublasLtDestroy(Context*) { return 0; }
EXPORT int cublasLtMatmulPreferenceCreate(void** preference) { return give(preference, contexts); }
EXPORT int cublasLtMatmulPreferenceSetAttribute(void*, int, const void*, size_t) { return 0; }
EXPORT int cublasLtMatmulPreferenceDestroy(void*) { return 0; }
EXPORT int cublasLtMatmulDescCreate(Operation** operation, int, int) { return give(operation, new Operation{{}, 1}); }
EXPORT int cublasLtMatmulDescDestroy(Operation* operation) { return destroy(operation); }
EXPORT int cublasLtMatmulDescSetAttribute(Operation* operation, int attribute, const void* value, size_t bytes) {
    if (attribute == 7) return set(operation->epilogue, value, bytes);
    if (attribute == 8) return set(operation->bias, value, bytes);
    REQUIRE(attribute == 3 || attribute == 4);
    return set(operation->transposed[attribute - 3], value, bytes);
}
EXPORT int cublasLtMatrixLayoutCreate(Layout** layout, int type, uint64_t rows, uint64_t cols, int64_t ld) {
    return give(layout, new Layout{type, rows, cols, ld, 1, 0});
}
EXPORT int cublasLtMatrixLayoutDestroy(Layout* layout) { return destroy(layout); }
EXPORT int cublasLtMatrixLayoutSetAttribute(Layout* layout, int attribute, const void* value, size_t bytes) {
    REQUIRE(attribute == 5 || attribute == 6);
    return attribute == 5 ? set(layout->count, value, bytes) : set(layout->stride, value, bytes);
}
EXPORT int cublasLtMatmulAlgoGetHeuristic(void*, void*, void*, void*, void*, void*, void*, int, void*, int* found) {
    return give(found, 1);
}
EXPORT int cublasLtMatmul(Context* handle, Operation* op, const float* alpha, void* a, Layout* la, void* b, Layout* lb,
                          const float* beta, void* c, Layout* lc, void* d, Layout* ld, const void* algorithm,
                          void* workspace, size_t workspace_bytes, Stream* stream) {
    REQUIRE(handle == current && c == d && lc == ld && algorithm && room(workspace) >= workspace_bytes);
    const size_t ta = op->transposed[0], tb = op->transposed[1];
    const size_t m = lc->rows, n = lc->cols, k = ta ? la->rows : la->cols;
    REQUIRE((ta ? la->cols : la->rows) == m && (tb ? lb->rows : lb->cols) == n && (tb ? lb->cols : lb->rows) == k);
    std::vector<Argument> matrices;
    for (const auto& [start, layout] : {std::pair(a, la), std::pair(b, lb), std::pair(c, lc)}) {
        const size_t size = layout->ld * layout->cols;
        REQUIRE(layout->count == lc->count && (layout->count == 1 || size_t(layout->stride) == size));
        REQUIRE(layout->type == 0 || (layout->type == 14 && cards()[current->card] >= 80));
        REQUIRE(room(start) >= size * layout->count * (layout->type == 0 ? 4 : 2));
        matrices.push_back({layout->type == 0 ? F32S : BF16S, 0, start});
    }
    matrices.push_back({matrices[2].kind, 0, op->epilogue == 4 ? op->bias : nullptr});
    const std::vector<size_t> sizes =
        {m, n, k, size_t(lc->count), size_t(la->ld), size_t(lb->ld), size_t(lc->ld), ta, tb};
    const auto run = reinterpret_cast<decltype(&multiply)>(dlsym(kernels("0"), "multiply"));
    return submit(stream, [=, alpha = *alpha, beta = *beta] {
        return run(matrices.data(), sizes.data(), alpha, beta), 0;
    });
}
