"""Ways to shuffle, sound and not. Each takes a generator and gives an order of 0 to 51.

As a script, it prints the figures behind the limits in specs/cards/randomness.py:

    PYTHONPATH=reference .venv/bin/python tests/cards/example_shuffles.py GRADINGS
"""

import sys
from random import Random
from statistics import mean, pstdev

from specs.cards.randomness import measure
from specs.cards.shuffling import SEEDS, SHUFFLES_PER_SEED


def anywhere(generator):
    return int(generator.random() * 52)


def uniform(generator):
    return generator.sample(range(52), 52)


def on_collision(next_try):
    def shuffle(generator):
        order = [None] * 52
        for card in range(52):
            position = anywhere(generator)
            if order[position] is not None:
                position = next_try(order, position)
            order[position] = card
        return order

    return shuffle


def swapping(pairs):
    def shuffle(generator):
        order = list(range(52))
        for one, other in pairs(generator):
            order[one], order[other] = order[other], order[one]
        return order

    return shuffle


def random_swaps(count):
    return swapping(lambda g: [(anywhere(g), anywhere(g)) for _ in range(count)])


def riffles(count):
    def shuffle(generator):
        order = list(range(52))
        for _ in range(count):
            sides = [generator.random() < 0.5 for _ in order]
            cut = sides.count(False)
            packets = iter(order[:cut]), iter(order[cut:])
            order = [next(packets[side]) for side in sides]
        return order

    return shuffle


def strides(steps):
    def shuffle(generator):
        start, step = anywhere(generator), generator.choice(steps)
        return [(start + step * i) % 52 for i in range(52)]

    return shuffle


SOUND = {
    "uniform": uniform,
    "next free position": on_collision(lambda order, at: (order * 2).index(None, at) % 52),
    "first free position": on_collision(lambda order, at: order.index(None)),
    "swap with any position": swapping(lambda g: [(i, anywhere(g)) for i in range(52)]),
    "no card stays": swapping(lambda g: [(i, g.randrange(i)) for i in range(51, 0, -1)]),
    "52 random swaps": random_swaps(52),
    "100 random swaps": random_swaps(100),
    "7 riffles": riffles(7),
}
UNMIXED = {
    "26 random swaps": random_swaps(26),
    "half a Fisher-Yates": swapping(lambda g: [(i, g.randint(0, i)) for i in range(51, 25, -1)]),
    "1 riffle": riffles(1),
    "cut": strides([1]),
    "random stride": strides([step for step in range(1, 52, 2) if step % 13]),
}
TIED_DOWN = {
    "own half": lambda g: g.sample(range(26), 26) + g.sample(range(26, 52), 26),
    "last card never moves": lambda g: [*g.sample(range(51), 51), 51],
}


def one_grading(shuffle, seed):
    generator = Random(seed)
    return measure(bytes(shuffle(generator)) for _ in range(SEEDS * SHUFFLES_PER_SEED))


def figures(mixing):
    return {
        "in place": mixing.in_place,
        "in step": mixing.in_step,
        "at one position, %": 100 * mixing.favourite[0] / mixing.orders,
        "unreached, %": 100 * mixing.unreached,
        "neighbours": mixing.neighbours,
        "chi-square": mixing.chi_square,
    }


if __name__ == "__main__":
    for name, shuffle in (SOUND | UNMIXED | TIED_DOWN).items():
        rows = [figures(one_grading(shuffle, seed)) for seed in range(int(sys.argv[1]))]
        columns = {key: [row[key] for row in rows] for key in rows[0]}
        cells = [f"{key} {mean(each):.2f} ± {pstdev(each):.2f}" for key, each in columns.items()]
        print(name, *cells, sep=" | ")
