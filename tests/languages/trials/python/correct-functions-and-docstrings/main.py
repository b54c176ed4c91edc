"""Summarise a set of exam scores."""


def ask_count():
    """Return a count from 1 to 10."""
    count = 0
    while count not in range(1, 11):
        count = int(input("How many exam scores do you have? "))
    return count


def letter_for(mean):
    """Return the letter that goes with mean."""
    for cutoff, letter in ((90, "A"), (80, "B"), (70, "C"), (60, "D")):
        if mean >= cutoff:
            return letter
    return "F"


def main():
    scores = [int(input("Next score: ")) for _ in range(ask_count())]
    mean = sum(scores) / len(scores)
    print(f"Lowest score: {min(scores)}")
    print(f"Highest score: {max(scores)}")
    print(f"Mean score: {mean:.2f}")
    print(f"Letter grade: {letter_for(mean)}")


if __name__ == "__main__":
    main()
