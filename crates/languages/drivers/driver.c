/* Runs a C or C++ solution for the judge; the protocol is in runner/src/instance/wire.rs.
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

#include "values.c"

/* The reply is held back until the solution's objects are gone, since that too may crash. */
static void *serve_function(void *unused) {
    (void)unused;
    while (start_case()) {
        judge_call();
        end_case();
        flush_prints();
        end_reply();
    }
    _Exit(EXIT_SUCCESS);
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
