// Mission: WAR.  Pilot: Student
#include "stack.h"
class Mission {
    Stack you, youWin, alien, alienWin, hole;
    void dock(Stack &w, Stack &d, const char *side) {
        if (!d.empty() || w.empty()) return;
        cout << "> Beaming " << side << " win pile to draw pile\n";
        Card c;
        while (w.top(c) == success) { cout << ">   beamed "; c.write_card(); cout << "\n"; d.push(c); w.pop(); }
    }
public:
    Mission(int n) { Deck d; d.shuffle(); while (n--) { alien.push(d.dealCard()); you.push(d.dealCard()); } }
    bool engage() {
        Card y, a;
        you.top(y); alien.top(a); you.pop(); alien.pop();
        cout << "> You launch "; y.write_card(); cout << "\n> Computer launches "; a.write_card(); cout << "\n";
        if (y.get_value() > a.get_value()) { youWin.push(y); youWin.push(a); cout << "> Direct hit. You win the round.\n"; }
        else if (y.get_value() < a.get_value()) { alienWin.push(a); alienWin.push(y); cout << "> Shields down. Computer wins the round.\n"; }
        else { hole.push(y); cout << "> Collision. Round tied, both cards go to the tie pile.\n"; }
        dock(alienWin, alien, "computer's"); dock(youWin, you, "your");
        return !you.empty() && !alien.empty();
    }
    void debrief() {
        int y = you.size() + youWin.size(), a = alien.size() + alienWin.size();
        cout << "> DEBRIEF\n> Your fleet: " << y << " cards\n> Computer fleet: " << a << " cards\n> Tie pile: " << hole.size() << " cards\n";
        cout << (y > a ? "> Mission complete. You win.\n" : y < a ? "> Mission failed. Computer wins.\n" : "> Ceasefire. Tie game.\n");
    }
};
int main() {
    int n = 0;
    cout << "> Fleet size in cards? ";
    while (cin >> n && (n < 1 || n > 26)) cout << "> Negative. Range is 1-26: ";
    Mission m(n);
    char c;
    do cout << "> Engage (y/n)? "; while (cin >> c && c == 'y' && m.engage());
    m.debrief();
}
