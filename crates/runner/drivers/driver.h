/* What driver.c and the glue that is appended to a solution call in each other.
 *
 * This comes before the solution, out of the reach of its macros. */
#pragma once

#ifdef __cplusplus
extern "C" {
#else
/* Through `void *`, any placing of `const` is accepted. */
#define JUDGE_POINTER(pointer) (pointer)
#define JUDGE_ANSWER(kind, value) judge_answer_##kind(value)
#endif

/* Each of these reads the next argument, and stores its length. */
long long judge_integer(void);
void *judge_integers(unsigned long bytes_each, int *size);
char *judge_text(int *size);
char **judge_texts(int *size);
void *judge_rows(unsigned long width, int *size);

void judge_answer_integer(long long answer);
void judge_answer_text(const char *answer);

/* The glue. */
void judge_call(void);
unsigned long judge_row_width(void);

#ifdef __cplusplus
}
#endif
