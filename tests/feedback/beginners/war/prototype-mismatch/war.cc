#include "stack.h"
#include "card.h"

void transfer(Stack &source, Stack &dest);
int askSize();

int main() {
    Stack uD, uW, cD, cW, t;
    Deck deck;
    cout << "Shuffling cards." << endl;
    deck.shuffle();
    for (int left = askSize(); left > 0; left--) {
        cD.push(deck.dealCard());
        uD.push(deck.dealCard());
    }
    cout << "Dealing cards." << endl << "Do you want to begin playing (y/n)? ";
    char again;
    cin >> again;
    bool over = again != 'y';
    while (!over) {
        Card uc, cc;
        uD.top(uc); cD.top(cc); uD.pop(); cD.pop();
        cout << "Your card is a "; uc.write_card(); cout << endl;
        cout << "The computer's card is a "; cc.write_card(); cout << endl;
        if (uc.get_value() < cc.get_value()) { cW.push(cc); cW.push(uc); cout << "Computer wins this round" << endl; }
        else if (uc.get_value() > cc.get_value()) { uW.push(uc); uW.push(cc); cout << "You win this round." << endl; }
        else { t.push(cc); t.push(uc); cout << "This round is a tie." << endl; }
        if (cD.empty()) transfer(cW, cD);
        if (uD.empty()) transfer(uW, uD);
        over = cD.empty() || uD.empty();
        if (!over) {
            cout << "Do you want to continue (y/n)? ";
            cin >> again;
            over = again != 'y';
        }
    }
    int us = uD.size() + uW.size(), cs = cD.size() + cW.size();
    cout << "You have " << us << " cards." << endl << "The computer has " << cs << " cards." << endl;
    cout << "There are " << t.size() << " cards in the tie pile." << endl;
    cout << (us < cs ? "Computer wins!" : us > cs ? "You win!" : "Tied!") << endl;
}

int askSize() {
    int s;
    cout << "How many cards in each hand (not more than 26)? ";
    cin >> s;
    return s >= 1 && s <= 26 ? s : askSize();
}

void transfer(Stack source, Stack &dest) {
    Card item;
    while (!source.empty()) {
        source.top(item);
        source.pop();
        dest.push(item);
        cout << "Moving "; item.write_card(); cout << endl;
    }
}
