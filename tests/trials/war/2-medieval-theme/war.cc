// The War of Two Kingdoms, as chronicled by Student
#include <string>
#include "stack.h"

class Army
{
  public:
    Stack field, camp;   // draw pile, win pile
    int strength();
    Card charge();
    void rally(string cry);
};

int Army::strength() { return field.size() + camp.size(); }

Card Army::charge()
{
    Card knight;
    field.top(knight);
    field.pop();
    return knight;
}

void Army::rally(string cry)
{
    if (field.empty() && !camp.empty())
    {
        cout << cry << endl;
        Card knight;
        while (camp.top(knight) == success && camp.pop() == success)
        {
            field.push(knight);
            cout << "   The "; knight.write_card(); cout << " marches anew." << endl;
        }
    }
}

int main()
{
    Army *thine = new Army, *foe = new Army;
    Stack graveyard;
    Deck realm;
    realm.shuffle();
    int levy;
    cout << "Hear ye! The King of the Machines hath declared war.\nHow many soldiers shall each side muster? ";
    cin >> levy;
    while (levy < 1 || levy > 26)
    {
        cout << "Nay, my liege. No fewer than one, no more than six and twenty: ";
        cin >> levy;
    }
    for (int s = 0; s < levy; s++)
    {
        foe->field.push(realm.dealCard());
        thine->field.push(realm.dealCard());
    }
    bool peace = false;
    while (!peace)
    {
        string decree;
        cout << "\nWilt thou do battle (y/n)? ";
        cin >> decree;
        if (decree == "y")
        {
            Card t = thine->charge(), f = foe->charge();
            cout << "Thy champion: "; t.write_card();
            cout << "\nThe enemy's champion: "; f.write_card(); cout << endl;
            if (t.get_value() > f.get_value())
            { cout << "Thou art victorious in this skirmish." << endl; thine->camp.push(t); thine->camp.push(f); }
            else if (f.get_value() > t.get_value())
            { cout << "Alas, thy champion is taken prisoner." << endl; foe->camp.push(f); foe->camp.push(t); }
            else
            { cout << "Evenly matched, both are slain." << endl; graveyard.push(t); graveyard.push(f); }
            foe->rally("The enemy calls up reserves!");
            thine->rally("Thy reserves take the field!");
        }
        peace = decree != "y" || thine->strength() == 0 || foe->strength() == 0;
    }
    cout << "\nThy host numbers " << thine->strength() << ". The enemy's numbers " << foe->strength() << ". " << graveyard.size() << " lie buried." << endl;
    if (thine->strength() > foe->strength()) cout << "The crown is thine!" << endl;
    else if (thine->strength() < foe->strength()) cout << "Thy kingdom hath fallen." << endl;
    else cout << "A truce is declared." << endl;
    delete thine;
    delete foe;
}
