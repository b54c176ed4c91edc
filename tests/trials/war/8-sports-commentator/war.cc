// live from the card arena
#include "card.h"
#include "stack.h"
struct Team { const char *name; Stack field, bench; };
int roster(const Team &t) { return t.field.size() + t.bench.size(); }
Card sendOut(Team &t) {
    Card c; t.field.top(c); t.field.pop();
    cout << t.name << " comes out with the "; c.write_card(); cout << "!\n";
    return c;
}
void score(Team &t, Card a, Card b) {
    static int k = 0;
    const char *calls[] = {" scores!", " takes it, what a play!", " gets the better of that one, folks!"};
    cout << t.name << calls[k++ % 3] << "\n";
    t.bench.push(a); t.bench.push(b);
}
void subs(Team &t) {
    Card c;
    if (t.field.empty())
        while (t.bench.top(c) == success) {
            t.bench.pop(); t.field.push(c);
            cout << "Off the bench for " << t.name << ": "; c.write_card(); cout << "\n";
        }
}
int main() {
    Team you, cpu; you.name = "Team Human"; cpu.name = "Team Computer";
    Stack ejected; Deck deck; int n; char more;
    deck.shuffle();
    cout << "Good evening sports fans! How many cards a side tonight? "; cin >> n;
    while (n < 1 || n > 26) { cout << "Flag on the play! League rules say 1 to 26: "; cin >> n; }
    for (int i = 0; i < n; i++) { cpu.field.push(deck.dealCard()); you.field.push(deck.dealCard()); }
    cout << "Kick off? (y/n) "; cin >> more;
    while (more == 'y') {
        Card a = sendOut(you), b = sendOut(cpu);
        if (a.get_value() > b.get_value()) score(you, a, b);
        else if (b.get_value() > a.get_value()) score(cpu, b, a);
        else { cout << "Too close to call, it's a tie!\n"; ejected.push(a); ejected.push(b); }
        subs(cpu); subs(you);
        more = 'n';
        if (roster(you) > 0 && roster(cpu) > 0) { cout << "Next play? (y/n) "; cin >> more; }
    }
    cout << "There's the whistle! Team Human " << roster(you) << ", Team Computer " << roster(cpu) << ", with " << ejected.size() << " in the tie pile.\n";
    if (roster(you) == roster(cpu)) cout << "We end all square!\n";
    else cout << "The trophy goes to " << (roster(you) > roster(cpu) ? you.name : cpu.name) << "!\n";
}
