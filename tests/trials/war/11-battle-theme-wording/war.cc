// WAR!!! by A. Student
#include "stack.h"
#include "card.h"

struct Army { Stack front, captured; int strength() { return front.size() + captured.size(); } };

void regroup(Army &a, const char *line) {
    if (a.front.empty() && a.strength() > 0) {
        cout << line << endl;
        while (a.captured.size() > 0) {
            Card s; a.captured.top(s); a.captured.pop(); a.front.push(s);
            cout << "  > "; s.write_card(); cout << endl;
        }
    }
}

int main() {
    Army you, enemy;
    Stack graveyard;
    Deck deck;
    deck.shuffle();
    cout << "~~~ THIS MEANS WAR ~~~\nThe deck has been shuffled.\n";
    int troops = 0;
    cout << "Choose the number of cards in each army (up to 26): ";
    cin >> troops;
    while (troops < 1 || troops > 26) {
        cout << "Impossible, General! Choose again (1 to 26): ";
        cin >> troops;
    }
    for (int t = 0; t < troops; t++) { enemy.front.push(deck.dealCard()); you.front.push(deck.dealCard()); }

    char order;
    cout << "Attack? (y/n): ";
    cin >> order;
    bool atWar = order == 'y';
    while (atWar) {
        Card a, b;
        you.front.top(a); you.front.pop();
        enemy.front.top(b); enemy.front.pop();
        cout << "\nYou send out:      ["; a.write_card(); cout << "]\n";
        cout << "Computer sends out: ["; b.write_card(); cout << "]\n";
        if (a.get_value() > b.get_value()) {
            cout << "*** The battle is yours! ***\n";
            you.captured.push(a); you.captured.push(b);
        } else if (a.get_value() < b.get_value()) {
            cout << "*** The computer takes the battle. ***\n";
            enemy.captured.push(b); enemy.captured.push(a);
        } else {
            cout << "*** Stalemate! Both cards are discarded. ***\n";
            graveyard.push(a); graveyard.push(b);
        }
        regroup(enemy, "The computer regroups its win pile:");
        regroup(you, "You regroup your win pile:");
        if (you.strength() == 0 || enemy.strength() == 0) atWar = false;
        else {
            cout << "Attack again? (y/n): ";
            cin >> order;
            atWar = order == 'y';
        }
    }
    cout << "\nYour army: " << you.strength() << " cards\nComputer's army: " << enemy.strength()
         << " cards\nDiscarded in ties: " << graveyard.size() << " cards\n";
    if (you.strength() > enemy.strength()) cout << "VICTORY! You have won the war.\n";
    else if (you.strength() < enemy.strength()) cout << "DEFEAT. The computer has won the war.\n";
    else cout << "The war ends in a draw.\n";
}
