#include "stack.h"
#include "card.h"
int power(Card c) { return c.get_value() * 4 + c.get_suit(); }
void back(Stack &a, Stack &b, const char *who) {
    Card c;
    if (b.empty() && !a.empty()) {
        cout << who << " win pile becomes the draw pile\n";
        while (a.top(c) == success) { c.write_card(); cout << "\n"; b.push(c); a.pop(); }
    }
}
int main() {
    Stack h, hw, r, rw, t;
    Deck deck; deck.shuffle();
    int n;
    do { cout << "Choose how many cards, up to 26\n"; cin >> n; } while (n <= 0 || n >= 26);
    for (int i = 0; i < n; i++) { r.push(deck.dealCard()); h.push(deck.dealCard()); }
    char k; cout << "Play? y/n\n"; cin >> k;
    while (k == 'y') {
        Card a, b; h.top(a); r.top(b); h.pop(); r.pop();
        cout << "You laid down "; a.write_card(); cout << "\nRobot laid down "; b.write_card(); cout << "\n";
        if (power(a) > power(b)) { cout << "You win it\n"; hw.push(a); hw.push(b); }
        else if (power(a) < power(b)) { cout << "Robot wins it\n"; rw.push(b); rw.push(a); }
        else { cout << "Tie\n"; t.push(a); t.push(b); }
        back(rw, r, "Robot's"); back(hw, h, "Your");
        if (h.empty() || r.empty()) k = 'n'; else { cout << "Play? y/n\n"; cin >> k; }
    }
    int x = h.size() + hw.size(), y = r.size() + rw.size();
    cout << "You have " << x << ", robot has " << y << ", ties " << t.size() << "\n";
    cout << (x > y ? "You are the champion" : x < y ? "Robot is the champion" : "No champion, tie") << "\n";
}
