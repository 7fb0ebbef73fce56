// The score counts the touching pairs of a mine and a free cell, so A and its inverse score the same.
// Each cell of B differs from exactly one of the two, so one of them is within the budget.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<string> a(n);
    for (string &row : a) cin >> row;

    long long changes = 0;
    string b;
    for (const string &row : a) {
        cin >> b;
        for (int j = 0; j < m; j++) changes += row[j] != b[j];
    }
    bool invert = changes > 1LL * n * m / 2;
    for (string &row : a) {
        if (invert)
            for (char &cell : row) cell ^= 'X' ^ '.';
        cout << row << '\n';
    }
}
