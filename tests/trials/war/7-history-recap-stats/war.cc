// Student, section 2
// War. Keeps a vector of results so it can print stats at the end.
#include <algorithm>
#include <string>
#include <vector>
#include "card.h"
#include "stack.h"

char playRound(Stack &ud, Stack &uw, Stack &cd, Stack &cw, Stack &ties);
void transfer(Stack &win, Stack &draw, string title);

int main() {
    Stack ud, uw, cd, cw, ties;
    vector<char> history;
    Deck deck;
    deck.shuffle();
    int cards;
    cout << "How many cards would you like? ";
    cin >> cards;
    while (cards < 1 || cards > 26) {
        cout << "You can only have 1 to 26 cards. How many cards would you like? ";
        cin >> cards;
    }
    for (int i = 0; i < cards * 2; i++) (i % 2 == 0 ? cd : ud).push(deck.dealCard());
    cout << "You each have " << cards << " cards.\n";
    bool quit = false;
    while (!quit && !ud.empty() && !cd.empty()) {
        string ans;
        cout << "Play a round? ";
        cin >> ans;
        quit = !(ans == "y" || ans == "yes");
        if (!quit) {
            history.push_back(playRound(ud, uw, cd, cw, ties));
            if (cd.empty()) transfer(cw, cd, "Computer's");
            if (ud.empty()) transfer(uw, ud, "Your");
        }
    }
    int mine = ud.size() + uw.size(), its = cd.size() + cw.size();
    cout << "\n" << (mine > its ? "You won the game!" : mine < its ? "The computer won the game!" : "The game was a tie!") << "\n";
    cout << "--- Stats ---\nHistory:";
    for (size_t i = 0; i < history.size(); i++) cout << ' ' << history[i];
    cout << "\nRounds you won: " << count(history.begin(), history.end(), 'W')
         << "\nRounds the computer won: " << count(history.begin(), history.end(), 'L')
         << "\nRounds tied: " << count(history.begin(), history.end(), 'T')
         << "\nYour cards: " << mine << "\nComputer's cards: " << its << "\nCards in tie pile: " << ties.size() << "\n";
}

// returns W, L or T
char playRound(Stack &ud, Stack &uw, Stack &cd, Stack &cw, Stack &ties) {
    Card u, c;
    ud.top(u); ud.pop(); cd.top(c); cd.pop();
    u.write_card(); cout << " (you) vs. "; c.write_card(); cout << " (computer)\n";
    if (u.get_value() == c.get_value()) { ties.push(u); ties.push(c); cout << "Tied.\n"; return 'T'; }
    if (u.get_value() > c.get_value()) { uw.push(u); uw.push(c); cout << "You won that one.\n"; return 'W'; }
    cw.push(c); cw.push(u);
    cout << "You lost that one.\n";
    return 'L';
}

// flips win onto draw
void transfer(Stack &win, Stack &draw, string title) {
    if (win.size() > 0) cout << title << " win pile becomes the draw pile.\n";
    for (Card c; win.top(c) == success; win.pop()) { draw.push(c); cout << "> "; c.write_card(); cout << "\n"; }
}
