// ** WAR ** by Student
#include "stack.h"
int main() {
    Stack draw[2], won[2], ties;   // 0 = computer, 1 = you
    const string who[2] = {"the computer's", "your"};
    Deck deck; deck.shuffle();
    cout << "*~*~*~* Let's play WAR! *~*~*~*\nHow many cards would you like?? ";
    int n; cin >> n;
    while (n < 1 || n > 26) { cout << "Nope! 1-26 please!! "; cin >> n; }
    for (int i = 0; i < n * 2; i++) draw[i % 2].push(deck.dealCard());
    auto total = [&](int p) { return draw[p].size() + won[p].size(); };
    bool fun = true;
    while (fun && total(0) && total(1)) {
        char c = 'n';
        cout << "Flip a card?? (y/n) "; cin >> c;
        fun = c == 'y';
        if (!fun) continue;
        Card k[2];
        for (int p = 1; p >= 0; p--) { draw[p].top(k[p]); draw[p].pop(); cout << "Here's " << who[p] << " card: "; k[p].write_card(); cout << "!\n"; }
        if (k[1].get_value() > k[0].get_value()) { cout << "Woohoo, you win this round!!\n"; won[1].push(k[1]); won[1].push(k[0]); }
        else if (k[1].get_value() < k[0].get_value()) { cout << "Aww, you lose this round\n"; won[0].push(k[0]); won[0].push(k[1]); }
        else { cout << "Whoa, a tie!!\n"; ties.push(k[0]); ties.push(k[1]); }
        for (int p = 0; p < 2; p++)
            if (draw[p].empty() && total(p)) {
                cout << "Time to flip " << who[p] << " win pile!\n";
                for (Card m; won[p].top(m) == success; won[p].pop()) { draw[p].push(m); cout << "  whoosh~ "; m.write_card(); cout << "\n"; }
            }
    }
    cout << "You've got " << total(1) << " cards!\nThe computer's got " << total(0) << " cards!\n" << ties.size() << " cards were tied!\n";
    if (total(1) > total(0)) cout << "*~* YOU WIN!!! *~*\n";
    else cout << "*~* The computer wins :( *~*\n";
}
