/* What the driver and the glue that is appended to a solution call in each other.
 *
 * This comes before the solution, out of the reach of its macros. */
#pragma once

#ifdef __cplusplus
extern "C" {
#else
/* Through `void *`, any placing of `const` is accepted. */
#define JUDGE_POINTER(pointer) (pointer)
#define JUDGE_PUT(value)                                                                           \
    _Generic((value), char *: judge_put_string, const char *: judge_put_string,                    \
             _Bool: judge_put_bool, unsigned long: judge_put_unsigned,                             \
             unsigned long long: judge_put_unsigned, default: judge_put_integer)(value)
#endif

/* Goes to the argument with this index. */
void judge_seek(int index);
/* The length of the list or string that comes next. It stays next. */
int judge_length(void);
/* Each of these reads what comes next. A truth value is read as 0 or 1. */
long long judge_integer(void);
char *judge_text(int *length);
/* Enters a list and gives its length, which must be `required` unless that is negative. */
int judge_open(int required);
void judge_close(void);

/* An `item` is the size of an integer in bytes, or this for a string. */
#define JUDGE_TEXT 0UL
/* The argument with an index: as arrays of pointers, as rows of a fixed width, and as the lengths
 * of all that lies so many levels deep. */
void *judge_array(int index, int levels, unsigned long item);
void *judge_rows(int index, unsigned long width, unsigned long item);
void *judge_lengths(int index, int levels, unsigned long item);

/* Each of these adds to the answer. */
void judge_put_bool(int truth);
void judge_put_integer(long long integer);
void judge_put_unsigned(unsigned long long integer);
void judge_put_string(const char *string);
void judge_put_text(const char *bytes, unsigned long length);
void judge_put_open(void);
void judge_put_close(void);

/* The glue. */
void judge_call(void);
unsigned long judge_row_width(void);

#ifdef __cplusplus
}
#endif
