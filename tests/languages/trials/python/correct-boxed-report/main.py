WIDTH = 26

def row(label, value):
    print("| {:<12}{:>10} |".format(label, value))

print("*** SCORE REPORT ***")
size = -1
while size < 1 or size > 10:
    size = int(input("COUNT> "))
data = []
while len(data) < size:
    data += [int(input("SCORE> "))]
data.sort()
m = sum(data) / size
print("+" + "-" * (WIDTH - 2) + "+")
row("LOW", data[0])
row("HIGH", data[-1])
row("MEAN", "{:.2f}".format(m))
row("LETTER", "FFFFFFDCBAA"[int(m // 10)])
print("+" + "-" * (WIDTH - 2) + "+")
