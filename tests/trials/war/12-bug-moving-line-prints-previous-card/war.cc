// Assignment 2 -- War -- A. Student
#include "card.h"
#include "stack.h"

// Pre: draw is empty. Post: win has been flipped onto draw.
void flip_pile(Stack& win, Stack& draw)
{
    Card current;
    while (!win.empty()) {
        cout << "Moving ";
        current.write_card();
        cout << endl;
        win.top(current);
        draw.push(current);
        win.pop();
    }
}

Card draw_one(Stack& s)
{
    Card c;
    s.top(c);
    s.pop();
    return c;
}

int main()
{
    Deck deck;
    cout << "Shuffling cards." << endl;
    deck.shuffle();
    int per_hand = 0;
    cout << "How many cards in each hand (not more than 26)? ";
    cin >> per_hand;
    while (per_hand < 1 or per_hand > 26) {
        cout << (per_hand < 1 ? "Please enter a number greater than zero: " : "That's too many cards. Please enter a number less than 27: ");
        cin >> per_hand;
    }
    Stack user_draw, user_win, cpu_draw, cpu_win, tie_pile;
    cout << "Dealing cards." << endl;
    while (user_draw.size() != per_hand) {
        cpu_draw.push(deck.dealCard());
        user_draw.push(deck.dealCard());
    }
    int rounds = 0;
    bool active = true;
    while (active) {
        char yn;
        cout << "Do you want to " << (rounds == 0 ? "begin playing" : "continue") << " (y/n)? ";
        cin >> yn;
        if (yn == 'y') {
            rounds++;
            Card u = draw_one(user_draw);
            Card c = draw_one(cpu_draw);
            cout << "Round " << rounds << endl << "Your card is a "; u.write_card();
            cout << endl << "The computer's card is a "; c.write_card();
            cout << endl;
            if (c.get_value() > u.get_value()) { cpu_win.push(c); cpu_win.push(u); cout << "Computer wins this round"; }
            else if (c.get_value() < u.get_value()) { user_win.push(u); user_win.push(c); cout << "You win this round."; }
            else { tie_pile.push(u); tie_pile.push(c); cout << "This round is a tie."; }
            cout << endl;
            if (cpu_draw.empty() and not cpu_win.empty()) {
                cout << "Moving computer's win pile to draw pile." << endl;
                flip_pile(cpu_win, cpu_draw);
            }
            if (user_draw.empty() and not user_win.empty()) {
                cout << "Moving your win pile to draw pile." << endl;
                flip_pile(user_win, user_draw);
            }
        }
        active = yn == 'y' and not user_draw.empty() and not cpu_draw.empty();
    }
    int u = user_draw.size() + user_win.size(), c = cpu_draw.size() + cpu_win.size();
    cout << "You have " << u << " cards." << endl << "The computer has " << c << " cards." << endl;
    cout << "There are " << tie_pile.size() << " cards in the tie pile." << endl;
    if (u != c) cout << (u > c ? "You win!" : "Computer wins!") << endl;
    else cout << "It's a tie." << endl;
}
