#include "card.h"
#include "stack.h"

static void draw_one(Stack &pile, Card &out, string label) {
    pile.top(out);
    pile.pop();
    cout << label;
    out.write_card();
    cout << endl;
}

int main() {
    Deck deck;
    Stack user_draw, user_win, comp_draw, comp_win, tie_pile;
    Card user, comp, spare;
    int hand_size;
    string answer;

    cout << "Shuffling cards." << endl;
    deck.shuffle();
    cout << "How many cards in each hand (not more than 26)? ";
    while (cin >> hand_size, hand_size < 1 || hand_size > 26)
        cout << "Please enter a number from 1 to 26: ";
    cout << “Dealing cards.” << endl;
    for (int i = 0; i != hand_size; ++i) {
        comp_draw.push(deck.dealCard());
        user_draw.push(deck.dealCard());
    }
    do {
        cout << "Do you want to continue (y/n)? ";
        cin >> answer;
        if (answer == "y") {
            draw_one(user_draw, user, "Your card is a ");
            draw_one(comp_draw, comp, "The computer's card is a ");
            if (user.get_value() > comp.get_value()) { cout << "You win this round.\n"; user_win.push(user); user_win.push(comp); }
            else if (user.get_value() == comp.get_value()) { cout << "This round is a tie.\n"; tie_pile.push(user); tie_pile.push(comp); }
            else { cout << "Computer wins this round\n"; comp_win.push(comp); comp_win.push(user); }
            if (comp_draw.empty())
                while (!comp_win.empty()) { draw_one(comp_win, spare, "Moving "); comp_draw.push(spare); }
            if (user_draw.empty())
                while (!user_win.empty()) { draw_one(user_win, spare, "Moving "); user_draw.push(spare); }
        }
    } while (answer == "y" && user_draw.size() > 0 && comp_draw.size() > 0);

    int user_total = user_draw.size() + user_win.size();
    int comp_total = comp_draw.size() + comp_win.size();
    cout << "You have " << user_total << " cards.\n";
    cout << "The computer has " << comp_total << " cards.\n";
    cout << "There are " << tie_pile.size() << " cards in the tie pile.\n";
    if (user_total > comp_total) cout << "You win!\n";
    if (user_total < comp_total) cout << "Computer wins!\n";
    if (user_total == comp_total) cout << "No winner.\n";
}
