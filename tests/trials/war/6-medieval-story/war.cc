/* A Tale of War, by Student (English major, CS minor) */
#include "card.h"
#include "stack.h"

Stack army, captives, foeArmy, foeCaptives, graveyard;

/* The captives are pressed into service. */
void muster(Stack &prison, Stack &ranks, const char *banner)
{
    Card knight;
    if (ranks.empty())
        while (prison.top(knight) == success) {
            prison.pop();
            ranks.push(knight);
            cout << "The "; knight.write_card(); cout << " rejoins " << banner << " ranks.\n";
        }
}

/* Two champions meet. */
void joust()
{
    Card champion, villain;
    army.top(champion); army.pop();
    foeArmy.top(villain); foeArmy.pop();
    cout << "\nThou sendest forth the "; champion.write_card();
    cout << ", and from the\nenemy's gate rides the "; villain.write_card();
    cout << ". ";
    if (champion.get_value() > villain.get_value()) {
        cout << "Thy champion prevails!\n";
        captives.push(champion); captives.push(villain);
    } else if (champion.get_value() < villain.get_value()) {
        cout << "Alas, the enemy prevails.\n";
        foeCaptives.push(villain); foeCaptives.push(champion);
    } else {
        cout << "Evenly matched, both perish.\n";
        graveyard.push(champion); graveyard.push(villain);
    }
    muster(foeCaptives, foeArmy, "the enemy's");
    muster(captives, army, "thy");
}

bool willing()
{
    char oath = 'n';
    cout << "Wilt thou fight (y/n)? ";
    cin >> oath;
    return oath == 'y';
}

int main()
{
    Deck realm;
    realm.shuffle();
    int soldiers;
    cout << "Once upon a time, two kingdoms went to war.\nHow many soldiers hath each? ";
    while (cin >> soldiers && (soldiers < 1 || soldiers > 26))
        cout << "Nay, my liege. No fewer than one and no more than twenty-six: ";
    for (int s = 0; s < soldiers; s++) {
        foeArmy.push(realm.dealCard());
        army.push(realm.dealCard());
    }
    while (!army.empty() && !foeArmy.empty() && willing())
        joust();
    int ours = army.size() + captives.size(), theirs = foeArmy.size() + foeCaptives.size();
    cout << "\nWhen the dust settles, " << ours << " stand with thee, " << theirs << " stand with the enemy,\nand "
         << graveyard.size() << " lie in the graveyard. ";
    if (ours > theirs) cout << "The crown is thine!";
    else if (ours < theirs) cout << "Thy kingdom hath fallen.";
    else cout << "Neither side may claim the crown.";
    cout << "\nTHE END\n";
}
