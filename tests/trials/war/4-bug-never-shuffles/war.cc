// CSCI 132, Assignment 2 -- Student
#include "stack.h"

// Gets the deck ready for a new game.
void prepare(Deck deck) {
    cout << "Shuffling the cards, please wait." << endl;
    deck.shuffle();
}
// Takes and displays the top card of a pile.
Card expose(Stack &pile, const char *before) {
    Card top;
    if (pile.top(top) == underflow) cerr << "Pile is empty!" << endl;
    pile.pop();
    cout << before; top.write_card(); cout << "." << endl;
    return top;
}
int main() {
    Deck deck;
    prepare(deck);
    int size;
    cout << "How large should each hand be? ";
    while (cin >> size && (size < 1 || size > 26)) cout << "Hands hold 1 to 26 cards. Try again: ";
    Stack human, humanWins, machine, machineWins, ties;
    for (int i = 0; i < size; i++) { machine.push(deck.dealCard()); human.push(deck.dealCard()); }
    bool quit = false;
    while (!(quit || human.empty() || machine.empty())) {
        char choice = 'n';
        cout << endl << "Would you like to draw (y/n)? ";
        cin >> choice;
        quit = choice != 'y';
        if (!quit) {
            Card h = expose(human, "You drew the ");
            Card m = expose(machine, "The computer drew the ");
            if (h.get_value() > m.get_value()) { cout << "You win the battle." << endl; humanWins.push(h); humanWins.push(m); }
            else if (h.get_value() < m.get_value()) { cout << "The computer wins the battle." << endl; machineWins.push(m); machineWins.push(h); }
            else { cout << "The battle is a tie." << endl; ties.push(h); ties.push(m); }
            if (machine.empty()) while (!machineWins.empty()) machine.push(expose(machineWins, "Returning to the computer's draw pile: "));
            if (human.empty()) while (!humanWins.empty()) human.push(expose(humanWins, "Returning to your draw pile: "));
        }
    }
    int h = human.size() + humanWins.size(), m = machine.size() + machineWins.size();
    cout << "You own " << h << " cards, the computer owns " << m << ", and the tie pile holds " << ties.size() << "." << endl;
    cout << (h > m ? "You win the war." : h < m ? "The computer wins the war." : "The war is a tie.") << endl;
}
