import statistics

ok = False
while not ok:
    n = int(input(“How many scores? ”))
    ok = n >= 1 and n <= 10
s = []
for i in range(n):
    s.append(int(input("Score: ")))
m = statistics.fmean(s)
print("Lowest:", min(s), "\nHighest:", max(s))
print("Mean: %.2f" % m)
print("Letter:", next(c for c, t in zip("ABCDF", [90, 80, 70, 60, 0]) if m >= t))
