//=====================================
// war.cc     A. Student
// War, written as a class
//=====================================
#include "stack.h"
#include "card.h"

class WarGame {
public:
    void setup();
    void round();
    bool finished() { return draw[0].empty() || draw[1].empty(); }
    void results();
private:
    void restock(int p);
    Deck deck;
    Stack draw[2], win[2], tie;   // 0 = computer, 1 = user
};

void WarGame::setup() {
    cout << "Shuffling cards." << endl;
    deck.shuffle();
    int n = 0;
    cout << "How many cards in each hand (not more than 26)? ";
    cin >> n;
    while (n <= 0 || n >= 27) {
        cout << "Invalid hand size. Enter 1-26: ";
        cin >> n;
    }
    cout << "Dealing cards." << endl;
    for (int i = 0; i < 2 * n; i++)
        draw[i % 2].push(deck.dealCard());
}

void WarGame::restock(int p) {
    if (draw[p].empty() && win[p].size() > 0) {
        cout << "Moving " << (p ? "your" : "computer's") << " win pile to draw pile." << endl;
        Card c;
        while (win[p].top(c) == success) {
            cout << "Moving "; c.write_card(); cout << endl;
            draw[p].push(c);
            win[p].pop();
        }
    }
}

void WarGame::round() {
    Card c[2];
    for (int p = 0; p < 2; p++) { draw[p].top(c[p]); draw[p].pop(); }
    cout << "Your card is a "; c[1].write_card(); cout << endl;
    cout << "The computer's card is a "; c[0].write_card(); cout << endl;
    if (c[0].get_value() == c[1].get_value()) {
        cout << "This round is a tie." << endl;
        tie.push(c[0]); tie.push(c[1]);
    } else {
        int w = c[1].get_value() > c[0].get_value();
        cout << (w ? "You win" : "Computer wins") << " this round." << endl;
        win[w].push(c[w]); win[w].push(c[1 - w]);
    }
    restock(0);
    restock(1);
}

void WarGame::results() {
    int comp = draw[0].size() + win[0].size(), user = draw[1].size() + win[1].size();
    cout << "========== RESULTS ==========" << endl;
    cout << "You have " << user << " cards." << endl << "The computer has " << comp << " cards." << endl;
    cout << "There are " << tie.size() << " cards in the tie pile." << endl;
    cout << (user > comp ? "YOU WIN!" : user < comp ? "COMPUTER WINS!" : "TIE GAME!") << endl;
    cout << "Thanks for playing!" << endl;
}

int main() {
    cout << "********** WAR **********" << endl
         << "The higher card wins the round. Ace is low, King is high." << endl
         << "If there is a tie, both cards go to the tie pile." << endl
         << "If you run out of cards you lose. Good luck!" << endl << endl;
    WarGame game;
    game.setup();
    char ch;
    cout << "Do you want to begin playing (y/n)? ";
    cin >> ch;
    while (!game.finished() && toupper(ch) == 'Y') {
        game.round();
        if (!game.finished()) {
            cout << "\nDo you want to continue (y/n)? ";
            cin >> ch;
        }
    }
    game.results();
}
