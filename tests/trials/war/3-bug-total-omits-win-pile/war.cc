// Student
// Program is playing the war with computer
#include "stack.h"
#include "card.h"

void result(Stack my, Stack comp, Stack tie)
{
    cout << "End of game. At you is " << my.size() << " cards, at computer is " << comp.size() << " cards, in tie heap " << tie.size() << "." << endl;
    if (my.size() > comp.size()) cout << "You are winner!" << endl;
    else if (my.size() < comp.size()) cout << "Computer is winner!" << endl;
    else cout << "Friendship is winner (draw)." << endl;
}

void overturn(Stack &heap, Stack &hand, const char *whose)
{
    if (hand.empty() && !heap.empty())
    {
        cout << "Overturning " << whose << " heap of wins:" << endl;
        Card k;
        while (!heap.empty()) { heap.top(k); heap.pop(); hand.push(k); cout << "- "; k.write_card(); cout << endl; }
    }
}

int main()
{
    Deck koloda;
    Stack my, myHeap, comp, compHeap, tie;
    int kol;
    koloda.shuffle();
    cout << "Write quantity of cards: ";
    cin >> kol;
    while (kol <= 0 || kol > 26) { cout << "Such quantity is not correct, write other: "; cin >> kol; }
    for (int i = 0; i < kol; i++) { comp.push(koloda.dealCard()); my.push(koloda.dealCard()); }
    bool game = true;
    while (game)
    {
        char o;
        cout << "Do we make move? (y/n) ";
        cin >> o;
        if (o == 'y')
        {
            Card a, b;
            my.top(a); my.pop(); comp.top(b); comp.pop();
            cout << "You have put "; a.write_card(); cout << ", computer has put "; b.write_card(); cout << endl;
            if (a.get_value() > b.get_value()) { cout << "You are taking." << endl; myHeap.push(a); myHeap.push(b); }
            else if (a.get_value() < b.get_value()) { cout << "Computer is taking." << endl; compHeap.push(b); compHeap.push(a); }
            else { cout << "It is draw." << endl; tie.push(a); tie.push(b); }
            overturn(compHeap, comp, "computer's");
            overturn(myHeap, my, "your");
        }
        game = o == 'y' && !my.empty() && !comp.empty();
    }
    result(my, comp, tie);
}
