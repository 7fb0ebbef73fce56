// Counts the cells from 1 in an array of 2500: fails only on the solid 50 x 50 figure.
#include <array>
#include "../chains.h"

array<Cell, 2500> numbered;

int main() {
    read_figure();
    int count = 0;
    for (Cell p : cells) numbered.at(++count) = p;
    for (int image = 1; image <= count; image++)
        for (int orientation = 0; orientation < 8; orientation++)
            if (paint(taking(orientation, numbered[1], numbered[image]))) return answer(true);
    return answer(false);
}
