// war.cc / Student / section 2
#include "stack.h"
#include "card.h"

// Post: winner is printed
void results(int you, int comp, int ties) {
    cout << "\n--- Results ---\nYou ended with " << you << " cards\nComputer ended with " << comp << " cards\n"
         << ties << " cards were tied\n";
    if (you > comp) cout << "You win the war!\n";
    else if (you < comp) cout << "Computer wins the war!\n";
    else cout << "The war is a draw!\n";
}
// Post: top card is removed and returned
Card next_card(Stack &s) { Card c; s.top(c); s.pop(); return c; }
// Post: win is emptied into draw if draw has run out
void check_pile(Stack &draw, Stack &win, bool computer) {
    if (draw.size() || win.empty()) return;
    cout << (computer ? "Computer turns its" : "You turn your") << " win pile over\n";
    while (win.size()) { Card c = next_card(win); cout << "- "; c.write_card(); cout << "\n"; draw.push(c); }
}
int main() {
    Stack u_draw, u_win, c_draw, c_win, tie;
    Deck deck;
    deck.shuffle();
    int n;
    cout << "Number of cards per hand: ";
    while (cin >> n, n < 1 || n > 26) cout << "Must be 1-26. Number of cards per hand: ";
    for (int i = 0; i < n; i++) { c_draw.push(deck.dealCard()); u_draw.push(deck.dealCard()); }
    bool stop = false;
    while (!stop) {
        char a;
        cout << "Fight a battle (y/n)? ";
        cin >> a;
        if (a == 'y') {
            Card u = next_card(u_draw), c = next_card(c_draw);
            cout << "Yours: "; u.write_card(); cout << "\nComputer's: "; c.write_card();
            if (u.get_value() < c.get_value()) { cout << "\nComputer wins the battle\n"; c_win.push(c); c_win.push(u); }
            else if (u.get_value() > c.get_value()) { cout << "\nYou win the battle\n"; u_win.push(u); u_win.push(c); }
            else { cout << "\nThe battle is a tie\n"; tie.push(u); tie.push(c); }
            check_pile(c_draw, c_win, true);
            check_pile(u_draw, u_win, false);
        }
        stop = a != 'y' || u_draw.empty() || c_draw.empty();
    }
    results(u_draw.size(), c_draw.size(), tie.size());
}
