// The yardstick for `lights --all-on N --top-row`: one chase of that board, in two rows of words.
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <vector>

int main(int, char** arguments) {
    const size_t side = std::atol(arguments[1]), words = (side + 63) / 64;
    std::vector<uint64_t> before(words + 2), current(words + 2);
    for (size_t row = 0; row < side; ++row) {
        for (size_t at = 1; at <= words; ++at) {
            const uint64_t own = current[at];
            before[at] ^= ~(own ^ (own << 1 | current[at - 1] >> 63) ^ (own >> 1 | current[at + 1] << 63));
        }
        before[words] &= ~uint64_t{0} >> (-side % 64);
        before.swap(current);
    }
    uint64_t left_on = 0;
    for (uint64_t word : current) left_on += __builtin_popcountll(word);
    std::printf("%llu\n", static_cast<unsigned long long>(left_on));
}
