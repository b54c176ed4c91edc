#include "card.h"
#include "stack.h"

struct Player {
    Stack draw;
    Stack win;
    int total() { return draw.size() + win.size(); }
};

Card take(Stack &s) {
    Card top;
    s.top(top);
    s.pop();
    return top;
}

void check(Player &p, string name) {
    if (p.draw.empty() && p.total() > 0) {
        cout << "Moving " << name << " win pile to draw pile." << endl;
        while (p.win.size() > 0);
        {
            Card moved = take(p.win);
            cout << "Moving ";
            moved.write_card();
            cout << endl;
            p.draw.push(moved);
        }
    }
}

int main() {
    Player human, cpu;
    Stack tied;
    Deck pack;
    cout << "Shuffling cards." << endl;
    pack.shuffle();
    int num;
    cout << "How many cards in each hand (not more than 26)? ";
    cin >> num;
    while (!(num >= 1 && num <= 26)) {
        cout << "Bad number, try again: ";
        cin >> num;
    }
    cout << "Dealing cards." << endl;
    while (num--) {
        cpu.draw.push(pack.dealCard());
        human.draw.push(pack.dealCard());
    }
    char key = 'y';
    while (key == 'y' && human.total() && cpu.total()) {
        cout << "Do you want to continue (y/n)? ";
        cin >> key;
        if (key != 'y') continue;
        Card h = take(human.draw), c = take(cpu.draw);
        cout << "Your card is a "; h.write_card(); cout << endl;
        cout << "The computer's card is a "; c.write_card(); cout << endl;
        if (c.get_value() > h.get_value()) {
            cpu.win.push(c); cpu.win.push(h);
            cout << "Computer wins this round" << endl;
        } else if (h.get_value() > c.get_value()) {
            human.win.push(h); human.win.push(c);
            cout << "You win this round." << endl;
        } else {
            tied.push(h); tied.push(c);
            cout << "This round is a tie." << endl;
        }
        check(cpu, "computer's");
        check(human, "your");
    }
    cout << "You have " << human.total() << " cards." << endl;
    cout << "The computer has " << cpu.total() << " cards." << endl;
    cout << "There are " << tied.size() << " cards in the tie pile." << endl;
    if (human.total() > cpu.total()) cout << "You win!" << endl;
    else if (human.total() < cpu.total()) cout << "Computer wins!" << endl;
    else cout << "It is a draw." << endl;
}
