import type { Route } from "../shell/address";
import "../styles/learn.css";
import { Course } from "../ui/Course";
import { LessonView } from "./LessonView";
import { say } from "./words";

export function LearnPage({ route }: { route: Route }) {
  return (
    <>
      <div class={`hero ${route.topic ? "unseen" : ""}`}>
        <h1>
          {say("heroFirst")} <em>{say("heroSecond")}</em>
        </h1>
        <p>{say("heroText")}</p>
      </div>
      <Course page="learn" topic={route.topic}>
        {(problem, course) => (
          <LessonView key={route.visit} problem={problem} course={course} route={route} />
        )}
      </Course>
    </>
  );
}
