// Reading and printing maps.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

using Map = vector<string>;

int n, m;
Map a, b;

void read_maps() {
    cin >> n >> m;
    a = b = Map(n);
    for (string &row : a) cin >> row;
    for (string &row : b) cin >> row;
}

Map inverse(Map map) {
    for (string &row : map)
        for (char &cell : row) cell = cell == 'X' ? '.' : 'X';
    return map;
}

int changes_to(const Map &map) {
    int changes = 0;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) changes += map[i][j] != b[i][j];
    return changes;
}

void print(const Map &map) {
    for (const string &row : map) cout << row << '\n';
}
