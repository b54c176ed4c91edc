/**
 * war.cc
 * @author A. Student
 * War, plus a count of how many rounds each side won.
 */
#include "stack.h"
#include "card.h"

struct Table { Stack pDraw, pWin, cDraw, cWin, tie; };

/** Plays one round. @return 1 player, -1 computer, 0 tie */
int playRound(Table &t) {
    Card p, c;
    t.pDraw.top(p); t.pDraw.pop();
    t.cDraw.top(c); t.cDraw.pop();
    std::cout << "Your card is a ";
    p.write_card();
    std::cout << ". The computer's card is a ";
    c.write_card();
    std::cout << ". ";
    if (p.get_value() > c.get_value()) { t.pWin.push(p); t.pWin.push(c); return 1; }
    if (p.get_value() < c.get_value()) { t.cWin.push(c); t.cWin.push(p); return -1; }
    t.tie.push(p); t.tie.push(c);
    return 0;
}

/** Turns a win pile over if the draw pile is used up. */
void maybeTurn(Stack &draw, Stack &win, const char *whose) {
    if (draw.empty() && !win.empty()) {
        std::cout << "Moving " << win.size() << " cards from " << whose << " win pile to draw pile.\n";
        Card c;
        while (win.top(c) == success && draw.push(c) == success) {
            win.pop();
            std::cout << "Moving ";
            c.write_card();
            std::cout << "\n";
        }
    }
}

int main() {
    Table t;
    Deck deck;
    int n, won = 0, lost = 0, tied = 0;
    std::cout << "Welcome to War!\nShuffling cards.\n";
    deck.shuffle();
    std::cout << "How many cards in each hand (not more than 26)? ";
    while (std::cin >> n && (n < 1 || n > 26))
        std::cout << "Sorry, you need between 1 and 26 cards. How many? ";
    std::cout << "Dealing cards.\n";
    for (int i = 0; i < n; i++) {
        t.cDraw.push(deck.dealCard());
        t.pDraw.push(deck.dealCard());
    }
    std::cout << "Do you want to begin playing (y/n)? ";
    char yes;
    bool cardsLeft = true;
    while (cardsLeft && std::cin >> yes && yes == 'y') {
        int r = playRound(t);
        if (r == 1) { won++; std::cout << "You win this round.\n"; }
        else if (r == -1) { lost++; std::cout << "Computer wins this round.\n"; }
        else { tied++; std::cout << "This round is a tie.\n"; }
        maybeTurn(t.cDraw, t.cWin, "computer's");
        maybeTurn(t.pDraw, t.pWin, "your");
        cardsLeft = !(t.cDraw.empty() || t.pDraw.empty());
        if (cardsLeft) std::cout << "Do you want to continue (y/n)? ";
    }
    int p = t.pDraw.size() + t.pWin.size(), c = t.cDraw.size() + t.cWin.size();
    std::cout << "\nYou have " << p << " cards.\nThe computer has " << c << " cards.\nThere are " << t.tie.size() << " cards in the tie pile.\n";
    std::cout << (p > c ? "You win!\n" : c > p ? "Computer wins!\n" : "It's a tie!\n");
    std::cout << "(You won " << won << " rounds, the computer won " << lost << " rounds, and " << tied << " were ties.)\n";
}
