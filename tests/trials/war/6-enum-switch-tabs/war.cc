// Program: War      Programmer: Student
#include "stack.h"
#include "card.h"

enum Outcome { USER, COMPUTER, NEITHER };

Outcome judge(Card u, Card c) {
    if (u.get_value() == c.get_value()) return NEITHER;
    return u.get_value() > c.get_value() ? USER : COMPUTER;
}

void invert(Stack &src, Stack &dst, const char *title) {
    if (src.empty() || !dst.empty()) return;
    cout << title;
    Card x;
    while (src.top(x) == success) { x.write_card(); cout << "; "; dst.push(x); src.pop(); }
    cout << endl;
}

int main() {
    Stack u_draw, u_win, c_draw, c_win, tie_pile;
    Deck the_deck;
    the_deck.shuffle();
    int hand;
    cout << "Size of hand --> ";
    cin >> hand;
    while (hand < 1 || hand > 26) { cout << "1 to 26 only --> "; cin >> hand; }
    for (int i = 0; i < hand; i++) { c_draw.push(the_deck.dealCard()); u_draw.push(the_deck.dealCard()); }
    char more;
    cout << "Start? --> ";
    cin >> more;
    bool finished = more != 'y';
    while (!finished) {
        Card u, c;
        u_draw.top(u); u_draw.pop();
        c_draw.top(c); c_draw.pop();
        cout << "\tYours:\t\t"; u.write_card();
        cout << "\n\tComputer's:\t"; c.write_card();
        switch (judge(u, c)) {
            case USER:     cout << "\n\tWIN\n";  u_win.push(u); u_win.push(c); break;
            case COMPUTER: cout << "\n\tLOSS\n"; c_win.push(c); c_win.push(u); break;
            case NEITHER:  cout << "\n\tTIE\n";  tie_pile.push(u); tie_pile.push(c); break;
        }
        invert(c_win, c_draw, "Moved to computer's draw pile: ");
        invert(u_win, u_draw, "Moved to your draw pile: ");
        finished = u_draw.empty() || c_draw.empty();
        if (!finished) { cout << "More? --> "; cin >> more; finished = more != 'y'; }
    }
    int ut = u_draw.size() + u_win.size(), ct = c_draw.size() + c_win.size();
    cout << "Your cards\t" << ut << "\nComputer cards\t" << ct << "\nTie cards\t" << tie_pile.size() << endl;
    cout << (ut > ct ? "You are the winner." : ut < ct ? "The computer is the winner." : "There is no winner.") << endl;
}
