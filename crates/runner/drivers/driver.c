/* Runs a C or C++ solution for the judge; the protocol is in src/instance/wire.rs.
 *
 * This is compiled apart from the solution, so that neither's names and macros reach the other. */

#define _DEFAULT_SOURCE
#define _DARWIN_C_SOURCE
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "driver.h"

static FILE *cases, *replies;

static FILE *open_pipe(const char *variable, const char *mode) {
    const char *path = getenv(variable);
    FILE *stream = path ? fopen(path, mode) : NULL;
    if (!stream) {
        perror(variable);
        _Exit(EXIT_FAILURE);
    }
    return stream;
}

/* The sanitizer prints the stack of a process that aborts. */
static void show_stack(int quit) {
    (void)quit;
    abort();
}

static void connect_to_judge(void) {
    signal(SIGQUIT, show_stack);
    cases = open_pipe("JUDGE_CASES", "r");
    replies = open_pipe("JUDGE_REPLIES", "w");
}

static void end_reply(void) {
    fputc('\0', replies);
    fflush(replies);
}

/* A C++ solution's glue may have a better one. */
__attribute__((weak)) void judge_flush(void) {}

static void flush_prints(void) {
    judge_flush();
    fflush(stdout);
}

/* The sanitizers call these before a report. What was printed last is what its author wants to see. */
void __asan_on_error(void) { flush_prints(); }
void __ubsan_on_report(void) { flush_prints(); }

/* If the system gave us too little stack, runs a task that ends the process on a thread with more. */
static void move_to_large_stack(void *(*task)(void *)) {
    const char *bytes = getenv("JUDGE_STACK");
    pthread_attr_t attributes;
    pthread_t thread;
    if (!bytes || pthread_attr_init(&attributes) != 0) return;
    pthread_attr_setstacksize(&attributes, strtoul(bytes, NULL, 10));
    if (pthread_create(&thread, &attributes, task, NULL) != 0) return;
    /* A signal that asks for the stack must reach the other thread. */
    sigset_t signals;
    sigfillset(&signals);
    pthread_sigmask(SIG_BLOCK, &signals, NULL);
    pthread_join(thread, NULL);
}

#ifdef JUDGE_WHOLE_PROGRAM

int main(int count, char **arguments);

static void *run_main(void *unused) {
    char name[] = "program", *arguments[] = {name, unused};
    exit(main(1, arguments));
}

/* This file is linked last, so this runs after the program's own initialisers. */
__attribute__((constructor)) static void before_main(void) { move_to_large_stack(run_main); }

/* Runs before the program's own initialisers, and returns to them only in a fork for each case. */
__attribute__((constructor(101))) static void serve_program(void) {
    connect_to_judge();
    fputc('r', replies);
    end_reply();
    /* A signal that asks for the stack is for the fork alone. */
    sigset_t signals, original;
    sigfillset(&signals);
    sigprocmask(SIG_BLOCK, &signals, &original);
    while (fgetc(cases) != EOF) {
        const pid_t child = fork();
        if (child == 0) {
#ifdef __linux__
            prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
            sigprocmask(SIG_SETMASK, &original, NULL);
            return;
        }
        int status = 0;
        struct rusage usage;
        if (child < 0 || wait4(child, &status, 0, &usage) < 0) {
            perror("fork");
            _Exit(EXIT_FAILURE);
        }
        fprintf(replies, "x%d %ld", status, usage.ru_maxrss);
        end_reply();
    }
    _Exit(EXIT_SUCCESS);
}

#else

/* What the running case has been given. The solution may reorder or overwrite its own pointers. */
static void **owned;
static size_t owned_count, owned_capacity;

/* Every string and array has a block of its exact size, so that the sanitizer sees any overrun. */
static void *allocate(size_t size) {
    if (owned_count == owned_capacity) {
        owned_capacity = 2 * owned_capacity + 64;
        void **grown = realloc(owned, owned_capacity * sizeof *owned);
        if (!grown) abort();
        owned = grown;
    }
    void *block = malloc(size);
    if (!block && size > 0) abort();
    owned[owned_count++] = block;
    return block;
}

/* The next line, and the number of its items. */
static char *read_line(int *size) {
    static char *line;
    static size_t capacity;
    if (getline(&line, &capacity, cases) < 0) _Exit(EXIT_SUCCESS);
    *size = 0;
    for (const char *at = line; *at; at++) *size += *at == ' ';
    return line;
}

/* These two move past an item. Under the sanitizer, the library would measure the whole line. */
static long long take_integer(char **at) {
    const int is_negative = **at == '-';
    unsigned long long magnitude = 0;
    for (*at += is_negative; **at != ' '; ++*at) magnitude = magnitude * 10 + (unsigned)(**at - '0');
    ++*at;
    return (long long)(is_negative ? -magnitude : magnitude);
}

static char *take_text(char **at, int *length) {
    char *const start = *at, *end = start;
    for (; **at != ' '; ++*at) {
        *end++ = **at;
        if (**at != '%') continue;
        const char digits[] = {(*at)[1], (*at)[2], '\0'};
        end[-1] = (char)strtol(digits, NULL, 16);
        *at += 2;
    }
    ++*at;
    *end = '\0';
    *length = (int)(end - start);
    return memcpy(allocate((size_t)*length + 1), start, (size_t)*length + 1);
}

long long judge_integer(void) {
    int size;
    char *at = read_line(&size);
    return take_integer(&at);
}

void *judge_integers(unsigned long bytes_each, int *size) {
    char *at = read_line(size);
    void *items = allocate((size_t)*size * bytes_each);
    for (int i = 0; i < *size; i++) {
        const long long item = take_integer(&at);
        if (bytes_each == sizeof(char)) ((char *)items)[i] = (char)item;
        else if (bytes_each == sizeof(short)) ((short *)items)[i] = (short)item;
        else if (bytes_each == sizeof(int)) ((int *)items)[i] = (int)item;
        else ((long long *)items)[i] = item;
    }
    return items;
}

char *judge_text(int *size) {
    char *at = read_line(size);
    return take_text(&at, size);
}

char **judge_texts(int *size) {
    char *at = read_line(size);
    char **items = allocate((size_t)*size * sizeof *items);
    for (int i = 0, length; i < *size; i++) items[i] = take_text(&at, &length);
    return items;
}

void *judge_rows(unsigned long width, int *size) {
    char **items = judge_texts(size);
    char *rows = allocate((size_t)*size * width);
    for (int i = 0; i < *size; i++) strncpy(rows + (size_t)i * width, items[i], width);
    return rows;
}

/* The reply is held back until the solution's objects are gone, since that too may crash. */
void judge_answer_integer(long long answer) { fprintf(replies, "i%lld", answer); }

void judge_answer_text(const char *answer) {
    fprintf(replies, "%c%s", answer ? 's' : 'v', answer ? answer : "NULL\nNULL");
}

static void *serve_function(void *unused) {
    (void)unused;
    for (;;) {
        judge_call();
        while (owned_count > 0) free(owned[--owned_count]);
        flush_prints();
        end_reply();
    }
    return NULL;
}

int main(void) {
    connect_to_judge();
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    if (judge_row_width() != -1UL) {
        fprintf(replies, "w%lu", judge_row_width());
        end_reply();
    }
    fputc('r', replies);
    end_reply();
    move_to_large_stack(serve_function);
    serve_function(NULL);
}

#endif
