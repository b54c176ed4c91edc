// Student / CSCI132 / War, live on air
#include "stack.h"
Stack homeDraw, homeWin, awayDraw, awayWin, bench;

void substitution(Stack &from, Stack &to, const char *team) {
    if (to.size() != 0 || from.size() == 0) return;
    cout << "Fresh legs for " << team << "! Coming back in: ";
    Card c;
    while (!from.empty()) {
        from.top(c); from.pop(); to.push(c);
        c.write_card();
        cout << (from.empty() ? ".\n" : ", ");
    }
}
void snap() {
    Card h, a;
    homeDraw.top(h); awayDraw.top(a); homeDraw.pop(); awayDraw.pop();
    cout << "You come out swinging with the "; h.write_card();
    cout << "...\nand the computer counters with the "; a.write_card(); cout << "!\n";
    int gap = h.get_value() - a.get_value();
    if (gap > 0) {
        cout << (gap > 4 ? "A blowout! " : "A squeaker! ") << "Point to you!\n";
        homeWin.push(h); homeWin.push(a);
    } else if (gap < 0) {
        cout << (gap < -4 ? "Ouch! " : "So close! ") << "Point to the computer!\n";
        awayWin.push(a); awayWin.push(h);
    } else {
        cout << "Unbelievable, folks, it's a tie!\n";
        bench.push(h); bench.push(a);
    }
    substitution(awayWin, awayDraw, "the computer");
    substitution(homeWin, homeDraw, "you");
}
int main() {
    Deck d; d.shuffle();
    cout << "Good evening sports fans! Who will win tonight, you or the computer?\nHow many cards on each roster? ";
    int roster; cin >> roster;
    while (roster < 1 || roster > 26) { cout << "Flag on the play! League rules say 1 to 26: "; cin >> roster; }
    while (roster-- > 0) { awayDraw.push(d.dealCard()); homeDraw.push(d.dealCard()); }
    char r = 'n';
    cout << "Ready for kickoff (y/n)? "; cin >> r;
    bool live = r == 'y';
    while (live) {
        snap();
        live = !homeDraw.empty() && !awayDraw.empty();
        if (live) { cout << "\nStay tuned (y/n)? "; live = cin >> r && r == 'y'; }
    }
    int h = homeDraw.size() + homeWin.size(), a = awayDraw.size() + awayWin.size();
    cout << "\nThere's the whistle! Final score: You " << h << " - " << a << " Computer (" << bench.size() << " tied cards on the bench)\n";
    if (h > a) cout << "You are the champion!\n";
    else if (a > h) cout << "The computer takes home the trophy!\n";
    else cout << "It ends all square!\n";
}
