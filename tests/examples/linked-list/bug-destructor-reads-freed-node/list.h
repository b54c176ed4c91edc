#ifndef SLIST_H
#define SLIST_H
template <typename T> class List {
    struct Car { T load; Car *behind; };
    Car *engine = nullptr;
    int cars = 0;
    void attach(Car *&place, const T &v) { place = new Car{v, place}; cars++; }
public:
    List() {}
    List(const List &other) { for (int c = other.cars; c > 0; c--) attach(engine, other.at(c - 1)); }
    ~List() {
        for (Car *c = engine; c != nullptr; c = c->behind)
            delete c;
    }
    void push_front(const T &value) { attach(engine, value); }
    void push_back(const T &value) {
        Car **place = &engine;
        for (int c = 0; c < cars; c++) place = &(*place)->behind;
        attach(*place, value);
    }
    bool remove(const T &value) {
        Car *ahead = nullptr;
        for (Car *c = engine; c; c = c->behind) {
            if (!(c->load == value)) { ahead = c; continue; }
            if (ahead) ahead->behind = c->behind; else engine = c->behind;
            delete c;
            cars--;
            return true;
        }
        return false;
    }
    int size() const { return cars; }
    T at(int index) const { Car *c = engine; while (index-- > 0) c = c->behind; return c->load; }
};
#endif
