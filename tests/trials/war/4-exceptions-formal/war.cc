// Assignment 2 (Student). All stack errors are reported through exceptions.
#include <stdexcept>
#include "stack.h"
namespace {
void check(Error_code e) { if (e != success) throw std::runtime_error("stack operation failed"); }
Card remove_top(Stack &s) { Card c; check(s.top(c)); check(s.pop()); return c; }
void award(Stack &s, const Card &a, const Card &b, const char *ruling) {
    check(s.push(a)); check(s.push(b));
    std::cout << "Outcome: " << ruling << ".\n";
}
void replenish(Stack &draw, Stack &win, const char *party) {
    if (!draw.empty() || win.empty()) return;
    std::cout << "The " << party << "'s draw pile is exhausted. The following cards are transferred:\n";
    for (int i = 1; !win.empty(); ++i) {
        const Card c = remove_top(win);
        check(draw.push(c));
        std::cout << "  " << i << ". "; c.write_card(); std::cout << '\n';
    }
}
bool consent() {
    char c;
    std::cout << "Do you wish to proceed? (y/n): ";
    return (std::cin >> c) && c == 'y';
}
}
int main() try {
    Deck deck;
    deck.shuffle();
    int n;
    std::cout << "Please specify the number of cards per hand: ";
    while (std::cin >> n && (n < 1 || n > 26)) std::cout << "The value must lie between 1 and 26 inclusive. Please re-enter: ";
    if (!std::cin) throw std::runtime_error("a whole number was expected");
    Stack ud, uw, cd, cw, ties;
    for (int i = 0; i < n; ++i) { check(cd.push(deck.dealCard())); check(ud.push(deck.dealCard())); }
    while (!ud.empty() && !cd.empty() && consent()) {
        const Card u = remove_top(ud), c = remove_top(cd);
        std::cout << "\nThe user presents the "; u.write_card();
        std::cout << ".\nThe computer presents the "; c.write_card(); std::cout << ".\n";
        if (u.get_value() > c.get_value()) award(uw, u, c, "the cards are awarded to the user");
        else if (u.get_value() < c.get_value()) award(cw, c, u, "the cards are awarded to the computer");
        else award(ties, u, c, "the cards are of equal rank and are removed from play");
        replenish(cd, cw, "computer");
        replenish(ud, uw, "user");
    }
    const int u = ud.size() + uw.size(), c = cd.size() + cw.size();
    std::cout << "\nCards held by the user: " << u << "\nCards held by the computer: " << c << "\nCards removed from play: " << ties.size() << '\n';
    if (u == c) std::cout << "Neither party prevails.\n";
    else std::cout << "The " << (u > c ? "user" : "computer") << " is declared the winner.\n";
} catch (const std::exception &e) {
    std::cerr << "Fatal: " << e.what() << '\n';
    return 1;
}
