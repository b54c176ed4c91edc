#include <string>
#include "stack.h"
// moves win pile over
void transfer(Stack& win, Stack& draw, string name) {
    cout << "-- " << name << " picks up the win pile --" << endl;
    for (int i = 0; i < win.size(); i++) {
        Card temp; win.top(temp); win.pop(); draw.push(temp);
        temp.write_card(); cout << " moved" << endl;
    }
}
int main() {
    Stack draw1, win1, draw2, win2, ties; Deck myDeck; int amount; string input = "y";
    myDeck.shuffle();
    cout << "Amount of cards: "; cin >> amount;
    while (amount < 1 || amount > 26) { cout << "Error! Amount of cards: "; cin >> amount; }
    for (int i = 0; i < amount; i++) { draw2.push(myDeck.dealCard()); draw1.push(myDeck.dealCard()); }
    bool gameOver = false;
    while (gameOver == false) {
        cout << "Type y to play or n to stop: "; cin >> input;
        if (input == "y") {
            Card one, two; draw1.top(one); draw2.top(two); draw1.pop(); draw2.pop();
            cout << "User's card: "; one.write_card(); cout << endl << "Computer's card: "; two.write_card(); cout << endl;
            if (one.get_value() > two.get_value()) { win1.push(one); win1.push(two); cout << "User wins round!" << endl; }
            else if (one.get_value() < two.get_value()) { win2.push(two); win2.push(one); cout << "Computer wins round!" << endl; }
            else { ties.push(one); ties.push(two); cout << "Tie!" << endl; }
            if (draw2.empty()) transfer(win2, draw2, "Computer");
            if (draw1.empty()) transfer(win1, draw1, "User");
            if (draw1.empty() || draw2.empty()) gameOver = true;
        } else gameOver = true;
    }
    int t1 = draw1.size() + win1.size(), t2 = draw2.size() + win2.size();
    cout << "User cards: " << t1 << endl << "Computer cards: " << t2 << endl << "Tie cards: " << ties.size() << endl;
    if (t1 > t2) cout << "User wins game!" << endl; else if (t2 > t1) cout << "Computer wins game!" << endl; else cout << "Tie game!" << endl;
}
