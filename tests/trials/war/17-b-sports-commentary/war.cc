// War as a live sports broadcast. The game loop is recursive.
#include "card.h"
#include "stack.h"
struct Match { Stack home, homeWon, away, awayWon, dead; };

void changeEnds(Stack &won, Stack &draw, const char *team) {
    if (!draw.empty() || won.empty()) return;
    cout << "Substitution for " << team << "! " << won.size() << " cards come off the win pile:" << endl;
    for (int i = 1; !won.empty(); i++) {
        Card c; won.top(c); won.pop(); draw.push(c);
        cout << "  " << i << ". "; c.write_card(); cout << endl;
    }
}
void broadcast(Match &m, int round) {
    if (m.home.empty() || m.away.empty()) { cout << "And that's the final whistle!" << endl; return; }
    char c = 'n';
    cout << "Ding ding! Start round " << round << " (y/n)? ";
    cin >> c;
    if (c == 'n' || c == 'N') { cout << "The referee calls it off." << endl; return; }
    Card h, a;
    m.home.top(h); m.home.pop(); m.away.top(a); m.away.pop();
    cout << "The player leads with the "; h.write_card(); cout << "..." << endl;
    cout << "...and the computer answers with the "; a.write_card(); cout << "!" << endl;
    if (h.get_value() == a.get_value()) {
        cout << "Dead heat, folks, it's a tie!" << endl;
        m.dead.push(h); m.dead.push(a);
    } else if (h.get_value() > a.get_value()) {
        cout << "Point to the player!" << endl;
        m.homeWon.push(h); m.homeWon.push(a);
    } else {
        cout << "Point to the computer!" << endl;
        m.awayWon.push(a); m.awayWon.push(h);
    }
    if (abs(h.get_value() - a.get_value()) == 1) cout << "What a close one!" << endl;
    changeEnds(m.awayWon, m.away, "the computer");
    changeEnds(m.homeWon, m.home, "the player");
    broadcast(m, round + 1);
}
int main() {
    Match m; Deck d; int n = 0;
    cout << "Good evening and welcome to the World Series of War!" << endl;
    d.shuffle();
    do { cout << "How many cards per team tonight (1 to 26)? "; } while (cin >> n && (n < 1 || n > 26));
    for (int i = 0; i < n; i++) { m.away.push(d.dealCard()); m.home.push(d.dealCard()); }
    broadcast(m, 1);
    int p = m.home.size() + m.homeWon.size(), c = m.away.size() + m.awayWon.size();
    cout << "FINAL SCORE: Player " << p << " - Computer " << c << " (tie pile " << m.dead.size() << ")" << endl;
    if (p != c) cout << "Tonight's champion is the " << (p > c ? "player" : "computer") << "!" << endl;
    else cout << "Honours even: it's a draw!" << endl;
}
