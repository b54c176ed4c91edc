// Data Structure homework 2: War game
#include <iomanip>
#include "card.h"
#include "stack.h"

Stack pile[5];
enum { PLAYER_DRAW, PLAYER_WIN, COM_DRAW, COM_WIN, TIE };

// print the result and finish program
void ending() {
    int p = pile[PLAYER_DRAW].size() + pile[PLAYER_WIN].size();
    int c = pile[COM_DRAW].size() + pile[COM_WIN].size();
    cout << "\n[Result]\n";
    cout << "Player's cards   :" << setw(3) << p << "\n";
    cout << "Computer's cards :" << setw(3) << c << "\n";
    cout << "Tie pile cards   :" << setw(3) << pile[TIE].size() << "\n";
    if (p == c) cout << "Draw game." << endl;
    else cout << "Winner is " << (p > c ? "Player" : "Computer") << "." << endl;
    exit(0);
}

void checkPile(int draw) {
    if (!pile[draw].empty()) return;
    if (pile[draw + 1].empty()) ending();
    cout << (draw == COM_DRAW ? "Computer" : "Player") << "'s win pile is moved to draw pile.\n";
    Card c;
    while (pile[draw + 1].top(c) == success) {
        pile[draw + 1].pop();
        pile[draw].push(c);
        c.write_card(); cout << " is moved.\n";
    }
}

int main() {
    Deck d;
    int n;
    cout << "Now shuffling.\n";
    d.shuffle();
    cout << "Please input the number of cards in each hands (1~26): ";
    cin >> n;
    while (n < 1 || n > 26) { cout << "It is wrong number. Please input once more (1~26): "; cin >> n; }
    cout << "Now dealing.\n";
    for (int i = 0; i < n; i++) { pile[COM_DRAW].push(d.dealCard()); pile[PLAYER_DRAW].push(d.dealCard()); }
    for (;;) {
        char a = 'n';
        cout << "Will you play next? (y/n): ";
        cin >> a;
        if (a == 'n') ending();
        Card p, c;
        pile[PLAYER_DRAW].top(p); pile[PLAYER_DRAW].pop();
        pile[COM_DRAW].top(c); pile[COM_DRAW].pop();
        cout << "Player's card is "; p.write_card();
        cout << "\nComputer's card is "; c.write_card();
        if (p.get_value() > c.get_value()) { cout << "\nPlayer win in this round.\n"; pile[PLAYER_WIN].push(p); pile[PLAYER_WIN].push(c); }
        else if (p.get_value() < c.get_value()) { cout << "\nComputer win in this round.\n"; pile[COM_WIN].push(c); pile[COM_WIN].push(p); }
        else { cout << "\nThis round is draw.\n"; pile[TIE].push(p); pile[TIE].push(c); }
        checkPile(COM_DRAW);
        checkPile(PLAYER_DRAW);
    }
}
