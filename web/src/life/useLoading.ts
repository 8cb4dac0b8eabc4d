import { useEffect } from "preact/hooks";
import { useAttempt } from "../ui/useAttempt";
import { start } from "./world";

/** As `useAttempt`, but the refusal goes once other cells are on the board. */
export function useLoading() {
  const loading = useAttempt();
  useEffect(() => start.subscribe(loading.forget), []);
  return loading;
}
