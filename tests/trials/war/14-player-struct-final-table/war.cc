#include <iomanip>
#include <string>
#include "card.h"
#include "stack.h"
struct Player { string name; Stack draw, win; };
int total(Player &p) { return p.draw.size() + p.win.size(); }
Card play(Player &p)
{
    Card c;
    if (p.draw.top(c) != success) cout << "error: nothing to draw" << endl;
    p.draw.pop();
    cout << left << setw(10) << p.name << ": ";
    c.write_card();
    cout << endl;
    return c;
}
void refill(Player &p)
{
    if (!p.draw.empty()) return;
    while (!p.win.empty())
    {
        Card c;
        p.win.top(c); p.win.pop(); p.draw.push(c);
        c.write_card();
        cout << " -> " << p.name << " draw pile" << endl;
    }
}
bool ask()
{
    string s;
    cout << "Next round [y/n]: ";
    cin >> s;
    return s == "y" || s == "Y" || s == "yes";
}
int main()
{
    Player u, c; Stack tie; Deck deck;
    u.name = "Player"; c.name = "Computer";
    deck.shuffle();
    int size = 0;
    do { cout << "Hand size (1-26): "; cin >> size; } while (cin && (size < 1 || size > 26));
    while (size--) { c.draw.push(deck.dealCard()); u.draw.push(deck.dealCard()); }
    int round = 1;
    while (total(u) > 0 && total(c) > 0 && ask())
    {
        cout << "------ Round " << round++ << " ------" << endl;
        Card a = play(c);
        Card b = play(u);
        if (a.get_value() == b.get_value()) { tie.push(a); tie.push(b); cout << "Result    : Tie" << endl; }
        else if (a.get_value() > b.get_value()) { c.win.push(a); c.win.push(b); cout << "Result    : Computer" << endl; }
        else { u.win.push(b); u.win.push(a); cout << "Result    : Player" << endl; }
        refill(c); refill(u);
    }
    cout << "\n" << setw(10) << "" << setw(6) << "Draw" << setw(6) << "Win" << "Total\n";
    cout << setw(10) << c.name << setw(6) << c.draw.size() << setw(6) << c.win.size() << total(c) << endl;
    cout << setw(10) << u.name << setw(6) << u.draw.size() << setw(6) << u.win.size() << total(u) << endl;
    cout << "Tie pile: " << tie.size() << endl;
    cout << "WINNER: " << (total(u) > total(c) ? u.name : total(c) > total(u) ? c.name : "none (draw)") << endl;
    return 0;
}
