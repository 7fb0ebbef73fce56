// Keeps a row in 64-bit words, and carries nothing from one to the next: wrong from n = 65.
#include <cstdint>
#include <iostream>
#include <string>

int main() {
    int n;
    std::string line;
    std::cin >> n >> line;
    uint64_t above[16] = {}, row[16] = {};
    for (int i = 0; i < n; i++) {
        for (int word = 0; word < 16; word++) row[word] = 0;
        for (int j = 0; j < n; j++) row[j / 64] |= uint64_t(line[j] == '#') << j % 64;
        std::cout << line << '\n';
        for (int j = 0; j < n; j++) {
            uint64_t below = above[j / 64] ^ row[j / 64] << 1 ^ row[j / 64] >> 1;
            line[j] = below >> j % 64 & 1 ? '#' : '.';
        }
        for (int word = 0; word < 16; word++) above[word] = row[word];
    }
}
