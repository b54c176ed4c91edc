// War with unlockable achievements
#include <set>
#include <string>
#include "card.h"
#include "stack.h"
set<string> badges;
void unlock(string b) { if (badges.insert(b).second) cout << "🏆 Achievement unlocked: " << b << endl; }
ostream &operator<<(ostream &o, const Card &c) { c.write_card(); return o; }
Card shift(Stack &from, Stack &to) { Card c; from.top(c); from.pop(); to.push(c); return c; }

int main() {
    Stack mine, myPrize, bot, botPrize, limbo;
    Deck deck;
    deck.shuffle();
    int n = 0;
    bool valid = false;
    while (!valid && cin) {
        cout << "🃏 Pick a hand size (up to 26): ";
        cin >> n;
        valid = n >= 1 && n <= 26;
        if (!valid) cout << "❌ That won't work." << endl;
    }
    if (n == 26) unlock("Full Deck");
    for (int i = 0; i < n; i++) { bot.push(deck.dealCard()); mine.push(deck.dealCard()); }
    char ans = 'n';
    cout << "Ready to start (y/n)? "; cin >> ans;
    while (ans == 'y') {
        Card m, b;
        mine.top(m); bot.top(b);
        cout << "🙂 You: " << m << endl << "🤖 Bot: " << b << endl;
        if (m.get_value() > b.get_value()) {
            shift(mine, myPrize); shift(bot, myPrize);
            cout << "✅ You win the hand!" << endl;
            unlock("First Blood");
            if (m.get_value() == King) unlock("Long Live the King");
        } else if (m.get_value() < b.get_value()) {
            shift(bot, botPrize); shift(mine, botPrize);
            cout << "💥 Bot wins the hand!" << endl;
        } else {
            shift(mine, limbo); shift(bot, limbo);
            cout << "🤝 It's a tie!" << endl;
            unlock("Great Minds");
        }
        if (bot.empty()) while (!botPrize.empty()) { Card c = shift(botPrize, bot); cout << "🔄 Bot picks up " << c << endl; }
        if (mine.empty()) while (!myPrize.empty()) { Card c = shift(myPrize, mine); cout << "🔄 You pick up " << c << endl; }
        ans = 'n';
        if (!mine.empty() && !bot.empty()) { cout << "Another (y/n)? "; cin >> ans; }
    }
    int m = mine.size() + myPrize.size(), b = bot.size() + botPrize.size();
    cout << "You ended with " << m << " cards, the bot ended with " << b << " cards, and " << limbo.size() << " cards were tied." << endl;
    cout << (m > b ? "🎉 You won the game!" : m < b ? "😢 The bot won the game." : "😐 The game is a tie.") << endl;
    cout << "Achievements earned: " << badges.size() << " of 4" << endl;
}
