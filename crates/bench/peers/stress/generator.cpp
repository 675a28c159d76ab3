// Prints one small test of stairs.py, for the seed in its argument.
#include <cstdio>
#include <cstdlib>

int main(int, char **argv) {
    std::srand(std::atoi(argv[1]));
    int stairs = 1 + std::rand() % 4;
    std::printf("1\n%d\n", stairs);
    for (int stair = 0; stair < stairs; stair++) {
        std::printf("%d ", std::rand() % 4);
    }
    std::puts("");
}
