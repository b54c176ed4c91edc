// Assignment 2 - Student
// War. Extra: you can play more than one game without restarting.
#include <cctype>
#include <string>
#include "stack.h"
#include "card.h"

bool yes(const string &q) {
    char c = 'n';
    cout << q << " (y/n) ";
    cin >> c;
    return tolower(c) == 'y';
}

void reload(Stack &draw, Stack &wins, const string &whose) {
    if (draw.empty() && !wins.empty()) {
        cout << whose << " draw pile is empty, so the win pile is turned over:\n";
        do {
            Card c;
            wins.top(c);
            wins.pop();
            draw.push(c);
            cout << "  * "; c.write_card(); cout << "\n";
        } while (!wins.empty());
    }
}

// Plays one whole game. Returns true if the human won it.
bool oneGame() {
    Deck deck;
    Stack hDraw, hWins, cDraw, cWins, tied;
    deck.shuffle();
    int cards = 0;
    cout << "Cards per player (max 26): ";
    while (cin >> cards && !(cards >= 1 && cards <= 26))
        cout << cards << " is out of range. Cards per player: ";
    for (; cards > 0; --cards) {
        cDraw.push(deck.dealCard());
        hDraw.push(deck.dealCard());
    }
    while (!hDraw.empty() && !cDraw.empty() && yes("Flip a card?")) {
        Card h, c;
        hDraw.top(h); hDraw.pop();
        cDraw.top(c); cDraw.pop();
        cout << "You flipped the "; h.write_card();
        cout << " and the computer flipped the "; c.write_card();
        cout << ".\n";
        if (h.get_value() > c.get_value()) { cout << "You take both cards.\n"; hWins.push(h); hWins.push(c); }
        else if (h.get_value() < c.get_value()) { cout << "The computer takes both cards.\n"; cWins.push(c); cWins.push(h); }
        else { cout << "Same value, so nobody takes them.\n"; tied.push(h); tied.push(c); }
        reload(cDraw, cWins, "The computer's");
        reload(hDraw, hWins, "Your");
    }
    int h = hDraw.size() + hWins.size(), c = cDraw.size() + cWins.size();
    cout << "\nFinal count: you " << h << ", computer " << c << ", tie pile " << tied.size() << ".\n";
    if (h == c) cout << "This game is a draw.\n";
    else cout << (h > c ? "You" : "The computer") << " won this game.\n";
    return h > c;
}

int main() {
    int played = 0, won = 0;
    do {
        won += oneGame();
        played++;
    } while (yes("\nWould you like to play again?"));
    cout << "\nGames played: " << played << "  Games you won: " << won << "\nThanks for playing!\n";
}
