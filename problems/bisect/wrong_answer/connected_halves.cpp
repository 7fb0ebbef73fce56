// Takes it for granted that each half is in one piece.
#include "../chains.h"

// Wipes the cells of A that are joined to p, and counts them.
size_t flood(vector<string> &map, Cell p) {
    if (!in_figure(p) || map[p.row][p.col] != 'A') return 0;
    map[p.row][p.col] = '.';
    size_t count = 1;
    for (int step : {-1, 1}) count += flood(map, {p.row + step, p.col}) + flood(map, {p.row, p.col + step});
    return count;
}

bool is_connected() {
    vector<string> map = grid;
    for (Cell p : cells)
        if (size_t count = flood(map, p)) return 2 * count == cells.size();
    return false;
}

int main() {
    read_figure();
    for (int orientation = 0; orientation < 8; orientation++)
        for (Cell image : cells)
            if (paint(taking(orientation, cells[0], image)) && is_connected()) return answer(true);
    return answer(false);
}
