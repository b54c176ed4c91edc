// The computer talks back in the first person.
#include <string>
#include "stack.h"
const string GLOAT[] = {"Too easy.", "Have you tried turning yourself off and on?", "All skill, no luck."};
const string SULK[] = {"Beginner's luck.", "I blame the compiler.", "I was lagging."};

Card pull(Stack *s) { Card c; s->top(c); s->pop(); return c; }
void say(string before, Card c) { cout << before; c.write_card(); cout << '\n'; }
void restock(Stack *d, Stack *w, string who) {
    if (!d->empty()) return;
    if (!w->empty()) cout << "Hang on, flipping " << who << " win pile.\n";
    while (!w->empty()) { Card c = pull(w); say("  there goes the ", c); d->push(c); }
}
int main() {
    Deck d; Stack hd, hw, md, mw, bin;
    cout << "Hello, human. I am the computer and I have shuffled (honestly).\n";
    d.shuffle();
    int n;
    for (;;) {
        cout << "How many cards shall we each get? ";
        if (!(cin >> n)) return 0;
        if (n > 26) cout << "There are only 52 in a deck, genius.\n";
        else if (n < 1) cout << "That would be a short game.\n";
        else break;
    }
    for (int i = 0; i != n; ++i) { md.push(d.dealCard()); hd.push(d.dealCard()); }
    string reply;
    for (int r = 0; !hd.empty() && !md.empty() && cout << "Dare to go on (y/n)? " && cin >> reply && reply != "n"; r++) {
        Card h = pull(&hd), m = pull(&md);
        say("Your card: ", h);
        say("My card: ", m);
        if (m.get_value() > h.get_value()) { cout << "I win this one. " << GLOAT[r % 3] << '\n'; mw.push(m); mw.push(h); }
        else if (m.get_value() < h.get_value()) { cout << "You win this one. " << SULK[r % 3] << '\n'; hw.push(h); hw.push(m); }
        else { cout << "A tie. Stop copying me.\n"; bin.push(m); bin.push(h); }
        restock(&md, &mw, "my");
        restock(&hd, &hw, "your");
    }
    int h = hd.size() + hw.size(), m = md.size() + mw.size();
    cout << "You have " << h << " cards, I have " << m << ", and the tie pile has " << bin.size() << ".\n";
    if (h > m) cout << "You win. I demand a recount.\n";
    else if (m > h) cout << "I win! Better luck next time.\n";
    else cout << "We tied. How embarrassing for us both.\n";
}
