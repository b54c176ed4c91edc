// Says whether each number is even or odd, and adds them up. This is the model solution.

#include <iostream>

int main()
{
    int number;
    int total = 0;

    for (;;) {
        std::cout << "Number (0 to stop): ";
        if (!(std::cin >> number) || number == 0) {
            break;
        }
        std::cout << number << " is " << (number % 2 != 0 ? "odd" : "even") << ".\n";
        total += number;
    }
    std::cout << "Total: " << total << "\n";
    return 0;
}
