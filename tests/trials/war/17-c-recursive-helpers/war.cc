// War. We just learned recursion in my other class so I used it.
#include "card.h"
#include "stack.h"

int get_count() {
    int n;
    if (!(cin >> n)) exit(1);
    if (n > 26) { cout << "Too many cards! Enter a number under 27: "; return get_count(); }
    if (n < 1) { cout << "Not enough cards! Enter a number over 0: "; return get_count(); }
    return n;
}

void pour(Stack &a, Stack &b) {
    Card c;
    if (a.top(c) != success) return;
    a.pop(); b.push(c);
    cout << "Moving the "; c.write_card(); cout << endl;
    pour(a, b);
}

void play(Stack &ud, Stack &uw, Stack &cd, Stack &cw, Stack &t, bool first) {
    if (ud.empty() || cd.empty()) { cout << "Out of cards, game over." << endl; return; }
    char ans = 'n';
    cout << (first ? "Do you wanna begin playing? (y/n) " : "Do you wanna continue? (y/n) ");
    cin >> ans;
    if (ans == 'n') return;
    Card u, c;
    ud.top(u); ud.pop(); cd.top(c); cd.pop();
    cout << "You drew a "; u.write_card(); cout << endl;
    cout << "The computer drew a "; c.write_card(); cout << endl;
    if (u.get_value() < c.get_value()) { cout << "You lose this round." << endl; cw.push(c); cw.push(u); }
    else if (u.get_value() > c.get_value()) { cout << "You win this round." << endl; uw.push(u); uw.push(c); }
    else { cout << "You tie this round." << endl; t.push(c); t.push(u); }
    if (cd.empty() && !cw.empty()) { cout << "Flipping computer's win pile." << endl; pour(cw, cd); }
    if (ud.empty() && !uw.empty()) { cout << "Flipping your win pile." << endl; pour(uw, ud); }
    play(ud, uw, cd, cw, t, false);
}

int main() {
    Stack ud, uw, cd, cw, t;
    Deck d;
    d.shuffle();
    cout << "Shuffling cards.\nHow many cards in each hand? (not more than 26) ";
    int n = get_count();
    for (int i = 0; i != n; ++i) { cd.push(d.dealCard()); ud.push(d.dealCard()); }
    play(ud, uw, cd, cw, t, true);
    int you = ud.size() + uw.size(), comp = cd.size() + cw.size();
    cout << "You have " << you << " cards and the computer has " << comp << " cards." << endl;
    cout << t.size() << " cards are in the tie pile." << endl;
    cout << (you > comp ? "You win!" : you < comp ? "You lose!" : "You tie!") << endl;
}
