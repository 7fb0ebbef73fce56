// The figure's first cell may as well be in A, so the move from A to B is one of 8 orientations with
// one of the figure's cells as that cell's image. A move links the cells into paths and cycles, along
// which A and B alternate: it works exactly when each has an even length. O(cells^2) in all.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Cell {
    int row, col;
};

// A turn or mirroring as a matrix, then a shift.
struct Move {
    int a, b, c, d;
    Cell shift;

    Cell forward(Cell p) const {
        return {a * p.row + b * p.col + shift.row, c * p.row + d * p.col + shift.col};
    }
    Cell backward(Cell p) const {
        int row = p.row - shift.row, col = p.col - shift.col;
        return {a * row + c * col, b * row + d * col};
    }
};

int n;
vector<string> grid;
vector<Cell> cells;
// The number of the last trial that painted each cell.
vector<int> painted;
int trial;

bool in_figure(Cell p) {
    return 0 <= p.row && p.row < n && 0 <= p.col && p.col < n && grid[p.row][p.col] != '.';
}

// Paints A, B, A, ... from p on, and says whether the last was B.
bool paint_chain(Cell p, const Move &move) {
    int length = 0;
    for (; in_figure(p) && painted[p.row * n + p.col] != trial; p = move.forward(p)) {
        painted[p.row * n + p.col] = trial;
        grid[p.row][p.col] = "AB"[length++ % 2];
    }
    return length % 2 == 0;
}

bool paint(const Move &move) {
    trial++;
    for (Cell p : cells)
        if (!in_figure(move.backward(p)) && !paint_chain(p, move)) return false;
    // The paths are painted, so what is left lies on cycles.
    for (Cell p : cells)
        if (!paint_chain(p, move)) return false;
    return true;
}

bool solve() {
    for (int orientation = 0; orientation < 8; orientation++) {
        int down = orientation & 1 ? -1 : 1, right = orientation & 2 ? -1 : 1;
        Move move = orientation & 4 ? Move{0, down, right, 0, {0, 0}} : Move{down, 0, 0, right, {0, 0}};
        Cell turned = move.forward(cells[0]);
        for (Cell image : cells) {
            move.shift = {image.row - turned.row, image.col - turned.col};
            if (paint(move)) return true;
        }
    }
    return false;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    cin >> n;
    grid.resize(n);
    painted.resize(n * n);
    for (int i = 0; i < n; i++) {
        cin >> grid[i];
        for (int j = 0; j < n; j++)
            if (grid[i][j] == '#') cells.push_back({i, j});
    }
    if (!solve()) {
        cout << "NO\n";
        return 0;
    }
    cout << "YES\n";
    for (const string &row : grid) cout << row << '\n';
}
