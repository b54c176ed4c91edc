n = int(input('How many scores? '))
while not 0 < n <= 10:
    n = int(input('How many scores? '))

scores = []
added = 0
for i in range(n):
    text = input('Score: ')
    scores.append(text)
    added += int(text)

print('Lowest: ' + min(scores))
print('Highest: ' + max(scores))
print('Mean: ' + '%.2f' % (added / n))
print('Letter: ' + 'FFFFFFDCBAA'[added // n // 10])
