// Student, hw 2, war card game
#include "card.h"
#include "stack.h"

void setup(Stack &player, Stack &computer) {
    Deck d;
    d.shuffle();
    int n;
    cout << "Deck is shuffled! How many cards do you want in a hand? ";
    cin >> n;
    while (n < 1 || n > 26) { cout << "Oops, it has to be from 1 to 26: "; cin >> n; }
    for (int i = 0; i < n; i++) {
        player.push(d.dealCard());
        computer.push(d.dealCard());
    }
}

void restack(Stack &draw, Stack &won, const char *who) {
    Card c;
    if (draw.empty())
        while (won.top(c) == success) {
            cout << "Restacking for " << who << ": "; c.write_card(); cout << endl;
            draw.push(c); won.pop();
        }
}

int main() {
    Stack player, computer, playerWon, computerWon, tied;
    setup(player, computer);
    char again;
    cout << "Ready to play? "; cin >> again;
    while (again == 'y') {
        Card p, c;
        player.top(p); player.pop();
        computer.top(c); computer.pop();
        cout << "You played the "; p.write_card();
        cout << " and the computer played the "; c.write_card(); cout << "." << endl;
        if (p.get_value() > c.get_value()) { cout << "Nice, you get the cards!" << endl; playerWon.push(p); playerWon.push(c); }
        else if (p.get_value() < c.get_value()) { cout << "Too bad, the computer gets the cards." << endl; computerWon.push(c); computerWon.push(p); }
        else { cout << "A tie!" << endl; tied.push(p); tied.push(c); }
        restack(computer, computerWon, "the computer");
        restack(player, playerWon, "you");
        if (player.empty() || computer.empty()) again = 'n';
        else { cout << "Again? "; cin >> again; }
    }
    int p = player.size() + playerWon.size(), c = computer.size() + computerWon.size();
    cout << "Final score - You: " << p << " Computer: " << c << " Tied: " << tied.size() << endl;
    cout << (p > c ? "You're the winner!" : p < c ? "The computer is the winner!" : "Nobody is the winner!") << endl;
}
