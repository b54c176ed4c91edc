// uses getline for everything so the pauses work
#include <string>
#include "stack.h"
string readLine(string prompt) { string s; cout << prompt; if (!getline(cin, s)) exit(0); return s; }
void reload(Stack &win, Stack &draw, string label) {
    if (!draw.empty() || win.empty()) return;
    cout << label << " draw pile ran out, reloading from the win pile." << endl;
    Card c;
    while (win.top(c) == success) { cout << "  -> "; c.write_card(); cout << endl; draw.push(c); win.pop(); }
}
int main() {
    Deck deck;
    Stack youDraw, youWin, pcDraw, pcWin, ties;
    cout << "Welcome to War." << endl;
    deck.shuffle();
    int n = atoi(readLine("How many cards do you want (1-26)? ").c_str());
    while (n < 1 || n > 26) n = atoi(readLine("Sorry, only 1-26. How many? ").c_str());
    readLine("Press Enter to deal...");
    for (int i = 0; i < n; i++) { pcDraw.push(deck.dealCard()); youDraw.push(deck.dealCard()); }
    while (!youDraw.empty() && !pcDraw.empty() && readLine("Turn over a card (y/n)? ") != "n") {
        Card y, p;
        youDraw.top(y); pcDraw.top(p); youDraw.pop(); pcDraw.pop();
        cout << "You turn over "; y.write_card(); cout << endl;
        cout << "The computer turns over "; p.write_card(); cout << endl;
        if (y.get_value() == p.get_value()) { ties.push(y); ties.push(p); cout << "A tie, both cards are discarded." << endl; }
        else if (y.get_value() > p.get_value()) { youWin.push(y); youWin.push(p); cout << "You get both cards." << endl; }
        else { pcWin.push(p); pcWin.push(y); cout << "The computer gets both cards." << endl; }
        reload(pcWin, pcDraw, "The computer's");
        reload(youWin, youDraw, "Your");
    }
    int a = youDraw.size() + youWin.size(), b = pcDraw.size() + pcWin.size();
    cout << "You finished with " << a << " cards and the computer finished with " << b << "." << endl;
    cout << ties.size() << " cards were discarded in ties." << endl;
    if (a == b) cout << "No one wins." << endl;
    else cout << (a > b ? "Congratulations, you won!" : "Too bad, you lost.") << endl;
}
