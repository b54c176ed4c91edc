// war.cc -- plays War
#include "stack.h"
#include "card.h"
Card yours, theirs;
Stack yourDraw, yourWins, theirDraw, theirWins, tied;

void moveYours() {
    cout << "Moving your win pile to draw pile." << endl;
    while (yourWins.top(yours) == success) {
        cout << "Moving "; yours.write_card(); cout << endl;
        yourDraw.push(yours); yourWins.pop();
    }
}
void moveTheirs() {
    cout << "Moving computer's win pile to draw pile." << endl;
    while (theirWins.top(theirs) == success) {
        cout << "Moving "; yours.write_card(); cout << endl;
        theirDraw.push(theirs); theirWins.pop();
    }
}
bool fight() {
    yourDraw.top(yours); yourDraw.pop();
    theirDraw.top(theirs); theirDraw.pop();
    cout << "Your card is a "; yours.write_card(); cout << endl << "The computer's card is a "; theirs.write_card(); cout << endl;
    if (yours.get_value() > theirs.get_value()) { yourWins.push(yours); yourWins.push(theirs); cout << "You win this round." << endl; }
    else if (yours.get_value() < theirs.get_value()) { theirWins.push(theirs); theirWins.push(yours); cout << "Computer wins this round." << endl; }
    else { tied.push(yours); tied.push(theirs); cout << "Its a tie this round." << endl; }
    if (theirDraw.empty() && !theirWins.empty()) moveTheirs();
    if (yourDraw.empty() && !yourWins.empty()) moveYours();
    return !yourDraw.empty() && !theirDraw.empty();
}
int main() {
    Deck d; int num; char c;
    d.shuffle();
    cout << "Shuffling cards." << endl << "How many cards for each hand (not more than 26)? ";
    cin >> num;
    while (num >= 27 || num <= 0) { cout << "Pick a diffrent number (1-26): "; cin >> num; }
    for (int i = 0; i < num; i++) { theirDraw.push(d.dealCard()); yourDraw.push(d.dealCard()); }
    cout << "Do you want to begin playing (y/n)? ";
    while (cin >> c && c == 'y' && fight()) cout << "Do you want to continue (y/n)? ";
    int y = yourDraw.size() + yourWins.size(), t = theirDraw.size() + theirWins.size();
    cout << "You have " << y << " cards." << endl << "The computer has " << t << " cards." << endl;
    cout << "There are " << tied.size() << " cards in the tie pile." << endl;
    if (y > t) cout << "You win!" << endl; else if (t > y) cout << "Computer wins!" << endl; else cout << "Its a tie!" << endl;
}
