// Works out each tile from those above it, and remembers nothing: exponential in n.
#include <iostream>
#include <string>

int n;
std::string first;

bool is_black(int i, int j) {
    if (i < 0 || j < 0 || j >= n) return false;
    if (i == 0) return first[j] == '#';
    return is_black(i - 2, j) ^ is_black(i - 1, j - 1) ^ is_black(i - 1, j + 1);
}

int main() {
    std::cin >> n >> first;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) std::cout << (is_black(i, j) ? '#' : '.');
        std::cout << '\n';
    }
}
