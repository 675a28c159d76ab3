// Solves stairs.py by memoized minimax.
#include <cstdio>
#include <map>
#include <vector>

using Row = std::vector<int>;

static bool wins(const Row &row) {
    static std::map<Row, bool> memo;
    if (auto known = memo.find(row); known != memo.end()) return known->second;
    for (std::size_t stair = 1; stair < row.size(); stair++) {
        for (Row next = row; next[stair] > 0;) {
            next[stair]--;
            next[stair - 1]++;
            if (!wins(next)) return memo[row] = true;
        }
    }
    return memo[row] = false;
}

static int number() {
    int read = 0;
    return std::scanf("%d", &read) == 1 ? read : 0;
}

int main() {
    for (int tests = number(); tests > 0; tests--) {
        Row row(number());
        for (int &balls : row) balls = number();
        std::puts(wins(row) ? "first" : "second");
    }
}
