import type { Area } from "../../engine/types";
import { Choice } from "../../ui/Choice";
import { Icon, IconButton } from "../../ui/Icon";
import { Stepper } from "../../ui/NumberField";
import { CellGrid, type Look } from "../CellGrid";
import { MOST_SIDE, numbersIn, shown, type FigureProps, type Lesson } from "../lesson";
import { Numbers, Panel, useEditing } from "../parts";
import { squareAt } from "../SummedArea";
import { say } from "../words";

interface Skill {
  isRepair: boolean;
  area: Area;
  degree: number;
}
interface Case {
  board: number[][];
  skills: Skill[];
}
/** The column of the focus picks one. */
const STAGES = ["marks", "across", "down"] as const;
type Stage = (typeof STAGES)[number];
type Tables = Record<Stage | "strengths", number[][]>;

const MOST_SKILLS = 5;
const NEW_SKILL: Skill = { isRepair: false, area: squareAt({ row: 0, column: 0 }), degree: 2 };

function changeLook(change: number): Look {
  if (change === 0) return { content: 0, tone: "faint" };
  return {
    content: `${change > 0 ? "+" : ""}${shown(change)}`,
    tone: change > 0 ? "plus" : "minus",
  };
}

function Figure({ given, tables, answer, change, focus, setFocus }: FigureProps<Case, Tables>) {
  const { board, skills } = given;
  const [rows, columns] = [board.length, board[0].length];
  const [isEditing, mode] = useEditing(say("aimSkill"), say("editNumbers"));
  const stage = STAGES.at(focus.column) ?? "marks";
  const setStage = (stage: Stage) => setFocus({ ...focus, column: STAGES.indexOf(stage) });
  const at = focus.row;
  const skill = skills[at];
  const choose = (row: number) => setFocus({ ...focus, row });
  const edit = (changes: Partial<Skill>) =>
    change({ skills: skills.with(at, { ...skill, ...changes }) });
  return (
    <>
      <div class="controls">
        {mode}
        <Choice
          label={say("skills")}
          options={Object.fromEntries(skills.map((_, at) => [at, say("skill", at + 1)]))}
          value={String(at)}
          onChange={(at) => choose(Number(at))}
        />
        <IconButton
          icon="plus"
          label={say("addSkill")}
          disabled={skills.length >= MOST_SKILLS}
          onClick={() => (change({ skills: [...skills, NEW_SKILL] }), choose(skills.length))}
        />
      </div>
      <div class="controls">
        <Choice
          label={say("skill", at + 1)}
          options={{ attack: say("attack"), repair: say("repair") }}
          value={skill.isRepair ? "repair" : "attack"}
          onChange={(kind) => edit({ isRepair: kind === "repair" })}
        />
        <Stepper
          label={say("degree")}
          value={skill.degree}
          least={1}
          most={500}
          onChange={(degree) => edit({ degree })}
        />
        <button
          disabled={skills.length === 1}
          onClick={() => change({ skills: skills.toSpliced(at, 1) })}
        >
          <Icon name="cross" />
          {say("removeSkill")}
        </button>
      </div>
      <div class="panels">
        <Panel title={say("strengths")} across={columns + 1.5}>
          <Numbers
            label={say("strengths")}
            values={board}
            first={0}
            limits={[1, 1000]}
            isEditing={isEditing}
            area={skill.area}
            onEdit={(board) => change({ board })}
            onSelect={(area) => edit({ area })}
          />
        </Panel>
        <Panel title={say("differences")} across={columns + 1.5}>
          <CellGrid
            label={say("differences")}
            rows={rows + 1}
            columns={columns + 1}
            first={0}
            area={skill.area}
            look={(row, column) => changeLook(tables[stage][row][column])}
          />
        </Panel>
      </div>
      <div class="filling">
        <Choice
          label={say("stage")}
          options={{ marks: say("stageMarks"), across: say("stageAcross"), down: say("stageDown") }}
          value={stage}
          onChange={setStage}
        />
      </div>
      <p class="conclusion">{say(`${stage}Told`)}</p>
      <Panel title={say("standing", answer)} across={Math.max(columns + 1.5, 9)}>
        <CellGrid
          label={say("standing", answer)}
          rows={rows}
          columns={columns}
          first={0}
          look={(row, column) => {
            const strength = tables.strengths[row][column];
            return { content: shown(strength), tone: strength > 0 ? "solid" : "fallen" };
          }}
        />
      </Panel>
    </>
  );
}

export const buildings: Lesson<Case, Tables> = {
  start: "4 5\n3 5 3 4 3\n4 3 6 3 2\n3 3 3 5 3\n2 4 3 3 4\n2\n1 0 1 2 3 4\n2 2 2 3 4 2\n",
  read(lines) {
    const [[rows], ...rest] = lines.map(numbersIn);
    const skills = rest.slice(rows + 1).map(([type, top, left, bottom, right, degree]) => ({
      isRepair: type === 2,
      area: { rows: { begin: top, end: bottom + 1 }, columns: { begin: left, end: right + 1 } },
      degree,
    }));
    return { board: rest.slice(0, rows), skills };
  },
  write: ({ board, skills }) => [
    [board.length, board[0].length],
    ...board,
    [skills.length],
    ...skills.map(({ isRepair, area: { rows, columns }, degree }) => {
      return [isRepair ? 2 : 1, rows.begin, columns.begin, rows.end - 1, columns.end - 1, degree];
    }),
  ],
  room: "buildingsRoom",
  queriesIn: ({ skills }) => skills.length,
  fits: ({ board, skills }) =>
    board.length <= MOST_SIDE && board[0].length <= MOST_SIDE && skills.length <= MOST_SKILLS,
  Figure,
};
