// Student, CSCI 132, War
#include "card.h"
#include "stack.h"
// deals n cards to each of the two stacks
void deal(Deck &d, Stack &first, Stack &second, int n) { for (int i = 0; i < n; i++) { first.push(d.dealCard()); second.push(d.dealCard()); } }
// turns over the win pile
void swapPiles(Stack &d, Stack &w) { Card c; while (!w.empty()) { w.top(c); d.push(c); w.pop(); cout << "Moving "; c.write_card(); cout << endl; } }
int main() {
    Deck d; Stack user, userW, comp, compW, tie; int n; char a;
    cout << "Shuffling cards.\nHow many cards in each hand (not more than 26)? "; d.shuffle(); cin >> n;
    while (n < 1 || n > 26) { cout << "Please enter a number between 1 and 26: "; cin >> n; }
    cout << "Dealing cards.\n";
    deal(d, user, comp, n);
    cout << "Do you want to begin playing (y/n)? "; cin >> a;
    while (a == 'y') {
        Card u, c; user.top(u); user.pop(); comp.top(c); comp.pop();
        cout << "Your card is a "; u.write_card(); cout << "\nThe computer's card is a "; c.write_card(); cout << endl;
        if (u.get_value() > c.get_value()) { cout << "You win this round.\n"; userW.push(u); userW.push(c); }
        else if (u.get_value() < c.get_value()) { cout << "Computer wins this round\n"; compW.push(c); compW.push(u); }
        else { cout << "This round is a tie.\n"; tie.push(u); tie.push(c); }
        if (comp.empty() && !compW.empty()) { cout << "Moving computer's win pile to draw pile.\n"; swapPiles(comp, compW); }
        if (user.empty() && !userW.empty()) { cout << "Moving your win pile to draw pile.\n"; swapPiles(user, userW); }
        a = 'n';
        if (!user.empty() && !comp.empty()) { cout << "Do you want to continue (y/n)? "; cin >> a; }
    }
    int x = user.size() + userW.size(), y = comp.size() + compW.size();
    cout << "You have " << x << " cards.\nThe computer has " << y << " cards.\nThere are " << tie.size() << " cards in the tie pile.\n";
    cout << (x > y ? "You win!" : x < y ? "Computer wins!" : "Tie game!") << endl;
}
