/* Reads a C or C++ function's arguments and writes its answer. This is a part of driver.c.
 *
 * The JSON is described in src/instance/arguments.rs. It is read by hand, since under the sanitizer
 * the library would measure the whole line for each item. */

/* The sanitizers are for the solution. Here they would only slow each case, and each build. */
#define UNCHECKED __attribute__((no_sanitize("address", "undefined")))

/* The running case, the argument that is being read, and what comes next in it. */
static char *line;
static int argument;
static const char *next;

/* What the running case has been given. The solution may reorder or overwrite its own pointers. */
static void **owned;
static size_t owned_count, owned_capacity;

/* Whether the answer has begun, and whether its next item follows another. */
static int is_replying, needs_comma;

/* Every string and array has a block of its exact size, so that the sanitizer sees any overrun. */
UNCHECKED static void *allocate(size_t size) {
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

static int start_case(void) {
    static size_t capacity;
    is_replying = needs_comma = 0;
    return getline(&line, &capacity, cases) >= 0;
}

static void end_case(void) {
    while (owned_count > 0) free(owned[--owned_count]);
}

/* Where the value that starts here ends. Counts the commas between its own items. */
UNCHECKED static const char *end_of(const char *at, int *commas) {
    for (int depth = 0; depth > 0 || (*at != ',' && *at != ']'); at++) {
        depth += (*at == '[') - (*at == ']');
        *commas += depth == 1 && *at == ',';
    }
    return at;
}

UNCHECKED static void move_past(const char *end) { next = end + (*end == ','); }

UNCHECKED static void skip(void) {
    int commas = 0;
    move_past(end_of(next, &commas));
}

/* Ends the run, unless what comes next fits the type that it is read as. */
UNCHECKED static void require(int fits) {
    if (fits) return;
    int commas = 0;
    const long length = end_of(next, &commas) - next;
    fprintf(replies, "ethe type of argument %d cannot hold %.*s", argument + 1,
            length < 200 ? (int)length : 200, next);
    end_reply();
    _Exit(EXIT_SUCCESS);
}

void judge_seek(int index) {
    next = line + 1;
    for (argument = 0; argument < index; argument++) skip();
}

UNCHECKED int judge_length(void) {
    int length = 0;
    if (*next == '"') {
        for (const char *at = next + 1; *at != '"'; at += *at == '\\' ? 6 : 1) length++;
        return length;
    }
    require(*next == '[');
    end_of(next, &length);
    return next[1] == ']' ? 0 : length + 1;
}

UNCHECKED long long judge_integer(void) {
    require(*next != '"' && *next != '[');
    if (*next == 't' || *next == 'f') {
        const int truth = *next == 't';
        skip();
        return truth;
    }
    const int is_negative = *next == '-';
    const char *at = next + is_negative;
    unsigned long long magnitude = 0;
    for (; *at >= '0' && *at <= '9'; at++) magnitude = magnitude * 10 + (unsigned)(*at - '0');
    move_past(at);
    return (long long)(is_negative ? -magnitude : magnitude);
}

UNCHECKED char *judge_text(int *length) {
    require(*next == '"');
    *length = judge_length();
    char *const text = allocate((size_t)*length + 1);
    char *end = text;
    for (next++; *next != '"'; next++) {
        *end++ = *next;
        if (*next != '\\') continue;
        const char digits[] = {next[4], next[5], '\0'};
        end[-1] = (char)strtol(digits, NULL, 16);
        next += 5;
    }
    *end = '\0';
    move_past(next + 1);
    return text;
}

int judge_open(int required) {
    const int length = judge_length();
    require(*next == '[' && (required < 0 || length == required));
    next++;
    return length;
}

void judge_close(void) { move_past(next + 1); }

static long long take_length(void) {
    const int length = judge_length();
    skip();
    return length;
}

UNCHECKED static void fill(void *items, int count, size_t item, long long (*take)(void)) {
    for (int i = 0; i < count; i++) {
        const long long integer = take();
        if (item == sizeof(char)) ((char *)items)[i] = (char)integer;
        else if (item == sizeof(short)) ((short *)items)[i] = (short)integer;
        else if (item == sizeof(int)) ((int *)items)[i] = (int)integer;
        else ((long long *)items)[i] = integer;
    }
}

static void *take_array(int levels, size_t item, long long (*take)(void)) {
    int length;
    if (levels == 0) return judge_text(&length);
    length = judge_open(-1);
    const int holds_integers = levels == 1 && item != JUDGE_TEXT;
    void **items = allocate((size_t)length * (holds_integers ? item : sizeof *items));
    if (holds_integers) fill(items, length, item, take);
    else for (int i = 0; i < length; i++) items[i] = take_array(levels - 1, item, take);
    judge_close();
    return items;
}

void *judge_array(int index, int levels, unsigned long item) {
    judge_seek(index);
    return take_array(levels, item, judge_integer);
}

void *judge_lengths(int index, int levels, unsigned long item) {
    judge_seek(index);
    return take_array(levels, item, take_length);
}

void *judge_rows(int index, unsigned long width, unsigned long item) {
    judge_seek(index);
    const size_t count = (size_t)judge_open(-1);
    const size_t bytes = item == JUDGE_TEXT ? width : width * item;
    char *rows = memset(allocate(count * bytes), 0, count * bytes);
    for (size_t i = 0; i < count; i++) {
        int length = judge_length();
        require((size_t)length <= width);
        if (item == JUDGE_TEXT) {
            strncpy(rows + i * bytes, judge_text(&length), width);
        } else {
            fill(rows + i * bytes, judge_open(-1), item, judge_integer);
            judge_close();
        }
    }
    return rows;
}

/* Starts the reply with the answer's first item, and parts the others. */
static void start_item(void) {
    if (!is_replying) fputc('a', replies);
    if (needs_comma) fputc(',', replies);
    is_replying = needs_comma = 1;
}

void judge_put_bool(int truth) {
    start_item();
    fputs(truth ? "true" : "false", replies);
}

void judge_put_integer(long long integer) {
    start_item();
    fprintf(replies, "%lld", integer);
}

void judge_put_unsigned(unsigned long long integer) {
    start_item();
    fprintf(replies, "%llu", integer);
}

void judge_put_text(const char *bytes, unsigned long length) {
    start_item();
    fputc('"', replies);
    for (size_t i = 0; i < length; i++) {
        const unsigned char byte = (unsigned char)bytes[i];
        if (byte < ' ' || byte == '"' || byte == '\\') fprintf(replies, "\\u%04x", byte);
        else putc_unlocked(byte, replies);
    }
    fputc('"', replies);
}

void judge_put_string(const char *string) {
    if (string) {
        judge_put_text(string, strlen(string));
    } else {
        start_item();
        fputs("null", replies);
    }
}

void judge_put_open(void) {
    start_item();
    fputc('[', replies);
    needs_comma = 0;
}

void judge_put_close(void) {
    fputc(']', replies);
    needs_comma = 1;
}
