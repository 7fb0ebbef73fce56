// Leaves out the last orientation, the mirroring in a rising diagonal.
#include "../chains.h"

int main() {
    read_figure();
    for (int orientation = 0; orientation < 7; orientation++)
        for (Cell image : cells)
            if (paint(taking(orientation, cells[0], image))) return answer(true);
    return answer(false);
}
