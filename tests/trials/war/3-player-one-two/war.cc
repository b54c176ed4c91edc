// Student hw2
// written so a second human could be added later
#include "stack.h"
#include "card.h"

int main()
{
    Stack *draw = new Stack[3];   // index 1 and 2 are the players
    Stack *win = new Stack[3];    // win[0] is the tie pile
    Deck *deck = new Deck();
    deck->shuffle();
    cout << "You are Player 1. The computer is Player 2." << endl;
    int size = 0;
    while (size < 1 || size > 26) {
        cout << "Input number of cards (min 1, max 26):" << endl;
        cin >> size;
    }
    for (int i = 0; i < size; i++)
        for (int p = 2; p >= 1; p--)
            draw[p].push(deck->dealCard());

    bool active = true;
    while (active) {
        char choice;
        cout << "Options:\n  y) play a turn\n  n) quit\nChoice:" << endl;
        cin >> choice;
        if (choice == 'y') {
            Card up[3];
            for (int p = 1; p <= 2; p++) {
                draw[p].top(up[p]);
                draw[p].pop();
                cout << "Player " << p << " plays ";
                up[p].write_card();
                cout << endl;
            }
            int w = 0;
            if (up[1].get_value() > up[2].get_value()) w = 1;
            if (up[2].get_value() > up[1].get_value()) w = 2;
            win[w].push(up[w == 2 ? 2 : 1]);
            win[w].push(up[w == 2 ? 1 : 2]);
            if (w) cout << "Player " << w << " wins the turn" << endl;
            else cout << "Turn is a draw" << endl;
            for (int p = 2; p >= 1; p--) {
                if (draw[p].empty())
                    while (win[p].top(up[0]) == success) {
                        draw[p].push(up[0]);
                        win[p].pop();
                        cout << "Player " << p << " picks up ";
                        up[0].write_card();
                        cout << endl;
                    }
                if (draw[p].empty()) {
                    cout << "Player " << p << " is out of cards" << endl;
                    active = false;
                }
            }
        } else active = false;
    }
    int score[3];
    for (int p = 1; p <= 2; p++) {
        score[p] = draw[p].size() + win[p].size();
        cout << "Player " << p << ": " << score[p] << " cards" << endl;
    }
    cout << "Tie pile: " << win[0].size() << " cards" << endl;
    if (score[1] == score[2]) cout << "Match is a draw" << endl;
    else cout << "Player " << (score[1] > score[2] ? 1 : 2) << " wins the match" << endl;
    delete[] draw;
    delete[] win;
    delete deck;
}
