// Assignment 2 (War) -- A. Student
#include "card.h"
#include "stack.h"

bool wantsTo(const char *q) { char c = 'n'; cout << q; cin >> c; return c == 'y' || c == 'Y'; }
void line(const char *s, Card c) { cout << s; c.write_card(); cout << endl; }

void flipOver(Stack &w, Stack &d, const char *title) {
    if (!d.empty() || w.empty()) return;
    cout << title << endl;
    Card c;
    do { w.top(c); w.pop(); d.push(c); line("Moving ", c); } while (!w.empty());
}

int main() {
    Deck deck;
    Stack playerDraw, playerWin, cpuDraw, cpuWin, ties;
    cout << "Shuffling cards." << endl;
    deck.shuffle();
    cout << "How many cards in each hand (not more than 26)? ";
    int n; cin >> n;
    while (n < 1 || n > 26) { cout << "Enter a number greater than 0 and less than 27: "; cin >> n; }
    cout << "Dealing cards." << endl;
    for (int i = 0; i < n; i++) { cpuDraw.push(deck.dealCard()); playerDraw.push(deck.dealCard()); }

    bool on = wantsTo("Do you want to begin playing (y/n)? ");
    while (on) {
        Card playerCard, cpuCard;
        playerDraw.top(playerCard); playerDraw.pop();
        cpuDraw.top(cpuCard); cpuDraw.pop();
        line("Your card: ", playerCard);
        line("Computer's card: ", cpuCard);
        if (playerCard.get_value() > cpuCard.get_value()) {
            cout << "You won the round." << endl;
            playerWin.push(playerCard);
            playerWin.push(cpuCard);
        } else if (playerCard.get_value() < cpuCard.get_value()) {
            cout << "Computer won the round." << endl;
            cpuWin.push(cpuCard);
            cpuWin.push(cpuCard);
        } else {
            cout << "The round is a tie." << endl;
            ties.push(playerCard);
            ties.push(cpuCard);
        }
        flipOver(cpuWin, cpuDraw, "Moving computer's win pile to draw pile.");
        flipOver(playerWin, playerDraw, "Moving your win pile to draw pile.");
        on = !cpuDraw.empty() && !playerDraw.empty() && wantsTo("\nDo you want to continue (y/n)? ");
    }
    int p = playerDraw.size() + playerWin.size(), c = cpuDraw.size() + cpuWin.size();
    cout << "You have " << p << " cards." << endl << "Computer has " << c << " cards." << endl
         << "There are " << ties.size() << " cards in the tie pile." << endl;
    cout << (p == c ? "It's a tie." : p > c ? "You won the game!" : "Computer won the game!") << endl;
}
