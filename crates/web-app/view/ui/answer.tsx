import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { CallOptions } from "../engine/worker";
import { Button } from "./button";
import { type Task, useTask } from "./task";
import { TaskStatus } from "./task-status";

/** Asks the worker when it is first used, and again for each new `key`. It forgets the old answer. */
export function useAnswer<T>(key: string, ask: (options: CallOptions) => Promise<T>): Task<T> {
  const task = useTask<T>();
  useLayoutEffect(() => {
    task.result.value = undefined;
    task.run(ask);
  }, [key]);
  return task;
}

interface Props<T> {
  task: Task<T>;
  label: string;
  /** The words of the button that asks again, after Cancel. */
  again: string;
  children?: (answer: T) => ComponentChildren;
}

/** An answer, or the wait for it. */
export function Answer<T>({ task, label, again, children }: Props<T>) {
  const answer = task.result.value;
  if (answer !== undefined) return <>{children?.(answer)}</>;
  if (task.busy.value || task.error.value) return <TaskStatus task={task} label={label} />;
  return (
    <div>
      <Button small onClick={() => task.retry()}>
        {again}
      </Button>
    </div>
  );
}
