// The two played cards sit on a "table" stack until they are collected.
#include "stack.h"
void pour(Stack &a, Stack &b, bool loud) {
    Card c;
    while (a.top(c) == success) {
        if (loud) { cout << "Moving "; c.write_card(); cout << endl; }
        if (b.push(c) == overflow) cout << "Pile is full!" << endl;
        a.pop();
    }
}
int main() {
    Stack table, tiePile, drawU, winU, drawC, winC;
    Deck d;
    d.shuffle();
    cout << "Shuffling cards." << endl;
    int n = -1;
    while (n < 1 || n > 26) {
        cout << "How many cards in each hand (not more than 26)? ";
        cin >> n;
        if (n < 1 || n > 26) cout << "Invalid number." << endl;
    }
    cout << endl << "Dealing cards." << endl << endl;
    for (int i = 0; i != n; i++) { drawC.push(d.dealCard()); drawU.push(d.dealCard()); }
    char k;
    cout << "Do you want to begin playing (y/n)? ";
    cin >> k;
    bool stop = k != 'y';
    while (!stop) {
        Card u, c;
        drawU.top(u); drawU.pop(); drawC.top(c); drawC.pop();
        cout << "Your card is a "; u.write_card(); cout << endl;
        cout << "The computer's card is a "; c.write_card(); cout << endl;
        if (u.get_value() > c.get_value()) {
            table.push(c); table.push(u); pour(table, winU, false);
            cout << "You win this round." << endl;
        } else {
            table.push(u); table.push(c);
            if (u.get_value() == c.get_value()) { pour(table, tiePile, false); cout << "This round is a tie." << endl; }
            else { pour(table, winC, false); cout << "Computer wins this round" << endl; }
        }
        if (drawC.empty() && winC.size()) { cout << "Moving computer's win pile to draw pile." << endl; pour(winC, drawC, true); }
        if (drawU.empty() && winU.size()) { cout << "Moving your win pile to draw pile." << endl; pour(winU, drawU, true); }
        stop = drawC.empty() || drawU.empty();
        if (!stop) { cout << endl << "Do you want to continue (y/n)? "; cin >> k; stop = k != 'y'; }
    }
    pour(winU, drawU, false); // put everything together to count it
    pour(winC, drawC, false);
    cout << "You have " << drawU.size() << " cards." << endl << "The computer has " << drawC.size() << " cards." << endl;
    cout << "There are " << tiePile.size() << " cards in the tie pile." << endl;
    if (drawU.size() > drawC.size()) cout << "You win!" << endl;
    else if (drawU.size() < drawC.size()) cout << "Computer wins!" << endl;
    else cout << "It is a tie!" << endl;
}
