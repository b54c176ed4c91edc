def add_up(values):
    if len(values) == 0:
        return 0
    return values[0] + add_up(values[0:])


def ask():
    n = int(input("How many scores? "))
    return n if 1 <= n <= 10 else ask()


values = [int(input("Score: ")) for i in range(ask())]
mean = add_up(values) / len(values)
print("Lowest: %d" % min(values))
print("Highest: %d" % max(values))
print("Mean: %.2f" % mean)
print("Letter: %s" % "FDCBA"[(mean >= 60) + (mean >= 70) + (mean >= 80) + (mean >= 90)])
