#include "stack.h"
#include "card.h"
// cards go on a "table" stack first and then get swept to whoever won

void sweep(Stack &from, Stack &to, bool loud)
{
    Card c;
    while (from.top(c) == success)
    {
        if (loud) { cout << "\t* "; c.write_card(); cout << endl; }
        to.push(c);
        from.pop();
    }
}

int main()
{
    Stack table, tie, pDraw, pWin, dDraw, dWin;
    Deck shoe;
    int amt = -1;
    char c;
    shoe.shuffle();
    cout << "Welcome to the casino. Tonight's game is War. High card wins, aces are low." << endl;
    while (amt < 1 || amt > 26)
    {
        cout << "How many cards can I deal you (1 to 26)? ";
        cin >> amt;
    }
    for (int i = amt; i; --i) { dDraw.push(shoe.dealCard()); pDraw.push(shoe.dealCard()); }
    cout << "Ready (y/n)? ";
    cin >> c;
    for (bool live = (c == 'y'); live;)
    {
        Card p, d;
        pDraw.top(p); pDraw.pop();
        dDraw.top(d); dDraw.pop();
        cout << "Dealer shows "; d.write_card(); cout << endl;
        cout << "You show "; p.write_card(); cout << endl;
        if (p.get_value() > d.get_value()) { table.push(d); table.push(p); sweep(table, pWin, false); cout << "The hand is yours." << endl; }
        else
        {
            table.push(p); table.push(d);
            if (p.get_value() == d.get_value()) { sweep(table, tie, false); cout << "Push." << endl; }
            else { sweep(table, dWin, false); cout << "Dealer takes the hand." << endl; }
        }
        if (dDraw.empty() && dWin.size()) { cout << "Dealer turns over winnings" << endl; sweep(dWin, dDraw, true); }
        if (pDraw.empty() && pWin.size()) { cout << "You turn over your winnings" << endl; sweep(pWin, pDraw, true); }
        live = pDraw.size() && dDraw.size();
        if (live) { cout << "Another (y/n)? "; cin >> c; live = c == 'y'; }
    }
    int you = pDraw.size() + pWin.size();
    int dealer = dDraw.size() + dWin.size();
    cout << "Dealer......" << dealer << endl << "You........." << you << endl << "Ties........" << tie.size() << endl;
    if (you > dealer) cout << "You beat the dealer!" << endl;
    else if (you < dealer) cout << "The dealer wins." << endl;
    else cout << "All square." << endl;
}
