import sys


def read(prompt: str) -> int:
    sys.stdout.write(prompt)
    sys.stdout.flush()
    return int(sys.stdin.readline().strip())


def run() -> int:
    n = read("Count: ")
    while n not in range(1, 11):
        print("bad count", file=sys.stderr)
        n = read("Count: ")
    xs = sorted(read("Value: ") for _ in range(n))
    mu = sum(xs) / n
    steps = sum(mu >= edge for edge in (60, 70, 80, 90))
    for key, val in (("min", xs[0]), ("max", xs[-1]), ("mean", f"{mu:.2f}"), ("letter", "FDCBA"[steps])):
        print(key, val, sep=" -> ")
    return 0


sys.exit(run())
