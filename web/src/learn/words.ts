import { phrases } from "../shell/language";

export const say = phrases({
  heroFirst: ["Add up once.", "한 번 더해 두고,"],
  heroSecond: ["Answer by subtraction.", "뺄셈으로 답합니다."],
  heroText: [
    "Prefix sums in nine lessons that you can touch, with a judge that finds your bug. Then see the same idea run wide games of life and count tilings.",
    "직접 만져 보며 배우는 누적 합 아홉 강과, 틀린 곳을 찾아 주는 채점기입니다. 같은 아이디어로 생명 게임을 돌리고 타일링의 수도 세어 보세요.",
  ],
  lessonOf: ["Lesson {0} of {1}", "전체 {1}강 중 {0}강"],
  figure: ["Interactive figure", "직접 바꿔 보는 그림"],
  try: ["Try it.", "해 보세요."],
  asJudged: ["This case as the judge writes it", "채점기의 입력 형식으로 보기"],
  input: ["Input", "입력"],
  output: ["Output", "출력"],
  worked: ["This case worked through, step by step", "이 예제의 풀이를 차근차근 보기"],
  practise: ["Solve it yourself", "직접 풀어 보기"],
  next: ["Next: {0}", "다음: {0}"],
  toTile: ["Count other tilings", "다른 타일링 세어 보기"],
  toExample: ["Back to the example", "예제로 돌아가기"],
  rowRoom: [
    "That case is too large to draw. This figure holds a row of 12, in an input of up to {0} characters.",
    "그리기에는 너무 큰 입력입니다. 이 그림에는 한 줄에 12칸까지, 입력은 {0}자까지 들어갑니다.",
  ],
  remaindersRoom: [
    "That case is too large to draw. This figure holds 12 numbers and M up to 9, in an input of up to {0} characters.",
    "그리기에는 너무 큰 입력입니다. 이 그림에는 수는 12개, M은 9까지, 입력은 {0}자까지 들어갑니다.",
  ],
  gridRoom: [
    "That case is too large to draw. This figure holds a grid of 8 × 8, in an input of up to {0} characters.",
    "그리기에는 너무 큰 입력입니다. 이 그림에는 8 × 8 격자까지, 입력은 {0}자까지 들어갑니다.",
  ],
  buildingsRoom: [
    "That case is too large to draw. This figure holds a grid of 8 × 8 and 5 skills, in an input of up to {0} characters.",
    "그리기에는 너무 큰 입력입니다. 이 그림에는 8 × 8 격자와 스킬 5개까지, 입력은 {0}자까지 들어갑니다.",
  ],
  trominoesRoom: [
    "That case is too large to draw. This figure holds n up to 9, in an input of up to {0} characters.",
    "그리기에는 너무 큰 입력입니다. 이 그림에는 n = 9까지, 입력은 {0}자까지 들어갑니다.",
  ],

  mode: ["What a press does", "눌렀을 때의 동작"],
  selectRange: ["Select a range", "구간 고르기"],
  selectRectangle: ["Select a rectangle", "직사각형 고르기"],
  slideWindow: ["Slide the window", "구간 밀기"],
  moveSquare: ["Move the square", "정사각형 옮기기"],
  pickCell: ["Pick a cell", "칸 고르기"],
  aimSkill: ["Aim the skill", "스킬 범위 고르기"],
  editNumbers: ["Edit numbers", "수 바꾸기"],
  paintCells: ["Paint cells", "칸 칠하기"],
  shuffle: ["Shuffle", "무작위"],
  fill: ["Watch the table fill", "표 채우는 과정 보기"],
  pause: ["Pause", "일시 정지"],
  filled: ["Entries filled", "채운 칸의 수"],
  numbers: ["The numbers, A", "주어진 수 A"],
  totals: ["Their prefix sums, P", "누적 합 P"],
  summedTable: ["The summed-area table, S", "2차원 누적 합 S"],
  query: ["Query", "질문"],
  staircase: [
    "Each bar is one number, stacked on the total before it.",
    "막대는 각 수를 그 앞까지의 합 위에 쌓은 것입니다.",
  ],
  sum: ["sum", "합"],

  sumsIdea: [
    "Adding a range up for every question is slow. So add up once: let P[i] be the total of the first i numbers, which is called a prefix sum. Any range is then a long total less a short one, however wide it is.",
    "질문마다 구간을 더하면 느립니다. 그래서 한 번만 더해 둡니다. 처음 i개의 합 P[i]를 누적 합(prefix sum)이라고 합니다. 그러면 아무리 넓은 구간도 긴 합에서 짧은 합을 뺀 값입니다.",
  ],
  sumsTry: [
    "Drag across the numbers, or use Shift and the arrow keys. Start a range at the first number, and see why P needs its 0.",
    "수 위를 드래그하거나 Shift와 화살표 키를 써 보세요. 첫 번째 수부터 시작하는 구간을 고르면 P의 맨 앞에 0이 필요한 까닭이 보입니다.",
  ],

  windowIdea: [
    "Each window is one subtraction, so you can afford to try them all. The totals now go down as well as up, and the best window is the steepest climb over K steps.",
    "구간 하나가 뺄셈 한 번이므로 모든 구간을 살펴봐도 충분히 빠릅니다. 이번에는 누적 합이 내려가기도 하며, K칸 동안 가장 많이 오른 곳이 답입니다.",
  ],
  windowTry: [
    "Make every number negative. A program that starts its best at 0 would now be wrong.",
    "모든 수를 음수로 바꿔 보세요. 최댓값을 0으로 시작하는 프로그램은 여기서 틀립니다.",
  ],
  windowSums: ["W[i], the sum of the window that ends at i", "i번째에서 끝나는 구간의 합 W[i]"],
  bestWindow: ["The greatest is W[{1}] = {0}.", "가장 큰 합은 W[{1}] = {0}입니다."],

  lettersIdea: [
    "Counting is adding ones. Give each letter a row of its own, which goes up by one wherever that letter stands. A question then reads two entries of one row.",
    "개수를 센다는 것은 1을 더하는 일입니다. 알파벳마다 줄을 하나씩 만들어 그 글자가 나올 때마다 1씩 올리면, 질문 하나는 한 줄에서 두 칸만 읽으면 됩니다.",
  ],
  lettersTry: [
    "Type your own word, pick a letter, and drag out a range. Positions count from 0 here, so the range l to r reads P[r + 1] and P[l].",
    "원하는 단어를 넣고 알파벳을 고른 뒤 구간을 드래그해 보세요. 위치를 0부터 세므로 l부터 r까지는 P[r + 1]과 P[l]을 읽습니다.",
  ],
  letter: ["The letter to count", "셀 알파벳"],
  text: ["The string, S", "문자열 S"],
  runningCounts: ["Running counts, P, for each letter", "알파벳별 누적 개수 P"],
  countsOf: ["Running counts of {0}", "{0}의 누적 개수"],
  times: ["count of {0}", "{0}의 개수"],
  onlyLetters: ["Use 1 to {0} of the letters a to z.", "알파벳 소문자 1~{0}개를 쓰세요."],

  remaindersIdea: [
    "A range is the difference of two totals, and a difference is a multiple of M just when both totals leave the same remainder. So never look at ranges: sort the totals by remainder, and count the pairs.",
    "구간의 합은 두 누적 합의 차이고, 그 차가 M의 배수라는 것은 두 누적 합의 나머지가 같다는 뜻입니다. 그러니 구간을 하나씩 볼 필요 없이 누적 합을 나머지별로 모아 짝의 수를 세면 됩니다.",
  ],
  remaindersTry: [
    "Each arc is a range that counts. Step through the pairs, and notice that the first ones need P[0], the total of nothing.",
    "곡선 하나가 조건에 맞는 구간 하나입니다. 짝을 하나씩 넘겨 보세요. 아무것도 더하지 않은 P[0]도 짝을 이룹니다.",
  ],
  remainders: ["Their remainders, on division by {0}", "나머지 (P mod {0})"],
  pair: ["Pair", "짝"],
  multiple: ["a multiple of {0}", "{0}의 배수"],
  remainder: ["Remainder", "나머지"],
  totalsWithIt: ["Totals, c", "누적 합의 수 c"],
  pairs: ["Pairs, c(c − 1)/2", "짝의 수 c(c − 1)/2"],

  rectanglesIdea: [
    "Let S[r][c] be the total of everything above and to the left of a cell, itself included. Take the big corner, cut off what lies above and what lies to the left, and give back the part that was cut twice.",
    "어떤 칸까지의 왼쪽 위 영역 전체의 합을 S[r][c]라고 합시다. 큰 영역에서 위쪽과 왼쪽을 잘라 내고, 두 번 잘린 부분을 한 번 되돌려 주면 직사각형만 남습니다.",
  ],
  rectanglesTry: [
    "Drag out a rectangle, or use Shift and the arrow keys. However large it grows, only four entries of the table are read.",
    "드래그하거나 Shift와 화살표 키로 직사각형을 골라 보세요. 아무리 커져도 표에서는 네 칸만 읽습니다.",
  ],

  chessboardIdea: [
    "There is nothing to add up until you make it. Mark each cell that differs from the chessboard whose first cell is black, and sum the marks. The other chessboard needs just the unmarked cells repainted.",
    "더할 대상을 먼저 만들어야 합니다. 첫 칸이 검은색인 체스판과 다른 칸마다 표시를 하고, 그 표시를 누적합니다. 색이 반대인 체스판을 만들려면 표시가 없는 칸만 다시 칠하면 됩니다.",
  ],
  chessboardTry: [
    "Find a square that is nearly all marks. It is nearly a chessboard too.",
    "거의 모든 칸에 표시가 있는 정사각형을 찾아보세요. 그것도 거의 체스판입니다.",
  ],
  markedBoard: ["The board, with × where it differs", "판 (다른 칸에 × 표시)"],
  black: ["black", "검은색"],
  white: ["white", "흰색"],
  marks: ["marks", "표시의 수"],
  showBest: ["Go to the best", "가장 좋은 곳으로"],
  repaint: [
    "Repaint the marked cells ({0}) or the others ({1}), whichever are fewer. The best square of all needs {2}.",
    "표시된 {0}칸과 나머지 {1}칸 가운데 적은 쪽을 다시 칠합니다. 가장 좋은 정사각형에서는 {2}칸입니다.",
  ],

  lifeIdea: [
    "Counting a wide window for every cell costs K² each time. Build one table for the step, and each count is four corners again. A window that hangs over the edge is first cut down to the board.",
    "칸마다 넓은 범위를 직접 세면 K²에 비례하는 시간이 듭니다. 단계마다 표를 한 번 만들어 두면 다시 네 모서리로 끝납니다. 판 밖으로 나간 범위는 먼저 판에 맞게 자릅니다.",
  ],
  lifeTry: [
    "Pick a cell in a corner, then raise K. The window grows, and the work does not.",
    "구석에 있는 칸을 고르고 K를 키워 보세요. 범위는 넓어져도 계산량은 그대로입니다.",
  ],
  board: ["The board", "판"],
  nextBoard: ["The board after this step", "한 단계 뒤의 판"],
  takeStep: ["Take the step", "한 단계 진행"],
  alive: ["alive", "생명"],
  empty: ["empty", "빈칸"],
  inWindow: ["alive", "생명"],
  stays: [
    "Less the cell itself, n = {0}. Since {1} ≤ n ≤ {2}, it stays alive.",
    "자기 자신을 빼면 n = {0}입니다. {1} ≤ n ≤ {2}이므로 살아남습니다.",
  ],
  dies: [
    "Less the cell itself, n = {0}. It needs {1} ≤ n ≤ {2}, so it dies.",
    "자기 자신을 빼면 n = {0}입니다. {1} ≤ n ≤ {2} 범위를 벗어나므로 죽습니다.",
  ],
  born: [
    "The cell is empty, and n = {0}. Since {1} < n ≤ {2}, it comes to life.",
    "빈칸이고 n = {0}입니다. {1} < n ≤ {2}이므로 생명이 태어납니다.",
  ],
  staysEmpty: [
    "The cell is empty, and n = {0}. It needs {1} < n ≤ {2}, so it stays empty.",
    "빈칸이고 n = {0}입니다. {1} < n ≤ {2} 범위를 벗어나므로 그대로 빈칸입니다.",
  ],

  buildingsIdea: [
    "Run the idea backwards. Four corners can read a rectangle, and they can write one too: note each skill at its corners only, and let one pass of running totals spread all the notes at once.",
    "이번에는 거꾸로 씁니다. 네 모서리로 직사각형을 읽을 수 있다면 쓸 수도 있습니다. 스킬마다 모서리에만 적어 두고, 마지막에 한 번 누적해서 모두 한꺼번에 펼칩니다.",
  ],
  buildingsTry: [
    "Drag out a new rectangle for a skill, then go through the three stages. Add more skills: the two passes cost the same.",
    "스킬의 범위를 새로 드래그한 뒤 세 단계를 차례로 눌러 보세요. 스킬을 더 넣어도 누적하는 비용은 같습니다.",
  ],
  skills: ["Skills", "스킬"],
  skill: ["Skill {0}", "스킬 {0}"],
  addSkill: ["Add a skill", "스킬 추가"],
  removeSkill: ["Remove", "삭제"],
  attack: ["Attack", "공격"],
  repair: ["Repair", "회복"],
  degree: ["Degree", "세기"],
  strengths: ["The strengths at first", "처음 내구도"],
  differences: ["The changes", "변화량"],
  stage: ["Stage", "단계"],
  stageMarks: ["1. Corners", "1. 모서리"],
  stageAcross: ["2. Add across", "2. 가로 누적"],
  stageDown: ["3. Add down", "3. 세로 누적"],
  marksTold: [
    "Each skill starts its change at its first cell, and cancels it just past its edges.",
    "스킬마다 첫 칸에서 변화를 시작하고, 범위를 막 벗어난 곳에서 되돌립니다.",
  ],
  acrossTold: [
    "Running totals along each row stretch the corners into lines.",
    "행마다 누적하면 모서리가 가로줄로 늘어납니다.",
  ],
  downTold: [
    "Running totals down each column fill in every rectangle.",
    "열마다 누적하면 모든 직사각형이 채워집니다.",
  ],
  standing: ["The strengths at the end: {0} standing", "마지막 내구도: 남은 건물 {0}개"],

  trominoesIdea: [
    "Let a(n) count the tilings of width n. Each ends in a block that no vertical line can cut, and before that block comes any shorter tiling. So a(n) is a sum over the width of the last block.",
    "너비가 n인 판을 덮는 방법의 수를 a(n)이라고 합시다. 어떤 방법이든 세로선으로 자를 수 없는 블록으로 끝나고, 그 앞은 더 짧은 판을 덮는 아무 방법이나 됩니다. 그래서 a(n)은 마지막 블록의 너비별로 더한 값입니다.",
  ],
  trominoesTry: [
    "Step n up to 9, and count the blocks of each width: 1, 2, 5, and then 2, 2, 4 over and over.",
    "n을 9까지 올리며 너비별 블록의 수를 세어 보세요. 1, 2, 5 다음에는 2, 2, 4가 되풀이됩니다.",
  ],
  terms: ["The terms, a(n)", "수열 a(n)"],
  runningTerms: ["The running totals, R(n)", "누적 합 R(n)"],
  blocksOfWidth: ["Last block of width {0}", "마지막 블록의 너비 {0}"],
  everyThird: [
    "That sum grows with n. But its tail repeats every three widths, so keep the running totals R(n) = a(n) + a(n − 3) + a(n − 6) + …, and six terms are enough:",
    "이 합은 n이 커질수록 길어집니다. 하지만 뒷부분이 세 칸마다 되풀이되므로, 누적 합 R(n) = a(n) + a(n − 3) + a(n − 6) + …을 유지하면 여섯 항으로 충분합니다.",
  ],
});
