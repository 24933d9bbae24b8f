import { Pause, Play, SkipBack, SkipForward, StepBack, StepForward } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { Button, IconButton } from "../ui/button";
import { Select, Slider } from "../ui/fields";
import { type Lecture, SPEEDS } from "./lecture";
import { count } from "./words";

const SPEED_OPTIONS = SPEEDS.map((value) => ({
  value,
  label: `${value.toLocaleString("en", { notation: "compact" })} a second`,
}));

export function Controls({ lecture }: { lecture: Lecture }) {
  const isPlaying = lecture.isPlaying.value;
  useEffect(() => (isPlaying ? lecture.animate() : undefined), [lecture, isPlaying]);
  return (
    <div class="classroom-controls">
      <Progress lecture={lecture} />
      <div class="classroom-buttons">
        <IconButton icon={SkipBack} label="To the start" onClick={() => lecture.go(0)} />
        <IconButton icon={StepBack} label="Step back" onClick={() => lecture.move(-1)} />
        <Button
          variant="primary"
          icon={isPlaying ? Pause : Play}
          onClick={() => lecture.playOrPause()}
        >
          {isPlaying ? "Pause" : "Play"}
        </Button>
        <IconButton icon={StepForward} label="Step forwards" onClick={() => lecture.move(1)} />
        <IconButton icon={SkipForward} label="To the end" onClick={() => lecture.go(Infinity)} />
      </div>
      <Select
        label="Steps a second"
        hideLabel
        value={lecture.speed.value}
        options={SPEED_OPTIONS}
        onChange={(speed) => {
          lecture.speed.value = speed;
        }}
      />
    </div>
  );
}

/** It stands apart, as it alone changes with each step. */
function Progress({ lecture }: { lecture: Lecture }) {
  const [step, { steps, status }] = [lecture.step.value, lecture.last.value];
  const text = `${count(step)} of ${status === "searching" ? "over " : ""}${count(steps)}`;
  return (
    <div class="classroom-progress">
      <Slider
        label="Step"
        hideLabel
        value={step}
        min={0}
        max={steps}
        valueText={text}
        onChange={(step) => lecture.go(step)}
      />
      <span aria-hidden="true">{text}</span>
    </div>
  );
}
