def to_letter(value):
    tens = int(value / 10)
    if tens < 6:
        return "F"
    return chr(ord("A") + max(0, 9 - tens))

k = None
while k is None or k < 1 or k > 10:
    k = int(input("How many scores? "))
seen = {int(input("Score: ")) for _ in range(k)}
mean = sum(seen) / len(seen)
print("Lowest:", min(seen))
print("Highest:", max(seen))
print("Mean: {0:.2f}".format(mean))
print("Letter:", to_letter(mean))
