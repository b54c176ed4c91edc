// war.cc (Student)
// Draws the two cards side by side and prints their names underneath.
#include <iomanip>
#include <string>
#include "card.h"
#include "stack.h"

string rankOf(Card c) {
    string r[] = {"A ", "2 ", "3 ", "4 ", "5 ", "6 ", "7 ", "8 ", "9 ", "10", "J ", "Q ", "K "};
    return r[c.get_value()];
}
string pipOf(Card c) {
    string s[] = {"♣", "♦", "♥", "♠"};
    return s[c.get_suit()];
}
void drawTable(Card l, Card r) {
    cout << "\n  YOU        COMPUTER\n┌─────┐      ┌─────┐\n";
    cout << "│" << rankOf(l) << "   │      │" << rankOf(r) << "   │\n";
    cout << "│  " << pipOf(l) << "  │  vs  │  " << pipOf(r) << "  │\n└─────┘      └─────┘\n";
    l.write_card();
    cout << " vs ";
    r.write_card();
    cout << "\n";
}
bool stillIn(Stack &draw, Stack &win, string who) {
    if (draw.empty()) {
        Card c;
        if (!win.empty()) cout << "↻ " << who << " win pile becomes the draw pile\n";
        while (!win.empty()) {
            win.top(c); win.pop(); draw.push(c);
            cout << "  • "; c.write_card(); cout << "\n";
        }
    }
    return !draw.empty();
}

int main() {
    Deck deck;
    Stack leftDraw, leftWin, rightDraw, rightWin, middle;
    int count;
    deck.shuffle();
    cout << "♠ ♥ WAR ♦ ♣\nCards each (max 26) » ";
    cin >> count;
    while (count < 1 || count > 26) { cout << "✗ must be 1–26 » "; cin >> count; }
    for (int i = 0; i < count; i++) { rightDraw.push(deck.dealCard()); leftDraw.push(deck.dealCard()); }
    bool active = true;
    do {
        string in;
        cout << "Draw? (y/n) » ";
        cin >> in;
        if (in == "y") {
            Card l, r;
            leftDraw.top(l); leftDraw.pop();
            rightDraw.top(r); rightDraw.pop();
            drawTable(l, r);
            if (l.get_value() > r.get_value()) { cout << "🎉 You won the hand\n"; leftWin.push(l); leftWin.push(r); }
            else if (l.get_value() < r.get_value()) { cout << "🤖 Computer won the hand\n"; rightWin.push(r); rightWin.push(l); }
            else { cout << "🤝 Tied hand\n"; middle.push(l); middle.push(r); }
            bool a = stillIn(rightDraw, rightWin, "Computer's");
            bool b = stillIn(leftDraw, leftWin, "Your");
            active = a && b;
        } else active = false;
    } while (active);
    int you = leftDraw.size() + leftWin.size(), cpu = rightDraw.size() + rightWin.size();
    cout << "\nYour cards" << setw(9) << you << "\nComputer's cards" << setw(3) << cpu << "\nTied cards" << setw(9) << middle.size() << "\n";
    cout << (you > cpu ? "🏆 You won the game!" : you < cpu ? "💀 Computer won the game." : "The game is tied.") << endl;
}
