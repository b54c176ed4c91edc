// Explains the rules first and explains every result.
#include <limits>
#include "card.h"
#include "stack.h"
void rules() {
    cout << "HOW TO PLAY\n"
            " 1. You and the computer each turn over a card.\n"
            " 2. The higher card wins both. King is high, Ace is low.\n"
            "    For example, the Two of Clubs beats the Ace of Spades.\n"
            " 3. In a tie both cards go to the tie pile.\n"
            " 4. If you run out of cards, you lose. If the computer does, you win!\n\n";
}
int readHandSize() {
    int n = 0;
    cout << "How many cards would you like? ";
    while (!(cin >> n) || n < 1 || n > 26) {
        if (cin.eof()) exit(0);
        cin.clear();
        cin.ignore(numeric_limits<streamsize>::max(), '\n');
        cout << "Sorry, I need a whole number from 1 to 26: ";
    }
    return n;
}
bool wantsMore() {
    char c;
    cout << "\nWould you like to play a round (y/n)? ";
    while (cin >> c && c != 'y' && c != 'n') cout << "Please type y or n: ";
    return cin && c == 'y';
}
void award(Stack &pile, Card high, Card low, const char *text) {
    high.write_value(); cout << " beats "; low.write_value(); cout << ", so " << text << " this round.\n";
    pile.push(high); pile.push(low);
}
Stack turnedOver(Stack &win) {
    Stack result; Card c;
    while (win.top(c) == success) {
        cout << "Moving the "; c.write_card(); cout << " from win pile to draw pile.\n";
        result.push(c); win.pop();
    }
    return result;
}
int main() {
    rules();
    Deck deck; deck.shuffle();
    Stack userDraw, userWin, compDraw, compWin, tie;
    int n = readHandSize();
    for (int i = 0; i < n; i++) { compDraw.push(deck.dealCard()); userDraw.push(deck.dealCard()); }
    while (!userDraw.empty() && !compDraw.empty() && wantsMore()) {
        Card u, c;
        userDraw.top(u); userDraw.pop(); compDraw.top(c); compDraw.pop();
        cout << "Your card is the "; u.write_card(); cout << ".\nThe computer's card is the "; c.write_card(); cout << ".\n";
        if (u.get_value() > c.get_value()) award(userWin, u, c, "you win");
        else if (u.get_value() < c.get_value()) award(compWin, c, u, "the computer wins");
        else { cout << "Same value, so nobody wins this round.\n"; tie.push(u); tie.push(c); }
        if (compDraw.empty()) compDraw = turnedOver(compWin);
        if (userDraw.empty()) userDraw = turnedOver(userWin);
    }
    int u = userDraw.size() + userWin.size(), c = compDraw.size() + compWin.size();
    cout << "\nYou have " << u << " cards (" << userDraw.size() << " draw + " << userWin.size() << " win).\n";
    cout << "The computer has " << c << " cards (" << compDraw.size() << " draw + " << compWin.size() << " win).\n";
    cout << "The tie pile has " << tie.size() << " cards. That makes " << u + c + tie.size() << " in all.\n";
    cout << (u > c ? "You have more cards, so you win!" : c > u ? "The computer has more cards, so it wins!" : "Equal cards, so it is a tie!") << "\n";
}
