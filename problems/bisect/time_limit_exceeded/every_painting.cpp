// Tries every way to paint half of the cells A: exponential in their number.
#include <algorithm>
#include "../chains.h"

bool are_congruent(const vector<Cell> &a, const vector<Cell> &b) {
    for (int orientation = 0; orientation < 8; orientation++)
        for (Cell image : b) {
            Move move = taking(orientation, a[0], image);
            auto lands_on_b = [&](Cell p) {
                p = move.forward(p);
                return in_figure(p) && grid[p.row][p.col] == 'B';
            };
            if (all_of(a.begin(), a.end(), lands_on_b)) return true;
        }
    return false;
}

int main() {
    read_figure();
    string letters = string(cells.size() / 2, 'A') + string(cells.size() / 2, 'B');
    do {
        vector<Cell> a, b;
        for (size_t k = 0; k < cells.size(); k++) {
            grid[cells[k].row][cells[k].col] = letters[k];
            (letters[k] == 'A' ? a : b).push_back(cells[k]);
        }
        if (are_congruent(a, b)) return answer(true);
    } while (next_permutation(letters.begin(), letters.end()));
    return answer(false);
}
