#include "stack.h"
int points(Card c) { return int(c.get_value()) + 1; }
void describe(const char *who, Card c) { cout << who; c.write_card(); cout << " (worth " << points(c) << ")" << endl; }
Error_code turn_over(Stack &win, Stack &draw) {
    Error_code e = success;
    while (e == success && !win.empty()) {
        Card c; win.top(c); win.pop();
        e = draw.push(c);
        cout << "Card transferred: "; c.write_value(); cout << endl;
    }
    return e;
}
int main() {
    Stack user_draw, user_win, comp_draw, comp_win, tie_pile;
    Deck deck; deck.shuffle();
    int hand; char more; bool finished = false;
    cout << "Please type the amount of cards for each hand: "; cin >> hand;
    while (hand < 1 || hand > 26) { cout << "There are only 52 cards and you each need one. Retype: "; cin >> hand; }
    for (int i = 0; i < hand; i++) { comp_draw.push(deck.dealCard()); user_draw.push(deck.dealCard()); }
    while (!finished) {
        cout << "Type y to turn over a card, n to quit: "; cin >> more;
        if (more != 'y') finished = true;
        else {
            Card u, c;
            user_draw.top(u); user_draw.pop(); comp_draw.top(c); comp_draw.pop();
            describe("Computer's card: ", c); describe("Player's card: ", u);
            if (points(u) > points(c)) { cout << points(u) << " > " << points(c) << ", so the player wins the round" << endl; user_win.push(u); user_win.push(c); }
            else if (points(u) < points(c)) { cout << points(c) << " > " << points(u) << ", so the computer wins the round" << endl; comp_win.push(c); comp_win.push(u); }
            else { cout << "Equal, so the round is a tie" << endl; tie_pile.push(u); tie_pile.push(c); }
            if (comp_draw.empty() && turn_over(comp_win, comp_draw) != success) cout << "Overflow!" << endl;
            if (user_draw.empty() && turn_over(user_win, user_draw) != success) cout << "Overflow!" << endl;
            finished = comp_draw.empty() || user_draw.empty();
        }
    }
    int u = user_draw.size() + user_win.size(), c = comp_draw.size() + comp_win.size();
    cout << "Player: " << user_draw.size() << " in draw + " << user_win.size() << " in win = " << u << endl;
    cout << "Computer: " << comp_draw.size() << " in draw + " << comp_win.size() << " in win = " << c << endl;
    cout << "Tie pile: " << tie_pile.size() << endl;
    if (u == c) cout << "Both have the same amount, so the game is a tie." << endl;
    else cout << "The " << (u > c ? "player" : "computer") << " has more cards and wins the game." << endl;
}
