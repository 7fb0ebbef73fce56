// Changes B one cell at a time until the scores agree, and adds up the whole map after each: O((nm)^2).
#include "../maps.h"

int score(const Map &map) {
    int sum = 0;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            for (int row = max(i - 1, 0); row <= min(i + 1, n - 1); row++)
                for (int col = max(j - 1, 0); col <= min(j + 1, m - 1); col++)
                    sum += map[i][j] == '.' && map[row][col] == 'X';
    return sum;
}

int main() {
    read_maps();
    Map goal = changes_to(a) <= n * m / 2 ? a : inverse(a);
    int wanted = score(a);
    for (int cell = 0; score(b) != wanted; cell++) b[cell / m][cell % m] = goal[cell / m][cell % m];
    print(b);
}
