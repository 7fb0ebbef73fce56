// Leaves room for the white column on the left but not for the one on the right: fails only at n = 1000.
#include <array>
#include <cstdio>

std::array<std::array<bool, 1001>, 1002> board;

int main() {
    int n;
    if (scanf("%d ", &n) != 1) return 1;
    for (int j = 1; j <= n; j++) board[1][j] = getchar() == '#';
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= n; j++) {
            putchar(board[i][j] ? '#' : '.');
            board[i + 1][j] = board[i - 1][j] ^ board[i][j - 1] ^ board[i].at(j + 1);
        }
        putchar('\n');
    }
}
