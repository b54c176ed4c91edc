// WAR NIGHT LIVE -- Student
#include "stack.h"
#include "card.h"

const char *goodCalls[] = {"You take it! The crowd goes wild!", "What a play, that round is yours!", "You score!"};
const char *badCalls[] = {"Ouch, the computer takes it!", "The computer steals that round!", "The computer scores!"};

void bench(Stack &b, Stack &field, const char *team) {
    if (field.empty() && !b.empty()) {
        cout << "TIMEOUT! " << team << " win pile is coming off the bench:" << endl;
        for (int no = 1; !b.empty(); no++) {
            Card c; b.top(c); b.pop(); field.push(c);
            cout << "  " << no << ". "; c.write_card(); cout << endl;
        }
    }
}

int main() {
    Stack home, homeBench, away, awayBench, out;
    Deck deck;
    int roster, play = 0;
    char input;
    deck.shuffle();
    cout << "Good evening folks and welcome to WAR NIGHT LIVE!" << endl << "How many cards on each team? ";
    cin >> roster;
    while (roster < 1 || roster > 26) { cout << "Flag on the play! League rules say 1 to 26: "; cin >> roster; }
    for (int i = 0; i < roster; ++i) { away.push(deck.dealCard()); home.push(deck.dealCard()); }
    cout << "Ready for kickoff? (y/n) ";
    cin >> input;
    bool whistle = (input != 'y');
    while (!whistle) {
        Card h, a;
        home.top(h); home.pop(); away.top(a); away.pop();
        cout << endl << "You come out with the "; h.write_card();
        cout << "... the computer counters with the "; a.write_card(); cout << "!" << endl;
        if (h.get_value() > a.get_value()) { cout << goodCalls[play % 3]; homeBench.push(h); homeBench.push(a); }
        else if (a.get_value() > h.get_value()) { cout << badCalls[play % 3]; awayBench.push(a); awayBench.push(h); }
        else { cout << "Dead heat! Both cards are ejected!"; out.push(h); out.push(a); }
        cout << endl;
        play++;
        bench(awayBench, away, "The computer's");
        bench(homeBench, home, "Your");
        if (home.empty() || away.empty()) whistle = true;
        else { cout << "Play on? (y/n) "; cin >> input; whistle = (input != 'y'); }
    }
    int hs = home.size() + homeBench.size(), as = away.size() + awayBench.size();
    cout << endl << "That's the final whistle after " << play << " rounds!" << endl;
    cout << "You " << hs << ", Computer " << as << ", with " << out.size() << " cards in the tie pile." << endl;
    if (hs > as) cout << "You are the champion!" << endl;
    else if (hs < as) cout << "The computer is the champion!" << endl;
    else cout << "It ends all square!" << endl;
}
