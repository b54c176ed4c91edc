"""Sums up a list of scores. This is the model solution."""


def letter(mean: float) -> str:
    for least, name in ((90, "A"), (80, "B"), (70, "C"), (60, "D")):
        if mean >= least:
            return name
    return "F"


count = 0
while count < 1 or count > 10:
    count = int(input("How many scores? "))
scores = [int(input("Score: ")) for _ in range(count)]
mean = sum(scores) / count
print("Lowest:", min(scores))
print("Highest:", max(scores))
print(f"Mean: {mean:.2f}")
print("Letter:", letter(mean))
