// War - not done, ran out of time
#include "card.h"
#include "stack.h"
void turnOver(Stack &win, Stack &draw) {
    // TODO
}
int main() {
    Deck d;
    Stack pd, pw, cd, cw, t;
    int n;
    char a;
    cout << "Shuffling cards." << endl;
    d.shuffle();
    cout << "How many cards in each hand (not more than 26)? ";
    cin >> n;
    while (n < 1 || n > 26) { cout << "Try again: "; cin >> n; }
    for (int i = 0; i < n; i++) { cd.push(d.dealCard()); pd.push(d.dealCard()); }
    for (int i = 0; i < n; i++) {
        cout << "Do you want to continue (y/n)? ";
        cin >> a;
        if (a == 'n') break;
        Card p, c;
        pd.top(p); pd.pop(); cd.top(c); cd.pop();
        cout << "Your card is a "; p.write_card();
        cout << "\nThe computer's card is a "; c.write_card();
        if (p.get_value() > c.get_value()) { cout << "\nYou win this round.\n"; pw.push(p); pw.push(c); }
        else if (p.get_value() < c.get_value()) { cout << "\nComputer wins this round\n"; cw.push(c); cw.push(p); }
        else { cout << "\nThis round is a tie.\n"; t.push(p); t.push(c); }
    }
    cout << "You have " << pd.size() + pw.size() << " cards.\n";
    cout << "The computer has " << cd.size() + cw.size() << " cards.\n";
    cout << "There are " << t.size() << " cards in the tie pile.\n";
    // TODO say who won
}
