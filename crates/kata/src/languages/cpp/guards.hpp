// Turns each way that C++ can go wrong into a fault, with its line if possible.

#include <unistd.h>

#include <csetjmp>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>

#include "call.hpp"

#ifdef _WIN32
#include <windows.h>
#endif

#if defined(__linux__) && __has_include(<execinfo.h>)
#include <execinfo.h>
#define KATA_FINDS_LINES
#endif

namespace kata {

// These need no constructor, since the answer's globals may be made first.
inline const char *file_name = nullptr, *stack_top = nullptr, *trapped_at = nullptr;
inline char fault[8192];
inline std::jmp_buf escape;
// The compiler's checks and libc++'s end in the same trap.
inline const char* trapped = "an index is outside its array, or a container was empty";

inline bool is_mode(const char* mode) {
    const char* asked = std::getenv("JUDGE_MODE");
    return asked && std::strcmp(asked, mode) == 0;
}

// The calls that were under way at some moment.
struct Backtrace {
    void* frames[64];
    int count;

    void take();
    // The learner's innermost line among them, as FILE:LINE. It is slow to find.
    std::string line() const;
};

#ifdef KATA_FINDS_LINES
inline void Backtrace::take() { count = backtrace(frames, std::size(frames)); }

inline std::string Backtrace::line() const {
    std::string command = "addr2line -i -e /proc/" + std::to_string(getpid()) + "/exe";
    for (int at = 0; at < count; at++) {
        // A return address is just past its call, but a signal's address is exact.
        char* frame = static_cast<char*>(frames[at]);
        char address[32];
        std::snprintf(address, sizeof address, " %p",
                      static_cast<void*>(frame == trapped_at ? frame : frame - 1));
        command += address;
    }
    int number = 0;
    if (FILE* lines = popen((command + " 2>/dev/null").c_str(), "r")) {
        for (char line[4096]; number == 0 && std::fgets(line, sizeof line, lines);) {
            const char* name = std::strstr(line, "kata-answer:");
            if (name) std::sscanf(name, "kata-answer:%d", &number);
        }
        pclose(lines);
    }
    return file_name && number > 0 ? file_name + (":" + std::to_string(number)) : "";
}
#else
inline void Backtrace::take() {}
inline std::string Backtrace::line() const { return ""; }
#endif

// The judge asks for the line only on the board that it shows.
inline std::string place() {
    if (!is_mode("prints")) return "";
    Backtrace now{};
    now.take();
    return now.line();
}

inline std::string fault_reply(const std::string& kind, std::string message,
                               const std::string& where) {
    for (char& letter : message) letter = letter == '\n' || letter == '\r' ? ' ' : letter;
    return "fault " + kind + " " + where + "\t" + message.substr(0, 300);
}

// Abandons the call, and goes on to the next request.
[[noreturn]] inline void fail(const std::string& kind, const std::string& message) {
    std::snprintf(fault, sizeof fault, "%s", fault_reply(kind, message, place()).c_str());
    // There is no call yet while the answer's globals are being made.
    if (!stack_top) finish(fault);
    std::longjmp(escape, 1);
}

void out_of_range(std::size_t index, std::size_t size) {
    auto with_sign = static_cast<long long>(index);
    fail(with_sign < 0 ? "index-below" : "index-above", "index " + std::to_string(with_sign) +
                                                            " is outside a vector of size " +
                                                            std::to_string(size));
}

#ifndef _WIN32
inline void on_signal(int signal, siginfo_t* info, void*) {
    trapped_at = static_cast<const char*>(info->si_addr);
    // An overflow lands just past the end of the stack, or a large array's length further.
    auto depth = stack_top - trapped_at;
    if (signal == SIGFPE) fail("other", "it divided by zero");
    if (signal == SIGILL || signal == SIGTRAP) fail("check", trapped);
    if (depth > 0 && depth < (1LL << 32)) finish("stack");
    finish(fault_reply("other", "it used memory that is not its own", place()).c_str());
}

inline void guard() {
    stack_t spare{};
    spare.ss_size = 1 << 18;
    spare.ss_sp = new char[spare.ss_size];
    sigaltstack(&spare, nullptr);
    struct sigaction action {};
    action.sa_sigaction = on_signal;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER;
    for (int signal : {SIGSEGV, SIGBUS, SIGILL, SIGTRAP, SIGFPE})
        sigaction(signal, &action, nullptr);
}
#else
inline LONG WINAPI on_exception(EXCEPTION_POINTERS* exception) {
    switch (exception->ExceptionRecord->ExceptionCode) {
        case EXCEPTION_INT_DIVIDE_BY_ZERO:
            finish("fault other \tit divided by zero");
        case EXCEPTION_ILLEGAL_INSTRUCTION:
            finish(fault_reply("check", trapped, "").c_str());
        case EXCEPTION_ACCESS_VIOLATION:
            finish("fault other \tit used memory that is not its own");
        default:
            return EXCEPTION_CONTINUE_SEARCH;
    }
}

inline void guard() { AddVectoredExceptionHandler(1, on_exception); }
#endif

}  // namespace kata

#if defined(_GLIBCXX_ASSERTIONS) && defined(_GLIBCXX_RELEASE) && _GLIBCXX_RELEASE >= 12
// The library calls this where it would abort.
void std::__glibcxx_assert_fail(const char*, int, const char*, const char* condition) noexcept {
    std::string broken = condition ? condition : "";
    if (broken.find("size()") != std::string::npos)
        kata::fail("index", "an index is outside its container");
    kata::fail("other", "a container was misused, since this did not hold: " + broken);
}
#endif

#ifdef KATA_SANITIZED
extern "C" const char* __asan_get_report_description();

extern "C" const char* __asan_default_options() {
    return "detect_leaks=0 detect_stack_use_after_return=0 quarantine_size_mb=2 "
           "malloc_context_size=0 max_allocation_size_mb=400 alloc_dealloc_mismatch=0 "
           "new_delete_type_mismatch=0 symbolize=0 log_path=sanitizer handle_segv=0 "
           "handle_sigbus=0 handle_sigfpe=0 use_sigaltstack=0 verify_asan_link_order=0 "
           "detect_container_overflow=0";
}

// The sanitizer cannot go on after this.
extern "C" void __asan_on_error() {
    std::string what = __asan_get_report_description();
    if (what == "allocation-size-too-big" || what == "out-of-memory") kata::finish("memory");
    bool is_index =
        what.find("overflow") != std::string::npos || what.find("underflow") != std::string::npos;
    auto message =
        is_index ? "an index is outside its array" : "it used memory that is not its own";
    kata::finish(kata::fault_reply(is_index ? "index" : "other", message + (" (" + what + ")"),
                                   kata::place())
                     .c_str());
}
#endif
