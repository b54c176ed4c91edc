// name: Student
// function: card war game
#include "stack.h"
#include "card.h"
Stack dr[2], wn[2], same; // 0 is computer, 1 is user
const char* nm[2] = {"Computer", "User"};
int sum(int i) { return dr[i].size() + wn[i].size(); }
int main()
{
    Deck pai; pai.shuffle();
    int n;
    cout << "Please input card number(1~26):"; cin >> n;
    while (n < 1 || n > 26) { cout << "Input is wrong!Please input again:"; cin >> n; }
    for (int i = 0; i < n; i++) for (int j = 0; j < 2; j++) dr[j].push(pai.dealCard());
    int flag = 1;
    while (flag)
    {
        char op = 'n';
        cout << "Whether continue?(y/n):"; cin >> op;
        if (op != 'y') { flag = 0; continue; }
        Card t[2];
        for (int j = 1; j >= 0; j--) { dr[j].top(t[j]); dr[j].pop(); cout << nm[j] << " out card:"; t[j].write_card(); cout << endl; }
        if (t[0].get_value() == t[1].get_value()) { same.push(t[0]); same.push(t[1]); cout << "Same big,this time no one win." << endl; }
        else { int k = t[1].get_value() > t[0].get_value(); wn[k].push(t[k]); wn[k].push(t[!k]); cout << nm[k] << " is more big," << nm[k] << " win this time." << endl; }
        for (int j = 0; j < 2; j++)
        {
            if (sum(j) == 0) { flag = 0; cout << nm[j] << " card is use up." << endl; }
            if (dr[j].empty())
                while (wn[j].size()) { Card x; wn[j].top(x); wn[j].pop(); dr[j].push(x); cout << nm[j] << " take back:"; x.write_card(); cout << endl; }
        }
    }
    cout << "User remain " << sum(1) << " card,Computer remain " << sum(0) << " card,tie have " << same.size() << " card." << endl;
    if (sum(0) == sum(1)) cout << "Finally no one win." << endl;
    else cout << "Finally " << nm[sum(1) > sum(0)] << " get victory!" << endl;
    return 0;
}
