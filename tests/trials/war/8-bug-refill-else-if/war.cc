/*
 * Assignment 2, Student
 */
#include "stack.h"
#include "card.h"
void move_pile(Stack &src, Stack &dest)
{
    Card item;
    while (src.top(item) == success) {
        cout << "Moving "; item.write_card(); cout << endl;
        dest.push(item); src.pop();
    }
}
int main()
{
    Stack user_draw, user_win, comp_draw, comp_win, tie_pile;
    Deck deck; int num; char response;
    cout << "Shuffling deck." << endl; deck.shuffle();
    cout << "Cards in each hand (up to 26)? ";
    while (cin >> num && (num < 1 || num > 26)) cout << "Invalid amount, re-enter: ";
    for (int i = 0; i < num; i++) { comp_draw.push(deck.dealCard()); user_draw.push(deck.dealCard()); }
    int u_count = num, c_count = num;
    while (u_count > 0 && c_count > 0 && cout << "Play a card (y/n)? " && cin >> response && response == 'y') {
        Card u, c;
        user_draw.top(u); user_draw.pop(); comp_draw.top(c); comp_draw.pop();
        cout << "Player card: "; u.write_card(); cout << " | Computer card: "; c.write_card(); cout << endl;
        if (u.get_value() > c.get_value()) { cout << "Player wins round." << endl; user_win.push(u); user_win.push(c); }
        else if (u.get_value() < c.get_value()) { cout << "Computer wins round." << endl; comp_win.push(c); comp_win.push(u); }
        else { cout << "Round is tied." << endl; tie_pile.push(u); tie_pile.push(c); }
        if (comp_draw.empty()) { cout << "Refilling computer draw pile." << endl; move_pile(comp_win, comp_draw); }
        else if (user_draw.empty()) { cout << "Refilling player draw pile." << endl; move_pile(user_win, user_draw); }
        u_count = user_draw.size() + user_win.size();
        c_count = comp_draw.size() + comp_win.size();
    }
    cout << "Player has " << u_count << " cards. Computer has " << c_count << " cards. Tie pile has " << tie_pile.size() << " cards." << endl;
    if (u_count != c_count) cout << (u_count > c_count ? "Player" : "Computer") << " wins!" << endl;
    else cout << "Game is tied." << endl;
}
