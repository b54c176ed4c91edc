// Framed output, with a card fact or joke every few rounds.
#include <sstream>
#include <string>
#include "card.h"
#include "stack.h"
const char *FACTS[] = {"Did you know? A deck has 52 cards, like the weeks in a year.",
                       "Why can't sailors play cards? They stand on the deck.",
                       "Did you know? The King of Hearts has no moustache."};
void line() { cout << string(44, '=') << endl; }
string ask(string q) { string s; cout << q; if (!getline(cin, s)) return "n"; return s; }
void rebuild(Stack &draw, Stack &win, string who) {
    if (!draw.empty() || win.empty()) return;
    Card held[52]; int k = 0;
    while (win.top(held[k]) == success && win.pop() == success && ++k < 52) {}
    cout << "| Rebuilding " << who << " draw pile" << endl;
    for (int i = 0; i < k; i++) { draw.push(held[i]); cout << "|   "; held[i].write_card(); cout << endl; }
}
int main() {
    Deck deck; Stack uD, uW, cD, cW, T;
    line(); cout << "|        WAR: Deluxe Trivia Edition" << endl; line();
    deck.shuffle();
    int n = 0;
    while (cin && (n < 1 || n > 26)) { istringstream in(ask("Cards per hand, from 1 to 26? ")); in >> n; }
    for (int i = 0; i < n; i++) { cD.push(deck.dealCard()); uD.push(deck.dealCard()); }
    int battle = 0;
    while (!uD.empty() && !cD.empty() && ask("Battle (y/n)? ").find('y') != string::npos) {
        Card u, c;
        uD.top(u); uD.pop(); cD.top(c); cD.pop();
        line();
        cout << "| Battle #" << ++battle << endl << "| User     : "; u.write_card();
        cout << endl << "| Computer : "; c.write_card(); cout << endl << "| Winner   : ";
        if (u.get_value() > c.get_value()) { cout << "User"; uW.push(u); uW.push(c); }
        else if (c.get_value() > u.get_value()) { cout << "Computer"; cW.push(c); cW.push(u); }
        else { cout << "none (tie)"; T.push(u); T.push(c); }
        cout << endl;
        rebuild(cD, cW, "the computer's"); rebuild(uD, uW, "the user's");
        line();
        if (battle % 2 == 0) cout << FACTS[battle / 2 % 3] << endl;
    }
    int u = uD.size() + uW.size(), c = cD.size() + cW.size();
    line();
    cout << "| User\tComputer\tTie pile" << endl << "| " << u << "\t" << c << "\t\t" << T.size() << endl;
    cout << "| Game winner: " << (u > c ? "User" : c > u ? "Computer" : "none (tie)") << endl;
    line();
}
