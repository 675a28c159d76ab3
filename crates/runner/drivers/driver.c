/* Runs a C or C++ solution for the judge; the protocol is in src/session/wire.rs.
 *
 * This is compiled apart from the solution, so that neither's names and macros reach the other. */

#define _DEFAULT_SOURCE
#define _DARWIN_C_SOURCE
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

static FILE *open_pipe(const char *variable, const char *mode) {
    const char *path = getenv(variable);
    FILE *stream = path ? fopen(path, mode) : NULL;
    if (!stream) {
        perror(variable);
        _Exit(EXIT_FAILURE);
    }
    return stream;
}

static void end_reply(FILE *replies) {
    fputc('\0', replies);
    fflush(replies);
}

#ifdef JUDGE_WHOLE_PROGRAM

/* Runs before the program's own initialisers, and returns to them only in a fork for each case. */
__attribute__((constructor(101))) static void serve_program(void) {
    FILE *cases = open_pipe("JUDGE_CASES", "r");
    FILE *replies = open_pipe("JUDGE_REPLIES", "w");
    fputc('r', replies);
    end_reply(replies);
    while (fgetc(cases) != EOF) {
        const pid_t child = fork();
        if (child == 0) {
#ifdef __linux__
            prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
            return;
        }
        int status = 0;
        struct rusage usage;
        if (child < 0 || wait4(child, &status, 0, &usage) < 0) {
            perror("fork");
            _Exit(EXIT_FAILURE);
        }
        fprintf(replies, "x%d %ld", status, usage.ru_maxrss);
        end_reply(replies);
    }
    _Exit(EXIT_SUCCESS);
}

#else

/* These two are appended to the solution. A row of pieces is the only word of `a`. */
long judge_call(char **a, int a_size, char **b, int b_size);
unsigned long judge_row_width(void);

void *judge_rows(char **words, int size, unsigned long width);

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
    if (!block) abort();
    owned[owned_count++] = block;
    return block;
}

void *judge_rows(char **words, int size, unsigned long width) {
    char *rows = allocate((size_t)size * width);
    for (int i = 0; i < size; i++) strncpy(rows + (size_t)i * width, words[i], width);
    return rows;
}

static char **read_words(FILE *cases, int *size) {
    static char *line;
    static size_t capacity;
    if (getline(&line, &capacity, cases) < 0) _Exit(EXIT_SUCCESS);
    *size = 1;
    for (const char *at = line; *at; at++) *size += *at == ' ';
    char **words = allocate((size_t)*size * sizeof *words);
    const char *word = line;
    for (int i = 0; i < *size; i++) {
        /* Under the sanitizer, the library's searches would measure the whole line each time. */
        size_t length = 0;
        while (word[length] > ' ') length++;
        words[i] = memcpy(allocate(length + 1), word, length);
        words[i][length] = '\0';
        word += length + 1;
    }
    return words;
}

int main(void) {
    FILE *cases = open_pipe("JUDGE_CASES", "r");
    FILE *replies = open_pipe("JUDGE_REPLIES", "w");
    /* What was printed just before a crash is what its author wants to see. */
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    if (judge_row_width() != -1UL) {
        fprintf(replies, "w%lu", judge_row_width());
        end_reply(replies);
    }
    fputc('r', replies);
    end_reply(replies);
    for (;;) {
        int a_size, b_size;
        char **a = read_words(cases, &a_size);
        char **b = read_words(cases, &b_size);
        const long result = judge_call(a, a_size, b, b_size);
        while (owned_count > 0) free(owned[--owned_count]);
        fflush(stdout);
        if (result == 0 || result == 1) {
            fputc(result ? '1' : '0', replies);
            fflush(replies);
        } else {
            fprintf(replies, "van integer\n%ld", result);
            end_reply(replies);
        }
    }
}

#endif
