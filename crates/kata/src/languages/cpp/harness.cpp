// The child's side of the judge, for C++. docs/judge.md has the format.

#include "call.hpp"
#undef main

#include <pthread.h>

#include <charconv>
#include <chrono>
#include <fstream>
#include <iostream>
#include <stdexcept>
#include <thread>

#include "meter.hpp"

namespace kata {

constexpr int cannot_reply = 74;

// The kinds of the answer's parameters.
static std::set<std::string> parameters;
static FILE* replies = nullptr;
// What the answer's globals took from the heap before `main`.
static long long held_by_globals = 0;
static std::chrono::steady_clock::time_point started;
// The last call's cost. Its memory is -1 if it was not measured.
static long long nanoseconds = 0, extra_bytes = -1;

static bool takes(const char* kind) { return parameters.count(kind) == 1; }

static void send(const char* line) {
    if (std::fputs(line, replies) < 0 || std::fputc('\n', replies) < 0 ||
        std::fflush(replies) != 0) {
        std::perror(nullptr);
        _exit(cannot_reply);
    }
}

void finish(const char* reply) {
    std::fflush(stdout);
    send(reply);
    _exit(1);
}

static std::vector<long long> numbers(const char* text, const char* end) {
    std::vector<long long> found;
    for (long long number = 0; text < end; text++) {
        text = std::from_chars(text, end, number).ptr;
        found.push_back(number);
    }
    return found;
}

static std::vector<int> counts(long long mask) {
    std::vector<int> found;
    for (int count = 0; count <= 8; count++) {
        if ((mask >> count & 1) != 0) found.push_back(count);
    }
    return found;
}

static void add_cell(std::string& reply, long long row, long long col, int value) {
    for (long long number : {row, col, static_cast<long long>(value)}) {
        char digits[24] = " ";
        reply.append(digits, std::to_chars(digits + 1, std::end(digits), number).ptr);
    }
}

bool prepare() {
    const char* path = std::getenv("JUDGE_REPLIES");
    replies = path ? std::fopen(path, "ab") : nullptr;
    if (!replies) _exit(1);
    // Many answers do this themselves, and its buffers are not their memory.
    static std::ios::Init streams;
    std::ios::sync_with_stdio(false);
    if (is_mode("prints")) {
        std::setvbuf(stdout, nullptr, _IONBF, 0);
        std::cout << std::unitbuf;
    }
    // The first backtrace loads a library, which is not their memory either.
    if (is_mode("measure")) growth.take();
    guard();
    std::printf("\2\n");
    std::fflush(stdout);
    send("ready");
    count_allocations();
    held_before = held;
    return true;
}

void start_measuring() {
    held_before = peak = held;
    growth.count = 0;
    if (is_mode("measure")) paint_stack();
    // The judge limits the stack wherever it limits memory. Only then is a line of use.
    if (std::getenv("JUDGE_STACK")) next_doubling = 4096;
    started = std::chrono::steady_clock::now();
}

void stop_measuring() {
    nanoseconds = std::chrono::nanoseconds(std::chrono::steady_clock::now() - started).count();
    next_doubling = LLONG_MAX;
    if (!is_mode("measure")) return;
    long long heap = peak - held_before, stack = stack_used();
    extra_bytes = held_by_globals + heap + stack;
    if (growth.count == 0 || heap < stack + held_by_globals) return;
    static Backtrace known{};
    static std::string line;
    if (!std::equal(known.frames, known.frames + growth.count, growth.frames)) {
        known = growth;
        line = known.line();
    }
    if (!line.empty()) send(("allocated " + line).c_str());
}

// The start of the reply to the last call.
static std::string cost() {
    std::string bytes = extra_bytes < 0 ? "-" : std::to_string(extra_bytes);
    return "done " + std::to_string(nanoseconds) + " " + bytes + " 0";
}

template <class Value>
static std::string step_grid(Call& call, std::vector<std::vector<Value>>& board,
                             const std::vector<long long>& request) {
    auto rows = static_cast<std::size_t>(call.rows), cols = static_cast<std::size_t>(call.cols);
    board = std::vector<std::vector<Value>>(rows, std::vector<Value>(cols));
    for (std::size_t at = 5; at < request.size(); at += 2)
        board[request[at]][request[at + 1]] = true;
    answer(call);
    std::string reply = cost(), reshaped = "reshaped " + std::to_string(board.size());
    if (board.size() != rows) return reshaped;
    for (long long row = 0; row < call.rows; row++) {
        if (board[row].size() != cols) return reshaped;
        for (long long col = 0; col < call.cols; col++) {
            if (int value = board[row][col]) add_cell(reply, row, col, value);
        }
    }
    return reply;
}

static std::string step(Call& call, const std::vector<long long>& request) {
    call.generations = request[0];
    call.repeats = takes("generations") ? 1 : call.generations;
    call.rows = request[3];
    call.cols = request[4];
    if (takes("flags")) return step_grid(call, call.flags, request);
    if (takes("board")) return step_grid(call, call.board, request);
    call.live.clear();
    for (std::size_t at = 5; at < request.size(); at += 2)
        call.live.insert(call.live.end(), {request[at], request[at + 1]});
    answer(call);
    std::string reply = cost();
    for (auto [row, col] : call.live) add_cell(reply, row, col, 1);
    return reply;
}

static std::string reply_to(Call& call, const std::vector<long long>& request) {
    if (setjmp(escape) != 0) return fault;
    try {
        return step(call, request);
    } catch (const std::bad_alloc&) {
        finish("memory");
    } catch (const std::length_error& error) {
        return fault_reply("capacity", error.what(), "");
    } catch (const std::out_of_range& error) {
        return fault_reply("index", error.what(), "");
    } catch (const std::exception& error) {
        return fault_reply(
            std::strcmp(error.what(), "not written yet") == 0 ? "unwritten" : "other", error.what(),
            "");
    } catch (...) {
        return fault_reply("other", "it threw something that is no std::exception", "");
    }
}

static void* serve(void*) {
    stack_top = static_cast<const char*>(__builtin_frame_address(0));
    guard();
    std::ifstream requests(std::getenv("JUDGE_REQUESTS"));
    Call call;
    for (std::string line; std::getline(requests, line);) {
        bool is_rule = line.rfind("rule ", 0) == 0;
        auto request = numbers(line.data() + (is_rule ? 5 : 0), line.data() + line.size());
        if (is_rule) {
            call.born = counts(request[0]);
            call.survives = counts(request[1]);
            continue;
        }
        std::string reply = reply_to(call, request);
        std::cout.flush();
        std::fflush(stdout);
        send(reply.c_str());
    }
    _exit(0);
}

}  // namespace kata

int main(int count, char** arguments) {
    kata::held_by_globals = std::max(kata::held - kata::held_before, 0LL);
    if (count < 3) return 1;
    kata::file_name = arguments[1];
    kata::parameters = {arguments + 2, arguments + count};
    pthread_attr_t attributes;
    pthread_t thread;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, kata::stack_size);
    if (pthread_create(&thread, &attributes, kata::serve, nullptr) != 0) return 1;
    // Once the judge is dead this write fails, so no loop outlives it.
    while (write(2, "", 1) == 1) std::this_thread::sleep_for(std::chrono::milliseconds(100));
    _exit(1);
}
