// A. Student, war
#include "stack.h"
#include "card.h"

// keeps asking until the number is ok
int getNumber() {
    int number;
    cin >> number;
    if (number > 26) {
        cout << "That's too many cards.  Please enter a number less than 27: ";
        getNumber();
    } else if (number < 1) {
        cout << "Please enter a number greater than zero: ";
        getNumber();
    }
    return number;
}

void moveCards(Stack &s1, Stack &s2) {
    while (s1.size() != 0) {
        Card c;
        s1.top(c); s2.push(c); s1.pop();
        cout << "Moving "; c.write_card(); cout << "\n";
    }
}

int main() {
    Deck d;
    Stack youDraw, youWin, comDraw, comWin, tie;
    cout << "Shuffling cards.\n";
    d.shuffle();
    cout << "How many cards in each hand (not more than 26)? ";
    int number = getNumber();
    cout << "\nDealing cards.\n\n";
    for (int i = 0; i < number; i++) {
        comDraw.push(d.dealCard());
        youDraw.push(d.dealCard());
    }
    char ch;
    cout << "Do you want to begin playing (y/n)? ";
    cin >> ch;
    while (ch == 'y' && !youDraw.empty() && !comDraw.empty()) {
        Card you, com;
        youDraw.top(you); youDraw.pop();
        comDraw.top(com); comDraw.pop();
        cout << "\nYour card is a "; you.write_card();
        cout << "\nThe computer's card is a "; com.write_card();
        int y = you.get_value(), c = com.get_value();
        if (y > c) { youWin.push(you); youWin.push(com); cout << "\nYou win this round.\n"; }
        if (y < c) { comWin.push(com); comWin.push(you); cout << "\nComputer wins this round.\n"; }
        if (y == c) { tie.push(you); tie.push(com); cout << "\nThis round is a tie.\n"; }
        if (comDraw.empty() && !comWin.empty()) { cout << "Moving computer's win pile to draw pile.\n"; moveCards(comWin, comDraw); }
        if (youDraw.empty() && !youWin.empty()) { cout << "Moving your win pile to draw pile.\n"; moveCards(youWin, youDraw); }
        if (!youDraw.empty() && !comDraw.empty()) { cout << "Do you want to continue (y/n)? "; cin >> ch; }
    }
    int lead = youDraw.size() + youWin.size() - comDraw.size() - comWin.size();
    cout << "You have " << youDraw.size() + youWin.size() << " cards.\n";
    cout << "The computer has " << comDraw.size() + comWin.size() << " cards.\n";
    cout << "There are " << tie.size() << " cards in the tie pile.\n";
    if (lead > 0) cout << "You win!\n";
    else if (lead < 0) cout << "Computer wins!\n";
    else cout << "Draw!\n";
    return 0;
}
