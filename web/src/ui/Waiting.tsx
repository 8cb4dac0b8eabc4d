import type { Job } from "../engine/job";
import type { Refusal } from "../engine/refusal";
import type { Progress } from "../engine/types";
import { say } from "../shell/words";
import { Icon } from "./Icon";
import { Refused } from "./Notice";

export function Waiting({ refusal }: { refusal?: Refusal }) {
  return refusal ? <Refused refusal={refusal} /> : <p class="loading">{say("loading")}</p>;
}

interface BusyProps {
  label: string;
  progress?: Progress | null;
  onStop: () => void;
}

export function Busy({ label, progress, onStop }: BusyProps) {
  return (
    <div class="working">
      <label>
        {label}
        {progress?.total ? (
          <progress key="known" value={progress.done} max={progress.total} />
        ) : (
          <progress />
        )}
      </label>
      <button type="button" onClick={onStop}>
        <Icon name="stop" />
        {say("stop")}
      </button>
    </div>
  );
}

/** While a job runs: how far it has come, and its Stop button. */
export function Working({ job, label }: { job: Job<unknown>; label: string }) {
  if (!job.running.value) return null;
  return <Busy label={label} progress={job.progress.value} onStop={job.stop} />;
}
