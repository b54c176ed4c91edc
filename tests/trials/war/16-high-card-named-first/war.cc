#include "stack.h"
#include "card.h"
#include <vector>

// Turns the win pile over. Saves the cards in a vector to list them after.
void recycle(Stack &wins, Stack &draws, const char *title)
{
    vector<Card> moved;
    Card c;
    while (wins.top(c) == success) { moved.push_back(c); wins.pop(); }
    if (moved.size() == 0) return;
    cout << title << endl;
    for (unsigned i = 0; i < moved.size(); i++) {
        draws.push(moved[i]);
        cout << "  " << i + 1 << ") "; moved[i].write_card(); cout << endl;
    }
}

int main()
{
    Deck pack;
    pack.shuffle();
    Stack humanDraw, humanWins, botDraw, botWins, dead;
    int perHand;
    cout << "Each player can have up to 26 cards. How many would you like?\n";
    cin >> perHand;
    while (perHand < 1 || perHand > 26) { cout << "Sorry, that isn't possible. How many would you like?\n"; cin >> perHand; }
    for (int i = 0; i != perHand; ++i) { botDraw.push(pack.dealCard()); humanDraw.push(pack.dealCard()); }
    char more;
    cout << "Would you like to see the first cards? (y/n)\n";
    cin >> more;
    while (more == 'y') {
        Card h, b;
        humanDraw.top(h); humanDraw.pop();
        botDraw.top(b); botDraw.pop();
        if (h.get_value() > b.get_value()) {
            cout << "Your "; h.write_card(); cout << " beats the computer's "; b.write_card(); cout << ".\n";
            humanWins.push(h); humanWins.push(b);
        } else if (h.get_value() < b.get_value()) {
            cout << "The computer's "; b.write_card(); cout << " beats your "; h.write_card(); cout << ".\n";
            botWins.push(b); botWins.push(h);
        } else {
            cout << "Your "; h.write_card(); cout << " ties the computer's "; b.write_card(); cout << ".\n";
            dead.push(h); dead.push(b);
        }
        if (humanDraw.empty()) recycle(humanWins, humanDraw, "These return to your draw pile:");
        if (botDraw.empty()) recycle(botWins, botDraw, "These return to the computer's draw pile:");
        if (humanDraw.empty() || botDraw.empty()) more = 'n';
        else { cout << "Would you like to see the next cards? (y/n)\n"; cin >> more; }
    }
    int h = humanDraw.size() + humanWins.size(), b = botDraw.size() + botWins.size();
    if (h > b) cout << "You beat the computer!\n";
    else if (b > h) cout << "The computer beat you!\n";
    else cout << "You and the computer tied.\n";
    cout << h << " cards for you, " << b << " cards for the computer, " << dead.size() << " cards tied.\n";
}
