def letter(m):
    if m > 90:
        return "A"
    elif m > 80:
        return "B"
    elif m > 70:
        return "C"
    elif m > 60:
        return "D"
    return "F"

while True:
    n = int(input("How many scores? "))
    if n in range(1, 11):
        break
s = [int(input("Score: ")) for i in range(n)]
print(f"Lowest: {min(s)}")
print(f"Highest: {max(s)}")
print(f"Mean: {sum(s)/n:.2f}")
print(f"Letter: {letter(sum(s)/n)}")
