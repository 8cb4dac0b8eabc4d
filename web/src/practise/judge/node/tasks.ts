export type Listener = (...values: unknown[]) => unknown;

interface Task {
  due: number;
  work: () => unknown;
  isCancelled?: boolean;
}

/** Later work, in the order in which it is due. No timer really waits. */
export class Tasks {
  private readonly waiting: Task[] = [];
  private now = 0;

  readonly add = (work: () => unknown, delay = 0): Task => {
    const task = { due: this.now + delay, work };
    this.waiting.splice(this.waiting.findLastIndex(({ due }) => due <= task.due) + 1, 0, task);
    return task;
  };

  readonly cancel = (task?: Task): void => {
    if (task) task.isCancelled = true;
  };

  *[Symbol.iterator](): Generator<() => unknown> {
    for (let task; (task = this.waiting.shift());) {
      this.now = Math.max(this.now, task.due);
      if (!task.isCancelled) yield task.work;
    }
  }
}
