// tro choi War
#include "stack.h"
#include "card.h"
int dem(const Stack &a, const Stack &b) { return a.size() + b.size(); }
void lat(Stack &thang, Stack &rut, const char *ai) {
    if (rut.size() > 0) return;
    while (thang.size() > 0) {
        Card la;
        thang.top(la);
        cout << ai << " chuyen la "; la.write_card(); cout << "\n";
        rut.push(la);
        thang.pop();
    }
}
int main() {
    Stack rutBan, thangBan, rutMay, thangMay, hoa;
    Deck bo;
    bo.shuffle();
    int so;
    cout << "Nhap so la bai (1-26): "; cin >> so;
    while (so <= 0 || so > 26) { cout << "Sai roi, nhap lai: "; cin >> so; }
    for (int i = 1; i <= so; i++) { rutMay.push(bo.dealCard()); rutBan.push(bo.dealCard()); }
    int tiep = 1;
    while (tiep) {
        char t; cout << "Choi tiep khong (y/n)? "; cin >> t;
        if (t == 'y') {
            Card b, m;
            rutBan.top(b); rutMay.top(m);
            cout << "Bai cua ban: "; b.write_card(); cout << "\nBai cua may: "; m.write_card(); cout << "\n";
            if (b.get_value() == m.get_value()) { hoa.push(b); hoa.push(m); cout << "Van nay hoa\n"; }
            else if (b.get_value() > m.get_value()) { thangBan.push(b); thangBan.push(m); cout << "Ban thang van nay\n"; }
            else { thangMay.push(m); thangMay.push(b); cout << "May thang van nay\n"; }
            rutBan.pop(); rutMay.pop();
            lat(thangMay, rutMay, "May"); lat(thangBan, rutBan, "Ban");
        }
        tiep = t == 'y' && dem(rutBan, thangBan) && dem(rutMay, thangMay);
    }
    cout << "Ban co " << dem(rutBan, thangBan) << " la, may co " << dem(rutMay, thangMay) << " la, hoa " << hoa.size() << " la\n";
    if (dem(rutBan, thangBan) > dem(rutMay, thangMay)) cout << "Ban thang chung cuoc!\n";
    else if (dem(rutBan, thangBan) < dem(rutMay, thangMay)) cout << "May thang chung cuoc!\n";
    else cout << "Hai ben hoa nhau\n";
}
