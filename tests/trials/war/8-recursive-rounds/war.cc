// Student. We just did recursion so I used it instead of loops.
#include "stack.h"
#include "card.h"
Stack humanDraw, humanWin, robotDraw, robotWin, tiePile;
int askSize() {
    int n;
    cout << "Enter hand size: ";
    if (!(cin >> n)) exit(0);
    if (n >= 1 && n <= 26) return n;
    cout << "Invalid (must be between 1 and 26). ";
    return askSize();
}
void deal(Deck &d, int n) {
    if (n == 0) return;
    robotDraw.push(d.dealCard()); humanDraw.push(d.dealCard());
    deal(d, n - 1);
}
void pour(Stack &from, Stack &to) {
    Card c;
    if (from.top(c) != success) return;
    c.write_card(); cout << " goes back to the draw pile" << endl;
    from.pop(); to.push(c);
    pour(from, to);
}
void play() {
    if (humanDraw.empty() || robotDraw.empty()) return;
    char c = 'n';
    cout << "Turn over a card? "; cin >> c;
    if (c != 'y') return;
    Card h, r;
    humanDraw.top(h); humanDraw.pop(); robotDraw.top(r); robotDraw.pop();
    cout << "Your "; h.write_card();
    if (h.get_value() > r.get_value()) { cout << " beats"; humanWin.push(h); humanWin.push(r); }
    else if (h.get_value() < r.get_value()) { cout << " loses to"; robotWin.push(r); robotWin.push(h); }
    else { cout << " ties with"; tiePile.push(h); tiePile.push(r); }
    cout << " the computer's "; r.write_card(); cout << endl;
    if (robotDraw.empty()) pour(robotWin, robotDraw);
    if (humanDraw.empty()) pour(humanWin, humanDraw);
    play();
}
int main() {
    Deck d; d.shuffle();
    deal(d, askSize());
    play();
    int h = humanDraw.size() + humanWin.size(), r = robotDraw.size() + robotWin.size();
    cout << h << " cards for you, " << r << " for the computer, " << tiePile.size() << " tied" << endl;
    if (h == r) cout << "There is no winner" << endl;
    else cout << "The winner is " << (h > r ? "you" : "the computer") << endl;
}
