#include "stack.h"
void list(Stack s) {
    Card c;
    while (!s.empty()) { s.top(c); s.pop(); cout << "Moving "; c.write_card(); cout << endl; }
}
void winToDraw(Stack &win, Stack &draw) {
    list(win);
    draw = win;
    win = Stack();
}
int main() {
    Stack ud, uw, cd, cw, tp; Deck dk; int num; char cont; bool end = false;
    cout << "Shuffling cards.\n"; dk.shuffle();
    cout << "How many cards in each hand (not more than 26)? "; cin >> num;
    while (num > 26 || num < 1) {
        if (num > 26) cout << "That's too many cards.  Please enter a number less than 27: ";
        else cout << "Please enter a number greater than zero: ";
        cin >> num;
    }
    cout << "\nDealing cards.\n";
    for (int i = 0; i < num; i++) { cd.push(dk.dealCard()); ud.push(dk.dealCard()); }
    while (!end) {
        cout << "\nDo you want to continue (y/n)? "; cin >> cont;
        if (cont == 'n') end = true;
        else {
            Card u, c;
            ud.top(u); ud.pop(); cd.top(c); cd.pop();
            cout << "\nYour card is a "; u.write_card(); cout << "\nThe computer's card is a "; c.write_card();
            if (u.get_value() == c.get_value()) { tp.push(u); tp.push(c); cout << "\nThis round is a tie.\n"; }
            else if (u.get_value() > c.get_value()) { uw.push(u); uw.push(c); cout << "\nYou win this round.\n"; }
            else { cw.push(c); cw.push(u); cout << "\nComputer wins this round\n"; }
            if (cd.empty() && !cw.empty()) { cout << "Moving computer's win pile to draw pile.\n"; winToDraw(cw, cd); }
            if (ud.empty() && !uw.empty()) { cout << "Moving your win pile to draw pile.\n"; winToDraw(uw, ud); }
            end = ud.empty() || cd.empty();
        }
    }
    int u = ud.size() + uw.size(), c = cd.size() + cw.size();
    cout << "You have " << u << " cards.\nThe computer has " << c << " cards.\nThere are " << tp.size() << " cards in the tie pile.\n";
    if (u > c) cout << "You win!\n"; else if (u < c) cout << "You lose.\n"; else cout << "It's a tie.\n";
}
