def summarise(n):
    low, high, total = 101, 0, 0
    for _ in range(n):
        s = int(input("Score: "))
        if s < low:
            low = s
        elif s > high:
            high = s
        total += s
    return low, high, total / n

n = int(input("How many scores? "))
while n < 1 or 10 < n:
    n = int(input("How many scores? "))
low, high, mean = summarise(n)
passed = [l for l, c in [("A", 90), ("B", 80), ("C", 70), ("D", 60), ("F", 0)] if mean >= c]
print("Lowest: %d\nHighest: %d\nMean: %.2f\nLetter: %s" % (low, high, mean, passed[0]))
