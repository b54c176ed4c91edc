// Homework 2: the game of the War
#include <string>
#include "stack.h"
bool beats(Card a, Card b) { return a.get_value() < b.get_value(); }
Card pick(Stack &s) { Card c; s.top(c); s.pop(); return c; }
int prepare(Stack &draw, Stack &win, string who) {
    if (draw.empty() && !win.empty()) {
        cout << "Moving " << who << " win pile in the draw pile\n";
        while (!win.empty()) { Card c = pick(win); cout << "Moving "; c.write_card(); cout << "\n"; draw.push(c); }
    }
    return draw.size() + win.size();
}
int main() {
    Deck d;
    Stack d1, w1, d2, w2, pair;
    int n;
    d.shuffle();
    cout << "Insert the number of cards (max 26): ";
    cin >> n;
    while (n < 1 || n > 26) { cout << "Number not valid, insert again: "; cin >> n; }
    for (int i = 0; i < n; i++) { d2.push(d.dealCard()); d1.push(d.dealCard()); }
    int you = n, pc = n;
    string r;
    while (you && pc && cout << "Do you want play (y/n)? " && cin >> r && r == "y") {
        Card a = pick(d1), b = pick(d2);
        cout << "Your card is "; a.write_card(); cout << "\n";
        if (beats(a, b)) { cout << "You win this round\n"; w1.push(a); w1.push(b); }
        else if (beats(b, a)) { cout << "Computer wins this round\n"; w2.push(b); w2.push(a); }
        else { cout << "This round is a tie\n"; pair.push(a); pair.push(b); }
        pc = prepare(d2, w2, "computer's");
        you = prepare(d1, w1, "your");
    }
    cout << "You have " << you << " cards\nThe computer has " << pc << " cards\nThe tie pile has " << pair.size() << " cards\n";
    cout << (you > pc ? "You win!" : you < pc ? "Computer wins!" : "It is a tie!") << "\n";
}
