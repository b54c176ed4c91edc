#include "card.h"
#include "stack.h"
// TODO turn the win piles over (ran out of time, spent too long on the banner)
int main() {
    cout << "*************************\n*   THE GREAT CARD WAR  *\n*************************\n";
    Deck deck;
    Stack you, youWon, comp, compWon, tie;
    deck.shuffle();
    int n = 0;
    cout << "How many cards? ";
    while (cin >> n && (n < 1 || n > 26)) cout << "1 to 26 only: ";
    for (int i = 0; i < n; i++) {
        comp.push(deck.dealCard());
        you.push(deck.dealCard());
    }
    char c;
    while (!you.empty() && cout << "Play (y/n)? " && cin >> c && c == 'y') {
        Card a, b;
        you.top(a); you.pop();
        comp.top(b); comp.pop();
        cout << "You: "; a.write_card();
        cout << "\nComputer: "; b.write_card();
        if (a.get_value() > b.get_value()) { cout << "\nYou win the round\n"; youWon.push(a); youWon.push(b); }
        else if (a.get_value() < b.get_value()) { cout << "\nComputer wins the round\n"; compWon.push(b); compWon.push(a); }
        else { cout << "\nTie\n"; tie.push(a); tie.push(b); }
    }
    cout << "You have " << you.size() + youWon.size() << " cards\n";
    cout << "Computer has " << comp.size() + compWon.size() << " cards\n";
    cout << "Tie pile has " << tie.size() << " cards\n";
    // TODO say who won
    cout << "Thanks for playing!\n";
}
