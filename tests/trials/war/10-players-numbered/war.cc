#include <vector>
#include "stack.h"
// Student. Player 1 is the computer since it's dealt first
struct Seat { Stack down, up; int held() { return down.size() + up.size(); } };
int main() {
    vector<Seat> p(2); Stack middle; Deck deck; int n; char c;
    deck.shuffle();
    cout << "Player 1 = computer, Player 2 = you\n# of cards: ";
    while (cin >> n && !(1 <= n && n <= 26)) cout << "invalid # of cards, retry: ";
    for (int i = 0; i < n; i++) for (Seat &s : p) s.down.push(deck.dealCard());
    while (p[0].held() && p[1].held() && cout << "continue? " && cin >> c && c == 'y') {
        vector<Card> shown(2);
        for (int i = 0; i < 2; i++) { p[i].down.top(shown[i]); p[i].down.pop(); cout << "Player " << i + 1 << " plays "; shown[i].write_card(); cout << endl; }
        int w = shown[0].get_value() < shown[1].get_value();
        bool even = shown[0].get_value() == shown[1].get_value();
        Stack &dest = even ? middle : p[w].up;
        dest.push(shown[w]); dest.push(shown[1 - w]);
        if (even) cout << "Tie round\n"; else cout << "Player " << w + 1 << " wins round\n";
        for (Seat &s : p)
            if (s.down.empty())
                for (Card m; s.up.top(m) == success; s.up.pop()) { s.down.push(m); cout << "Transfer "; m.write_card(); cout << endl; }
    }
    for (int i = 0; i < 2; i++) cout << "Player " << i + 1 << " has " << p[i].held() << " cards\n";
    cout << middle.size() << " cards tied\n";
    if (p[0].held() == p[1].held()) cout << "Tie game\n";
    else cout << "Player " << (p[0].held() > p[1].held() ? 1 : 2) << " wins game\n";
}
