// La bataille
#include <string>
#include "stack.h"
string nom(Card c) {
  const string v[] = {"As","Deux","Trois","Quatre","Cinq","Six","Sept","Huit","Neuf","Dix","Valet","Dame","Roi"};
  const string s[] = {"trèfle","carreau","coeur","pique"};
  return v[c.get_value()] + " de " + s[c.get_suit()];
}
struct Joueur { Stack pioche, gains; int total() { return pioche.size() + gains.size(); } };
Card tirer(Stack &p) { Card c; p.top(c); p.pop(); return c; }
void retourner(Joueur &j, string texte) {
  if (j.pioche.empty() && j.total() > 0) {
    cout << texte << endl;
    while (!j.gains.empty()) { Card c = tirer(j.gains); j.pioche.push(c); cout << "  on déplace : " << nom(c) << endl; }
  }
}
int main() {
  Joueur moi, ordi; Stack nulles; Deck jeu; int n; char rep = 'y';
  jeu.shuffle();
  do { cout << "Combien de cartes par joueur (1 à 26) ? "; cin >> n; } while (n < 1 || n > 26);
  while (n--) { ordi.pioche.push(jeu.dealCard()); moi.pioche.push(jeu.dealCard()); }
  while (rep == 'y' && moi.total() && ordi.total()) {
    cout << "On joue une carte (y/n) ? "; cin >> rep;
    if (rep == 'y') {
      Card a = tirer(moi.pioche), b = tirer(ordi.pioche);
      cout << "Vous : " << nom(a) << endl << "Ordinateur : " << nom(b) << endl;
      if (a.get_value() == b.get_value()) { nulles.push(a); nulles.push(b); cout << "Égalité." << endl; }
      else if (a.get_value() > b.get_value()) { moi.gains.push(a); moi.gains.push(b); cout << "Vous remportez le pli." << endl; }
      else { ordi.gains.push(b); ordi.gains.push(a); cout << "L'ordinateur remporte le pli." << endl; }
      retourner(ordi, "L'ordinateur retourne ses gains."); retourner(moi, "Vous retournez vos gains.");
    }
  }
  cout << "Vous avez " << moi.total() << " cartes, l'ordinateur en a " << ordi.total() << ", et " << nulles.size() << " sont écartées." << endl;
  if (moi.total() > ordi.total()) cout << "Vous avez gagné !" << endl;
  else if (moi.total() < ordi.total()) cout << "Vous avez perdu." << endl;
  else cout << "Match nul." << endl;
}
