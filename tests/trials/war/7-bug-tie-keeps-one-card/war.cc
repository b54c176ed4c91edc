// Space War! - Student
#include <string>
#include "card.h"
#include "stack.h"

int main() {
    Stack fleet, captured, alienFleet, alienCaptured, tiePile;
    Deck deck;
    deck.shuffle();

    auto launch = [](Stack &s) { Card c; s.top(c); s.pop(); return c; };
    auto redeploy = [&](Stack &to, Stack &from, string who) {
        if (to.empty())
            while (!from.empty()) {
                Card c = launch(from);
                to.push(c);
                cout << ">> " << who << " redeploy "; c.write_card(); cout << "\n";
            }
    };

    int ships = 0;
    cout << "<<< SPACE WAR >>>\nCommander, how many cards per fleet? ";
    while (cin >> ships && (ships < 1 || ships > 26)) cout << "Negative. Choose 1-26: ";
    for (int i = 0; i < ships; i++) { alienFleet.push(deck.dealCard()); fleet.push(deck.dealCard()); }

    for (bool engaged = true; engaged;) {
        char order = 'n';
        cout << "Engage? [y/n] ";
        cin >> order;
        if (order == 'y') {
            auto ours = launch(fleet), theirs = launch(alienFleet);
            cout << ">> You launch "; ours.write_card();
            cout << "\n>> Aliens launch "; theirs.write_card(); cout << "\n";
            if (ours.get_value() > theirs.get_value()) {
                captured.push(ours); captured.push(theirs);
                cout << ">> Direct hit! You win the skirmish.\n";
            } else if (ours.get_value() < theirs.get_value()) {
                alienCaptured.push(theirs); alienCaptured.push(ours);
                cout << ">> Shields down! Aliens win the skirmish.\n";
            } else {
                tiePile.push(ours);
                cout << ">> Collision! Both cards go to the tie pile.\n";
            }
            redeploy(alienFleet, alienCaptured, "Aliens");
            redeploy(fleet, captured, "You");
        }
        engaged = order == 'y' && !fleet.empty() && !alienFleet.empty();
    }
    auto us = fleet.size() + captured.size(), them = alienFleet.size() + alienCaptured.size();
    cout << "MISSION REPORT\n  You: " << us << " cards\n  Aliens: " << them << " cards\n  Tie pile: " << tiePile.size() << " cards\n";
    cout << (us > them ? "You win. Earth is saved!" : us < them ? "Aliens win. Earth is doomed." : "Ceasefire: a tie.") << "\n";
}
