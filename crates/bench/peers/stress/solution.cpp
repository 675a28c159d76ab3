// Solves stairs.py as Nim on every second stair.
#include <cstdio>

static int number() {
    int read = 0;
    return std::scanf("%d", &read) == 1 ? read : 0;
}

int main() {
    for (int tests = number(); tests > 0; tests--) {
        int stairs = number();
        int sum = 0;
        for (int stair = 0; stair < stairs; stair++) {
            int balls = number();
            if (stair % 2 == 1) sum ^= balls;
        }
        std::puts(sum != 0 ? "first" : "second");
    }
}
