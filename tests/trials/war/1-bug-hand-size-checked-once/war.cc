#include <iostream>
#include "stack.h"
#include "card.h"
using namespace std;
// Student hw2

int main()
{
    Stack A, Aw, B, Bw, T;
    Deck D;
    Card a, b;
    int N;
    char ch;
    D.shuffle();
    cout << "# of cards: ";
    cin >> N;
    // error check
    if (N > 26 || N < 1)
    {
        cout << "Bad number, enter 1-26: ";
        cin >> N;
    }
    for (int i = 0; i < N; i++) { B.push(D.dealCard()); A.push(D.dealCard()); }

    bool end = A.empty();
    while (!end)
    {
        cout << "Play? y/n: ";
        cin >> ch;
        if (ch != 'y') end = true;
        else
        {
            A.top(a); A.pop(); B.top(b); B.pop();
            cout << "Player: "; a.write_card(); cout << "\tComp: "; b.write_card(); cout << endl;
            if (a.get_value() > b.get_value()) { Aw.push(a); Aw.push(b); cout << "Player wins" << endl; }
            else if (a.get_value() < b.get_value()) { Bw.push(b); Bw.push(a); cout << "Comp wins" << endl; }
            else { T.push(a); T.push(b); cout << "Tie" << endl; }
            if (B.empty())
                while (Bw.top(b) == success) { B.push(b); Bw.pop(); cout << "Comp moves "; b.write_card(); cout << endl; }
            if (A.empty())
                while (Aw.top(a) == success) { A.push(a); Aw.pop(); cout << "Player moves "; a.write_card(); cout << endl; }
            end = A.empty() || B.empty();
        }
    }
    int p = A.size() + Aw.size();
    int q = B.size() + Bw.size();
    cout << "Player: " << p << "\tComp: " << q << "\tTie: " << T.size() << endl;
    if (p > q) cout << "Player wins game" << endl;
    else if (q > p) cout << "Comp wins game" << endl;
    else cout << "Tie game" << endl;
    return 0;
}
