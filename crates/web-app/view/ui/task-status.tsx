import { RotateCw } from "lucide-preact";
import type { Progress } from "../engine/worker";
import { Button } from "./button";
import { Notice } from "./notice";
import type { Task } from "./task";

interface BusyProps {
  /** What is under way, such as "Rating the puzzle". */
  label: string;
  progress?: Progress;
  onCancel?: () => void;
}

/** It fades in late, so that quick work shows nothing. */
export function Busy({ label, progress, onCancel }: BusyProps) {
  return (
    <div class="busy">
      <span class="spinner" />
      <div class="notice-text">
        <span role="status">{label}…</span>
        {progress && <progress aria-label={label} value={progress.done} max={progress.total} />}
      </div>
      {onCancel && (
        <Button small onClick={onCancel}>
          Cancel
        </Button>
      )}
    </div>
  );
}

interface TaskStatusProps<T> {
  task: Task<T>;
  label: string;
  /** What "Try again" does, if more than `task.retry()`. */
  onRetry?: () => void;
}

/** A task's progress or its error; otherwise nothing. */
export function TaskStatus<T>({ task, label, onRetry = () => task.retry() }: TaskStatusProps<T>) {
  if (task.busy.value) {
    return <Busy label={label} progress={task.progress.value} onCancel={() => task.cancel()} />;
  }
  if (task.error.value === undefined) return null;
  const retry = (
    <Button small icon={RotateCw} onClick={onRetry}>
      Try again
    </Button>
  );
  return (
    <Notice tone="danger" action={retry}>
      {task.error.value}
    </Notice>
  );
}
