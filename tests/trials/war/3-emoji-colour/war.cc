// war!! by Student :) colors work in the lab terminal
#include <string>
#include "stack.h"
#include "card.h"
const string GREEN = "\033[32m", RED = "\033[31m", YELLOW = "\033[33m", OFF = "\033[0m";

void say(string before, Card c) { cout << before; c.write_card(); cout << "\n"; }

void loopBack(Stack& prize, Stack& hand, string msg) {
    if (hand.empty() && !prize.empty()) {
        cout << "🔄 " << msg << "\n";
        Card c;
        while (prize.top(c) == success) { say("   ↪ ", c); hand.push(c); prize.pop(); }
    }
}

int main() {
    Deck deck; deck.shuffle();
    Stack hand, prize, roboHand, roboPrize, trash;
    cout << "🃏 welcome to war!! 🃏\nhow many cards do u want? ";
    int n; cin >> n;
    while (n < 1 || n > 26) { cout << "nope 😅 1 to 26 pls: "; cin >> n; }
    for (int i = 0; i < n; i++) { roboHand.push(deck.dealCard()); hand.push(deck.dealCard()); }
    string ok;
    cout << "ready?? (y/n) "; cin >> ok;
    while (ok == "y") {
        Card a, b;
        hand.top(a); hand.pop(); roboHand.top(b); roboHand.pop();
        say("🙂 you got ", a);
        say("🤖 computer got ", b);
        if (a.get_value() > b.get_value()) { cout << GREEN << "yay you win this one 🎉"; prize.push(a); prize.push(b); }
        else if (a.get_value() < b.get_value()) { cout << RED << "oof, computer wins this one 💀"; roboPrize.push(b); roboPrize.push(a); }
        else { cout << YELLOW << "twinsies! it's a tie"; trash.push(a); trash.push(b); }
        cout << OFF << "\n";
        loopBack(roboPrize, roboHand, "computer's win pile flips over");
        loopBack(prize, hand, "your win pile flips over");
        ok = "";
        if (hand.size() && roboHand.size()) { cout << "keep going?? (y/n) "; cin >> ok; }
    }
    int u = hand.size() + prize.size(), r = roboHand.size() + roboPrize.size();
    cout << "🙂 you: " << u << " | 🤖 computer: " << r << " | 🗑 ties: " << trash.size() << "\n";
    if (u > r) cout << GREEN << "🏆 YOU WIN!!! 🏆";
    else if (u < r) cout << RED << "computer wins 😭";
    else cout << YELLOW << "it's a tie 🤝";
    cout << OFF << "\ngg\n";
}
