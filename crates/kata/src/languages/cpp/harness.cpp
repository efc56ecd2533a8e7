// The child's side of the judge, for C++. docs/judge.md has the format.

#include "cells.hpp"
#undef main

#include <pthread.h>

#include <charconv>
#include <chrono>
#include <fstream>
#include <iostream>
#include <stdexcept>
#include <thread>

#include "meter.hpp"

// Unoptimised, this is very slow. The linker takes our copy, as it comes first.
#ifdef __GLIBCXX__
template class std::vector<bool>;
#endif

namespace kata {

constexpr int cannot_reply = 74;

template Live holding<Live>(const std::vector<Cell>&);
template std::vector<Cell> places<Live>(const Live&);
template void describe<Live>();

// The kinds of the answer's parameters, and "uncounted" if its memory cannot be counted.
static std::set<std::string> parameters;
static FILE* replies = nullptr;
// What the answer's globals took from the heap before `main`.
static long long held_by_globals = 0;
static long long started = 0;
// The last request's cost. Its memory is -1 if it was not measured.
static long long nanoseconds = 0, extra_bytes = -1;

static bool takes(const char* kind) { return parameters.count(kind) == 1; }

void send(const char* line) {
    if (std::fputs(line, replies) < 0 || std::fputc('\n', replies) < 0 ||
        std::fflush(replies) != 0) {
        std::perror(nullptr);
        _exit(cannot_reply);
    }
}

void finish(const char* line) {
    std::fflush(stdout);
    send(line);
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
    // With no judge to reply to, it lists its ways on its own output.
    const char* path = std::getenv("JUDGE_REPLIES");
    replies = path ? std::fopen(path, "ab") : stdout;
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

// In nanoseconds. Windows counts processor time too coarsely for one call.
static long long now() {
#ifndef _WIN32
    static const bool is_timing = is_mode("time");
    if (timespec used{}; is_timing && clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &used) == 0)
        return used.tv_sec * 1'000'000'000LL + used.tv_nsec;
#endif
    return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
}

void start_measuring() {
    held_before = peak = held;
    growth.count = 0;
    sampled_block = nullptr;
    if (is_mode("measure")) paint_stack();
    // The judge limits the stack wherever it limits memory. Only then is a line of use.
    if (std::getenv("JUDGE_STACK")) next_doubling = 4096;
    started = now();
}

void stop_measuring() {
    nanoseconds += now() - started;
    next_doubling = LLONG_MAX;
    if (!is_mode("measure") || parameters.count("uncounted") == 1) return;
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
using Grid = std::vector<std::vector<Value>>;

template <class Value>
static Grid<Value> grid_of(const std::vector<long long>& request) {
    Grid<Value> board(request[3], std::vector<Value>(request[4]));
    for (std::size_t at = 5; at < request.size(); at += 2)
        board[request[at]][request[at + 1]] = true;
    return board;
}

template <class Value>
static std::string done_with(const Call& call, const Grid<Value>& board) {
    std::string reply = cost(), reshaped = "reshaped " + std::to_string(board.size());
    if (board.size() != static_cast<std::size_t>(call.rows)) return reshaped;
    for (long long row = 0; row < call.rows; row++) {
        if (board[row].size() != static_cast<std::size_t>(call.cols)) return reshaped;
        for (long long col = 0; col < call.cols; col++) {
            if (int value = board[row][col]) add_cell(reply, row, col, value);
        }
    }
    return reply;
}

template <class Value>
static std::string step_grid(Call& call, Grid<Value>& board,
                             const std::vector<long long>& request) {
    board = grid_of<Value>(request);
    answer(call);
    return done_with(call, board);
}

static std::string step_set(Call& call, const std::vector<long long>& request) {
    call.live.clear();
    for (std::size_t at = 5; at < request.size(); at += 2)
        call.live.emplace_back(request[at], request[at + 1]);
    answer(call);
    std::string reply = cost();
    for (auto [row, col] : call.live) add_cell(reply, row, col, 1);
    return reply;
}

static std::string step_stream(Call& call, const std::vector<long long>& request) {
    struct TooManyRows {};
    // Both boards are made first, so only the rows that the answer keeps count.
    struct {
        Grid<int> board, next;
        long long broken_row, read = 0, written = 0;
        bool is_even = true, has_failed = false;
    } stream{grid_of<int>(request), grid_of<int>(request), request[2]};
    const auto rows = static_cast<long long>(stream.board.size());
    call.read = [&stream, rows](std::vector<int>& row) {
        if (stream.read == rows) return false;
        if (stream.read++ == stream.broken_row) {
            stream.has_failed = true;
            throw std::runtime_error("the disk failed");
        }
        row = stream.board[stream.read - 1];
        return true;
    };
    call.write = [&stream, rows](const std::vector<int>& row) {
        if (stream.written++ >= rows) throw TooManyRows();
        auto& next = stream.next[stream.written - 1];
        stream.is_even = stream.is_even && row.size() == next.size();
        if (stream.is_even) next = row;
    };
    call.repeats = 1;
    for (long long done = 0; done < call.generations; done++) {
        stream.read = stream.written = 0;
        try {
            answer(call);
        } catch (const TooManyRows&) {
            stream.is_even = false;
        } catch (...) {
            if (!stream.has_failed) throw;
            return "error " + std::to_string(stream.written);
        }
        if (!stream.is_even || stream.written != rows)
            return "reshaped " + std::to_string(stream.written);
        stream.board.swap(stream.next);
    }
    return done_with(call, stream.board);
}

static std::string step(Call& call, const std::vector<long long>& request) {
    nanoseconds = 0;
    call.generations = request[0];
    call.repeats = takes("generations") ? 1 : call.generations;
    call.rows = request[3];
    call.cols = request[4];
    if (takes("board")) return step_grid(call, call.board, request);
    if (takes("flags")) return step_grid(call, call.flags, request);
    return takes("stream") ? step_stream(call, request) : step_set(call, request);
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
        return fault_reply("other", "it threw something that is not a std::exception", "");
    }
}

static void* serve(void*) {
    stack_top = static_cast<const char*>(__builtin_frame_address(0));
    guard();
    Call call;
    if (replies == stdout) {
        call.way = -1;
        answer(call);
        _exit(0);
    }
    std::ifstream requests(std::getenv("JUDGE_REQUESTS"));
    for (std::string line; std::getline(requests, line);) {
        if (line.rfind("way ", 0) == 0) {
            call.way = std::stoll(line.substr(4));
            continue;
        }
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
