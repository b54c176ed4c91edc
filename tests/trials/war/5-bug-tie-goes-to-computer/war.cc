/* Homework 2: War.  Student. */
#include "stack.h"
#include "card.h"

typedef Stack Pile;

Card show_top(Pile &p, const char *text)
{
    Card c;
    if (p.top(c) == success) {
        p.pop();
        cout << text;
        c.write_card();
        cout << endl;
    }
    return c;
}

int main()
{
    Pile pd, pw, cd, cw, ties;
    Deck deck;
    int hand;
    char reply;

    cout << "Shuffling cards.\nHow many cards in each hand (not more than 26)? ";
    deck.shuffle();
    cin >> hand;
    while (hand < 1 || hand > 26) {
        cout << "Please enter a number between 1 and 26: ";
        cin >> hand;
    }
    cout << "\nDealing cards.\n\nDo you want to begin playing (y/n)? ";
    while (hand-- > 0) { cd.push(deck.dealCard()); pd.push(deck.dealCard()); }
    cin >> reply;
    bool game_over = reply != 'y';
    while (!game_over) {
        Card p = show_top(pd, "\nYour card is a ");
        Card c = show_top(cd, "The computer's card is a ");
        if (p.get_value() > c.get_value()) {
            cout << "You win this round.\n\n"; pw.push(p); pw.push(c);
        } else if (c.get_value() >= p.get_value()) {
            cout << "Computer wins this round\n\n"; cw.push(c); cw.push(p);
        } else {
            cout << "This round is a tie.\n\n"; ties.push(p); ties.push(c);
        }
        if (cd.empty() && !cw.empty()) {
            cout << "Moving computer's win pile to draw pile.\n";
            while (!cw.empty()) cd.push(show_top(cw, "Moving "));
        }
        if (pd.empty() && !pw.empty()) {
            cout << "Moving your win pile to draw pile.\n";
            while (!pw.empty()) pd.push(show_top(pw, "Moving "));
        }
        game_over = pd.empty() || cd.empty();
        if (!game_over) { cout << "Do you want to continue (y/n)? "; cin >> reply; game_over = reply != 'y'; }
    }
    int lead = pd.size() + pw.size() - cd.size() - cw.size();
    cout << "You have " << pd.size() + pw.size() << " cards.\nThe computer has " << cd.size() + cw.size()
         << " cards.\nThere are " << ties.size() << " cards in the tie pile.\n";
    cout << (lead > 0 ? "You win!" : lead < 0 ? "Computer wins!" : "Tie game.") << endl;
}
