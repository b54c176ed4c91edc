// Name: Student    Date: 2/14/14    Assignment: 2
// Description: War against the computer using five stacks.
#include "stack.h"
#include "card.h"

// Pre: to is empty. Post: from is empty.
void empty_into(Stack &from, Stack &to){
    Card held;
    while (from.size() > 0){
        from.top(held);
        cout << "Moving "; held.write_card(); cout << "..." << endl;
        to.push(held);
        from.pop();
    }
}

// Post: true when the user says y
bool keep_going(){
    char letter;
    cout << "Do you want to play a card? (y/n) ";
    cin >> letter;
    return letter == 'y';
}

int main(){
    Stack user_draw, user_win, cpu_draw, cpu_win, tie;
    Deck deck;
    Card user_card, cpu_card;
    int dealt;
    cout << "Shuffling..." << endl;
    deck.shuffle();
    cout << "How many cards in each hand? (max 26) ";
    cin >> dealt;
    while (dealt < 1 || dealt > 26){ cout << "Sorry, enter a number from 1 to 26: "; cin >> dealt; }
    cout << "Dealing..." << endl;
    for (int k = 1; k <= dealt; k++){ cpu_draw.push(deck.dealCard()); user_draw.push(deck.dealCard()); }
    int user_sum = dealt, cpu_sum = dealt;
    while (user_sum > 0 && cpu_sum > 0 && keep_going()){
        user_draw.top(user_card); user_draw.pop();
        cpu_draw.top(cpu_card); cpu_draw.pop();
        cout << "Your card: "; user_card.write_card(); cout << endl;
        cout << "CPU's card: "; cpu_card.write_card(); cout << endl;
        if (user_card.get_value() > cpu_card.get_value()){ cout << "You win the round!" << endl; user_win.push(user_card); user_win.push(cpu_card); }
        else if (user_card.get_value() < cpu_card.get_value()){ cout << "CPU wins the round!" << endl; cpu_win.push(cpu_card); cpu_win.push(user_card); }
        else { cout << "The round is a tie!" << endl; tie.push(user_card); tie.push(cpu_card); }
        if (cpu_draw.empty() && !cpu_win.empty()){
            cout << "Moving CPU's win pile to its draw pile..." << endl;
            empty_into(cpu_win, cpu_draw);
        }
        else if (user_draw.empty() && !user_win.empty()){
            cout << "Moving your win pile to your draw pile..." << endl;
            empty_into(user_win, user_draw);
        }
        user_sum = user_draw.size() + user_win.size();
        cpu_sum = cpu_draw.size() + cpu_win.size();
    }
    cout << "You have " << user_sum << " cards\nCPU has " << cpu_sum << " cards\nTie pile has " << tie.size() << " cards\n";
    if (user_sum == cpu_sum) cout << "Tie game!" << endl;
    else cout << (user_sum > cpu_sum ? "You win!" : "CPU wins!") << endl;
}
