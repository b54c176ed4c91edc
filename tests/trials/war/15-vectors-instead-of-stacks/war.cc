// I used vectors as my stacks (back = top)
#include <vector>
#include "card.h"
#include "stack.h"
typedef vector<Card> Pile;

void upsideDown(Pile &won, Pile &hand, const char *who) {
    if (hand.size() || won.empty()) return;
    cout << who << " new draw pile gets: ";
    while (!won.empty()) {
        won.back().write_card();
        hand.push_back(won.back());
        won.pop_back();
        cout << (won.empty() ? "\n" : ", ");
    }
}
int main() {
    Pile hand, won, botHand, botWon, tied;
    Deck deck;
    deck.shuffle();
    int n;
    cout << "Cards per hand? ";
    while (cin >> n && (n < 1 || n > 26)) cout << "Needs to be 1-26. Cards per hand? ";
    for (int i = 0; i < n; i++) { botHand.push_back(deck.dealCard()); hand.push_back(deck.dealCard()); }
    bool on = true;
    while (on) {
        char c = 'n';
        cout << "Next card (y/n)? ";
        cin >> c;
        on = c == 'y';
        if (on) {
            Card a = hand.back(), b = botHand.back();
            hand.pop_back(); botHand.pop_back();
            cout << "You: "; a.write_card(); cout << "   Computer: "; b.write_card(); cout << endl;
            if (a.get_value() > b.get_value()) { won.push_back(a); won.push_back(b); cout << "Point to you" << endl; }
            else if (b.get_value() > a.get_value()) { botWon.push_back(b); botWon.push_back(a); cout << "Point to computer" << endl; }
            else { tied.push_back(a); tied.push_back(b); cout << "Tie" << endl; }
            upsideDown(botWon, botHand, "Computer's");
            upsideDown(won, hand, "Your");
            on = !hand.empty() && !botHand.empty();
        }
    }
    size_t x = hand.size() + won.size(), y = botHand.size() + botWon.size();
    cout << "You: " << x << " cards   Computer: " << y << " cards   Tied: " << tied.size() << " cards" << endl;
    cout << (x > y ? "You win the game" : x < y ? "Computer wins the game" : "Tie game") << endl;
}
