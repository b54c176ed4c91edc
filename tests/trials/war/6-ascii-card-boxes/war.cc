// War with pictures of the cards! - Student
#include <string>
#include "card.h"
#include "stack.h"

string face(Card c) {
    string r[] = {"A ", "2 ", "3 ", "4 ", "5 ", "6 ", "7 ", "8 ", "9 ", "10", "J ", "Q ", "K "};
    return "| " + r[c.get_value()] + "CDHS"[c.get_suit()] + " |";
}

void picture(Card l, Card r) {
    cout << "\n   YOU        COMP\n";
    cout << " .-----.    .-----.\n";
    cout << " " << face(l) << " vs " << face(r) << "\n";
    cout << " '-----'    '-----'\n ";
    l.write_card(); cout << " / "; r.write_card(); cout << "\n";
}

void swapIn(Stack &drawPile, Stack &winPile, string who) {
    if (drawPile.empty() == true && winPile.empty() == false) {
        cout << who << " draw pile is empty, flipping the win pile\n";
        Card c;
        while (winPile.top(c) == success) {
            cout << "   ==> "; c.write_card(); cout << "\n";
            winPile.pop();
            drawPile.push(c);
        }
    }
}

int main() {
    Stack leftDraw, leftWin, rightDraw, rightWin, middle;
    Deck pack;
    pack.shuffle();
    int q;
    cout << "Cards in a hand (max 26): ";
    cin >> q;
    while (q < 1 || q > 26) { cout << "Bad number :( try again: "; cin >> q; }
    for (int z = 0; z != q; z++) { rightDraw.push(pack.dealCard()); leftDraw.push(pack.dealCard()); }
    bool quit = false;
    while (!quit && !leftDraw.empty() && !rightDraw.empty()) {
        string in;
        cout << "Show cards? y/n: ";
        cin >> in;
        if (in == "y" || in == "Y" || in == "yes") {
            Card l, r;
            leftDraw.top(l); rightDraw.top(r); leftDraw.pop(); rightDraw.pop();
            picture(l, r);
            if (l.get_value() > r.get_value()) { cout << " :) you win\n\n"; leftWin.push(l); leftWin.push(r); }
            else if (l.get_value() < r.get_value()) { cout << " :( comp wins\n\n"; rightWin.push(r); rightWin.push(l); }
            else { cout << " :| tie\n\n"; middle.push(l); middle.push(r); }
            swapIn(rightDraw, rightWin, "Comp's");
            swapIn(leftDraw, leftWin, "Your");
        } else quit = true;
    }
    int L = leftDraw.size() + leftWin.size(), R = rightDraw.size() + rightWin.size();
    cout << "\nYOU  " << string(L, '#') << " " << L << "\nCOMP " << string(R, '#') << " " << R
         << "\nTIE  " << string(middle.size(), '#') << " " << middle.size() << "\n";
    cout << (L > R ? "\\o/ You win the game!" : L < R ? "T_T Comp wins the game!" : "-_- Tie game") << endl;
}
