def read_scores():
    n = 0
    while not (1 <= n and n <= 10):
        n = int(input("How many scores? "))
    return [int(input("Score: ")) for x in range(n)]

def show(ranked):
    mean = sum(ranked) / len(ranked)
    print("Lowest:", ranked[0])
    print("Highest:", ranked[-1])
    print("Mean: %.2f" % mean)
    print("Letter:", "A" if mean >= 90 else ("B" if mean >= 80 else ("C" if mean >= 70 else ("D" if mean >= 60 else "F"))))

show(sorted(read_scores(), reverse=True))
