// The child's side of the judge, for C++. docs/judge.md has the format.

#define KATA_HARNESS
#include "prelude.hpp"

#include <pthread.h>

#include <charconv>
#include <chrono>
#include <fstream>
#include <iostream>
#include <stdexcept>
#include <thread>

#include "guards.hpp"
#include "meter.hpp"

namespace kata {

constexpr int cannot_reply = 74;

// The kinds of the answer's parameters.
static std::set<std::string> parameters;
static FILE* replies = nullptr;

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

// Calls the answer, and gives the start of the reply.
static std::string cost(Call& call) {
    bool measures = mode == "measure";
    long long calls = takes("generations") ? 1 : call.generations, before = peak = held;
    if (measures) paint_stack();
    auto started = std::chrono::steady_clock::now();
    for (long long done = 0; done < calls; done++) answer(call);
    std::chrono::nanoseconds time = std::chrono::steady_clock::now() - started;
    long long bytes = measures ? peak - before + stack_used() : 0;
    return "done " + std::to_string(time.count()) + " " + (measures ? std::to_string(bytes) : "-") +
           " 0";
}

template <class Value>
static std::string step_grid(Call& call, std::vector<std::vector<Value>>& board,
                             const std::vector<long long>& request) {
    auto rows = static_cast<std::size_t>(call.rows), cols = static_cast<std::size_t>(call.cols);
    board = std::vector<std::vector<Value>>(rows, std::vector<Value>(cols));
    for (std::size_t at = 5; at < request.size(); at += 2)
        board[request[at]][request[at + 1]] = true;
    std::string reply = cost(call), reshaped = "reshaped " + std::to_string(board.size());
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
    call.rows = request[3];
    call.cols = request[4];
    if (takes("flags")) return step_grid(call, call.flags, request);
    if (takes("board")) return step_grid(call, call.board, request);
    call.live.clear();
    for (std::size_t at = 5; at < request.size(); at += 2)
        call.live.insert(call.live.end(), {request[at], request[at + 1]});
    std::string reply = cost(call);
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
    std::printf("\2\n");
    std::fflush(stdout);
    send("ready");
    count_allocations();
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
    const char *replies = std::getenv("JUDGE_REPLIES"), *mode = std::getenv("JUDGE_MODE");
    if (count < 3 || !replies || !mode || !(kata::replies = std::fopen(replies, "ab"))) return 1;
    kata::file_name = arguments[1];
    kata::parameters = {arguments + 2, arguments + count};
    kata::mode = mode;
    // Many answers do this themselves, and its buffers are not their memory.
    std::ios::sync_with_stdio(false);
    if (kata::mode == "prints") {
        std::setvbuf(stdout, nullptr, _IONBF, 0);
        std::cout << std::unitbuf;
    }
    pthread_attr_t attributes;
    pthread_t thread;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, kata::stack_size);
    if (pthread_create(&thread, &attributes, kata::serve, nullptr) != 0) return 1;
    // Once the judge is dead this write fails, so no loop outlives it.
    while (write(2, "", 1) == 1) std::this_thread::sleep_for(std::chrono::milliseconds(100));
    _exit(1);
}
