// The figure's first cell may as well be in A, so the move from A to B is one of 8 orientations with
// one of the figure's cells as that cell's image. O(cells^2) in all.
#include "../chains.h"

int main() {
    read_figure();
    for (int orientation = 0; orientation < 8; orientation++)
        for (Cell image : cells)
            if (paint(taking(orientation, cells[0], image))) return answer(true);
    return answer(false);
}
