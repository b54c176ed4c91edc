#include "card.h"
#include "stack.h"
void print(const char *s, Card c) { cout << s; c.write_card(); cout << endl; }
void report(int you, int comp, int ties) {
    cout << "________________" << endl << "Your cards: " << you << endl << "Computer cards: " << comp << endl << "Tie cards: " << ties << endl;
}
int main() {
    Stack s[5];  // 0 my draw, 1 my win, 2 comp draw, 3 comp win, 4 ties
    Deck d;
    d.shuffle();
    int n = 0;
    while (cin && (n < 1 || n > 26)) { cout << "Deal how many (1-26)? "; cin >> n; }
    for (int i = 0; i < n; i++) { s[2].push(d.dealCard()); s[0].push(d.dealCard()); }
    bool end = false;
    while (!end) {
        char ch = 'n';
        cout << "Another round (y/n)? "; cin >> ch;
        if (ch == 'n') end = true;
        else {
            Card m, c;
            s[0].top(m); s[0].pop(); s[2].top(c); s[2].pop();
            print("You drew: ", m); print("Computer drew: ", c);
            if (m.get_value() > c.get_value()) { s[1].push(c); s[1].push(m); cout << "You win it!" << endl; }
            else if (m.get_value() < c.get_value()) { s[3].push(m); s[3].push(c); cout << "Computer wins it!" << endl; }
            else { s[4].push(m); s[4].push(c); cout << "Tie!" << endl; }
            for (int k = 2; k >= 0; k -= 2) {
                if (s[k].empty()) while (s[k + 1].top(m) == success) { s[k + 1].pop(); s[k].push(m); print("Moving ", m); }
                if (s[k].empty()) end = true;
            }
        }
    }
    report(s[0].size(), s[2].size(), s[4].size());
    int diff = s[0].size() + s[1].size() - s[2].size() - s[3].size();
    cout << (diff > 0 ? "You win the game" : diff < 0 ? "Computer wins the game" : "The game is a tie") << endl;
}
