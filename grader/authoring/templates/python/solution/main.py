"""Sums up a list of scores. This is the model solution."""


def letter(mean: float) -> str:
    if mean >= 90:
        return "A"
    if mean >= 80:
        return "B"
    if mean >= 70:
        return "C"
    if mean >= 60:
        return "D"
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
