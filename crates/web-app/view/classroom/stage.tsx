import { useLayoutEffect, useMemo } from "preact/hooks";
import { call, type SearchForecast } from "../engine/worker";
import { Button } from "../ui/button";
import { Notice } from "../ui/notice";
import { useTask } from "../ui/task";
import { TaskStatus } from "../ui/task-status";
import { Account } from "./account";
import { Controls } from "./controls";
import { obey } from "./keys";
import { Lecture, MOST_STEPS } from "./lecture";
import { SearchBoard } from "./search-board";
import { Stack } from "./stack";
import { count } from "./words";

/** The search of one puzzle. The example needs no remarks, and so no worker. */
export function Stage({ givens, isOwn }: { givens: Uint8Array; isOwn: boolean }) {
  const lecture = useMemo(() => new Lecture(givens), [givens]);
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => obey(event, lecture);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, [lecture]);
  return (
    <div class="classroom-stage">
      <Scene lecture={lecture} />
      <Controls lecture={lecture} />
      <div class="classroom-panel">
        <Account lecture={lecture} />
        {isOwn && <Remarks lecture={lecture} />}
      </div>
    </div>
  );
}

function Scene({ lecture }: { lecture: Lecture }) {
  const { picture } = lecture;
  return (
    <div class="classroom-scene">
      <SearchBoard picture={picture} frame={lecture.frame.value} />
      <Stack frame={lecture.frame.value} size={picture.size} />
    </div>
  );
}

/** Counts the steps while the first ones can be watched, and says what the search will come to. */
function Remarks({ lecture }: { lecture: Lecture }) {
  const [counting, forecast] = [useTask<void>(), useTask<SearchForecast>()];
  useLayoutEffect(() => {
    counting.run((options) => lecture.count(options));
    forecast.run((options) => call("classroomForecast", [lecture.givens], options));
  }, [lecture, counting, forecast]);
  const isStopped = !counting.busy.value && !counting.error.value;
  const { steps, status } = lecture.last.value;
  const countOn = (
    <Button small onClick={() => counting.retry()}>
      Count on
    </Button>
  );
  return (
    <>
      <Forecast forecast={forecast.result.value} />
      <TaskStatus task={counting} label="Counting the steps" />
      {isStopped && status === "searching" && (
        <Notice action={lecture.canCount && countOn}>
          The search goes on past step {count(steps)}
          {steps < MOST_STEPS ? "." : ", which is as far as this page follows it."}
        </Notice>
      )}
    </>
  );
}

function Forecast({ forecast }: { forecast?: SearchForecast }) {
  if (forecast?.solutions === "several") {
    return <Notice>This puzzle has several solutions. The search stops at the first.</Notice>;
  }
  if (forecast?.solutions !== "none") return null;
  return (
    <Notice tone="warning">
      {forecast.clash
        ? `The givens clash, so there is no solution: ${forecast.clash}.`
        : "This puzzle has no solution. The search must try everything to find that out."}
    </Notice>
  );
}
