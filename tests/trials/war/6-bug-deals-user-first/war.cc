// Student
// Homework two, the War game. Sorry for my english.
#include "card.h"
#include "stack.h"

Stack A_draw, A_win;  // user
Stack B_draw, B_win;  // computer
Stack same;

void Fapai(Deck &d, int n) {  // give the cards
    for (int i = 0; i < n * 2; i++) {
        if (i % 2 == 0) A_draw.push(d.dealCard());
        else B_draw.push(d.dealCard());
    }
}
void Back(Stack &w, Stack &d) {
    Card t;
    while (!w.empty()) {
        w.top(t); w.pop(); d.push(t);
        cout << "Put back: "; t.write_card(); cout << endl;
    }
}
bool Once() {
    Card a, b;
    A_draw.top(a); A_draw.pop();
    B_draw.top(b); B_draw.pop();
    cout << "User card is "; a.write_card(); cout << " , Computer card is "; b.write_card(); cout << endl;
    if (a.get_value() > b.get_value()) { cout << "This time user is win." << endl; A_win.push(a); A_win.push(b); }
    else if (a.get_value() < b.get_value()) { cout << "This time computer is win." << endl; B_win.push(b); B_win.push(a); }
    else { cout << "This time is same big." << endl; same.push(a); same.push(b); }
    if (B_draw.empty()) Back(B_win, B_draw);
    if (A_draw.empty()) Back(A_win, A_draw);
    return !A_draw.empty() && !B_draw.empty();
}
int main() {
    Deck d; d.shuffle();
    int n; char c;
    cout << "Wash the cards finish. Please input card number: "; cin >> n;
    while (n < 1 || n > 26) { cout << "Input is wrong! Please input again: "; cin >> n; }
    Fapai(d, n);
    do { cout << "Go on or not? (y/n) "; cin >> c; } while (c == 'y' && Once());
    int x = A_draw.size() + A_win.size(), y = B_draw.size() + B_win.size();
    cout << "User have " << x << " card. Computer have " << y << " card. Tie have " << same.size() << " card." << endl;
    cout << (x > y ? "Finally user is win!" : x < y ? "Finally computer is win!" : "Finally no one is win!") << endl;
    return 0;
}
