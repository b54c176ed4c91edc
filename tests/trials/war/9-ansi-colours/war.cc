// Student -- colored output!
#include "card.h"
#include "stack.h"
#define RED "\033[31m"
#define GRN "\033[1;32m"
#define DIM "\033[2m"
#define OFF "\033[0m"
#define TOTAL(x) (x##Draw.size() + x##Won.size())
void paint(Card c) { if (c.get_suit() == Hearts || c.get_suit() == Diamonds) cout << RED; c.write_card(); cout << OFF "\n"; }
void over(Stack &w, Stack &d, const char *t) {
    if (!d.empty() || w.empty()) return;
    cout << DIM << t << OFF "\n";
    Card c;
    while (w.size()) { w.top(c); w.pop(); d.push(c); cout << "\t"; paint(c); }
}
int main() {
    Stack meDraw, meWon, aiDraw, aiWon, tie; Deck d; int n; char y = 'n';
    cout << "\033[2J\033[H" GRN "Welcome to War" OFF "\nCards each? ";
    d.shuffle();
    for (cin >> n; n < 1 || n > 26; cin >> n) cout << RED "Only 1 to 26 allowed." OFF " Cards each? ";
    while (n--) { aiDraw.push(d.dealCard()); meDraw.push(d.dealCard()); }
    cout << "Start (y/n)? "; cin >> y;
    while (y == 'y') {
        Card m, a; meDraw.top(m); meDraw.pop(); aiDraw.top(a); aiDraw.pop();
        cout << "Your card:\t"; paint(m); cout << "AI card:\t"; paint(a);
        if (m.get_value() > a.get_value()) { cout << GRN "You take it :)" OFF "\n"; meWon.push(m); meWon.push(a); }
        else if (m.get_value() < a.get_value()) { cout << RED "AI takes it :(" OFF "\n"; aiWon.push(a); aiWon.push(m); }
        else { cout << "Tie :|\n"; tie.push(m); tie.push(a); }
        over(aiWon, aiDraw, "AI turns its win pile over"); over(meWon, meDraw, "You turn your win pile over");
        y = 'n';
        if (TOTAL(me) && TOTAL(ai)) { cout << "Again (y/n)? "; cin >> y; }
    }
    cout << "Your cards:\t" << TOTAL(me) << "\nAI cards:\t" << TOTAL(ai) << "\nTied cards:\t" << tie.size() << "\n";
    cout << (TOTAL(me) > TOTAL(ai) ? GRN "YOU WON!" : TOTAL(me) < TOTAL(ai) ? RED "YOU LOST!" : "TIE GAME") << OFF "\n";
}
