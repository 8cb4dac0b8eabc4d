import { useEffect, useState } from "preact/hooks";
import { Job } from "../engine/job";

/** A job that is stopped when its component goes. */
export function useJob<Result>(stop: () => void): Job<Result> {
  const [job] = useState(() => new Job<Result>(stop));
  useEffect(() => () => job.clear(), []);
  return job;
}
