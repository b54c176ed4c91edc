#include "stack.h"
#include "card.h"
void waitForEnter() {
    cout << "(press Enter to collect the cards)";
    cin.get();
    cout << endl;
}
int main() {
    Stack d_user, w_user, d_comp, w_comp, s_tie;
    Deck deck; Card cu, cc, mv; int num = 0; char key;
    deck.shuffle();
    while (num <= 0 || num > 26) { cout << "Pick a hand size, 1 to 26: "; cin >> num; }
    for (int i = 1; i <= num; i++) { d_comp.push(deck.dealCard()); d_user.push(deck.dealCard()); }
    bool alive = true;
    cout << "Ready? y/n: "; cin >> key; cin.ignore(80, '\n');
    while (alive && key == 'y') {
        d_user.top(cu); d_user.pop(); d_comp.top(cc); d_comp.pop();
        cout << "Your card: "; cu.write_card(); cout << "\nComputer card: "; cc.write_card(); cout << endl;
        if (cu.get_value() > cc.get_value()) { cout << "You win the hand.\n"; w_user.push(cu); w_user.push(cc); }
        else if (cu.get_value() < cc.get_value()) { cout << "You lose the hand.\n"; w_comp.push(cc); w_comp.push(cu); }
        else { cout << "The hand is a tie.\n"; s_tie.push(cu); s_tie.push(cc); }
        waitForEnter();
        if (d_comp.empty())
            while (w_comp.top(mv) == success) { w_comp.pop(); d_comp.push(mv); mv.write_card(); cout << " goes to the computer's draw pile\n"; }
        if (d_user.empty())
            while (w_user.top(mv) == success) { w_user.pop(); d_user.push(mv); mv.write_card(); cout << " goes to your draw pile\n"; }
        alive = !(d_user.empty() || d_comp.empty());
        if (alive) { cout << "Keep going? y/n: "; cin >> key; cin.ignore(80, '\n'); }
    }
    int u = d_user.size() + w_user.size(), c = d_comp.size() + w_comp.size();
    cout << "Your total: " << u << "\nComputer total: " << c << "\nTie pile: " << s_tie.size() << endl;
    if (u > c) cout << "You win the war.\n"; else if (u < c) cout << "You lose the war.\n"; else cout << "The war is a tie.\n";
}
