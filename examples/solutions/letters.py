# A solution of the letters problem with one deliberate mistake, for the tutorial.

text = input()
counts = [[0] * 26]
for letter in text:
    row = counts[-1].copy()
    for code in range(ord("a"), ord("z")):
        row[code - ord("a")] += letter == chr(code)
    counts.append(row)
for _ in range(int(input())):
    letter, left, right = input().split()
    column = ord(letter) - ord("a")
    print(counts[int(right) + 1][column] - counts[int(left)][column])
