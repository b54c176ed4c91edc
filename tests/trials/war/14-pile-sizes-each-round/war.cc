#include "stack.h"
#include <string>
void status(string who, Stack &d, Stack &w) {
    cout << who << " " << d.size() << " cards in the draw pile and " << w.size() << " in the win pile." << endl;
}
void give(Stack &s, Card first, Card second) {
    if (s.push(first) == overflow || s.push(second) == overflow) cout << "Stack overflow!" << endl;
}
void recycle(Stack &d, Stack &w, string msg) {
    if (d.size() == 0 && w.size() != 0) {
        cout << msg << endl;
        do { Card t; w.top(t); w.pop(); d.push(t); cout << "Moving "; t.write_card(); cout << endl; } while (w.size() != 0);
    }
}
int main() {
    Stack userDraw, userWin, compDraw, compWin, tied; Deck cards; int count; string reply;
    cout << "Shuffling cards." << endl; cards.shuffle();
    cout << "How many cards in each hand (not more than 26)? ";
    for (cin >> count; count < 1 || count > 26; cin >> count)
        cout << (count > 26 ? "That's too many cards.  Please enter a number less than 27: " : "Please enter a number greater than zero: ");
    cout << "\nDealing cards.\n\n";
    for (int i = 0; i < count; i++) { compDraw.push(cards.dealCard()); userDraw.push(cards.dealCard()); }
    cout << "Do you want to begin playing (y/n)? "; cin >> reply;
    while (reply == "y" || reply == "Y") {
        Card u, c; userDraw.top(u); userDraw.pop(); compDraw.top(c); compDraw.pop();
        cout << "\nYour card is a "; u.write_card(); cout << "\nThe computer's card is a "; c.write_card(); cout << endl;
        if (u.get_value() < c.get_value()) { cout << "Computer wins this round.\n"; give(compWin, c, u); }
        else if (u.get_value() > c.get_value()) { cout << "You win this round.\n"; give(userWin, u, c); }
        else { cout << "This round is a tie.\n"; give(tied, u, c); }
        recycle(compDraw, compWin, "Moving computer's win pile to draw pile.");
        recycle(userDraw, userWin, "Moving your win pile to draw pile.");
        status("You have", userDraw, userWin); status("The computer has", compDraw, compWin);
        reply = "n";
        if (!userDraw.empty() && !compDraw.empty()) { cout << "Do you want to continue (y/n)? "; cin >> reply; }
    }
    int u = userDraw.size() + userWin.size(), c = compDraw.size() + compWin.size();
    cout << "\nYou have " << u << " cards total.\nThe computer has " << c << " cards total.\nThere are " << tied.size() << " cards in the tie pile.\n";
    if (u != c) cout << (u > c ? "You win!" : "Computer wins!") << endl; else cout << "The game is a tie." << endl;
}
