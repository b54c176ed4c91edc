// Student. War game homework. Sorry my english
#include "stack.h"
#include "card.h"
Stack A1, A2, B1, B2, T;  // A is player, B is computer. 1 draw, 2 win

void collect(Stack &s, Card player, Card computer) { s.push(player); s.push(computer); }

void reverse_to(Stack &s2, Stack &s1, const char *name) {
    if (!s1.empty()) return;
    Card tmp;
    while (s2.top(tmp) == success) {
        s2.pop(); s1.push(tmp);
        cout << name << " put back : "; tmp.write_card(); cout << endl;
    }
}
int main() {
    Deck dk; dk.shuffle();
    int num;
    cout << "Please input card number : "; cin >> num;
    while (num < 1 || num > 26) { cout << "Input is wrong ! Please input again : "; cin >> num; }
    for (int i = 0; i < num; ++i) { B1.push(dk.dealCard()); A1.push(dk.dealCard()); }
    int flag = 1;
    while (flag == 1) {
        char op;
        cout << "Whether go on ? (y/n) : "; cin >> op;
        if (op != 'y') { flag = 0; continue; }
        Card a, b;
        A1.top(a); A1.pop(); B1.top(b); B1.pop();
        cout << "Player card : "; a.write_card(); cout << endl;
        cout << "Computer card : "; b.write_card(); cout << endl;
        if (a.get_value() > b.get_value()) { cout << "This time player is win" << endl; collect(A2, a, b); }
        else if (a.get_value() < b.get_value()) { cout << "This time computer is win" << endl; collect(B2, a, b); }
        else { cout << "This time is same big" << endl; collect(T, a, b); }
        reverse_to(B2, B1, "Computer"); reverse_to(A2, A1, "Player");
        if (A1.empty() || B1.empty()) flag = 0;
    }
    int sa = A1.size() + A2.size(), sb = B1.size() + B2.size();
    cout << "Player remain " << sa << " card , computer remain " << sb << " card , tie " << T.size() << " card" << endl;
    cout << "Finally " << (sa > sb ? "player" : sa < sb ? "computer" : "no one") << " is win !" << endl;
}
