class Gradebook:
    def __init__(self):
        self.marks = []

    def add(self, mark):
        self.marks.append(mark)

    def mean(self):
        return sum(self.marks) / len(self.marks)

    def letter(self):
        bands = {9: "A", 10: "A", 8: "B", 7: "C", 6: "D"}
        return bands.get(int(self.mean()) // 10, "F")

    def __str__(self):
        return (f"Bottom mark:\t{min(self.marks)}\n"
                f"Top mark:\t{max(self.marks)}\n"
                f"Mean mark:\t{self.mean():.2f}\n"
                f"Band:\t\t{self.letter()}")


book = Gradebook()
wanted = int(input("How many marks? "))
while wanted > 10 or wanted <= 0:
    print("Invalid.")
    wanted = int(input("How many marks? "))
for _ in range(wanted):
    book.add(int(input("Mark: ")))
print(book)
