// A. Student, CS132, war.cc
#include <iostream>
#include "stack.h"
using std::cout;
using std::cin;

int main()
{
    Deck deck;
    Stack humanDraw, humanWin, botDraw, botWin, tiePile;

    auto pull = [](Stack &s) { Card c; s.top(c); s.pop(); return c; };
    auto human = [&]() { return humanDraw.size() + humanWin.size(); };
    auto bot = [&]() { return botDraw.size() + botWin.size(); };
    auto turnOver = [&](Stack &w, Stack &d, const char *msg) {
        if (d.empty() && !w.empty()) {
            cout << msg << "\n";
            while (!w.empty()) {
                Card c = pull(w);
                cout << "-> "; c.write_card(); cout << "\n";
                d.push(c);
            }
        }
    };

    deck.shuffle();
    int n{0};
    cout << "Deck shuffled. Deal how many cards each? ";
    cin >> n;
    while (n < 1 || n > 26) {
        cout << "There are only 52 cards, and everyone needs one. Deal how many? ";
        cin >> n;
    }
    for (int i{0}; i < n; ++i) {
        botDraw.push(deck.dealCard());
        humanDraw.push(deck.dealCard());
    }

    bool running{true};
    int turn{0};
    while (running) {
        cout << "\nPlay turn #" << ++turn << "? (y = yes, n = no) ";
        char c{'n'};
        cin >> c;
        running = (c == 'y');
        if (running) {
            Card h = pull(humanDraw), b = pull(botDraw);
            cout << "You played "; h.write_card();
            cout << "\nComputer played "; b.write_card();
            if (h.get_value() > b.get_value()) {
                cout << "\nYou take this one.\n";
                humanWin.push(h); humanWin.push(b);
            } else if (h.get_value() < b.get_value()) {
                cout << "\nComputer takes this one.\n";
                botWin.push(b); botWin.push(h);
            } else {
                cout << "\nTie, no one takes them.\n";
                tiePile.push(h); tiePile.push(b);
            }
            turnOver(botWin, botDraw, "Computer flips its win pile.");
            turnOver(humanWin, humanDraw, "You flip your win pile.");
            if (human() == 0 || bot() == 0) running = false;
            else if (human() > bot()) cout << "You are winning " << human() << "-" << bot() << ".\n";
            else if (human() < bot()) cout << "Computer is winning " << bot() << "-" << human() << ".\n";
            else cout << "The score is tied " << human() << "-" << bot() << ".\n";
        }
    }
    cout << "\nThat's the game!\n";
    cout << human() << " cards for you\n" << bot() << " cards for the computer\n" << tiePile.size() << " cards in the tie pile\n";
    if (human() == bot()) cout << "Dead even, it's a tie.\n";
    else cout << "The winner is... " << (human() > bot() ? "you" : "the computer") << "!\n";
}
