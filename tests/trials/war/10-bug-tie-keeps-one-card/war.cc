// homework 2 Student
#include "stack.h"
void change(Stack &a, Stack &b)
{
    Card x;
    while (a.size() != 0) { a.top(x); a.pop(); b.push(x); cout << "Now move "; x.write_card(); cout << endl; }
}
int main()
{
    Deck poker; Stack you1, you2, pc1, pc2, same; Card y, p; int number; char choose;
    poker.shuffle();
    cout << "Wash card finish. Please input card number: "; cin >> number;
    while (number > 26 || number < 1) { cout << "Input is wrong, please input again: "; cin >> number; }
    for (int i = 0; i < number; i++) { pc1.push(poker.dealCard()); you1.push(poker.dealCard()); }
    do {
        cout << "Do you want go on (y/n): "; cin >> choose;
        if (choose == 'y') {
            you1.top(y); you1.pop(); pc1.top(p); pc1.pop();
            cout << "You card: "; y.write_card(); cout << endl << "PC card: "; p.write_card(); cout << endl;
            if (y.get_value() > p.get_value()) { cout << "This time you is bigger" << endl; you2.push(y); you2.push(p); }
            else if (y.get_value() < p.get_value()) { cout << "This time PC is bigger" << endl; pc2.push(p); pc2.push(y); }
            else { cout << "This time is same big" << endl; same.push(y); }
            if (pc1.empty()) change(pc2, pc1);
            if (you1.empty()) change(you2, you1);
        }
    } while (choose == 'y' && !you1.empty() && !pc1.empty());
    int m = you1.size() + you2.size(), n = pc1.size() + pc2.size();
    cout << "You remain " << m << " card\nPC remain " << n << " card\nTie pile have " << same.size() << " card\n";
    cout << (m > n ? "Finally you win" : m < n ? "Finally PC win" : "Finally nobody win") << endl;
}
