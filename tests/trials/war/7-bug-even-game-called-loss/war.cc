// Student
// Plays war! Sorry about the long main, I ran out of time.
#include "card.h"
#include "stack.h"

void tell(const char *before, Card c, const char *after) { cout << before; c.write_card(); cout << after; }

int main() {
    Deck cards;
    Stack handA, pileA, handB, pileB, leftovers;
    cards.shuffle();
    cout << "Hello and welcome! I just shuffled the deck for you.\nSo, how many cards should I deal to each side? ";
    int deal;
    cin >> deal;
    while (deal < 1 || deal > 26) {
        cout << "I can't deal that many, sorry! Try 1 through 26: ";
        cin >> deal;
    }
    while (deal > 0) { handB.push(cards.dealCard()); handA.push(cards.dealCard()); deal -= 1; }
    char answer;
    cout << "All dealt! Want to get started (y/n)? ";
    cin >> answer;
    bool outOfCards = false;
    while (answer == 'y' && outOfCards == false) {
        Card a, b;
        handA.top(a); handB.top(b); handA.pop(); handB.pop();
        tell("\nLooks like you have the ", a, ", ");
        tell("while the computer has the ", b, ".\n");
        if (a.get_value() > b.get_value()) { cout << "Great job, this round is yours!\n"; pileA.push(a); pileA.push(b); }
        else if (b.get_value() > a.get_value()) { cout << "Oh no, the computer won this one.\n"; pileB.push(b); pileB.push(a); }
        else { cout << "Wow, a tie! Those cards are out.\n"; leftovers.push(a); leftovers.push(b); }
        if (handB.empty())
            while (pileB.top(b) == success) { tell("Putting the ", b, " back in the computer's hand.\n"); handB.push(b); pileB.pop(); }
        if (handA.empty())
            while (pileA.top(a) == success) { tell("Putting the ", a, " back in your hand.\n"); handA.push(a); pileA.pop(); }
        outOfCards = handA.empty() || handB.empty();
        if (!outOfCards) { cout << "Up for another (y/n)? "; cin >> answer; }
    }
    int scoreA = handA.size() + pileA.size();
    int scoreB = handB.size() + pileB.size();
    cout << "\nThat's the game! You wound up with " << scoreA << " cards and the computer wound up with " << scoreB << ".\n";
    cout << "(" << leftovers.size() << " cards went to the tie pile.)\n";
    if (scoreA > scoreB)
        cout << "That means you win, congrats!\n";
    else
        cout << "That means the computer wins, sorry!\n";
}
