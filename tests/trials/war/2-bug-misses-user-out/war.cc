// File: war.cc
// By: Student
#include "card.h"
#include "stack.h"

/* Pre: none. Post: true when there's nothing in either pile */
bool isOut(const Stack &draw, const Stack &win) { return draw.empty() && win.empty(); }

/* Pre: none. Post: empty draw pile refilled */
void refresh(Stack &draw, Stack &win, int who) {
    if (draw.empty() && win.size() > 0) {
        cout << "~~ " << (who ? "Your" : "Opponent's") << " win pile becomes the draw pile ~~\n";
        while (win.size() > 0) {
            Card item;
            win.top(item);
            draw.push(item);
            win.pop();
            cout << "~~ "; item.write_card(); cout << "\n";
        }
    }
}

int main() {
    Stack drawA, winA, drawB, winB, ties;
    Deck cards;
    cards.shuffle();
    int count = 0, round = 0;
    cout << "Choose hand size: ";
    while (cin >> count && (count <= 0 || count > 26)) cout << "Hand size is 1 to 26 only. Choose hand size: ";
    for (int i = 0; i < count; i++) { drawB.push(cards.dealCard()); drawA.push(cards.dealCard()); }

    bool finished = false;
    while (!finished) {
        char choice = 'n';
        cout << "(y) play  (n) quit : ";
        cin >> choice;
        if (choice == 'y') {
            Card a, b;
            drawA.top(a); drawA.pop();
            drawB.top(b); drawB.pop();
            cout << "Round " << ++round << ": your "; a.write_card(); cout << " vs. opponent's "; b.write_card(); cout << "\n";
            if (a.get_value() > b.get_value()) { winA.push(a); winA.push(b); cout << "Point for you.\n"; }
            else if (a.get_value() < b.get_value()) { winB.push(b); winB.push(a); cout << "Point for opponent.\n"; }
            else { ties.push(a); ties.push(b); cout << "Tie, no point.\n"; }
            refresh(drawB, winB, 0);
            refresh(drawA, winA, 1);
            if (isOut(drawB, winB)) finished = true;
            if (isOut(drawB, winB)) finished = true;
        } else finished = true;
    }
    int a = drawA.size() + winA.size(), b = drawB.size() + winB.size();
    cout << "After " << round << " rounds you own " << a << " cards, opponent owns " << b << ", and " << ties.size() << " are tied.\n";
    cout << (a > b ? "You are the winner.\n" : b > a ? "Opponent is the winner.\n" : "Tie game.\n");
}
