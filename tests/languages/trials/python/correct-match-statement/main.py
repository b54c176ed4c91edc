while not 1 <= (count := int(input("Scores to enter: "))) <= 10:
    print("Pick a number from one to ten.")

values = tuple(int(input("  - ")) for _ in range(count))
total = sum(values)

match total // (10 * count):
    case 10 | 9:
        letter = "A"
    case 8:
        letter = "B"
    case 7:
        letter = "C"
    case 6:
        letter = "D"
    case _:
        letter = "F"

print(f"Minimum ... {min(values)}")
print(f"Maximum ... {max(values)}")
print(f"Average ... {total / count:.2f} ({letter})")
