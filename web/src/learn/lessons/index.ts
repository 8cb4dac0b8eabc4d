import type { Lesson } from "../lesson";
import { buildings } from "./buildings";
import { chessboard } from "./chessboard";
import { letters } from "./letters";
import { life } from "./life";
import { rectangles } from "./rectangles";
import { remainders } from "./remainders";
import { sums } from "./sums";
import { trominoes } from "./trominoes";
import { window } from "./window";

const BY_NAME = {
  sums,
  window,
  letters,
  remainders,
  rectangles,
  chessboard,
  life,
  buildings,
  trominoes,
};

export type LessonName = keyof typeof BY_NAME;

/** The page only hands each lesson's own values back to it, so it need not know their types. */
export const lessonFor = (name: LessonName) => BY_NAME[name] as unknown as Lesson<object, unknown>;
