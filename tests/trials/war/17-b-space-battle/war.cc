// STAR WAR: human vs AI
#include "stack.h"
#include "card.h"
namespace fleet {
Stack human, humanDock, ai, aiDock, debris;
int stardate = 4100;
}
using namespace fleet;
void log(const char *text) { cout << "<" << stardate << "> " << text; }
void relaunch(Stack &dock, Stack &bay, const char *text) {
    if (!bay.empty() || dock.empty()) return;
    log(text);
    Card ship;
    while (!dock.empty()) {
        dock.top(ship); dock.pop(); bay.push(ship);
        log("  warping "); ship.write_card(); cout << "\n";
    }
}
bool engage() {
    char order = 'n';
    log("Engage (y/n)? ");
    cin >> order;
    if (order != 'y') return false;
    stardate++;
    Card h, a;
    human.top(h); human.pop(); ai.top(a); ai.pop();
    log("Human launches "); h.write_card(); cout << "\n";
    log("AI launches "); a.write_card(); cout << "\n";
    if (h.get_value() > a.get_value()) { log("Human wins the skirmish.\n"); humanDock.push(h); humanDock.push(a); }
    else if (h.get_value() < a.get_value()) { log("AI wins the skirmish.\n"); aiDock.push(a); aiDock.push(h); }
    else { log("Stalemate. Both ships go to the tie pile.\n"); debris.push(h); debris.push(a); }
    relaunch(aiDock, ai, "AI win pile returns to its draw pile.\n");
    relaunch(humanDock, human, "Human win pile returns to its draw pile.\n");
    return !human.empty() && !ai.empty();
}
int main() {
    Deck d;
    cout << " .  *  STAR WAR  *  .\n";
    d.shuffle();
    int ships = 0;
    log("Cards per fleet (1-26)? ");
    while (cin >> ships && (ships < 1 || ships > 26)) log("Does not compute. Cards per fleet? ");
    for (int s = 0; s < ships; s++) { ai.push(d.dealCard()); human.push(d.dealCard()); }
    while (engage()) {}
    int h = human.size() + humanDock.size(), a = ai.size() + aiDock.size();
    cout << "MISSION REPORT\nHuman cards: " << h << "\nAI cards: " << a << "\nTie pile: " << debris.size() << "\n";
    if (h > a) cout << "Human wins. The galaxy is safe.\n";
    else if (a > h) cout << "AI wins. Resistance was futile.\n";
    else cout << "A draw. A treaty is signed.\n";
}
