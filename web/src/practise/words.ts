import { phrases } from "../shell/language";

export const say = phrases({
  statement: ["Statement", "문제 설명"],
  input: ["Input", "입력"],
  output: ["Output", "출력"],
  sampleInput: ["Sample input", "예제 입력"],
  sampleOutput: ["Sample output", "예제 출력"],
  isFunction: [
    "At its judge a solution is a function, which returns the answer. A whole program works here too.",
    "채점 사이트에는 답을 반환하는 함수를 제출합니다. 여기서는 입출력을 하는 프로그램도 됩니다.",
  ],
  toLesson: ["Stuck? Take the lesson.", "막혔다면 강의를 보세요."],

  language: ["Language of the solution", "풀이 언어"],
  editor: ["Your code", "내 코드"],
  keys: ["Ctrl+Enter judges · Esc, Tab leaves", "Ctrl+Enter 채점 · Esc, Tab 나가기"],
  judge: ["Judge", "채점"],
  guest: [
    "This code came with the link, and runs only if you start it. Read it first. Your own code is kept.",
    "링크에 담겨 온 코드이며, 직접 시작해야만 실행됩니다. 먼저 읽어 보세요. 내 코드는 그대로 남아 있습니다.",
  ],
  backToOwn: ["Back to my code", "내 코드로 돌아가기"],
  adopt: ["Replace my code with it", "내 코드를 이것으로 바꾸기"],
  otherLanguage: [
    "{0} does not end in {1}. Choose its language first.",
    "{0}: {1} 파일이 아닙니다. 먼저 알맞은 언어를 고르세요.",
  ],
  notText: [
    "{0} is not UTF-8 text. Save it as UTF-8, or paste its code.",
    "{0}: UTF-8 텍스트가 아닙니다. UTF-8로 저장하거나 코드를 붙여 넣으세요.",
  ],
  ownCase: ["One case of your own", "입력 하나만 돌려 보기"],
  runOwnCase: ["Run this case", "이 입력으로 실행"],
  settings: ["Seed and time limit", "시드와 시간 제한"],
  limit: ["Seconds for each run", "실행당 제한(초)"],
  starting: ["Starting…", "준비하는 중…"],
  running: ["Case {0} of {1}", "테스트 {1}개 중 {0}번째"],
  shrinking: ["Shrinking the failing case: run {0}", "실패한 입력을 줄이는 중: {0}번째 실행"],

  hint: ["Hint", "힌트"],
  allRight: ["All {0} cases were right.", "테스트 {0}개를 모두 맞혔습니다."],
  oneRight: ["This case is right.", "이 입력은 맞혔습니다."],
  failedAt: ["Case {0} of {1} failed.", "테스트 {1}개 중 {0}번째에서 실패했습니다."],
  shrunk: ["Runs spent on shrinking it: {0}.", "입력을 줄이려고 {0}번 더 실행했습니다."],
  subtask: [
    "It would still earn the subtask's {0} points.",
    "서브태스크 {0}점은 받을 수 있습니다.",
  ],
  slowest: ["slowest run {0} s of {1} s", "최장 {0}초 (제한 {1}초)"],
  expected: ["Expected output", "정답"],
  printed: ["Your output", "실제 출력"],
  nothing: ["(nothing)", "(없음)"],
  messages: ["Messages", "오류 메시지"],
  explain: ["Show the method on this case", "이 입력으로 풀이 과정 보기"],

  kit: ["Judge it on your computer", "내 컴퓨터에서 채점하기"],
  kitAbout: [
    "A browser cannot run Java or C++. The kit holds the same cases, and two small runners for Windows, a Mac or Linux. Unpack it, and run one of these in its folder:",
    "브라우저에서는 Java와 C++ 코드를 실행할 수 없습니다. 키트에는 같은 테스트와 Windows, Mac, Linux용 채점기 두 개가 들어 있습니다. 압축을 풀고 그 폴더에서 아래 명령 중 하나를 실행하세요.",
  ],
  signatures: ["The function to write", "작성할 함수"],
  downloadKit: ["Download the kit", "키트 내려받기"],
  packing: ["Making the cases…", "테스트를 만드는 중…"],
  pasted: ["Or check an output here", "출력을 붙여 넣어 확인하기"],
  pastedAbout: [
    "Run your program on this input, and paste what it prints. The more cases you try, the likelier a hint.",
    "이 입력으로 프로그램을 실행하고 출력을 붙여 넣으세요. 여러 테스트를 해 볼수록 힌트가 나올 가능성이 높아집니다.",
  ],
  case: ["Case", "테스트"],
  copyInput: ["Copy the input", "입력 복사"],
  check: ["Check the output", "출력 확인"],
  checking: ["Checking…", "확인하는 중…"],
});
