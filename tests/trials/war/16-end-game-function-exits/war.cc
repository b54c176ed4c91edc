#include <cstdlib>
#include "stack.h"
#include "card.h"
Stack hand[2][2]; // [who][0 draw, 1 win]   who: 0 me, 1 AI
Stack limbo;
int won = 0, lost = 0, drew = 0;

void gameOver() {
    int m = hand[0][0].size() + hand[0][1].size();
    int a = hand[1][0].size() + hand[1][1].size();
    cout << "=====RESULTS=====\n";
    cout << "Rounds won/lost/tied: " << won << "/" << lost << "/" << drew << "\n";
    cout << "Your cards: " << m << "\nAI cards: " << a << "\nTie pile: " << limbo.size() << "\n";
    if (m > a) cout << "WINNER WINNER! You did it!\n";
    else if (m < a) cout << "The AI wins. gg\n";
    else cout << "Dead even.\n";
    exit(0);
}
int main() {
    Deck z; z.shuffle();
    int n;
again:
    cout << "how many cards do u want ";
    cin >> n;
    if (n < 1 || n > 26) { cout << "thats not 1-26\n"; goto again; }
    for (int i = 0; i < n; i++) { hand[1][0].push(z.dealCard()); hand[0][0].push(z.dealCard()); }
    for (;;) {
        char c = 'n';
        cout << "hit y to flip, n to stop "; cin >> c;
        if (c == 'n') gameOver();
        Card m, a;
        hand[0][0].top(m); hand[0][0].pop();
        hand[1][0].top(a); hand[1][0].pop();
        cout << "You -> "; m.write_card(); cout << "\nAI  -> "; a.write_card(); cout << "\n";
        if (m.get_value() > a.get_value()) { won++; hand[0][1].push(m); hand[0][1].push(a); cout << "Nice, you got it\n"; }
        else if (m.get_value() < a.get_value()) { lost++; hand[1][1].push(a); hand[1][1].push(m); cout << "Ouch, AI got it\n"; }
        else { drew++; limbo.push(m); limbo.push(a); cout << "Jinx! tie\n"; }
        for (int w = 1; w >= 0; w--)
            if (hand[w][0].empty()) {
                if (hand[w][1].empty()) gameOver();
                cout << (w ? "AI's" : "Your") << " pile is getting flipped\n";
                while (hand[w][1].top(m) == success) { m.write_card(); cout << "\n"; hand[w][0].push(m); hand[w][1].pop(); }
            }
    }
}
