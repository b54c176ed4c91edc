#include "stack.h"
#include "card.h"
void deal(Deck &d, Stack &first, Stack &second, int n) {
    for (int i = 0; i < n; i++) { first.push(d.dealCard()); second.push(d.dealCard()); }
}
void move(Stack &w, Stack &d, const char *s) {
    if (!d.empty() || w.empty()) return;
    cout << "Moving " << s << " win pile to draw pile." << endl;
    Card c;
    while (!w.empty()) { w.top(c); w.pop(); d.push(c); cout << "Moving "; c.write_card(); cout << endl; }
}
int main() {
    Deck deck; Stack user, userWins, comp, compWins, tie; int n; char ans;
    cout << "Shuffling cards." << endl; deck.shuffle();
    cout << "How many cards in each hand (not more than 26)? "; cin >> n;
    while (n < 1 || n > 26) {
        cout << (n < 1 ? "Please enter a number greater than zero: " : "That's too many cards.  Please enter a number less than 27: ");
        cin >> n;
    }
    cout << "\nDealing cards.\n\n";
    deal(deck, user, comp, n);
    cout << "Do you want to begin playing (y/n)? "; cin >> ans;
    while (ans == 'y') {
        Card u, c;
        user.top(u); user.pop(); comp.top(c); comp.pop();
        cout << "\nYour card is a "; u.write_card(); cout << "\nThe computer's card is a "; c.write_card();
        if (u.get_value() > c.get_value()) { cout << "\nYou win this round.\n"; userWins.push(u); userWins.push(c); }
        else if (u.get_value() < c.get_value()) { cout << "\nComputer wins this round\n"; compWins.push(c); compWins.push(u); }
        else { cout << "\nThis round is a tie.\n"; tie.push(u); tie.push(c); }
        move(compWins, comp, "computer's"); move(userWins, user, "your");
        if (user.empty() || comp.empty()) ans = 'n';
        else { cout << "Do you want to continue (y/n)? "; cin >> ans; }
    }
    int a = user.size() + userWins.size(), b = comp.size() + compWins.size();
    cout << "You have " << a << " cards.\nThe computer has " << b << " cards.\nThere are " << tie.size() << " cards in the tie pile.\n";
    cout << (a > b ? "You win!" : b > a ? "Computer wins!" : "Tie!") << endl;
}
