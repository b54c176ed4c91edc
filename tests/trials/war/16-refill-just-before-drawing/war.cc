#include "stack.h"
#include "card.h"
#include <string>
// gets the next card. if the draw pile is used up it turns the win pile over first
Card nextCard(Stack &draw, Stack &win, string owner) {
    Card c;
    if (draw.empty()) {
        cout << owner << " draw pile ran out, so the win pile gets turned over" << endl;
        while (!win.empty()) {
            win.top(c); win.pop(); draw.push(c);
            cout << " > "; c.write_card(); cout << endl;
        }
    }
    draw.top(c);
    draw.pop();
    return c;
}
int main() {
    Stack s1, s2, s3, s4, s5; // my draw, my win, comp draw, comp win, tie
    Deck deck1;
    deck1.shuffle();
    int number;
    cout << "Lets play war! How many cards do you want to start with? ";
    cin >> number;
    while (number < 1 || number > 26) { cout << "Nope. 1 through 26 please. "; cin >> number; }
    for (int i = 0; i < number; i++) { s3.push(deck1.dealCard()); s1.push(deck1.dealCard()); }
    int me = number, comp = number;
    string s = "y";
    while (me != 0 && comp != 0 && s[0] == 'y') {
        cout << "Wanna draw? (y/n) ";
        cin >> s;
        if (s[0] == 'y') {
            Card b = nextCard(s3, s4, "The computer's");
            Card a = nextCard(s1, s2, "Your");
            cout << "You got: "; a.write_card(); cout << endl;
            cout << "Computer got: "; b.write_card(); cout << endl;
            if (a.get_value() > b.get_value()) { s2.push(a); s2.push(b); cout << "Yours is higher!" << endl; }
            else if (a.get_value() < b.get_value()) { s4.push(b); s4.push(a); cout << "The computer's is higher :(" << endl; }
            else { s5.push(a); s5.push(b); cout << "They're equal!" << endl; }
            me = s1.size() + s2.size();
            comp = s3.size() + s4.size();
        }
    }
    if (me > comp) cout << "You won, " << me << " cards to " << comp << "!" << endl;
    else if (comp > me) cout << "The computer won, " << comp << " cards to " << me << "." << endl;
    else cout << "Tie game, " << me << " cards each." << endl;
    cout << "(" << s5.size() << " cards went to the tie pile)" << endl;
}
