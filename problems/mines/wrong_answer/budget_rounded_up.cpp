// Rounds the budget up: wrong only on an odd area where A is one change too far.
#include "../maps.h"

int main() {
    read_maps();
    print(changes_to(a) <= (n * m + 1) / 2 ? a : inverse(a));
}
