// Program: War
// By: A. Student
#include "stack.h"
#include "card.h"

void showPiles(const Stack &ud, const Stack &uw, const Stack &cd, const Stack &cw);
void battle(Stack &ud, Stack &uw, Stack &cd, Stack &cw, Stack &t);
void reload(Stack &d, Stack &w, bool isUser);

int main()
{
    Stack ud, uw, cd, cw, t;
    Deck deck;
    int cards;
    char c;

    cout << "Shuffling cards.\n";
    deck.shuffle();
    cout << "How many cards in each hand (not more than 26)? ";
    cin >> cards;
    while (cards < 1 || cards > 26)
    {
        cout << cards << " won't work. Please enter a number greater than zero and less than 27: ";
        cin >> cards;
    }
    cout << "\nDealing cards.\n";
    for (int i = cards; i >= 1; i--)
    {
        cd.push(deck.dealCard());
        ud.push(deck.dealCard());
    }
    showPiles(ud, uw, cd, cw);
    cout << "Do you want to begin playing (y/n)? ";
    cin >> c;
    while (c == 'y' && ud.size() > 0 && cd.size() > 0)
    {
        battle(ud, uw, cd, cw, t);
        reload(cd, cw, false);
        reload(ud, uw, true);
        if (ud.size() > 0 && cd.size() > 0)
        {
            showPiles(ud, uw, cd, cw);
            cout << "Do you want to continue (y/n)? ";
            cin >> c;
        }
    }
    int you = ud.size() + uw.size(), comp = cd.size() + cw.size();
    cout << "\nYou have " << you << " cards (" << ud.size() << " draw, " << uw.size() << " win).\n";
    cout << "The computer has " << comp << " cards (" << cd.size() << " draw, " << cw.size() << " win).\n";
    cout << "There are " << t.size() << " cards in the tie pile.\n";
    if (you == comp) cout << "It is a tie.\n";
    else if (you > comp) cout << "You win!\n";
    else cout << "The computer wins!\n";
    return 0;
}

void showPiles(const Stack &ud, const Stack &uw, const Stack &cd, const Stack &cw)
{
    cout << "\nYour draw pile: " << ud.size() << "   Your win pile: " << uw.size() << "\n";
    cout << "Computer draw pile: " << cd.size() << "   Computer win pile: " << cw.size() << "\n";
}

void battle(Stack &ud, Stack &uw, Stack &cd, Stack &cw, Stack &t)
{
    Card a, b;
    ud.top(a);
    ud.pop();
    cout << "\nYour card is a ";
    a.write_card();
    cd.top(b);
    cd.pop();
    cout << "\nThe computer's card is a ";
    b.write_card();
    if (a.get_value() < b.get_value()) { cw.push(b); cw.push(a); cout << "\nComputer wins this round.\n"; }
    else if (a.get_value() > b.get_value()) { uw.push(a); uw.push(b); cout << "\nYou win this round.\n"; }
    else { t.push(a); t.push(b); cout << "\nThis round is a tie.\n"; }
}

void reload(Stack &d, Stack &w, bool isUser)
{
    if (d.size() != 0 || w.size() == 0) return;
    if (isUser) cout << "Your draw pile is empty. Moving your win pile to draw pile.\n";
    else cout << "Computer's draw pile is empty. Moving computer's win pile to draw pile.\n";
    for (Card x; w.top(x) == success; w.pop())
    {
        d.push(x);
        cout << "Moving ";
        x.write_card();
        cout << "\n";
    }
}
