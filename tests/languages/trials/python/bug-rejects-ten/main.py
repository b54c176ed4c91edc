GRADES = {"A": 90, "B": 80, "C": 70, "D": 60, "F": 0}

def main():
    size = int(input("Class size? "))
    while size not in range(1, 10):
        print("Please enter 1-10.")
        size = int(input("Class size? "))
    points = []
    for student in range(size):
        points.append(int(input(f"Student {student + 1}: ")))
    avg = sum(points) / size
    print(f"Low: {min(points)}  High: {max(points)}")
    print(f"Class average: {avg:.2f}")
    for name in GRADES:
        if avg >= GRADES[name]:
            print("Class grade:", name)
            break

main()
