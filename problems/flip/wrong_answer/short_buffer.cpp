// Reads the row into a buffer with no room for the final NUL, and so loses the last tile at n = 1000.
#include <bitset>
#include <cstdio>

char first[1000];

int main() {
    int n;
    if (scanf("%d ", &n) != 1 || !fgets(first, sizeof first, stdin)) return 1;
    std::bitset<1000> above, row, inside;
    for (int j = 0; j < n; j++) inside[j] = true, row[j] = first[j] == '#';
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) putchar(row[j] ? '#' : '.');
        putchar('\n');
        std::bitset<1000> below = (above ^ row << 1 ^ row >> 1) & inside;
        above = row, row = below;
    }
}
