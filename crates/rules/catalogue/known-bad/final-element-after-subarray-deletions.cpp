// Mistake, only on large cases: the last index is kept in 16 bits.
#include <algorithm>
#include <vector>

class Solution {
public:
    int finalElement(std::vector<int>& nums) {
        unsigned short last = nums.size() - 1;
        return std::max(nums[0], nums[last]);
    }
};
