#include <sstream>
#include <string>
#include "stack.h"
#include "card.h"

void bar() { cout << "+------------------------------------" << endl; }
void row(string a, Card c) { cout << "| " << a; c.write_card(); cout << endl; }

int main()
{
    Stack draws[2], wins[2], ties;
    const int YOU = 0, COM = 1;
    Deck deck;
    string line;
    int size = 0;
    deck.shuffle();
    bar(); cout << "|   W A R" << endl; bar();
    while (size < 1 || size > 26) {
        cout << "Cards per hand (1-26) >> ";
        if (!getline(cin, line)) return 0;
        stringstream ss(line);
        ss >> size;
    }
    for (int i = 0; i < size; i++)
        for (int p = COM; p >= YOU; p--)
            draws[p].push(deck.dealCard());
    bool active = true;
    while (active) {
        cout << "Next battle? (y/n) >> ";
        if (!getline(cin, line) || line == "n" || line == "N") active = false;
        else if (line != "y" && line != "Y") cout << "Huh?" << endl;
        else {
            Card y, c;
            draws[YOU].top(y); draws[COM].top(c);
            draws[YOU].pop(); draws[COM].pop();
            bar(); row("You      : ", y); row("Computer : ", c);
            if (y.get_value() > c.get_value()) { cout << "| Result   : WIN" << endl; wins[YOU].push(y); wins[YOU].push(c); }
            else if (y.get_value() < c.get_value()) { cout << "| Result   : LOSS" << endl; wins[COM].push(c); wins[COM].push(y); }
            else { cout << "| Result   : TIE" << endl; ties.push(y); ties.push(c); }
            bar();
            for (int p = 0; p < 2; p++) {
                if (draws[p].empty())
                    while (wins[p].top(y) == success) {
                        row(p == YOU ? "back to your deck: " : "back to computer deck: ", y);
                        draws[p].push(y); wins[p].pop();
                    }
                if (draws[p].empty()) active = false;
            }
        }
    }
    int a = draws[0].size() + wins[0].size(), b = draws[1].size() + wins[1].size();
    bar();
    cout << "| Your cards     : " << a << "\n| Computer cards : " << b << "\n| Tied cards     : " << ties.size() << endl;
    cout << "| " << (a > b ? "YOU WIN THE WAR" : a < b ? "YOU LOSE THE WAR" : "THE WAR IS A DRAW") << endl;
    bar();
}
