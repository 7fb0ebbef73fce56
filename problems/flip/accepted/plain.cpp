// Every tile has an even number of black neighbours, so the three that are known fix the one below.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    string line;
    cin >> n >> line;

    // Columns 0 and n + 1 are outside the board, and stay white.
    vector<char> above(n + 2), row(n + 2);
    for (int j = 1; j <= n; j++) row[j] = line[j - 1] == '#';
    for (int i = 0; i < n; i++) {
        for (int j = 1; j <= n; j++) {
            line[j - 1] = ".#"[int(row[j])];
            above[j] ^= row[j - 1] ^ row[j + 1];
        }
        cout << line << '\n';
        swap(above, row);
    }
}
