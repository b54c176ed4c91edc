// Student
// homework 2, war game. sorry my english
#include "stack.h"
#include "card.h"
typedef Stack Pile;

int Sum(Pile &a, Pile &b) { return a.size() + b.size(); }
void Put2(Pile &p, Card first, Card second) { p.push(first); p.push(second); }

// when no card, use win card. return false is dead
bool Supply(Pile &use, Pile &save, const char *name)
{
    if (!use.empty()) return true;
    if (save.empty()) { cout << name << " no have card any more." << endl; return false; }
    cout << name << " card is use up, now change win card to draw card:" << endl;
    Card t;
    while (save.top(t) == success) { t.write_card(); cout << "; "; use.push(t); save.pop(); }
    cout << endl;
    return true;
}

int main()
{
    Pile user1, user2, com1, com2, same;
    Deck poker;
    int num, flag = 1;
    char ch;
    poker.shuffle();
    cout << "Wash card finish.\nPlease input card number(1~26):";
    cin >> num;
    while (num < 1 || num > 26) { cout << "Input is wrong!Please input again:"; cin >> num; }
    for (int i = 0; i < num; ++i) { com1.push(poker.dealCard()); user1.push(poker.dealCard()); }
    cout << "Send card finish." << endl;
    while (flag)
    {
        cout << "Whether continue?(y/n):";
        cin >> ch;
        if (ch != 'y' && ch != 'Y') { flag = 0; continue; }
        Card a, b;
        user1.top(a); user1.pop();
        com1.top(b); com1.pop();
        cout << "User card:"; a.write_card();
        cout << "  Computer card:"; b.write_card(); cout << endl;
        if (a.get_value() > b.get_value()) { Put2(user2, a, b); cout << "This time user is win." << endl; }
        else if (a.get_value() < b.get_value()) { Put2(com2, b, a); cout << "This time user is lose." << endl; }
        else { Put2(same, a, b); cout << "This time is same big." << endl; }
        if (!Supply(com1, com2, "Computer")) flag = 0;
        if (!Supply(user1, user2, "User")) flag = 0;
    }
    cout << "User remain:" << Sum(user1, user2) << "\nComputer remain:" << Sum(com1, com2) << "\nSame big card:" << same.size() << endl;
    int r = Sum(user1, user2) - Sum(com1, com2);
    cout << "At last," << (r > 0 ? "user get victory!" : r < 0 ? "computer get victory!" : "both not win.") << endl;
    return 0;
}
