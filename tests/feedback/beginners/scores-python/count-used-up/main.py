left = int(input('How many scores? '))
while left not in range(1, 11):
    left = int(input('How many scores? '))
low, high, total = 100, 0, 0
while left > 0:
    s = int(input('Score: '))
    low = min(low, s)
    high = max(high, s)
    total += s
    left -= 1
mean = total / left
letter = {10: 'A', 9: 'A', 8: 'B', 7: 'C', 6: 'D'}.get(mean // 10, 'F')
print(f'Lowest: {low}')
print(f'Highest: {high}')
print(f'Mean: {mean:.2f}')
print(f'Letter: {letter}')
