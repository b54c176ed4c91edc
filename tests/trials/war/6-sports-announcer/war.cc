// Student -- HW2. I do play by play for the radio station so here you go
#include "stack.h"
#include "card.h"

const int HOME = 0, AWAY = 1;   // home = the user
Stack bench[2], trophies[2], ejected;

int roster(int team) { return bench[team].size() + trophies[team].size(); }

void substitutions(int team)
{
    if (bench[team].size() || !trophies[team].size()) return;
    cout << "Line change for " << (team == HOME ? "you" : "the computer") << "! Coming back in:";
    Card sub;
    while (trophies[team].top(sub) == success) {
        cout << " ["; sub.write_card(); cout << "]";
        bench[team].push(sub);
        trophies[team].pop();
    }
    cout << endl;
}

int main()
{
    Deck league;
    league.shuffle();
    int size;
    cout << "Good evening folks, it's YOU versus THE COMPUTER, live!\nHow many cards a side tonight? ";
    cin >> size;
    while (size > 26 || size < 1) {
        cout << "Flag on the play! League rules say 1 to 26: ";
        cin >> size;
    }
    for (int i = 0; i < size; i++) {
        bench[AWAY].push(league.dealCard());
        bench[HOME].push(league.dealCard());
    }
    char whistle;
    cout << "Ready for kickoff (y/n)? ";
    cin >> whistle;
    while (whistle == 'y') {
        Card h, a;
        bench[HOME].top(h); bench[HOME].pop();
        bench[AWAY].top(a); bench[AWAY].pop();
        cout << "\nYou come out swinging with the "; h.write_card();
        cout << "... the computer counters with the "; a.write_card();
        cout << "...\n";
        if (h.get_value() > a.get_value()) { cout << "AND YOU SCORE!\n"; trophies[HOME].push(h); trophies[HOME].push(a); }
        else if (a.get_value() > h.get_value()) { cout << "AND THE COMPUTER SCORES!\n"; trophies[AWAY].push(a); trophies[AWAY].push(h); }
        else { cout << "DEAD HEAT! Both cards are ejected!\n"; ejected.push(h); ejected.push(a); }
        substitutions(AWAY);
        substitutions(HOME);
        if (roster(HOME) && roster(AWAY)) {
            cout << "It's " << roster(HOME) << "-" << roster(AWAY) << ". Play on (y/n)? ";
            cin >> whistle;
        } else whistle = 'n';
    }
    cout << "\nThere's the buzzer! Final score: You " << roster(HOME) << ", Computer " << roster(AWAY) << " (" << ejected.size() << " ejected).\n";
    if (roster(HOME) > roster(AWAY)) cout << "You take home the cup!\n";
    else if (roster(HOME) < roster(AWAY)) cout << "The computer takes home the cup!\n";
    else cout << "It ends all square!\n";
}
