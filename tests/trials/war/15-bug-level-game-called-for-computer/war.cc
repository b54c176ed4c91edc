#include <string>
#include "stack.h"
class Player {
public:
    Stack draw, win;
    int total() const { return draw.size() + win.size(); }
    Card next() { Card c; draw.top(c); draw.pop(); return c; }
    void tidy(string owner) {
        if (!draw.empty() || win.empty()) return;
        cout << "Time to flip " << owner << " win pile! ";
        Card c;
        while (win.top(c) == success) { win.pop(); draw.push(c); c.write_card(); cout << (win.empty() ? ".\n" : ", then "); }
    }
};
int main() {
    Player you, bot; Stack even; Deck deck; int n; char k;
    deck.shuffle();
    cout << "Hey! How many cards do you each want? "; cin >> n;
    while (n < 1 || n > 26) { cout << "Hmm, I need 1 to 26. How many? "; cin >> n; }
    for (int i = 0; i < n; i++) { bot.draw.push(deck.dealCard()); you.draw.push(deck.dealCard()); }
    do {
        cout << "Up for a round? (y/n) "; cin >> k;
        if (k == 'y') {
            Card a = you.next(), b = bot.next();
            cout << "You've got the "; a.write_card(); cout << "!\nThe computer's got the "; b.write_card(); cout << "!\n";
            if (a.get_value() > b.get_value()) { you.win.push(a); you.win.push(b); cout << "Woohoo, you win the round!\n"; }
            else if (a.get_value() < b.get_value()) { bot.win.push(b); bot.win.push(a); cout << "Darn, the computer wins the round.\n"; }
            else { even.push(a); even.push(b); cout << "Whoa, a tie.\n"; }
            bot.tidy("the computer's"); you.tidy("your");
        }
    } while (k == 'y' && you.total() > 0 && bot.total() > 0);
    cout << "You ended up with " << you.total() << " cards, the computer with " << bot.total() << ", and the tie pile with " << even.size() << ".\n";
    if (you.total() > bot.total()) cout << "You win the whole game!\n";
    else cout << "The computer wins the whole game.\n";
}
