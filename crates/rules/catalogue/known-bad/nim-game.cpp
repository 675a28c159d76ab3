// Mistake, only on large cases: a float holds whole numbers exactly only up to 2^24.
#include <cmath>

class Solution {
public:
    bool canWinNim(int n) {
        float rounds = n / 4.0f;
        return rounds != std::floor(rounds);
    }
};
