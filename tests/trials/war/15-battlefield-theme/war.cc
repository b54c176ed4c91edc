#include "stack.h"
#include "card.h"
enum Outcome { VICTORY, DEFEAT, STALEMATE };
Outcome judge(int ours, int theirs) { return ours > theirs ? VICTORY : ours < theirs ? DEFEAT : STALEMATE; }
void regroup(Stack &camp, Stack &front) {
    Card soldier;
    while (camp.top(soldier) != underflow) {
        soldier.write_card(); cout << " marches back to the front.\n";
        front.push(soldier); camp.pop();
    }
}
int main() {
    Stack front, camp, enemyFront, enemyCamp, graveyard;
    Deck army; army.shuffle();
    int troops;
    cout << "General, war has been declared!\nHow many cards shall each army have (26 at most)? ";
    cin >> troops;
    while (troops < 1 || troops > 26) { cout << "Impossible, General. Give a number from 1 to 26: "; cin >> troops; }
    for (; troops; troops--) { enemyFront.push(army.dealCard()); front.push(army.dealCard()); }
    bool peace = false;
    while (!peace) {
        char order;
        cout << "\nAttack? (y/n) "; cin >> order;
        if (order == 'y') {
            Card us, them;
            front.top(us); front.pop(); enemyFront.top(them); enemyFront.pop();
            cout << "Your "; us.write_card(); cout << " charges at the enemy's "; them.write_card(); cout << "!\n";
            switch (judge(us.get_value(), them.get_value())) {
            case VICTORY: cout << "The battle is yours!\n"; camp.push(us); camp.push(them); break;
            case DEFEAT: cout << "The enemy captures your card.\n"; enemyCamp.push(them); enemyCamp.push(us); break;
            default: cout << "Stalemate. Both fall.\n"; graveyard.push(us); graveyard.push(them);
            }
            if (enemyFront.empty() && !enemyCamp.empty()) { cout << "The enemy regroups.\n"; regroup(enemyCamp, enemyFront); }
            if (front.empty() && !camp.empty()) { cout << "Your army regroups.\n"; regroup(camp, front); }
        }
        peace = order != 'y' || front.empty() || enemyFront.empty();
    }
    int a = front.size() + camp.size(), e = enemyFront.size() + enemyCamp.size();
    cout << "\nYour army: " << a << "\nEnemy army: " << e << "\nFallen in ties: " << graveyard.size() << "\n";
    const char *ending[] = {"Victory is yours, General!", "You have been defeated.", "The war ends in a stalemate."};
    cout << ending[judge(a, e)] << endl;
}
