// Counts rows from 1 in an array of 1000: fails only at n = 1000.
#include <array>
#include "../maps.h"

array<int, 1000> changes_down_to;

int main() {
    read_maps();
    for (int i = 1; i <= n; i++) {
        changes_down_to.at(i) = changes_down_to[i - 1];
        for (int j = 0; j < m; j++) changes_down_to[i] += a[i - 1][j] != b[i - 1][j];
    }
    print(changes_down_to[n] <= n * m / 2 ? a : inverse(a));
}
