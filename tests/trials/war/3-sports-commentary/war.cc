// Homework 2 by Student
// The game is narrated like a boxing match.
#include "stack.h"
#include "card.h"

enum Corner { HUMAN, MACHINE, NEITHER };

Corner judge(int human, int machine) {
    if (human == machine) return NEITHER;
    return human > machine ? HUMAN : MACHINE;
}

// recursive: moves the top card and then the rest
void breather(Stack &win, Stack &draw) {
    Card c;
    if (win.top(c) != success) { cout << endl; return; }
    win.pop();
    draw.push(c);
    c.write_card();
    if (!win.empty()) cout << ", ";
    breather(win, draw);
}

int main() {
    Stack hDraw, hWin, mDraw, mWin, canvas;
    Deck deck;
    int size, bell = 1;
    char crowd;
    deck.shuffle();
    cout << "Ladies and gentlemen, it's Human versus Machine!\nHow many cards does each fighter get? ";
    cin >> size;
    while (size > 26 || size < 1) {
        cout << "The referee says no! Between 1 and 26 please: ";
        cin >> size;
    }
    for (; size > 0; size--) { mDraw.push(deck.dealCard()); hDraw.push(deck.dealCard()); }
    bool knockout = false;
    cout << "Ring the bell (y/n)? ";
    cin >> crowd;
    while (crowd == 'y' && !knockout) {
        Card h, m;
        hDraw.top(h); hDraw.pop(); mDraw.top(m); mDraw.pop();
        cout << "\nDING DING! Round " << bell++ << "!\nThe Human swings with the ";
        h.write_card();
        cout << "...\nThe Machine counters with the ";
        m.write_card();
        cout << "...\n";
        switch (judge(h.get_value(), m.get_value())) {
            case HUMAN: cout << "What a hit! Point to the Human!\n"; hWin.push(h); hWin.push(m); break;
            case MACHINE: cout << "Ouch! Point to the Machine!\n"; mWin.push(m); mWin.push(h); break;
            default: cout << "Nothing between them, folks, it's a tie!\n"; canvas.push(h); canvas.push(m);
        }
        if (mDraw.empty() && mWin.size()) { cout << "The Machine picks up its win pile: "; breather(mWin, mDraw); }
        if (hDraw.empty() && hWin.size()) { cout << "The Human picks up their win pile: "; breather(hWin, hDraw); }
        knockout = hDraw.empty() || mDraw.empty();
        if (knockout) cout << "KNOCKOUT!\n";
        else { cout << "Ring the bell (y/n)? "; cin >> crowd; }
    }
    int hs = hDraw.size() + hWin.size(), ms = mDraw.size() + mWin.size();
    cout << "The judges' cards: Human " << hs << ", Machine " << ms << ", tied " << canvas.size() << ".\n";
    Corner champ = judge(hs, ms);
    if (champ == NEITHER) cout << "The fight is a draw!\n";
    else cout << "And the champion is... the " << (champ == HUMAN ? "Human" : "Machine") << "!\n";
}
