// Takes "at most" for "fewer than": wrong only where the budget is met exactly.
#include "../maps.h"

int main() {
    read_maps();
    for (const Map &map : {a, inverse(a)}) {
        if (changes_to(map) < n * m / 2) {
            print(map);
            return 0;
        }
    }
    cout << "-1\n";
}
